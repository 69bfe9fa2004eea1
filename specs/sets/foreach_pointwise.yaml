format: 1
set: foreach_pointwise
doc: Adds a multiple of a product or a quotient to each tensor of `self`. A tensor of `scalars` must be on the host.
use:
  - set: foreach_both
    let: &floats {dtypes: floating}
    args:
      tensor1: &first "$([{'shape': shape(t), 'dtype': dtype(t)} for t in self])"
      tensor2: &second "$([{'shape': shape(t), 'dtype': dtype(t), 'values': 'nonzero'} for t in self])"
      value: -0.3
  - set: foreach_both
    let: *floats
    prefix: scalars_
    args: {tensor1: *first, tensor2: *second, scalars: "$([[0.3, -1, 0.01][n % 3] for n in range(len(self))])"}
  - set: foreach_both
    let: {dtypes: float32}
    prefix: tensor_
    args: {tensor1: *first, tensor2: *second, scalars: {data: "$([[0.3, -1, 0.01][n % 3] for n in range(len(self))])", device: cpu}}
scenarios:
  value_is_one_unless_told:
    args: {self: [{shape: [5]}], tensor1: *first, tensor2: *second}
  operand_layouts:
    in_place: true
    matrix: {layout: strided, self_layout: [contiguous, transposed]}
    args:
      self: [{shape: [4, 4], layout: $self_layout}]
      tensor1: [{shape: [4, 4], layout: $layout}]
      tensor2: [{shape: [4, 4], layout: $self_layout, values: nonzero}]
      value: 0.5
  lengths_differ:
    args: {self: [{shape: [3]}, {shape: [3]}], tensor1: *first, tensor2: [{shape: [3]}]}
    raises: the lists must be equally long
  values_in_half_types:
    doc: Numbers that a kernel may truncate, or take a shortcut for.
    matrix: {dtype: half, value: [1, 0.5, 2]}
    args:
      self: [&operand {shape: [19], dtype: $dtype, range: [1, 2]}]
      tensor1: [*operand]
      tensor2: [*operand]
      value: $value
