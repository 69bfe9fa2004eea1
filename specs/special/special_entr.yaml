format: 1
op: special_entr
signature:
  - special_entr(Tensor self) -> Tensor
  - special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: "`-x * log(x)`, which is 0 at 0 and -inf below."
tolerance:
  ulps: {default: 6, float16: 2, bfloat16: 2}
  reason: A logarithm within 4 ULPs and a product. torch rounds both in half types.
unspecified:
  - {kind: signed_zero, reason: It depends on which factor is negated.}
use:
  - {set: unary_special, let: {domain: [0, 4]}}
scenarios:
  example:
    args: {self: {data: [0, 0.5, -1]}}
    expect: [0, 0.34657359027997264, -inf]
