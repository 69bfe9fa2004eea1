format: 1
op: _embedding_bag
signature: _embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)
doc: >
  The sum, mean or maximum (`mode` 0, 1, 2) of the rows of `weight` in each bag. A bag is the indices
  from its offset up to the next; with `include_last_offset` the last offset only ends a bag. Indices
  equal to `padding_idx` do not count, and an empty bag gives zeros. The other results serve the
  gradient: each index's bag, each bag's size, and the row that each maximum came from.
tolerance:
  ulps: {default: 4, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free. Half types may round a sum before dividing it.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: shape, result: 1, where: mode == 0, reason: &sums Fast kernels for sums leave this out.}
  - {kind: dtype, result: 1, where: mode == 0, reason: *sums}
  - {kind: value, result: 1, where: mode == 0, reason: *sums}
  - {kind: value, result: 2, where: mode == 0, reason: *sums}
  - kind: shape
    result: 2
    where: include_last_offset
    reason: A GPU gives a size for each offset.
  - {kind: shape, result: 3, where: mode != 2, reason: &maxima Only maxima have rows to name.}
  - {kind: value, result: 3, where: mode != 2, reason: *maxima}
  - kind: value
    result: 3
    where: unsqueeze(out[2][:len(out[3])], 1) == 0 if mode == 2 else false
    reason: An empty bag names row 0 on a CPU and row -1 on a GPU.
laws:
  a_row_for_each_bag: shape(out[0]) == [len(offsets) - include_last_offset, shape(weight)[1]]
search:
  vary: [dtypes, values]
  reason: torch checks neither the offsets nor the strides of the indices.
gradients:
  where: not sparse and not scale_grad_by_freq
  reason: Sparse tensors are not compared. torch's CPU kernel scales some rows by another row's frequency.
use:
  - set: crossed
    let: {dtypes: floating, ranks: 2, sizes: nonempty, values: small}
    rename: {self: weight}
    matrix: {mode: [0, 1, 2], index_dtype: [int32, int64], index_layout: [contiguous, offset]}    # torch ignores strides
    args:
      indices:
        shape: [19]
        dtype: $index_dtype
        layout: $index_layout
        range: $([max(shape[0] - 300, 0), shape[0] - 1])
      offsets: {data: [0, 7], dtype: $index_dtype}
      mode: $mode
    unspecified:
      - {kind: value, result: 3, reason: Any of several equal maxima may be named.}
