format: 1
op: reflection_pad1d
signature:
  - reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor
  - reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)
doc: Pads the last dim with its mirror image about the edge elements.
laws:
  grows_by_the_padding: shape(out) == shape(self)[:-1] + [shape(self)[-1] + sum(padding)]
use:
  - set: padding_reflection
    let: {dims: 1}
    skip: {channels_last: The layout needs two spatial dims.}
scenarios:
  example:
    args: {self: {data: [[1, 2, 3, 4]]}, padding: [2, 1]}
    expect: [[3, 2, 1, 2, 3, 4, 3]]
