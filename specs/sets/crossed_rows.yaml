format: 1
set: crossed_rows
doc: As `crossed_slices`, but on contiguous rows of many lengths, by which a kernel picks its block size.
let: {dtypes: all, ranks: [0, 1, 2, 3, 4, 5], sizes: null, layouts: null, values: mixed, domain: null, marks: {}}
use:
  - set: crossed
    prefix: rows_
    let: {dtypes: $dtypes, ranks: $ranks, sizes: rows, layouts: [contiguous], values: $values, domain: $domain, marks: $marks}
    where: dtype in ['float16', 'bfloat16', 'float32', 'float64']
    skip: {tiles_crossed: it has other sizes}
