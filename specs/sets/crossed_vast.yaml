format: 1
set: crossed_vast
doc: >-
  As `crossed_slices`, with one case for each of the `vast` sizes. There is none unless `sizes` is a
  group that has the long classes.
let: {dtypes: all, ranks: [0, 1, 2, 3, 4, 5], sizes: all, layouts: null, values: mixed, domain: null, marks: {}}
use:
  - set: crossed
    prefix: vast_
    sample: 4
    let: {dtypes: $dtypes, ranks: $ranks, sizes: vast, layouts: [contiguous], values: $values, domain: $domain, marks: $marks}
    where: dtype == 'float32' and sizes in ['all', 'nonempty']
    skip: {tiles_crossed: it has other sizes}
