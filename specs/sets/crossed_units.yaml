format: 1
set: crossed_units
doc: >-
  As `crossed_slices`, on contiguous tensors whose dims of size 1 have strides of their own, as after
  a transpose. Such a stride leads nowhere, unless a kernel takes it for the size of what lies within.
let: {dtypes: all, ranks: [0, 1, 2, 3, 4, 5], sizes: null, layouts: null, values: mixed, domain: null, marks: {}}
use:
  - set: crossed
    prefix: units_
    sample: 6
    let: {dtypes: $dtypes, ranks: $ranks, sizes: [lone_ones], layouts: units, values: $values, domain: $domain, marks: $marks}
    where: dtype == 'float32'
    skip: {tiles_crossed: it has other sizes}
