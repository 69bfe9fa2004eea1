format: 1
op: full_like
signature:
  - full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
  - full_like.out(Tensor self, Scalar fill_value, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
doc: >
  A new tensor that holds `fill_value` everywhere, with the shape, dtype, device and order of dims of
  `self`. Unlike in `full`, the number's type has no say in the dtype.
laws:
  all_the_same: equal(ravel(out)[1:], ravel(out)[:-1])
scenarios:
  example:
    args: {self: {data: [[4, -5, 6], [7, 8, -9]], dtype: int16, layout: transposed}, fill_value: 2.7}
    expect: {data: [[2, 2, 2], [2, 2, 2]], dtype: int16, strides: [1, 2], view_of: nothing}
  number_goes_straight_to_dtype:
    doc: Filling in the dtype of `self` and casting afterwards rounds, truncates or refuses it.
    matrix:
      self_dtype: [bool, int8, float16, float32]
      fill:
        fraction: {value: 0.1, dtype: float64}
        integer: {value: 9007199254740993, dtype: int64}
        infinite: {value: -inf, dtype: bfloat16}
        complex: {value: 0.1+2j, dtype: complex128}
    args: {self: {shape: [3], dtype: $self_dtype}, fill_value: $fill.value, dtype: $fill.dtype}
    expect: {data: $fill.value, shape: [3], dtype: $fill.dtype}
  dtype_cannot_hold_what_self_could:
    args: {self: {shape: [3], dtype: int64}, fill_value: 300, dtype: int8}
    raises: the dtype cannot hold the integer
  special_numbers_in_any_layout:
    matrix: {dtype: [float16, float32], value: [nan], shape: [[], [5, 27]], layout: [contiguous, transposed, stepped]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout}, fill_value: $value}
    expect: {data: $value, shape: $shape, dtype: $dtype}
use:
  - {set: crossed_out, args: {fill_value: 1}}
  - {set: factory_like, args: {fill_value: 3}}
  - {set: factory_fill, args: {self: {shape: [3], dtype: $dtype}}}
  - set: factory_telltale
    matrix: {view: {scalar: [[], contiguous], long: [[4099], contiguous], transposed: [[5, 27], transposed]}}
    let: {shape: "$(view[0])"}
    args: {self: {shape: "$(view[0])", dtype: $dtype, layout: "$(view[1])"}}
  - {set: factory_telltale, prefix: dtype_, args: {self: {shape: [3]}, dtype: $dtype}}
  - set: factory_telltale
    prefix: out_
    args: {self: {shape: [3], dtype: $dtype}, out: {shape: [3], dtype: $dtype}}
  - set: factory_options
    let: {data: "$(cast(3, dtype))", inferred: int16}
    args: {self: {shape: [2, 3], dtype: int16}, fill_value: 3}
  - set: crossed
    matrix: {memory_format: [null, contiguous_format, channels_last]}
    where: memory_format != 'channels_last' or rank == 4
    args: {memory_format: $memory_format, fill_value: 7}
  - {set: large, args: {fill_value: 7}}
