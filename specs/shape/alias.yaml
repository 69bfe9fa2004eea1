format: 1
op: alias
signature: alias(Tensor(a) self) -> Tensor(a)
doc: A new view of `self`, with the same shape, strides and offset.
laws:
  same_elements: equal(out, self)
use:
  - {set: shape, skip: {vector_tails: a view moves no data}}
  - crossed
scenarios:
  is_a_view:
    args: {self: {shape: [2, 3], strides: [1, 4], offset: 5}}
    expect: {shape: [2, 3], strides: [1, 4], offset: 5, view_of: self}
