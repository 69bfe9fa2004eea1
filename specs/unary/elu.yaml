format: 1
op: elu
signature:
  - elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor
  - elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!) out) -> Tensor(a!)
  - elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)
doc: "`scale * x` above zero, and `scale * alpha * (exp(input_scale * x) - 1)` otherwise."
tolerance:
  ulps: {default: 6, float16: 1, bfloat16: 1}
  reason: >-
    expm1 stays within 4 ULPs, and the factors are rounded too. Half types are computed in float32
    and rounded once.
gradients:
  unspecified:
    - {kind: value, where: isnan(self), reason: At NaN torch's scalar and vector kernels take different branches.}
use:
  - {set: unary_same_dtype, let: {dtypes: floating}}
  - set: crossed
    prefix: scaled_
    let: {dtypes: floating, sizes: [ragged, tiled]}
    matrix: {alpha: [0.5, 2], scale: [1, 2], input_scale: [1, 0.5]}
    args: {alpha: $alpha, scale: $scale, input_scale: $input_scale}
  - set: unary_options
    matrix: {options: [[2, 1, 1], [-0.5, 1, 1], [0, 1, 1], [1.5, 2, 0.5]]}
    args: {alpha: "$(options[0])", scale: "$(options[1])", input_scale: "$(options[2])"}
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [2, 0, -1, -inf], dtype: $dtype}}
    expect: [2, 0, -0.6321205588285577, -1]
  tiny_arguments:
    doc: Subtracting 1 from exp(x) gives 0.
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [-1e-20], dtype: $dtype}}
    expect: [-1e-20]
  large_arguments:
    doc: Blending both branches gives inf * 0.
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1000, inf], dtype: $dtype}}
    expect: [1000, inf]
  factors:
    doc: input_scale applies below zero only, and the sign of x picks the branch.
    matrix:
      dtype: floating
      factors:
        alpha: [0.3, 1, 1]
        negative_alpha: [-2, 1, 1]
        zero_alpha: [0, 1, 1]
        scale: [1, 1.7, 1]
        negative_scale: [1, -2, 1]
        input_scale: [1, 1, 0.4]
        negative_input_scale: [1, 1, -0.5]
        selu: [1.6732632423543772, 1.0507009873554805, 1]
        all: [2, 3, 0.5]
    args:
      self: {shape: [67], dtype: $dtype}
      alpha: $(factors[0])
      scale: $(factors[1])
      input_scale: $(factors[2])
  alpha_alone:
    args: {self: {data: [2, -inf]}, alpha: 3}
    expect: [2, -3]
  arguments_in_place:
    in_place: true
    args: {self: {shape: [19]}, alpha: 2, scale: 3, input_scale: 0.5}
  arguments_out:
    args: {self: {shape: [19]}, alpha: 2, scale: 3, input_scale: 0.5, out: {shape: [19]}}
  factors_and_special_values:
    args: {self: {data: [nan, inf, -inf, 0, 100, -100], shape: [35]}, alpha: 2, scale: 3, input_scale: 0.5}
