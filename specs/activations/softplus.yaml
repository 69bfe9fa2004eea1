format: 1
op: softplus
signature:
  - softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor
  - softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) -> Tensor(a!)
doc: >
  `log(1 + exp(beta * x)) / beta`, or x itself where `beta * x` is above `threshold`.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  reason: >
    An exp and a log1p, each within 4 ULPs. Half types are computed in float32 and rounded once.
use:
  - {set: activation, let: {kinks: [20]}}
  - unary_out
  - unary_exponential
  - {set: half_scalar, let: {domain: [-3, 3], scalars: [2.7, 0.1]}, rename: {other: beta}, skip: {beside_the_rounded_scalar: nothing changes there}}
  - set: unary_options
    matrix: {options: [[2, 20], [0.5, 5], [4, 1], [-1, 20], [1, 0]]}
    args: {beta: "$(options[0])", threshold: "$(options[1])"}
scenarios:
  example:
    args: {self: {data: [0, -20, 1000]}}
    expect: [0.6931471805599453, 2.061153620314381e-09, 1000]
  beta_and_threshold:
    doc: The threshold applies to `beta * x`, and a value on it still takes the logarithm.
    matrix: {dtype: floating, beta: [0.5, 2, -1], threshold: [1, 20]}
    args:
      self: {data: "$([x / 4 for x in range(-16, 19)])", dtype: $dtype}
      beta: $beta
      threshold: $threshold
  integers:
    args: {self: {shape: [3], dtype: int64}}
    raises: the input must be floating
  factors_and_special_values:
    matrix: {factors: {threshold_alone: [1, 2], steep: [100, 20]}}
    args: {self: {data: [nan, inf, -inf, 0, 0.125, 0.25, 1.5, 4, -0.5], shape: [35]}, beta: "$(factors[0])", threshold: "$(factors[1])"}
  far_from_the_usual_beta:
    doc: A port that compares x itself with the threshold switches too early, or overflows.
    matrix: {dtype: [half, float32], beta: [0.125, 64]}
    args: {self: {data: "$([x / beta for x in range(-8, 100, 2)])", dtype: $dtype}, beta: $beta}
