format: 1
op: replication_pad3d
signature:
  - replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor
  - replication_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)
doc: Pads left, right, top, bottom, front and back with copies of the nearest element.
laws:
  grows_by_the_padding: >
    [shape(out)[-1 - d] - shape(self)[-1 - d] == sum(padding[2 * d:2 * d + 2]) for d in range(3)]
use:
  - {set: padding_replication, let: {dims: 3}}
scenarios:
  example:
    args: {self: {data: [[[[1, 2]], [[3, 4]]]]}, padding: [0, 1, 0, 0, 1, 0]}
    expect: [[[[1, 2, 2]], [[1, 2, 2]], [[3, 4, 4]]]]
