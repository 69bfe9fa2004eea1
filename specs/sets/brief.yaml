format: 1
set: brief
doc: A sample of `crossed`, for an operator that is another name or a thin layer over others.
let: {dtypes: all, ranks: [0, 1, 2, 3, 4, 5], sizes: [short, long_last], values: mixed, domain: null}
use:
  - {set: crossed, sample: 30, let: {dtypes: $dtypes, ranks: $ranks, sizes: $sizes, values: $values, domain: $domain}}
