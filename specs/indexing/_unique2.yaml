format: 1
op: _unique2
signature:
  - _unique2(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
doc: The distinct elements in order; if asked for, each element's place among them, and their counts. It is what torch.unique calls.
unspecified:
  - {kind: signed_zero, reason: 0.0 and -0.0 are one element.}
  - {kind: shape, result: 1, where: not return_inverse, reason: Some kernels give it anyway.}
  - {kind: shape, result: 2, where: not return_counts, reason: Some kernels give it anyway.}
search: {where: sorted and not any(isnan(self)), reason: The order is otherwise open.}
gradients: {of: [], reason: torch has none.}
use:
  - {set: crossed, let: {dtypes: [bool, real]}, args: {sorted: true, return_inverse: true, return_counts: true}}
  - {set: every_value, let: {dtypes: real}, where: values == 'wide', args: {return_inverse: true, return_counts: true}}
  - {set: rare_dtypes, let: {dtypes: [uint32]}}
  - {set: past_2_20, args: {return_inverse: true, return_counts: true}}
scenarios:
  example:
    args: {self: {data: [[3, -0.0], [0, 3]]}, return_inverse: true, return_counts: true}
    expect: {data: [[0, 3], [[1, 0], [0, 1]], [2, 2]]}
  neighbours_stay_apart:
    matrix: {dtype: real}
    args: {self: {data: [max, "$(next_down(highest(dtype), dtype))", min, max], dtype: $dtype}}
  neighbours_have_their_own_places:
    matrix: {dtype: [int32, int64, float64]}
    args: {self: {data: [16777217, 16777216, 16777219, 16777217], dtype: $dtype}, return_inverse: true, return_counts: true}
    expect: {data: [[16777216, 16777217, 16777219], [1, 0, 2, 1], [1, 2, 1]]}
  ends_of_the_dtype:
    doc: Each NaN differs from every other.
    matrix: {data: {infinities: [inf, max, -inf, inf, min], subnormals: [subnormal, 0, -subnormal, subnormal], one_nan: [nan]}}
    args: {self: {data: $data}, return_counts: true}
  complex_numbers:
    args: {self: {shape: [3], dtype: complex64}}
    raises: complex numbers have no order
  one_of_the_extras:
    matrix: {inverse: [false, true]}
    args: {self: {shape: [5, 7], dtype: int64, values: small}, return_inverse: $inverse, return_counts: $(not inverse)}
  each_nan_is_its_own:
    requires: cpu
    args: {self: {data: [nan, nan]}, return_counts: true}
  order_not_asked_for:
    doc: Any order will do, but the places and the counts must follow it.
    matrix: {dtype: [int64, bfloat16, float32]}
    args: {self: {shape: [2, 3, 4], dtype: $dtype, values: small}, sorted: false, return_inverse: true, return_counts: true}
    unspecified: {kind: value, reason: The order is open. The laws accept any.}
    laws:
      each_once: equal(sort(out[0]), unique(self))
      places_lead_back: equal(out[0][out[1]], self)
      counted: equal(out[2], sum(unsqueeze(ravel(self), 1) == out[0], 0))
  each_choice_of_extras_in_bulk:
    doc: Each choice has a kernel of its own, in which runs cross from block to block.
    matrix: {dtype: [int64, float16, float32], extras: {neither: [false, false], inverse: [true, false], counts: [false, true]}}
    args: {self: {shape: [2307], dtype: $dtype, values: small}, return_inverse: "$(extras[0])", return_counts: "$(extras[1])"}
