format: 1
op: threshold
signature:
  - threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor
  - threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
  - threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)
doc: >
  `value` where `x <= threshold`, and x elsewhere. NaN stays NaN.
use:
  - {set: unary_same_dtype, args: {threshold: 1, value: 7}}
  - {set: half_scalar, let: {domain: [-4, 4]}, rename: {other: threshold}, args: {value: 0.7}}
  - set: unary_options
    matrix: {options: [[0, 0], [-1, -5], [0.5, -0.25], [3, 3]]}
    args: {threshold: "$(options[0])", value: "$(options[1])"}
scenarios:
  example:
    args: {self: {data: [0, 1, 2, nan]}, threshold: 1, value: 7}
    expect: [7, 7, 2, nan]
  around_the_threshold:
    matrix: {dtype: floating, threshold: [-0.5, 0, 2], value: [0, -inf]}
    args:
      self: {data: "$([next_up(threshold, dtype, steps) for steps in [-1, 0, 1]])", shape: [35], dtype: $dtype}
      threshold: $threshold
      value: $value
  negative_zero_passes:
    args: {self: {data: [-0.0, 0.0], shape: [35]}, threshold: -1, value: 5}
