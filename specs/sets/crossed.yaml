format: 1
set: crossed
doc: As `crossed_shapes`, with a tensor `self` of that dtype, shape and layout.
let:
  dtypes: all             # those that the operator takes
  ranks: [0, 1, 2, 3, 4, 5]
  sizes: all              # size classes
  layouts: crossed
  values: mixed           # generated data; sums need `small`, which adds up exactly in any order
  domain: null            # [low, high], where not every number will do
  marks: {}               # elements to overwrite, by position
use:
  - set: crossed_shapes
    let: {dtypes: $dtypes, ranks: $ranks, sizes: $sizes, layouts: $layouts}
    args:
      self: {shape: $shape, dtype: $dtype, layout: $layout, values: $values, range: $domain, set: $marks}
