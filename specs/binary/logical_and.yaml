format: 1
op: logical_and
signature:
  - logical_and(Tensor self, Tensor other) -> Tensor
  - logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: Whether both elements are nonzero.
laws:
  definition: equal(out, (self != 0) & (other != 0))
use: [binary_logical]
scenarios:
  example:
    doc: Truth values are combined, not bits.
    matrix: {dtype: [int64, float32]}
    args:
      self: {data: [0, 0, 2, 2], dtype: $dtype}
      other: {data: [0, -3, 0, 1], dtype: $dtype}
    expect: {data: [false, false, false, true], dtype: bool}
