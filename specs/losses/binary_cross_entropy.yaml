format: 1
op: binary_cross_entropy
signature:
  - binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=1) -> Tensor
doc: >
  `-weight * (target * log(x) + (1 - target) * log(1 - x))`, with each logarithm held above -100.
tolerance:
  ulps: {default: 12, float16: 3, bfloat16: 3}
  reason: >
    Two logarithms within 4 ULPs, and a sum in any order. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
gradients: {of: [self, target], reason: The weights have none.}
use:
  - set: loss
    let: {domain: [0.05, 0.95], targets: {range: [0, 1]}}
    skip: {nan_in_the_input: it is not a probability}
  - set: each_operand
    let: {names: [weight], shapes: [[5, 7]], subnormal: [weight]}
    args:
      self: {shape: [5, 7], dtype: $dtype, range: [0.1, 0.9]}
      target: {shape: [5, 7], dtype: $dtype, range: [0.1, 0.9]}
      weight: $(tensors[0])
      reduction: 0
  - set: mixed_dtypes
    let: {names: [self, target, weight], shapes: [[3, 19], [3, 19], [19]], odd: [weight]}
    matrix: {reduction: [0, 1]}
    args: {self: "$(tensors[0])", target: "$(tensors[1])", weight: "$(tensors[2])", reduction: $reduction}
scenarios:
  example:
    args: {self: {data: [0.5, 0, 1, 1]}, target: {data: [1, 1, 0, 1]}, reduction: 0}
    expect: [0.6931471805599453, 100, 100, 0]
  mean_unless_told:
    args: {self: {shape: [3, 4], range: [0.05, 0.95]}, target: {shape: [3, 4], range: [0.05, 0.95]}}
    expect: {shape: []}
  weights:
    doc: They broadcast, and the mean still divides by the number of elements.
    matrix: {weight_shape: [[4, 4], [4], [4, 1]], reduction: [0, 1]}
    args:
      self: {shape: [4, 4], range: [0.05, 0.95]}
      target: {shape: [4, 4], range: [0, 1]}
      weight: {shape: $weight_shape, values: positive}
      reduction: $reduction
  nearly_certain:
    doc: Clipping the probability, or taking log(1 - x), loses these.
    matrix: {dtype: [float32, float64], label: [0, 1]}
    args: {self: {data: [1e-30, 1e-10, 1e-5, 0.99999], dtype: $dtype}, target: {data: $label, shape: [4], dtype: $dtype}, reduction: 0}
  not_a_probability:
    matrix: {value: [-0.125, 1.125, nan], of: [self, target]}
    args: {self: {data: ["$(value if of == 'self' else 0.5)"]}, target: {data: ["$(value if of == 'target' else 1)"]}}
    raises: input and target must lie in [0, 1]
  weighted_sum_of_halves:
    args: {self: {shape: [4, 4], dtype: float16, range: [0.05, 0.95]}, target: {shape: [4, 4], dtype: float16, range: [0, 1]}, weight: {shape: [4], dtype: float16, values: positive}, reduction: 2}
