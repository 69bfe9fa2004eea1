format: 1
op: linalg_ldl_solve
signature:
  - linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor
doc: X with A @ X = B, from the factorisation of A that linalg_ldl_factor_ex gives.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients: {of: [], reason: torch defines none.}
use:
  - set: linalg_square
    let: {hermitian: true}
    rename: {A: LD}
    matrix: {conjugate: [false, true], count: [1, 5], other_layout: [contiguous, transposed, stepped]}
    args:
      pivots: {data: "$([min(size, n + 1 + n * 7 % 3) for n in range(size)] if prod(batch) else [])", shape: "$(batch + [size])", dtype: int32}
      B: {shape: "$(batch + [size, count])", dtype: $dtype, layout: $other_layout}
      hermitian: $conjugate
  - set: each_operand
    let: {names: [B], shapes: [[2, 3]], specials: [nan], subnormal: [B]}
    args: {LD: {data: [[0.5, 0], [0.25, 1]], dtype: $dtype}, pivots: {data: [1, 2], dtype: int32}, B: "$(tensors[0])"}
scenarios:
  infinite_right_side:
    args: {LD: {data: [[4]]}, pivots: {data: [1], dtype: int32}, B: {data: [[inf]]}}
  negative_zero_pivot:
    args: {LD: {data: [[-0.0]]}, pivots: {data: [1], dtype: int32}, B: {data: [[1]]}}
  block_of_two:
    args: {LD: {data: [[0, 0], [4, 0]]}, pivots: {data: [-2, -2], dtype: int32}, B: {data: [[8], [2]]}}
    expect: [[0.5], [2]]
  batches_broadcast:
    matrix: {batch: [[], [2]]}
    args: {LD: {data: [[[2, 0], [0.25, 1]], [[-1, 0], [0.5, 4]]]}, pivots: {data: [[1, 2], [2, 2]], dtype: int32}, B: {shape: "$(batch + [2, 2])"}}
