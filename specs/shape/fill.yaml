format: 1
op: fill
signature:
  - fill.Scalar(Tensor self, Scalar value) -> Tensor
  - fill.Tensor(Tensor self, Tensor value) -> Tensor
  - fill.Scalar_out(Tensor self, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
  - fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)
  - fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)
doc: A tensor like `self` with `value`, converted to its dtype, in every element.
laws:
  like_self: shape(out) == shape(self) and dtype(out) == dtype(self)
use:
  - {set: shape, args: {value: 7}}
  - set: shape_in_place
    args: {value: 7}
    skip: {in_place_on_expanded: writing one value to a shared place is harmless}
  - {set: shape_out, args: {self: {shape: [3, 4], dtype: $dtype}, value: 7}}
  - {set: crossed, args: {value: 7}}
  - {set: large, args: {value: 7}}
  - {set: huge, args: {value: 7}}
  - value_on_the_host
  - {set: half_scalar, rename: {other: value}, skip: {beside_the_rounded_scalar: nothing changes there}}
  - {set: past_2_20, args: {value: 3}}
scenarios:
  replaces_nan_and_infinity:
    doc: Which `self * 0 + value` does not.
    args: {self: {data: [nan, inf, 1]}, value: 2.5}
    expect: {data: [2.5, 2.5, 2.5], view_of: nothing}
  converts_the_value:
    matrix: {dtype: all, value: [true, false, 0, 3, 0.1, 2.75, -2.75, -3]}
    where: dtype != 'uint8' or value >= 0
    args: &call
      self: {shape: [19], dtype: $dtype}
      value: $value
  special_values:
    doc: A value that passes through float32 or float64 on the way loses bits.
    matrix: {dtype: numeric, group: [nans, infinities, zeros, tiny, huge, precision], end: [0, -1]}
    let: {value: '$(special(dtype, group)[end])'}
    args: *call
  in_place_special_values:
    in_place: true
    matrix: {dtype: [int64, float32, float64], group: [nans, infinities, zeros, huge, precision]}
    let: {value: '$(special(dtype, group)[-1])'}
    args: *call
  whatever_is_not_zero_is_true:
    matrix: {dtype: [bool], value: [0.5, -1, 256, 4294967296, 1e-300, nan, 1j]}
    args: *call
    expect: {data: true, shape: [19]}
  value_in_a_tensor:
    matrix: &tensors {dtype: [bool, int32, float32], value_dtype: [bool, int64, float64]}
    args: &tensor
      self: {shape: [2, 3], dtype: $dtype}
      value: {shape: [], dtype: $value_dtype, values: nonzero, offset: 1}
  in_place_value_in_a_tensor:
    in_place: true
    matrix: *tensors
    args: *tensor
  value_in_a_tensor_with_dims:
    matrix: {shape: [[1], [3]]}
    args: {self: {shape: [3]}, value: {shape: $shape}}
    raises: value must be 0-d
  integer_overflow:
    matrix:
      dtype: [uint8, int8, int32]
      value: {above: $(highest(dtype) + 1), below: $(-highest(dtype) - 2), nan: nan, infinite: inf}
    args: *call
    raises: the dtype cannot hold the value
  float_overflow:
    matrix: {dtype: [float32], value: [1e39, -1e39]}
    args: *call
    raises: the dtype cannot hold the value
  complex_value_for_a_real_tensor:
    matrix: {dtype: [int64, float32], value: [1+2j]}
    args: *call
    raises: the dtype cannot hold the value
  in_place_vectors:
    doc: A kernel that writes whole words must stay within a view that starts or ends inside one.
    in_place: true
    matrix: {dtype: [bool, int8, float16, float32], length: [5, 67], layout: [contiguous, offset, stepped]}
    args: {self: {shape: [$length], dtype: $dtype, layout: $layout}, value: 1}
