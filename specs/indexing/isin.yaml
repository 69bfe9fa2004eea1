format: 1
op: isin
signature:
  - isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
  - isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor
  - isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
doc: Whether each element is among `test_elements`. NaN never is.
use:
  - set: crossed
    let: {dtypes: real}
    rename: {self: elements}
    matrix: {count: [0, 3, 67], invert: [false, true], test_layout: [contiguous, stepped, offset]}
    args:
      test_elements: {shape: [$count], dtype: $dtype, layout: $test_layout, data: "$(ravel(elements)[:count:2] if numel(elements) and count else 1)"}
      invert: $invert
scenarios:
  special_values:
    doc: From some length on, torch sorts in place of comparing each pair.
    matrix: {dtype: floating, count: [3, 300]}
    args: {elements: {data: [nan, -0.0, inf, 2, 2], dtype: $dtype}, test_elements: {data: [nan, 0, inf], shape: [$count], dtype: $dtype}}
    expect: [false, true, true, false, false]
  large_integers:
    args: {elements: {data: [9007199254740993, 5], dtype: int64}, test_elements: {data: [[9007199254740992], [5]], dtype: int64}}
    expect: [false, true]
  number_to_find:
    args: {elements: {data: [1, 2], dtype: int64}, test_element: 2}
    expect: [false, true]
  number_to_look_for:
    args: {element: 2.5, test_elements: {data: [2, 3], dtype: int64}}
    expect: {data: false, shape: []}
  neighbours:
    matrix: {dtype: [int64, floating], at: [zero, top]}
    let: {middle: "$(0 if at == 'zero' else next_down(highest(dtype), dtype))"}
    args:
      elements: {data: "$([next_up(middle, dtype, steps) for steps in [-1, 0, 1]])", dtype: $dtype}
      test_elements: {data: [$middle], dtype: $dtype}
    expect: [false, true, false]
  complex_numbers:
    args: {elements: {shape: [3], dtype: complex64}, test_elements: {shape: [2], dtype: complex64}}
    raises: complex numbers have no order to search by
  neighbours_at_the_ends:
    matrix: {pair: {infinity: [float32, inf, max], past_32_bits: [int64, 4294967297, 1]}}
    args: {elements: {data: "$(pair[1:])", dtype: "$(pair[0])"}, test_elements: {data: "$(pair[2:])", dtype: "$(pair[0])"}}
    expect: [false, true]
  mixed_dtypes_and_repeats:
    doc: With many elements to test, both are sorted together, where a repeated element must not find itself.
    pairwise: true
    matrix: {count: [2, 300], invert: [false, true], pair: {fractions: [int64, float32], wrapped: [uint8, int64], same: [int32, int32]}}
    args:
      elements: {data: [[2, 2, 7], [255, 7, 0]], dtype: "$(pair[0])"}
      test_elements: {data: "$([7, 2.5 if pair[1] == 'float32' else -1])", shape: [$count], dtype: "$(pair[1])"}
      invert: $invert
  unique_elements:
    args: {elements: {shape: [5, 7], dtype: int64, values: distinct}, test_elements: {data: "$(range(90, -9, -1))", dtype: int64}, assume_unique: true, invert: true}
  number_is_not_found:
    args: {elements: {data: [1, 2], dtype: int64}, test_element: 2, invert: true}
    expect: [true, false]
  many_on_both_sides:
    doc: Ports then sort both together, and repeats among `elements` must not count as found.
    matrix: {dtype: [int64, float32], invert: [false, true]}
    args:
      elements: {data: $(tensor(range(2307)) * 7 % 1500), dtype: $dtype}
      test_elements: {data: $(tensor(range(1031)) * 6 % 2000), dtype: $dtype}
      invert: $invert
