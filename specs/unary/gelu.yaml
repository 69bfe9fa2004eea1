format: 1
op: gelu
signature:
  - gelu(Tensor self, *, str approximate="none") -> Tensor
  - gelu.out(Tensor self, *, str approximate="none", Tensor(a!) out) -> Tensor(a!)
  - gelu_(Tensor(a!) self, *, str approximate="none") -> Tensor(a!)
doc: "`x` times the normal distribution function of `x`, or an approximation of that by tanh."
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  scale: self * min(1, 4 * eps('float32') / eps(dtype(self)))
  reason: >-
    Below zero `1 + erf` and `1 + tanh` cancel, which leaves an error that goes with x and not with
    the result. Half types are computed in float32, and have only its share of that.
unspecified:
  - kind: value
    where: ~isnan(self) & ~isfinite(out) & (out != self)
    reason: torch's kernels give inf * 0 at -inf, and on some processors overflow near the top.
  - kind: signed_zero
    where: (self < -3) | (self == 0)
    reason: >-
      What is left of the cancellation may have either sign, and torch's kernels differ on -0.0.
use:
  - {set: unary_same_dtype, let: {dtypes: floating}}
  - {set: unary, let: {dtypes: floating}, prefix: tanh_, args: {approximate: tanh}}
  - {set: unary_floating, prefix: tanh_, args: {approximate: tanh}}
  - {set: huge, let: {element: bfloat16, arrangement: expanded}, skip: {past_2_32_bytes: neg has it}}
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 1, -1, 20], dtype: $dtype}}
    expect: [0, 0.8413447460685429, -0.15865525393145707, 20]
  approximations:
    doc: The two differ in the fourth digit.
    matrix: {dtype: [float32, float64], approximate: [none, tanh]}
    args: {self: {data: 2, dtype: $dtype}, approximate: $approximate}
    expect: {data: "$(1.954597694087775 if approximate == 'tanh' else 1.9544997361036416)"}
  arguments_in_place:
    in_place: true
    args: {self: {shape: [19]}, approximate: tanh}
  arguments_out:
    args: {self: {shape: [19]}, approximate: tanh, out: {shape: [19]}}
  unknown_approximation:
    args: {self: {shape: [3]}, approximate: sigmoid}
    raises: approximate is "none" or "tanh"
  hidden_states:
    doc: Rows of whole blocks, and large transposed matrices, take kernels without bounds checks or strides.
    matrix: {dtype: [half, float32], layout: [contiguous, transposed]}
    args: {self: {shape: "$([1, 3, 4096] if layout == 'contiguous' else [257, 264])", dtype: $dtype, layout: $layout}}
