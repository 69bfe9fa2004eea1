format: 1
set: large
doc: >-
  A matrix `self` with more elements than float32 can count. The operator adds its other arguments,
  which see `shape` and `dtype`.
let:
  element: float32
  sizes: [4099, 4099]
  values: mixed
  domain: null
  marks: {}
scenarios:
  past_2_24:
    doc: An index or a count that passes through float32 loses its last bit here.
    large: true
    let: {dtype: $element, shape: $sizes}
    args:
      self: {shape: $shape, dtype: $dtype, values: $values, range: $domain, set: $marks}
