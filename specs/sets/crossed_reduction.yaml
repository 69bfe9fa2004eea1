format: 1
set: crossed_reduction
doc: As `crossed`, for a reduction over `dim`.
let:
  dtypes: all
  sizes: all
  dims: [0, 1, 2, -2, -1]    # may also hold null, [], [0, -1] and [1, 2]
  values: small
  domain: null
  marks: {}
use:
  - &crossing
    set: crossed
    let: {dtypes: $dtypes, sizes: $sizes, values: $values, domain: $domain, marks: $marks}
    matrix: {dim: $dims, keepdim: [false, true]}
    where: >-
      dim in [null, []] or (rank > 2 if dim in [[0, -1], [1, 2]] else -max(rank, 1) <= dim < max(rank, 1))
    args: {dim: $dim, keepdim: $keepdim}
  - {<<: *crossing, set: crossed_slices}
  - {<<: *crossing, set: crossed_rows, matrix: {dim: [-1], keepdim: [false, true]}}
  - {<<: *crossing, set: crossed_units}
  - {<<: *crossing, set: crossed_vast, matrix: {dim: [0, -2, -1], keepdim: [false, true]}, where: "shape[dim] > 63"}
  - {<<: *crossing, set: crossed_hollow, matrix: {dim: [0, 1, -2, -1], keepdim: [false, true]}, where: "shape[dim] > 0"}
