format: 1
op: lcm
signature:
  - lcm(Tensor self, Tensor other) -> Tensor
  - lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: The least common multiple, which is never negative. It is 0 if either operand is.
unspecified:
  - {kind: value, where: abs(self * other) > highest(dtype(out)), reason: What an overflow leaves depends on where the sign is dropped.}
search: {vary: [dtypes, ranks, sizes, layouts], reason: The lowest integer has no magnitude.}
use: [binary_whole]
scenarios:
  product_overflows:
    doc: The quotient by the divisor must come before the product.
    args: {self: {data: [6917529027641081856, -4], dtype: int64}, other: {data: [4, 6], dtype: int64}}
    expect: [6917529027641081856, 12]
