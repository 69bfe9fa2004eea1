format: 1
set: crossed
doc: >-
  Kernels branch on dtype, rank, size and layout at once, so each pair of their values meets in a
  case. An operator adds its main arguments as axes; its `args` see `shape`, `rank` and `dtype`.
let:
  dtypes: all             # those that the operator takes
  ranks: [0, 1, 2, 3, 4, 5]
  sizes: all              # size classes
  layouts: crossed
  values: mixed           # generated data
  domain: null            # [low, high], where not every number will do
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix: {dtype: $dtypes, size_class: $sizes, rank: $ranks, layout: $layouts}
    let:
      shape: $(shape_of(size_class, rank))
      period: $('never' if prod(shape) < 10000 else null)    # longer data repeats, to be stored
    args:
      self: {shape: $shape, dtype: $dtype, layout: $layout, values: $values, range: $domain, period: $period}
