format: 1
set: crossed_dim
doc: As `crossed`, for an operator that works along `dim`.
let: {dtypes: all, sizes: nonempty, values: mixed, domain: null, marks: {}}
use:
  - &crossing
    set: crossed
    let: {dtypes: $dtypes, ranks: [1, 2, 3, 4, 5], sizes: $sizes, values: $values, domain: $domain, marks: $marks}
    matrix: {dim: [0, 1, 2, -2, -1]}
    where: -rank <= dim < rank
    args: {dim: $dim}
  - {<<: *crossing, set: crossed_slices}
  - {<<: *crossing, set: crossed_rows, matrix: {dim: [-1]}}
  - {<<: *crossing, set: crossed_units}
  - {<<: *crossing, set: crossed_hollow, where: "-rank <= dim < rank and shape[dim] > 0"}
