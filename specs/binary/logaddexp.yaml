format: 1
op: logaddexp
signature:
  - logaddexp(Tensor self, Tensor other) -> Tensor
  - logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
doc: "`log(exp(self) + exp(other))`, without overflow. Two equal infinities give that infinity."
tolerance:
  ulps: {default: 6, float16: 1, bfloat16: 1}
  scale: min(1, 4 * eps('float32') / eps(dtype(out)))
  reason: The larger operand and a logarithm below 1 may cancel. Half types work in float32.
use:
  - binary_floating
scenarios:
  example:
    args: {self: {data: [0, 1000, -inf, inf]}, other: {data: [0, 0, -inf, inf]}}
    expect: [0.6931471805599453, 1000, -inf, inf]
  subnormal_beside_minus_infinity:
    args: {self: {data: 1e-38, shape: [35]}, other: {data: -inf, shape: [35]}}
    tolerance: []
  complex_numbers:
    args: {self: {data: [1+2j, 100-1j, -3], dtype: complex64}, other: {data: [0.5-1j, 99+0.5j, -200+1j], dtype: complex64}}
