format: 1
op: tensor
python: torch.tensor
signature:
  - tensor(t[] data, *, ScalarType? dtype=None, Device? device=None) -> Tensor
  # Only C++ has these: at::tensor of an ArrayRef, of a list in braces, and of one number.
  - tensor.array(t[] values, *, ScalarType element, ScalarType? dtype=None, Device? device=None) -> Tensor
  - tensor.braces(t[3] values, *, ScalarType element, ScalarType? dtype=None, Device? device=None) -> Tensor
  - tensor.number(t values, *, ScalarType element, ScalarType? dtype=None, Device? device=None) -> Tensor
doc: >
  A new tensor that holds a copy of `data`: a number, nested lists of numbers, or a tensor. Without
  `dtype`, the widest kind of number in it decides: bool, int64, float32 or complex64.
scenarios:
  list_in_its_own_dtype:
    doc: What `at::tensor` does with an array of each C++ type.
    matrix:
      list:
        bool: {dtype: bool, data: [true, false, true]}
        uint8: {dtype: uint8, data: [200, 255]}
        int8: {dtype: int8, data: [-1, 0, 1]}
        int16: {dtype: int16, data: [256, 512]}
        int32: {dtype: int32, data: [10, 20, 30]}
        int64: {dtype: int64, data: [100, 200]}
        float32: {dtype: float32, data: [1.0, 2.0, 3.0]}
        float64: {dtype: float64, data: [1.1, 2.2, 3.3]}
        complex64: {dtype: complex64, data: [1+0j, 2-3j]}
        complex128: {dtype: complex128, data: [0.1+0.2j, -3j]}
    args: {data: $list.data, dtype: $list.dtype}
    expect: {data: $list.data, dtype: $list.dtype, strides: [1]}
  integers_in_any_dtype:
    matrix: {dtype: numeric}
    args: {data: [1, 2, 3], dtype: $dtype}
    expect: {data: [1, 2, 3], dtype: $dtype}
  floats_on_cpu:
    args: {data: [5.0, 6.0], dtype: float32, device: cpu}
    expect: {data: [5, 6], dtype: float32, device: cpu}
  floats_on_first_gpu:
    requires: cuda
    args: {data: [7.0, 8.0], dtype: float32, device: "cuda:0"}
    expect: {data: [7, 8], dtype: float32, device: cuda}
  complex_on_first_gpu:
    requires: cuda
    matrix: {dtype: complex}
    args: {data: [1+0j, 2-3j], dtype: $dtype, device: "cuda:0"}
    expect: {data: [1+0j, 2-3j], dtype: $dtype, device: cuda}
  cpp_array_lengths:
    requires: tensor.array
    overload: array
    matrix: {element_dtype: [uint8, int64, float32, complex128], length: [0, 1, 33, 1025], asked: [null, complex128]}
    let: {values: "$([(i * 37 + 1) % 101 for i in range(length)])"}
    args: {values: $values, element: $element_dtype, dtype: $(asked or element_dtype)}
    expect: {data: $values, shape: [$length], dtype: $(asked or element_dtype)}

  shapes:
    doc: Row-major and contiguous, with size-1 dims kept.
    matrix:
      dtype: all
      nested:
        number: 1
        single: [1]
        vector: [1, 0, 1, 1]
        row: [[1, 1, 0]]
        column: [[1], [1], [0]]
        square: [[1, 1], [0, 1]]
        matrix: [[1, 1, 0], [0, 1, 0]]
        cube: [[[1, 1], [0, 1], [0, 0]], [[1, 0], [0, 0], [1, 1]]]
        rank_four: [[[[1, 1, 0], [0, 1, 0]]], [[[0, 0, 1], [1, 1, 0]]]]
        rank_nine: [[[[[[[[[1, 0]]], [[[0, 0]]]]]]]]]
    args: {data: $nested, dtype: $dtype}
    expect: {data: $nested, dtype: $dtype, strides: $(contiguous_strides(shape(nested)))}
  no_elements:
    matrix:
      nested: {flat: [], one_row: [[]], rows: [[], [], []], deep: [[[], []]]}
      asked: [null, bool, int64, float64]
    args: {data: $nested, dtype: $asked}
    expect: {shape: $(shape(nested)), dtype: $(asked or 'float32')}
  lengths:
    matrix: {dtype: all, length: [7, 8, 9, 17, 33, 65, 257, 1025]}
    let: {values: "$([(i * 37 + 1) % (3 if dtype == 'bool' else 101) - (50 if lowest(dtype) else 0) for i in range(length)])"}
    where: length < 1000 or dtype in ['bool', 'int16', 'float32']
    args: {data: $values, dtype: $dtype}
    expect: {data: "$(cast(values, dtype))", dtype: $dtype}
  long:
    matrix: {length: [4099, 66001]}
    args: {data: $(range(length))}
    expect: {shape: [$length], dtype: int64}
    laws:
      counts_up: out[0] == 0 and all(out[1:] - out[:-1] == 1)
  special_values:
    doc: In a list, where a port may convert in bulk.
    matrix: {dtype: numeric, group: [nans, infinities, zeros, tiny, huge, precision, halves]}
    let: {values: "$(special(dtype, group))"}
    args: {data: $values, dtype: $dtype}
    expect: {data: $values, dtype: $dtype}
  nested_lists_keep_every_bit:
    matrix: {dtype: numeric, depth: [2, 3]}
    let:
      values: "$(special(dtype, 'huge' if category(dtype) == 'integer' else 'precision'))"
      nested: "$([values, values[::-1]] if depth == 2 else [[values], [values[::-1]]])"
    args: {data: $nested, dtype: $dtype}
    expect: {data: $nested, dtype: $dtype}
  overflows_to_infinity:
    doc: Unlike `full`, which refuses.
    matrix: {dtype: [half, float32, complex64]}
    args: {data: [$(2 * highest(dtype)), $(-2 * highest(dtype)), 1.0], dtype: $dtype}
    expect: {data: [inf, -inf, 1], dtype: $dtype}
  each_number_is_converted_alone:
    doc: Gathering the list in one common type first would round the integer.
    args: {data: [9007199254740993, 2.5, true], dtype: int64}
    expect: {data: [9007199254740993, 2, 1], dtype: int64}
  mixed_numbers_keep_their_bits:
    doc: Their inferred dtype, float32, plays no part.
    matrix: {dtype: [float64, complex128]}
    args: {data: [16777217, 0.1, true], dtype: $dtype}
    expect: {data: [16777217, 0.1, 1], dtype: $dtype}

  dtype_follows_the_numbers:
    doc: Their type decides, and never their value.
    matrix:
      number:
        bool: {value: true, dtype: bool}
        zero: {value: 0, dtype: int64}
        one: {value: 1, dtype: int64}
        past_int32: {value: -2147483649, dtype: int64}
        past_float64: {value: 9007199254740993, dtype: int64}
        highest: {value: 9223372036854775807, dtype: int64}
        whole_float: {value: 2.0, dtype: float32}
        negative_zero: {value: -0.0, dtype: float32}
        tenth: {value: 0.1, dtype: float32}
        past_float32: {value: 1e39, dtype: float32}
        nan: {value: nan, dtype: float32}
        complex: {value: 0.1-2j, dtype: complex64}
        real_complex: {value: 2+0j, dtype: complex64}
      nested: {number: $number.value, single: [$number.value], list: [$number.value, $number.value], deep: [[[$number.value]], [[$number.value]]]}
    args: {data: $nested}
    expect: {data: $nested, dtype: $number.dtype}
  widest_kind_decides:
    doc: One number is enough, wherever it stands.
    matrix:
      mix:
        int_among_bools: {many: true, one: 2, dtype: int64}
        float_among_bools: {many: true, one: 0.5, dtype: float32}
        float_among_ints: {many: 3, one: 0.5, dtype: float32}
        whole_float_among_ints: {many: 3, one: 2.0, dtype: float32}
        complex_among_ints: {many: 3, one: 2j, dtype: complex64}
        complex_among_floats: {many: 0.5, one: 2j, dtype: complex64}
        bool_among_ints: {many: 3, one: true, dtype: int64}
        int_among_floats: {many: 0.5, one: 16777217, dtype: float32}
      place:
        first: [$mix.one, $mix.many, $mix.many]
        middle: [$mix.many, $mix.one, $mix.many]
        last: [$mix.many, $mix.many, $mix.one]
        last_row: [[$mix.many, $mix.many], [$mix.many, $mix.one]]
        far_in: $([mix.many] * 1030 + [mix.one])
    args: {data: $place}
    expect: {data: $place, dtype: $mix.dtype}

  copies_a_tensor:
    matrix: {dtype: all, shape: [[], [0, 2], [5], [2, 3, 4]], asked: [null, same]}
    args: {data: {shape: $shape, dtype: $dtype}, dtype: $(asked and dtype)}
    expect: {shape: $shape, dtype: $dtype, view_of: nothing}
    laws: &same_elements
      same_elements: equal(out, data)
  copies_a_strided_tensor:
    matrix: {dtype: [bool, int64, float32], shape: [[5], [3, 4], [2, 3, 4, 5]], layout: strided}
    args: {data: {shape: $shape, dtype: $dtype, layout: $layout}}
    expect: {shape: $shape, dtype: $dtype, view_of: nothing}
    laws: *same_elements
  copies_special_values:
    matrix: {dtype: numeric}
    args: {data: {values: special, dtype: $dtype}}
    expect: {dtype: $dtype, view_of: nothing}
    laws: *same_elements
  casts_a_tensor:
    matrix: {dtype: all, data_dtype: all}
    where: category(data_dtype) != 'complex' or category(dtype) == 'complex'
    args: {data: {shape: [9], dtype: $data_dtype, range: [0, 100]}, dtype: $dtype}
    expect: {shape: [9], dtype: $dtype, view_of: nothing}
  casts_at_the_edges:
    matrix:
      cast:
        integers_keep_their_bits: {source: int64, target: float64, given: [16777217, -4294967297], held: [16777217, -4294967297]}
        floats_keep_their_bits: {source: float64, target: int64, given: [16777217, -4294967297], held: [16777217, -4294967297]}
        truncates: {source: float32, target: int32, given: [2.7, -2.7, -0.5], held: [2, -2, 0]}
        wraps: {source: int32, target: uint8, given: [257, -1], held: [1, 255]}
        floats_to_bool: {source: float32, target: bool, given: [0.5, -0.0, nan], held: [true, false, true]}
        integers_to_bool: {source: int64, target: bool, given: [256, 0, 4294967296], held: [true, false, true]}
    args: {data: {data: $cast.given, dtype: $cast.source}, dtype: $cast.target}
    expect: {data: $cast.held, dtype: $cast.target}
  copies_with_options:
    matrix: {layout: all, asked: [null, float64], device: [null, cpu, meta]}
    args: {data: {shape: [2, 3, 4, 5], layout: $layout}, dtype: $asked, device: $device}
    expect: {shape: [2, 3, 4, 5], dtype: $(asked or 'float32'), view_of: nothing}
    laws: *same_elements
  tensors_among_numbers:
    matrix: {dtype: [int16, float16, float64], number: [true, 2, 0.5]}
    let: {own: "$('bool' if is_bool(number) else 'int64' if is_integer(number) else 'float32')"}
    args: {data: [$number, {data: 3, dtype: $dtype}]}
    expect: {data: [$number, 3], dtype: "$(promote(dtype, own))"}
  list_of_tensors:
    doc: 0-d tensors count as numbers that have a dtype, and those are promoted.
    matrix: {dtype: [uint8, int32, float16, float64], other_dtype: [bool, int8, float32, complex64]}
    args: {data: [{data: 3, dtype: $dtype}, {data: 1, dtype: $other_dtype}]}
    expect: {data: [3, 1], dtype: "$(promote(dtype, other_dtype))", view_of: nothing}

  ragged:
    matrix:
      nested:
        short_row: [[1, 2], [3]]
        long_row: [[1], [2, 3]]
        empty_row: [[1], []]
        right_total: [[1, 2], [3], [4, 5, 6]]
        last_row: [[1, 2], [3, 4], [5, 6], [7]]
        inner: [[[1, 2], [3, 4]], [[5, 6], [7]]]
        number_then_list: [1, [2]]
        list_then_number: [[1], 2]
      asked: [null, float32]
    args: {data: $nested, dtype: $asked}
    raises: lists at one depth must have one length
  not_numbers:
    args: {data: [1.0, null], dtype: float32}
    raises: the elements must be numbers
  out_of_range_among_others:
    matrix: {values: {first: [128, 1, 2], last: [1, 2, 128], below: [1, -129, 2], nested: [[1, 2], [3, 128]]}}
    args: {data: $values, dtype: int8}
    raises: the dtype cannot hold the integer
use:
  - {set: tensor_in_cpp, prefix: cpp_array_, overload: array, requires: tensor.array}
  - {set: tensor_in_cpp, prefix: cpp_braces_, overload: braces, requires: tensor.braces}
  - set: tensor_in_cpp
    prefix: cpp_number_
    overload: number
    requires: tensor.number
    let: {argument: "$(numbers[0])", count: 1}
  - set: factory_fill
    let: {given: [$value, $value], shape: [2]}
    rename: {fill_value: data}
    args: {dtype: $dtype}
    skip: &converts_otherwise
      float_out_of_range: It becomes infinite; see overflows_to_infinity.
      complex_with_no_imaginary_part: A complex number is refused for its type.
  - set: factory_fill
    prefix: number_
    let: {shape: []}
    rename: {fill_value: data}
    args: {dtype: $dtype}
    where: dtype in ['bool', 'int8', 'int64', 'float32', 'float64', 'complex128']
    skip: *converts_otherwise
  - set: factory_options
    let: {inferred: int64, data: [1, 1, 0, 0, 1, 0]}
    args: {data: [[1, 1, 0], [0, 1, 0]]}
    skip: {options_that_ask_nothing: It has no layout.}
  - {set: crossed, rename: {self: data}}
