format: 1
op: special_i1e
signature:
  - special_i1e(Tensor self) -> Tensor
  - special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: "`exp(-abs(x))` times the modified Bessel function of the first kind, of order 1."
tolerance:
  ulps: {default: 32, float16: 1, bfloat16: 1}
  reason: A Chebyshev series of 29 terms, which cancel. Half types work in float32.
unspecified:
  - {kind: signed_zero, reason: The sign is put back by a comparison or by a product.}
gradients:
  tolerance:
    - ulps: 16
      own_errors: 4
      where: dtype(out[0]) in ['float16', 'bfloat16']
      reason: The derivative subtracts terms of about 1, which torch has rounded to the half type.
  unspecified:
    - {kind: value, where: isnan(self), reason: "Some releases of torch take NaN for zero here, and give a half."}
use: [unary_special]
scenarios:
  example:
    args: {self: {data: [0, -1, inf]}}
    expect: [0, -0.20791041534970842, 0]
