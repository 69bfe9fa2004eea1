format: 1
op: triu
signature:
  - triu(Tensor self, SymInt diagonal=0) -> Tensor
  - triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
  - triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)
doc: Each matrix, with zeros below the given diagonal.
use: [shape_triangle]
scenarios:
  example:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, diagonal: 1}
    expect: [[0, 2, 3], [0, 0, 6]]
