format: 1
set: tensor_in_cpp
doc: >
  libtorch's `at::tensor`, which takes C++ numbers of the type `element` and converts them as
  `static_cast` does. It throws for a bool or a half result, and a port need not, so none is asked for.
let:
  argument: $numbers                     # how the three numbers of a case are passed
  count: 3                               # how many of them that is
scenarios:
  keeps_its_own_type:
    doc: Without options the C++ type decides, so a double gives float64.
    matrix: {element_dtype: [integer, float32, float64, complex]}
    let: {numbers: "$([highest(element_dtype), 1, lowest(element_dtype)])"}
    args: {values: $argument, element: $element_dtype}
    expect: {data: "$(numbers[:count])", dtype: $element_dtype, strides: [1], device: cpu}
  options_without_a_dtype:
    doc: Options stand for the default dtype, whatever the C++ type is.
    matrix: {element_dtype: [bool, real], device: [null, cpu]}
    let: {numbers: [1, 0, 1]}
    args: {values: $argument, element: $element_dtype, device: $device}
    expect: {data: "$(numbers[:count])", dtype: float32}
  converts:
    matrix: {element_dtype: [bool, real], dtype: [integer, float32, float64, complex]}
    let: {numbers: "$([1, 0, 1] if element_dtype == 'bool' else [100, 0, 7])"}
    args: {values: $argument, element: $element_dtype, dtype: $dtype}
    expect: {data: "$(numbers[:count])", dtype: $dtype, strides: [1]}
  converts_at_the_edges:
    matrix:
      cast:
        wraps: {source: int32, target: uint8, given: [257, -1, 256], held: [1, 255, 0]}
        wraps_to_negative: {source: int64, target: int32, given: [2147483648, 4294967297, -1], held: [-2147483648, 1, -1]}
        unsigned_stays_positive: {source: uint8, target: int16, given: [200, 255, 128], held: [200, 255, 128]}
        truncates: {source: float32, target: int32, given: [-2.75, 2.75, -0.5], held: [-2, 2, 0]}
        not_through_float32: {source: int64, target: float64, given: [16777217, -4294967297, 1], held: [16777217, -4294967297, 1]}
        not_through_float64: {source: int64, target: int64, given: [9007199254740993, -9007199254740993, 1], held: [9007199254740993, -9007199254740993, 1]}
        not_through_int32: {source: float64, target: int64, given: [-4294967297.0, 16777217.0, 1.0], held: [-4294967297, 16777217, 1]}
        overflows: {source: float64, target: float32, given: [1e39, -1e39, 1e-50], held: [inf, -inf, 0]}
        not_finite: {source: float32, target: float64, given: [nan, -inf, -0.0], held: [nan, -inf, -0.0]}
        half_is_no_integer: {source: float16, target: float32, given: [0.5, -0.0, 65504.0], held: [0.5, -0.0, 65504]}
        bfloat16_is_no_half: {source: bfloat16, target: float32, given: [1048576.0, -0.375, inf], held: [1048576, -0.375, inf]}
        complex_widens: {source: complex64, target: complex128, given: [1.5-2j, 3j, 4+0j], held: [1.5-2j, 3j, 4]}
        complex_narrows: {source: complex128, target: complex64, given: [1.5-2j, 3j, 4+0j], held: [1.5-2j, 3j, 4]}
    let: {numbers: $cast.given}
    args: {values: $argument, element: $cast.source, dtype: $cast.target}
    expect: {data: "$(cast.held[:count])", dtype: $cast.target}
  complex_as_real:
    matrix: {element_dtype: complex, dtype: [int64, float32, float64]}
    let: {numbers: [1+2j, 3j, 4+0j]}
    args: {values: $argument, element: $element_dtype, dtype: $dtype}
    raises: complex numbers need a complex dtype
  fresh_memory:
    doc: The tensor copies the numbers, and does not point at the caller's array.
    matrix: {element_dtype: [int32, float64]}
    let: {numbers: [1, 2, 3]}
    args: {values: $argument, element: $element_dtype}
    twice: true
    expect: {data: "$(numbers[:count])", dtype: $element_dtype, view_of: nothing}
