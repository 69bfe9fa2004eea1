format: 1
set: foreach_binary
doc: Combines each tensor of `self` with one number, with a number of its own, or with a tensor of its own.
let:
  dtypes: [int32, int64, floating]
  values: mixed
  other_values: mixed
use:
  - {set: foreach_both, let: &data {dtypes: $dtypes, values: $values}, prefix: scalar_, args: {scalar: 2}}
  - set: foreach_both
    let: *data
    prefix: scalars_
    args: {scalars: "$([[2, -1, 4][n % 3] for n in range(len(tensors))])"}
  - set: foreach_both
    let: *data
    args: {other: "$([{'shape': shape(t), 'dtype': dtype(t), 'values': other_values} for t in self])"}
scenarios:
  promotion:
    matrix: {dtype: [int32, float16, float32], other_dtype: [int64, float32, float64]}
    args:
      self: [{shape: [7], dtype: $dtype, values: $values}]
      other: [{shape: [7], dtype: $other_dtype, values: $other_values}]
  float_scalar:
    doc: It makes floats of integers, and keeps its digits for float64.
    matrix: {dtype: [int64, float32, float64], scalar: [0.1, -2.5]}
    args: {self: [{shape: [19], dtype: $dtype, values: $values}], scalar: $scalar}
  broadcasting:
    args:
      self: [{shape: [3, 3], values: $values}, {shape: [3, 1], values: $values}]
      other: [{shape: [3], values: $other_values}, {shape: [1, 3], values: $other_values}]
  not_finite:
    matrix: {dtype: [float16, float32]}
    let: {data: "$(pairs([nan, inf, -inf, 1], [nan, inf, -inf, 2]))"}
    args: {self: [{data: "$(data[0])", dtype: $dtype}], other: [{data: "$(data[1])", dtype: $dtype}]}
  lengths_differ:
    args: {self: [{shape: [3]}, {shape: [3]}], other: [{shape: [3]}]}
    raises: the lists must be equally long
  too_few_scalars:
    args: {self: [{shape: [3]}, {shape: [3]}], scalars: [2]}
    raises: each tensor needs its number
  in_place_cannot_hold_the_result:
    in_place: true
    args: {self: [{shape: [3], dtype: int64}], other: [{shape: [3]}]}
    raises: the result cannot be cast to the dtype of self
  extreme_values:
    doc: They may not pass through a narrower type, and subnormals are not flushed.
    matrix: {dtype: [int64, float32, float64]}
    let: {reach: $(2 ** 56 if dtype == 'int64' else tiny(dtype))}
    args:
      self: [{shape: [35], dtype: $dtype, range: [$(-reach), $reach]}]
      other: [{shape: [35], dtype: $dtype, data: "$([1, -2, 4] if dtype == 'int64' else [1, -2, 0])"}]
  other_lies_otherwise:
    doc: A fused kernel that walks both storages in step must not be taken.
    matrix: {layout: [transposed, stepped]}
    args:
      self: [{shape: [5, 7], values: $values}]
      other: [{shape: [5, 7], values: $other_values, layout: $layout}]
  scalars_in_half_types:
    doc: Numbers that a kernel may truncate, or take a shortcut for.
    sample: 8
    matrix: {dtype: $dtypes, scalar: [0.5, -2.5, 1, -1]}
    where: dtype in ['float16', 'bfloat16']
    args: {self: [{shape: [19], dtype: $dtype, values: $values}], scalar: $scalar}
  one_scalar_in_a_list:
    matrix: {dtype: $dtypes}
    where: dtype in ['float16', 'bfloat16']
    args: {self: [{shape: [19], dtype: $dtype, values: $values}], scalars: [-0.5]}
