format: 1
op: embedding
signature: embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
doc: A copy of the row of `weight` for each index. The other arguments affect only the gradient.
laws:
  rows_of_the_table: equal(out, take(weight, 0, indices))
gradients: {where: not sparse, reason: Sparse tensors are not compared.}
tracing:
  reason: Any row may be looked up, whatever the traced text was.
  args:
    indices: {range: [0, "$(len(weight) - 1)"]}
use:
  - set: crossed
    let: {ranks: 2, sizes: nonempty}
    rename: {self: weight}
    matrix: {index_shape: [[2], [2, 2], [2, 2, 2], [2, 2, 2, 2]], index_dtype: [int32, int64], index_layout: crossed}
    where: shape[1] < 2000 or index_shape == [2]
    args:
      indices:
        shape: $index_shape
        dtype: $index_dtype
        layout: $index_layout
        range: $([max(shape[0] - 300, 0), shape[0] - 1])
  - set: large
    let: {sizes: [16777259, 2]}
    rename: {self: weight}
    args:
      indices: {shape: [5], dtype: int64, range: ["$(shape[0] - 3)", "$(shape[0] - 1)"]}
  - set: huge
    rename: {self: weight}
    args:
      indices: {shape: [5], dtype: int64, range: ["$(shape[0] - 3)", "$(shape[0] - 1)"]}
scenarios:
  example:
    args: {weight: {data: [[1, 2], [3, 4], [5, 6]]}, indices: {data: [2, 0, 2], dtype: int64}}
    expect: [[5, 6], [1, 2], [5, 6]]
  dtypes:
    matrix: {dtype: all, index_dtype: [int32, int64], width: [1, 35]}
    args:
      weight: {shape: [5, $width], dtype: $dtype, values: wide}
      indices: {data: [[4, 0, 2], [2, 1, 4]], dtype: $index_dtype}
  special_values:
    doc: A product with one-hot rows would spread NaN and lose the sign of zero.
    matrix: {dtype: floating, group: [nans, infinities, zeros, tiny]}
    args:
      weight: {shape: [4, 3], dtype: $dtype, data: "$(special(dtype, group) + [1, 2, 3])"}
      indices: {data: [3, 0, 1, 2], dtype: int64}
  shapes:
    matrix: {shape: [[], [1], [2, 1, 3], [2, 1, 2, 1, 2], [0], [2, 0], [4099]], width: [0, 1, 4]}
    args:
      weight: {shape: [5, $width]}
      indices: {shape: $shape, dtype: int64, range: [0, 4]}
    expect: {view_of: nothing}
  large_table:
    doc: An index kept in 8 or 16 bits, or in the table's dtype, cannot hold these.
    matrix: {index_dtype: [int32, int64]}
    args:
      weight: {shape: [66001, 1], dtype: bfloat16}
      indices: {data: [129, 257, 2049, 32769, 65537, 66000], dtype: $index_dtype}
  layouts:
    matrix: {layout: all, index_layout: all}
    args:
      weight: {shape: [5, 4], layout: $layout}
      indices: {shape: [2, 3], dtype: int64, layout: $index_layout, range: [0, 4]}
  gradient_options_change_nothing:
    doc: The padding row is returned as it is, not as zeros.
    matrix: {padding_idx: [-1, 0, 2], scale_grad_by_freq: [false, true], sparse: [false, true]}
    args:
      weight: {shape: [3, 4]}
      indices: {data: [2, 0, 2, 1], dtype: int64}
      padding_idx: $padding_idx
      scale_grad_by_freq: $scale_grad_by_freq
      sparse: $sparse
  index_too_large:
    matrix: {index: [3, 4294967296]}
    args: &one_index {weight: {shape: [3, 2]}, indices: {data: [0, $index], dtype: int64}}
    raises: each index must name a row
  negative_index:
    matrix: {index: [-1, -3, -4]}
    args: *one_index
    raises: indices do not count from the end
  indices_of_another_dtype:
    matrix: {index_dtype: [bool, uint8, int16, float32]}
    args: {weight: {shape: [3, 2]}, indices: {data: [0, 1, 1], dtype: $index_dtype}}
    raises: indices must be int32 or int64
  table_is_not_a_matrix:
    matrix: {shape: [[], [3], [3, 2, 2]]}
    args: {weight: {shape: $shape}, indices: {data: [0], dtype: int64}}
    raises: weight must have two dims
  result_past_2_31:
    large: true
    args:
      weight: {shape: [7, 65539], dtype: int8}
      indices: {shape: [32771], dtype: int64, range: [0, 6]}
    expect: {shape: [32771, 65539]}
  many_indices:
    doc: Past some count a kernel sorts the indices, also in its backward pass.
    matrix: {count: [1031, 4099], padding: [-1, 2], by_frequency: [false, true]}
    args: {weight: {shape: [37, 3]}, indices: {shape: [$count], dtype: int64, range: [0, 36]}, padding_idx: $padding, scale_grad_by_freq: $by_frequency}
  far_padding_row:
    doc: Its gradient is zero, as for the last token of a real vocabulary.
    args: {weight: {shape: [300, 4]}, indices: {data: [299, 43, 0, 299], dtype: int64}, padding_idx: 299}
  rows_of_real_models:
    args: {weight: {shape: [9, 4096], dtype: bfloat16}, indices: {data: [[8, 0, 8]], dtype: int64}, padding_idx: 0}
  options_crossed:
    doc: A row's frequency is counted over all dims of the indices, and all of them may name one row.
    pairwise: true
    matrix: {dtype: [half, float32], shape: [[1], [7], [3, 4], [2, 1, 5]], rows: {first: [0, 0], last: [4, 4], any: [0, 4]}, padding: [-1, 0, 4], by_frequency: [false, true]}
    args:
      weight: {shape: [5, 8], dtype: $dtype}
      indices: {shape: $shape, dtype: int64, range: $rows}
      padding_idx: $padding
      scale_grad_by_freq: $by_frequency
  as_many_indices_as_rows:
    doc: The result has the table's shape, but is neither the table nor a slice of it.
    matrix: {order: [[0, 1, 2, 3], [0, 2, 1, 3], [3, 2, 1, 0]]}
    args: {weight: {shape: [4, 4]}, indices: {data: $order, dtype: int64}}
    expect: {view_of: nothing}
  lookups_of_real_models:
    doc: One token, a prompt and a whole batch take different kernels, each with its own way through a wide row or a long table.
    pairwise: true
    matrix:
      lookup:    # table, indices
        next_token: [[9, 768], [1, 1]]
        prompt: [[9, 768], [2, 7]]
        wide_rows: [[3, 5120], [1, 3]]
        batch: [[300, 4], [8, 512]]
        vocabulary: [[151936, 2], [2, 9]]
      dtype: [half, float32]
      index_dtype: [int32, int64]
    args:
      weight: {shape: "$(lookup[0])", dtype: $dtype}
      indices: {shape: "$(lookup[1])", dtype: $index_dtype, range: [0, $(len(weight) - 1)], set: {-1: $(len(weight) - 1)}}
