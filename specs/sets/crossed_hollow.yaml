format: 1
set: crossed_hollow
doc: As `crossed_slices`, on tensors that are empty in another dim than the batch.
let: {dtypes: all, ranks: [0, 1, 2, 3, 4, 5], sizes: null, layouts: null, values: mixed, domain: null, marks: {}}
use:
  - set: crossed
    prefix: hollow_
    sample: 8
    let: {dtypes: $dtypes, ranks: $ranks, sizes: hollow, layouts: [contiguous], values: $values, domain: $domain}
    where: dtype == 'float32'
    skip: {tiles_crossed: it has other sizes}
