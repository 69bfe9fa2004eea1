format: 1
op: neg
signature:
  - neg(Tensor self) -> Tensor
  - neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - neg_(Tensor(a!) self) -> Tensor(a!)
doc: Each element with the other sign. Integers wrap around, so uint8 gives `256 - x`.
unspecified:
  kind: signed_zero
  where: is_complex(self)
  reason: Some of torch's complex kernels subtract from zero, and others flip the sign bit.
laws:
  keeps_the_dtype: dtype(out) == dtype(self)
use:
  - {set: unary_same_dtype, let: {dtypes: numeric}}
  - huge
scenarios:
  zeros_change_sign:
    doc: "`0 - x` does not."
    matrix: {dtype: floating}
    args: {self: {data: [0, -0.0, 1.5], dtype: $dtype}}
    expect: [-0.0, 0, -1.5]
  unsigned:
    matrix: {dtype: uint8}
    args: {self: {data: [0, 1, 255], dtype: $dtype}}
    expect: [0, 255, 1]
  bools:
    matrix: {dtype: bool}
    args: {self: {shape: [3], dtype: $dtype}}
    raises: a bool has no negative; logical_not inverts it
