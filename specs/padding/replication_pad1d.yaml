format: 1
op: replication_pad1d
signature:
  - replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor
  - replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)
doc: Pads the last dim with copies of the nearest element.
use:
  - {set: padding_replication, let: {dims: 1}, skip: {channels_last: The layout needs two spatial dims.}}
scenarios:
  example:
    args: {self: {data: [[1, 2, 3]]}, padding: [2, 1]}
    expect: [[1, 1, 1, 2, 3, 3]]
