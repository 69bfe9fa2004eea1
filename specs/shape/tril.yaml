format: 1
op: tril
signature:
  - tril(Tensor self, SymInt diagonal=0) -> Tensor
  - tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
  - tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)
doc: Each matrix, with zeros above the given diagonal.
laws:
  keeps_the_triangle: >-
    equal(out, where(tensor(range(shape(self)[-1])) - reshape(range(shape(self)[-2]), [-1, 1]) <= diagonal, self, 0))
    if numel(self) else true
search: {where: overload != 'out' or rank(self) < 4, reason: torch writes past an `out` whose batch is not row-major.}
use: [shape_triangle]
scenarios:
  example:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, diagonal: 1}
    expect: [[1, 2, 0], [4, 5, 6]]
