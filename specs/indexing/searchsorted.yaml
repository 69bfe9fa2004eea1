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
  every_option_together:
    doc: One sequence serves all rows, and a sorter counts from the start of its own row.
    pairwise: true
    matrix:
      shapes: {vectors: [[4], [4]], shared: [[4], [2, 3, 5]], rows: [[2, 4], [2, 4]], batches: [[2, 3, 4], [2, 3, 4]]}
      way: {default: [false, null], right: [true, null], left_side: [false, left], right_side: [false, right]}
      shuffled: [false, true]
      narrow: [false, true]
      dtype: [int64, float16, float32]
    let: {count: "$(4 if len(shapes[0]) == 1 else 8)"}
    args:
      sorted_sequence: {data: "$(([2, -1, 1, 1, 0, 3, -2, 2] if shuffled else [-1, 1, 1, 2, -2, 0, 2, 3])[:count])", shape: "$(shapes[0])", dtype: $dtype}
      self: {shape: "$(shapes[1])", dtype: $dtype, values: small}
      out_int32: $narrow
      right: $(way[0])
      side: $(way[1])
      sorter: "$({'data': [1, 2, 3, 0, 2, 0, 3, 1][:count], 'shape': shapes[0], 'dtype': 'int64'} if shuffled else null)"
  number_with_every_option:
    pairwise: true
    matrix: {dtype: [half, float32], value: [-1, 2], side: [left, right], narrow: [false, true]}
    args: {sorted_sequence: {data: [-1, -1, 0, 2, 2], dtype: $dtype}, self: $value, side: $side, out_int32: $narrow}
  rows_of_any_length:
    doc: The search must stay inside its own row, also one of a single element or of several blocks.
    pairwise: true
    matrix: {dtype: [int64, float16, float32], size: [1, 2, 35, 4099], right: [false, true], out_int32: [false, true]}
    args:
      sorted_sequence: {shape: [3, $size], dtype: $dtype, values: small, structure: sorted}
      self: {data: [-4, -3, -2, -1, 0, 1, 2, 3, 4], shape: [3, 9], dtype: $dtype}
      right: $right
      out_int32: $out_int32
