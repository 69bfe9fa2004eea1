format: 1
set: crossed_slices
doc: >-
  As `crossed`, on slices of transposed and channels-last tensors, which a kernel may take for whole
  ones. It takes the same parameters, so that a family can pass one list, but picks its own sizes and layouts.
let: {dtypes: all, ranks: [0, 1, 2, 3, 4, 5], sizes: null, layouts: null, values: mixed, domain: null, marks: {}}
use:
  - set: crossed
    prefix: sliced_
    let: {dtypes: $dtypes, ranks: $ranks, sizes: [square, ragged, many_channels], layouts: sliced, values: $values, domain: $domain, marks: $marks}
    where: dtype in ['int32', 'float16', 'float32']
    skip: {tiles_crossed: it has other sizes}
