format: 1
op: detach
signature:
  - detach(Tensor(a) self) -> Tensor(a)
doc: A view of all of `self`, through which no gradient flows.
gradients: {of: [], reason: That is its purpose.}
use:
  - {set: shape, skip: {vector_tails: a view moves no data}}
  - crossed
scenarios:
  example:
    args: {self: {shape: [2, 3], layout: padded}}
    expect: {strides: [6, 1], offset: 2, view_of: self}
