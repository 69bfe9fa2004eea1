format: 1
op: replication_pad2d
signature:
  - replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor
  - replication_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)
doc: Pads left, right, top and bottom with copies of the nearest element.
laws:
  grows_by_the_padding: >
    shape(out)[-2:] == [shape(self)[-2] + sum(padding[2:]), shape(self)[-1] + sum(padding[:2])]
use:
  - padding_replication
  - {set: large, let: {sizes: [1, 3, 2371, 2371], values: small}, args: {padding: [1, 2, 2, 1]}}
scenarios:
  example:
    args: {self: {data: [[[1, 2, 3], [4, 5, 6]]]}, padding: [2, 0, 0, 1]}
    expect: [[[1, 1, 1, 2, 3], [4, 4, 4, 5, 6], [4, 4, 4, 5, 6]]]
