format: 1
set: crossed_vast_dim
doc: As `crossed_vast`, for an operator that combines the elements along `dim`. It takes the parameters of `crossed_dim`.
let: {dtypes: all, sizes: nonempty, values: mixed, domain: null, marks: {}}
use:
  - set: crossed_vast
    let: {dtypes: $dtypes, sizes: $sizes, values: $values, domain: $domain, marks: $marks}
    matrix: {dim: [0, -2, -1]}
    where: shape[dim] > 63
    args: {dim: $dim}
