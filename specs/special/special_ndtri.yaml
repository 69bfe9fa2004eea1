format: 1
op: special_ndtri
signature:
  - special_ndtri(Tensor self) -> Tensor
  - special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: The quantile function of the normal distribution. It is infinite at 0 and 1, and NaN beyond.
tolerance:
  ulps: 16
  reason: A quotient of polynomials, in the tails after two logarithms and a root.
gradients:
  tolerance:
    - ulps: 32
      scale: out[0] * log(maximum(abs(out[0]), 3))
      where: dtype(out[0]) == 'float32'
      reason: The derivative is exp(y² / 2) of the result y, which multiplies the error of y by y².
use:
  - {set: unary_special, let: {dtypes: [int32, float32, float64], domain: [0, 1]}}
scenarios:
  example:
    doc: By way of `erfinv(2 * x - 1)` the second is -inf.
    args: {self: {data: [0.5, 1e-20, 0, 1, 2]}}
    expect: [0, -9.262340089798405, -inf, inf, nan]
  large_integers:
    args: {self: {data: [4294967296, -4294967296], dtype: int64}}
  near_one_and_one_half:
    args: {self: {data: "$([1 - eps('float32') * n for n in [0.5, 3, 1000]] + [0.5 + eps('float32')])"}}
