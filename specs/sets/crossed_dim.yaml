format: 1
set: crossed_dim
doc: As `crossed`, for an operator that works along `dim`.
let: {dtypes: all, ranks: [1, 2, 3, 4, 5], sizes: nonempty, layouts: crossed, values: mixed, domain: null}
use:
  - set: crossed
    let: {dtypes: $dtypes, ranks: $ranks, sizes: $sizes, layouts: $layouts, values: $values, domain: $domain}
    matrix: {dim: [0, 1, 2, -2, -1]}
    where: -rank <= dim < rank
    args: {dim: $dim}
