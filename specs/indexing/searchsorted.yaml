format: 1
op: searchsorted
signature:
  - searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
  - searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
doc: As bucketize, with a sorted row for each row of `self` if there are several.
search:
  where: sorter is null and equal(sorted_sequence, sort(sorted_sequence)) and not any(isnan(sorted_sequence))
  reason: The sequence must be sorted.
use:
  - {set: indexing_search, rename: {boundaries: sorted_sequence}}
scenarios:
  rows:
    matrix: {side: [left, right], layout: [contiguous, transposed]}
    args:
      sorted_sequence: {data: [[1, 3, 5], [2, 2, 9]], layout: $layout}
      self: {data: [[3, 6], [2, 0]], layout: $layout}
      side: $side
  sorter:
    args: {sorted_sequence: {data: [5, 1, 3]}, self: {data: [0, 2, 4, 6]}, sorter: {data: [1, 2, 0], dtype: int64}}
    expect: [0, 1, 2, 3]
  rows_differ:
    args: {sorted_sequence: {shape: [2, 3], values: arange}, self: {shape: [3, 3]}}
    raises: all dims but the last must agree
  infinity_beside_the_largest_number:
    args: {sorted_sequence: {data: [0, max]}, self: {data: [inf, max]}}
    expect: [2, 1]
  rows_with_a_sorter:
    matrix: {right: [false, true], layout: [contiguous, transposed]}
    args:
      sorted_sequence: {data: [5, 1, 3, 3, 0, 9, -2, 4], shape: [2, 3, 4], layout: $layout}
      self: {shape: [2, 3, 7], values: small}
      out_int32: true
      right: $right
      sorter: {data: [1, 2, 3, 0, 2, 0, 3, 1], shape: [2, 3, 4], dtype: int64, layout: $layout}
  number_on_the_right_side:
    args: {sorted_sequence: {data: [3, 1, 3]}, self: 3, side: right, sorter: {data: [1, 0, 2], dtype: int64}}
    expect: 3
  sides_among_equals:
    sample: 6
    matrix: {dtype: [int32, half, float32], side: [left, right], length: [9, 2053], small_result: [false, true]}
    args:
      sorted_sequence: {shape: [2, $length], dtype: $dtype, values: small, structure: sorted}
      self: {shape: [2, 35], dtype: $dtype, range: [-4, 4], every: {2: 1}}
      side: $side
      out_int32: $small_result
