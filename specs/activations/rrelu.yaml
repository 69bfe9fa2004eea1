format: 1
op: rrelu
signature:
  - rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.33333333333333331, bool training=False, Generator? generator=None) -> Tensor
doc: In evaluation, leaky_relu with the mean of `lower` and `upper` as the slope.
tolerance: {ulps: {default: 2, float16: 1, bfloat16: 1}, reason: "The slope may be rounded first."}
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
  - {kind: value, where: training, reason: The slopes are random; a law judges them.}
search: {vary: [ranks, sizes, layouts], reason: "The law needs ordinary values."}
use:
  - set: brief
    let: {dtypes: floating}
    matrix: {bounds: [[0.125, 0.25], [0.5, 2]]}
    args: {lower: "$(bounds[0])", upper: "$(bounds[1])"}
  - set: brief_operands
    let: {trials: [special_float32], shapes: {usual: [[67]]}}
    args: {self: "$(operands[0])"}
scenarios:
  default_slope:
    args: {self: {data: [-48, 2, nan]}}
    expect: [-11, 2, nan]
  training:
    args: {self: {data: [-1, 1], shape: [2000]}, lower: 0.25, upper: 0.5, training: true}
    laws: {slopes_fill_the_range: "all(out[1::2] == 1) and -0.5 <= amin(out) < -0.49 and -0.26 < amax(out[::2]) <= -0.25"}
  bounds_swapped:
    args: {self: {shape: [3]}, lower: 0.5, upper: 0.25}
    raises: lower cannot lie above upper
