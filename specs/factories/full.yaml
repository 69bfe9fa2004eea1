format: 1
op: full
signature:
  - full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)
doc: >
  A new contiguous tensor that holds `fill_value` everywhere. Without `dtype`, the number's type
  decides: bool, int64, float32 or complex64. A number that the dtype cannot hold is refused.
laws:
  all_the_same: equal(ravel(out)[1:], ravel(out)[:-1])
scenarios:
  example:
    args: {size: [2, 3], fill_value: 1.5}
    expect: {data: [[1.5, 1.5, 1.5], [1.5, 1.5, 1.5]], dtype: float32, strides: [3, 1]}
  dtype_follows_the_number:
    doc: Its type decides, and never its value.
    matrix:
      fill:
        false: {value: false, dtype: bool}
        true: {value: true, dtype: bool}
        zero: {value: 0, dtype: int64}
        one: {value: 1, dtype: int64}
        negative: {value: -7, dtype: int64}
        past_float64: {value: 9007199254740993, dtype: int64}
        lowest: {value: -9223372036854775808, dtype: int64}
        float_zero: {value: 0.0, dtype: float32}
        negative_zero: {value: -0.0, dtype: float32}
        whole_float: {value: 1.0, dtype: float32}
        tenth: {value: 0.1, dtype: float32}
        past_float32: {value: 16777217.0, dtype: float32}
        inf: {value: inf, dtype: float32}
        nan: {value: nan, dtype: float32}
        complex: {value: 1.5-2j, dtype: complex64}
        real_complex: {value: 2+0j, dtype: complex64}
      size: [[], [0], [3]]
    args: {size: $size, fill_value: $fill.value}
    expect: {data: $fill.value, shape: $size, dtype: $fill.dtype}
  inferred_dtype_is_not_widened:
    args: {size: [3], fill_value: 1e39}
    raises: float32 cannot hold the number
  dtype_follows_the_number_on_meta:
    matrix: {fill: {bool: [true, bool], float: [1.5, float32], complex: [2j, complex64]}}
    args: {size: [3], fill_value: "$(fill[0])", device: meta}
    expect: {shape: [3], dtype: "$(fill[1])", device: meta}
  imaginary_numbers_are_true:
    args: {size: [3], fill_value: 2j, dtype: bool}
    expect: {data: [true, true, true], dtype: bool}
  special_numbers_at_any_length:
    matrix: {dtype: floating, value: [nan, -inf], size: [[], [67]]}
    args: {size: $size, fill_value: $value, dtype: $dtype}
    expect: {data: $value, shape: $size, dtype: $dtype}
  out_of_range_at_any_size:
    matrix: {size: [[], [1], [67]]}
    args: {size: $size, fill_value: 128, dtype: int8}
    raises: the dtype cannot hold the integer
  past_2_24_and_2_31:
    large: true
    matrix: {count: [16777219, 2147483651]}
    let: {dtype: "$('float32' if count < 2 ** 31 else 'int8')"}
    args: {size: [$count], dtype: $dtype, fill_value: 7}
    expect: {shape: [$count], dtype: $dtype}
use:
  - {set: factory_sizes, args: {fill_value: 3}}
  - {set: factory_sized_out, args: {fill_value: 3}}
  - {set: factory_fill, args: {size: [3], dtype: $dtype}}
  - set: factory_fill
    prefix: out_
    args: {size: [3], out: {shape: [3], dtype: $dtype}}
    where: dtype not in ['int16', 'bfloat16', 'complex128']
  - set: factory_telltale
    matrix: {size: [[], [1], [67], [4099]]}
    let: {shape: $size}
    args: {size: $size, dtype: $dtype}
  - set: factory_telltale
    prefix: strided_out_
    let: {shape: [3, 5]}
    args: {size: [3, 5], out: {shape: [3, 5], dtype: $dtype, layout: padded}}
  - set: factory_options
    let: {data: "$(cast(3, dtype))", inferred: int64}
    args: {size: [2, 3], fill_value: 3}
  - set: crossed_shapes
    let: {layouts: contiguous}
    args: {size: $shape, dtype: $dtype, fill_value: 7}