scenarios:
  example:
    doc: The second bag is empty.
    matrix:
      how:
        sum: {mode: 0, bags: [[6, -8], [0, 0], [3, -4]]}
        mean: {mode: 1, bags: [[3, -4], [0, 0], [3, -4]]}
        max: {mode: 2, bags: [[5, -2], [0, 0], [3, -4]]}
    args:
      weight: {data: [[1, -2], [3, -4], [5, -6]]}
      indices: {data: [0, 2, 1], dtype: int64}
      offsets: {data: [0, 2, 2], dtype: int64}
      mode: $how.mode
    laws:
      worked_out: equal(out[0], how.bags)
  sums_by_default:
    args:
      weight: {shape: [5, 3]}
      indices: &indices {data: [4, 0, 2, 2, 1, 4, 3], dtype: int64}
      offsets: &offsets {data: [0, 3, 4], dtype: int64}
  bags:
    doc: Padding does not count towards a mean, and a bag of nothing else is empty.
    matrix:
      mode: &modes {sum: 0, mean: 1, max: 2}
      starts: [[0], [0, 2, 4], [0, 0, 3, 3, 7], [0, 1, 2, 3, 4, 5, 6]]
      last_offset: [false, true]
      padding_idx: [-1, 0, 2]
    args:
      weight: {shape: [5, 3]}
      indices: *indices
      offsets: {data: "$(starts + [7] * last_offset)", dtype: int64}
      mode: $mode
      include_last_offset: $last_offset
      padding_idx: $padding_idx
  dtypes:
    matrix: {dtype: floating, mode: *modes, index_dtype: [int32, int64], width: [1, 16, 35]}
    args:
      weight: {shape: [5, $width], dtype: $dtype}
      indices: {data: [4, 0, 2, 2, 1, 4, 3], dtype: $index_dtype}
      offsets: {data: [0, 3, 4], dtype: $index_dtype}
      mode: $mode
  index_dtypes_differ:
    matrix: {pair: [[int32, int64], [int64, int32]], mode: *modes}
    args:
      weight: {shape: [5, 3]}
      indices: {data: [4, 0, 2, 2], dtype: "$(pair[0])"}
      offsets: {data: [0, 3], dtype: "$(pair[1])"}
      mode: $mode
  per_sample_weights:
    doc: A weight belongs to a position among the indices, not to a row.
    matrix: {dtype: floating, padding_idx: [-1, 2], layout: [contiguous, stepped]}
    args:
      weight: {shape: [5, 19], dtype: $dtype}
      indices: *indices
      offsets: *offsets
      per_sample_weights: {shape: [7], dtype: $dtype, layout: $layout}
      padding_idx: $padding_idx
  gradient_options_change_nothing:
    matrix: {scale_grad_by_freq: [false, true], sparse: [false, true]}
    args:
      weight: {shape: [5, 3]}
      indices: *indices
      offsets: *offsets
      scale_grad_by_freq: $scale_grad_by_freq
      mode: 1
      sparse: $sparse
  maximum_below_zero:
    doc: The search must start from the bag's first row.
    matrix: {dtype: floating, level: [-1, min, -inf]}
    args:
      weight: {shape: [5, 2], dtype: $dtype, data: $level, set: {4: -0.5}}
      indices: *indices
      offsets: *offsets
      mode: 2
    unspecified:
      - {kind: value, result: 3, where: "out[0] != -0.5", reason: The rows tie.}
    tolerance: []
  not_finite:
    doc: >
      It reaches the bags that hold its row, unless that is padding. Maxima of NaN vary by kernel.
    matrix: {value: [nan, inf], mode: {sum: 0, mean: 1}, padding_idx: [-1, 0]}
    args:
      weight: {shape: [5, 3], set: {1: $value}}
      indices: *indices
      offsets: *offsets
      mode: $mode
      padding_idx: $padding_idx
  subnormals:
    matrix: {dtype: [float16, float32], mode: *modes}
    args:
      weight: {shape: [5, 3], dtype: $dtype, range: [$(-tiny(dtype)), $(tiny(dtype))]}
      indices: *indices
      offsets: *offsets
      mode: $mode
  large_bags:
    doc: A sum of positive terms stalls if it is kept in a half type.
    matrix: {dtype: floating, mode: *modes}
    args:
      weight: {shape: [9, 3], dtype: $dtype, range: [1, 4]}
      indices: {shape: [1031], dtype: int64, range: [0, 8]}
      offsets: {data: [0, 7], dtype: int64}
      mode: $mode
    tolerance:
      ulps: {default: 256, float16: 2, bfloat16: 2}
      reason: A thousand terms of few values may be added one by one. Half types add in float32.
  large_table_and_many_bags:
    matrix: {mode: *modes}
    args:
      weight: {shape: [66001, 1], dtype: bfloat16}
      indices: {shape: [600], dtype: int64, range: [0, 66000], set: {0: 65537, -1: 66000}}
      offsets: {data: "$(range(0, 600, 2))", dtype: int64}
      mode: $mode
  layouts:
    matrix: {layout: strided, mode: *modes}
    args:
      weight: {shape: [5, 4], layout: $layout}
      indices: *indices
      offsets: *offsets
      mode: $mode
  index_offsets:
    doc: torch's kernels take indices and offsets to be contiguous.
    matrix: {layout: [offset], mode: *modes}
    args:
      weight: {shape: [5, 4]}
      indices: {data: [4, 0, 2, 2, 1, 4, 3], dtype: int64, layout: $layout}
      offsets: {data: [0, 3, 4], dtype: int64, layout: $layout}
      mode: $mode
  no_indices:
    matrix: {mode: *modes}
    args:
      weight: {shape: [5, 3]}
      indices: {shape: [0], dtype: int64}
      offsets: {data: [0, 0], dtype: int64}
      mode: $mode
  index_out_of_range:
    matrix: {index: [-1, 5, 4294967296], mode: *modes}
    args:
      weight: {shape: [5, 3]}
      indices: {data: [0, $index], dtype: int64}
      offsets: {data: [0], dtype: int64}
      mode: $mode
    raises: each index must name a row
  bad_offsets:
    matrix: {starts: [[1, 3], [0, 8]]}
    args: {weight: {shape: [5, 3]}, indices: *indices, offsets: {data: $starts, dtype: int64}}
    raises: the offsets must start at 0 and end within the indices
  weights_need_sums:
    matrix: {mode: {mean: 1, max: 2}}
    args:
      weight: {shape: [5, 3]}
      indices: *indices
      offsets: *offsets
      mode: $mode
      per_sample_weights: {shape: [7]}
    raises: per_sample_weights go with sums only
  weights_do_not_fit:
    matrix:
      weights:
        per_row: {shape: [5]}
        too_many: {shape: [8]}
        float64: {shape: [7], dtype: float64}
    args:
      weight: {shape: [5, 3]}
      indices: *indices
      offsets: *offsets
      per_sample_weights: $weights
    raises: each index needs one weight, of the table's dtype
  float_indices:
    args: {weight: {shape: [5, 3]}, indices: {data: [0, 1]}, offsets: {data: [0], dtype: int64}}
    raises: indices must be int32 or int64
  wide_rows_with_every_option:
    doc: Rows of 64, 128 and 256 have kernels of their own.
    pairwise: true
    matrix: {width: [64, 128, 259], mode: *modes, weighted: [false, true], last_offset: [false, true], padding_idx: [-1, 2]}
    where: mode == 0 or not weighted
    args:
      weight: {shape: [5, $width]}
      indices: *indices
      offsets: {data: "$([0, 2, 2, 4] + [7] * last_offset)", dtype: int64}
      mode: $mode
      per_sample_weights: "$({'shape': [7]} if weighted else null)"
      include_last_offset: $last_offset
      padding_idx: $padding_idx
  options_in_half_types:
    doc: Half types have kernels of their own, which must skip the padding and the last offset too.
    pairwise: true
    matrix: {dtype: half, mode: *modes, weighted: [false, true], last_offset: [false, true], padding_idx: [-1, 0, 4], by_frequency: [false, true]}
    where: mode == 0 or not weighted
    args:
      weight: {shape: [5, 16], dtype: $dtype, values: distinct}
      indices: *indices
      offsets: {data: "$([0, 1, 1, 4] + [7] * last_offset)", dtype: int64}
      scale_grad_by_freq: $by_frequency
      mode: $mode
      per_sample_weights: "$({'shape': [7], 'dtype': dtype, 'values': 'small'} if weighted else null)"
      include_last_offset: $last_offset
      padding_idx: $padding_idx
  one_long_bag_or_only_padding:
    doc: A single bag may be split among blocks, and a mean of nothing but padding is zero.
    matrix: {mode: *modes, rows: {any: [0, 4], padding: [2, 2]}, last_offset: [false, true]}
    args:
      weight: {shape: [5, 8], values: distinct}
      indices: {shape: [300], dtype: int64, range: $rows}
      offsets: {data: "$([0] + [300] * last_offset)", dtype: int64}
      mode: $mode
      include_last_offset: $last_offset
      padding_idx: 2
