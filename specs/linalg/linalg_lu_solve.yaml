format: 1
op: linalg_lu_solve
signature:
  - linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor
doc: X with A @ X = B, from the factorisation of A that linalg_lu_factor_ex gives.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
use:
  - set: linalg_square
    rename: {A: LU}
    matrix: {left: [true, false], adjoint: [false, true], count: [1, 5], other_layout: [contiguous, transposed, stepped]}
    args:
      pivots: {data: "$([min(size, n + 1 + n * 7 % 3) for n in range(size)] if prod(batch) else [])", shape: "$(batch + [size])", dtype: int32}
      B: {shape: "$(batch + ([size, count] if left else [count, size]))", dtype: $dtype, layout: $other_layout}
      left: $left
      adjoint: $adjoint
  - set: each_operand
    let: {names: [B], shapes: [[2, 3]], specials: [nan], subnormal: [B]}
    args: {LU: {data: [[0.5, 0.25], [0.25, 1]], dtype: $dtype}, pivots: {data: [2, 2], dtype: int32}, B: "$(tensors[0])"}
  - {set: linalg_wide_side, rename: {A: LU}, args: {pivots: {data: [[1], [1]], dtype: int32}}}
scenarios:
  infinite_right_side:
    args: {LU: {data: [[4]]}, pivots: {data: [1], dtype: int32}, B: {data: [[inf]]}}
  negative_zero_pivot:
    args: {LU: {data: [[-0.0]]}, pivots: {data: [1], dtype: int32}, B: {data: [[1]]}}
  batches_broadcast:
    args: {LU: {shape: [2, 1, 3, 3], data: [2, 0.5, -1, 0.25, 3, 1, -0.5, 0.125, 4]}, pivots: {data: [[[3, 2, 3]], [[2, 3, 3]]], dtype: int32}, B: {shape: [3, 3, 2]}}
  square_right_side:
    doc: It still fits the wrong way round.
    matrix: {left: [true, false], adjoint: [false, true]}
    args: {LU: {shape: [3, 3], data: [2, 0.5, -1, 0.25, 3, 1, -0.5, 0.125, 4]}, pivots: {data: [2, 3, 3], dtype: int32}, B: {shape: [3, 3]}, left: $left, adjoint: $adjoint}
