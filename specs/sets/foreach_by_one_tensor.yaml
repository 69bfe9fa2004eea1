format: 1
set: foreach_by_one_tensor
doc: Combines each tensor of `self` with one 0-d tensor, as gradient clipping does.
use:
  - {set: foreach_both, let: {dtypes: floating}, prefix: tensor_, args: {other: {data: -0.75}}}
scenarios:
  tensor_with_dims:
    args: {self: [{shape: [3]}], other: {shape: [3]}}
    raises: the one tensor must be 0-d
