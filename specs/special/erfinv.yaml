format: 1
op: erfinv
signature:
  - erfinv(Tensor self) -> Tensor
  - erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - erfinv_(Tensor(a!) self) -> Tensor(a!)
doc: The inverse of erf. It is infinite at -1 and 1, and NaN beyond.
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  scale: out * (1 if dtype(out) in ['float16', 'bfloat16'] else 1 + out * out)
  reason: Polynomials in log(1 - x * x) lose digits towards the ends. Half types work in float32.
use:
  - {set: unary_special, let: {domain: [-0.99, 0.99]}}
  - {set: unary_in_place, let: {dtypes: floating, domain: [-0.99, 0.99]}}
scenarios:
  example:
    args: {self: {data: [0, 0.5, -1, 1, 2]}}
    expect: [0, 0.4769362762044699, -inf, inf, nan]
  near_the_ends:
    matrix: {dtype: floating, sign: [1, -1]}
    args: {self: {data: "$([sign * (1 - n * eps(dtype)) for n in [0.5, 1, 3, 20]])", dtype: $dtype}}
