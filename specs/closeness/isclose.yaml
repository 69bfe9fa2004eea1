format: 1
op: isclose
signature: isclose(Tensor self, Tensor other, float rtol=1.0000000000000001e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
doc: >-
  For each pair of elements, whether they are equal, or differ by a finite amount of at most
  `atol + rtol * abs(other)`. The tensors broadcast, and have one dtype.
laws:
  # `* 1.0` keeps integers from wrapping. It also merges large ones, hence the test for no tolerance.
  definition: >-
    equal(out, (self == other) | (equal_nan & isnan(self) & isnan(other))
      | ((rtol + atol > 0) & isfinite(self) & isfinite(other)
         & (abs(self * 1.0 - other * 1.0) <= atol + rtol * abs(other * 1.0))))
use:
  - set: closeness_pairs
    let: {result_shape: $(shape(self))}
  - set: closeness_tensors
    let: &by_law {answer: null, result_shape: "$(broadcast_shapes(shape(self), shape(other)))"}
  - {set: closeness_paths, let: *by_law}
  - closeness_refusals
  - set: crossed_pair
    let: {self_values: small, other_values: small, forms: [same, row, column, zero_dim]}
    matrix: {atol: [2.5, 9.5], equal_nan: [false, true]}    # the second holds every difference
    args: {rtol: 0, atol: $atol, equal_nan: $equal_nan}
  - {set: crossed_views, let: {values: small}, args: {rtol: 0, atol: 2.5}}
  - {set: large, args: {other: {shape: $shape, dtype: $dtype}, atol: 2}}
scenarios:
  example:
    matrix: {dtype: floating}
    args:
      self: {data: [1, 2, 4, inf, nan], dtype: $dtype}
      other: {data: [1, 4, 2, inf, nan], dtype: $dtype}
      rtol: 0.5
    expect: {data: [true, true, false, true, false], dtype: bool, view_of: nothing}
  patterns:
    doc: Each answer lands in its own place.
    matrix: {dtype: all, shape: [[131], [3, 5, 7]], layout: [contiguous, permuted, stepped]}
    args:
      self: {shape: $shape, values: small, dtype: $dtype, layout: $layout}
      other: {shape: $shape, values: small, dtype: $dtype}
      rtol: 0.5
      atol: 0.5
  long_pattern:
    args:
      self: {shape: [70001], values: small}
      other: {shape: [70001], values: small}
      rtol: 0.5
      atol: 0.5
  special_pairs:
    doc: Each special value of a kind, against each.
    matrix: {dtype: floating, kind: [infinities, tiny, huge, precision], rtol: [0, 0.25]}
    let: {values: "$(special(dtype, kind) + special(dtype, 'zeros'))", both: "$(pairs(values, values))"}
    args:
      self: {data: "$(both[0])", dtype: $dtype}
      other: {data: "$(both[1])", dtype: $dtype}
      rtol: $rtol
      atol: 0
  result_is_new:
    doc: Not an input, though that may be bool and hold the answer, nor an earlier result.
    matrix: {dtype: [bool, float32]}
    twice: true
    args:
      self: {shape: [4], data: 1, dtype: $dtype}
      other: {shape: [4], data: 1, dtype: $dtype}
    expect: {data: [true, true, true, true], dtype: bool, view_of: nothing}
  column_against_a_row:
    doc: The tolerance comes from `other`, whichever operand is repeated.
    matrix: {dtype: [bfloat16, float32]}
    args: {self: {data: [[1], [2], [4]], dtype: $dtype}, other: {data: [4, 2, 1], dtype: $dtype}, rtol: 0.5}
