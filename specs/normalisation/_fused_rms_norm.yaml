format: 1
op: _fused_rms_norm
signature:
  - _fused_rms_norm(Tensor input, int[] normalized_shape, Tensor? weight, float? eps) -> (Tensor, Tensor)
doc: "`rms_norm`, and the reciprocal of each root mean square."
tolerance: {ulps: {default: 24, float16: 2, bfloat16: 2}, reason: "A sum in any order. Half types work in float32, and may round before the weight."}
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
gradients: {results: [0], reason: The other result is kept for the backward pass.}
search: {vary: [dtypes, layouts], reason: "The error of the sum grows with its length."}
use:
  - set: brief
    let: {dtypes: floating, ranks: [2, 3, 4], sizes: [ones, inner_ones, square, ragged, tiled]}
    rename: {self: input}
    matrix: {dims: [1, 2], weighted: [true, false], eps: [1e-5, 0.5]}
    args:
      normalized_shape: $(shape[-dims:])
      weight: "$({'shape': shape[-dims:], 'dtype': dtype} if weighted else null)"
      eps: $eps
  - set: brief_operands
    let: {trials: [infinite_element], shapes: {usual: [[5, 7]], empty: [[0, 3]], rank_5: [[2, 1, 3, 2, 3]]}}
    args: {input: "$(operands[0])", normalized_shape: "$(sizes[0][-1:])", weight: null, eps: 1e-5}
scenarios:
  squares_leave_float16:
    args: {input: {shape: [2, 4096], dtype: float16, range: [-900, 900]}, normalized_shape: [4096], weight: null, eps: 1e-6}
    tolerance: {ulps: {default: 256, float16: 2}, reason: Thousands of terms may be added one by one.}
  special_rows:
    matrix: {value: [0, nan]}
    args: {input: {data: "$([[value] * 5, [1, 2, 3, 4, 5]])"}, normalized_shape: [5], weight: null, eps: 1e-5}
  negative_zero:
    args: {input: {data: [[-0.0, 1, 0]]}, normalized_shape: [3], weight: null, eps: 1e-5}
  integers:
    args: {input: {shape: [2, 3], dtype: int64}, normalized_shape: [3], weight: null, eps: 1e-5}
    raises: the input must be floating
  default_eps_of_float32:
    doc: The mean square equals it here. Only a law rules out the answer in double precision.
    args: {input: {data: "$(eps('float32') ** 0.5)", shape: [2, 35]}, normalized_shape: [35], weight: null, eps: null}
    laws: {eps_is_added: "all(abs(out[0] - 0.5 ** 0.5) < 0.001)"}
