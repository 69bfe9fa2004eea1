format: 1
op: lu_unpack
signature:
  - lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)
doc: P, L and U from what linalg_lu_factor_ex gives. A part that is not asked for is empty.
unspecified:
  - {kind: stride, reason: It follows from how the triangles are cut.}
gradients: {results: [1, 2], where: unpack_data, reason: P has none.}
search: {vary: [layouts, values], reason: The pivots must fit the matrix.}
use:
  - set: linalg_full_rank
    rename: {A: LU_data}
    skip: {integers: torch only moves them}
    matrix: {parts: [[true, true], [true, false], [false, true]]}
    args:
      LU_pivots: {data: "$([min(sizes[0], n + 1 + n * 7 % 3) for n in range(min(sizes))] if prod(batch) else [])", shape: "$(batch + [min(sizes)])", dtype: int32}
      unpack_data: $(parts[0])
      unpack_pivots: $(parts[1])
  - {set: every_value, let: {dtypes: [float32, float64], sizes: [8, 8]}, rename: {self: LU_data}, args: {LU_pivots: {data: 8, shape: [8], dtype: int32}}}
scenarios:
  three_batch_dims:
    args: {LU_data: {shape: [2, 1, 2, 3, 3]}, LU_pivots: {data: [3, 2, 3, 2, 3, 3], shape: [2, 1, 2, 3], dtype: int32}}
  large_integers:
    args: {LU_data: {shape: [3, 3], dtype: int64, values: wide}, LU_pivots: {data: [3, 2, 3], dtype: int32}}
  only_the_pivots:
    doc: The pivots may be any 0-d tensor if they are not unpacked.
    args: {LU_data: {shape: [3, 3]}, LU_pivots: {data: 1, dtype: int32}, unpack_pivots: false}
