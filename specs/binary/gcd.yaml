format: 1
op: gcd
signature:
  - gcd(Tensor self, Tensor other) -> Tensor
  - gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: The greatest common divisor, which is never negative. That of 0 and 0 is 0.
search: {vary: [dtypes, ranks, sizes, layouts], reason: The lowest integer has no magnitude.}
use: [binary_whole]
scenarios:
  beyond_floats:
    args: {self: {data: [27021597764222979, -12], dtype: int64}, other: {data: [18014398509481986, 18], dtype: int64}}
    expect: [9007199254740993, 6]
