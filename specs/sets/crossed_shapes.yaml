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
