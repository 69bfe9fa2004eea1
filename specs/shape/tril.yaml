format: 1
op: tril
signature:
  - tril(Tensor self, SymInt diagonal=0) -> Tensor
  - tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
  - tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)
doc: Each matrix, with zeros above the given diagonal.
use: [shape_triangle]
scenarios:
  example:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, diagonal: 1}
    expect: [[1, 2, 0], [4, 5, 6]]
