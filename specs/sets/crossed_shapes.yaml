format: 1
set: crossed_shapes
doc: >-
  Kernels branch on dtype, rank, size and layout at once, so each pair of their values meets in a
  case. The operator adds its arguments, which see `dtype`, `shape`, `rank`, `layout` and `long`,
  and makes the main ones axes.
let:
  dtypes: all             # those that the operator takes
  ranks: [0, 1, 2, 3, 4, 5]
  sizes: all              # size classes
  layouts: crossed
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix: {dtype: $dtypes, size_class: $sizes, rank: $ranks, layout: $layouts}
    let:
      shape: $(shape_of(size_class, rank))
      long: $(prod(shape) > 65536)
    where: >-    # the long cases leave out what would take the most memory
      not long or dtype != 'complex128' and (layout != 'padded' or shape[-1] > 8)
      and (prod(shape) < 100000 or dtype not in ['int64', 'float64', 'complex64'])
  tiles_crossed:
    doc: >-
      Accelerators work on tiles of 32 x 32 in the last two dims, mostly in a half type. There is no
      case unless `sizes` is `all`, `nonempty` or `short`. Rank 6 is for operators of any rank.
    pairwise: true
    sample: 14
    matrix: {dtype: $dtypes, size_class: tiles, rank: [2, 3, 4, 5, 6], layout: $layouts}
    let:
      shape: $(shape_of(size_class, rank))
      long: false
    where: >-
      sizes in ['all', 'nonempty', 'short'] and layout == 'contiguous'
      and dtype in ['int32', 'float16', 'bfloat16', 'float32']
      and all([any(tensor([ranks]) == wanted) for wanted in ([1, 5] if rank == 6 else [rank])])
