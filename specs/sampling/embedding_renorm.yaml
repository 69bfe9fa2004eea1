format: 1
op: embedding_renorm
signature:
  - embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) -> Tensor(a!)
doc: Scales each row that `indices` names, and whose norm is above `max_norm`, by `max_norm / (norm + 1e-7)`. A row that is named twice is scaled once.
tolerance: {ulps: {default: 16, float16: 2, bfloat16: 2}, reason: "A norm, a quotient and a product."}
search: {vary: [dtypes, layouts], reason: The indices must fit the rows.}
scenarios:
  rows:
    in_place: true
    pairwise: true
    matrix: {dtype: floating, width: [1, 5, 67], layout: writable, order: [1, 2, 3], index_dtype: [int32, int64]}
    args:
      self: {shape: [300, $width], dtype: $dtype, layout: $layout}
      indices: {data: [[299, 2, 2], [0, 43, 2]], dtype: $index_dtype}
      max_norm: 0.7
      norm_type: $order
    expect: {view_of: self}
  short_rows_stay:
    in_place: true
    args: {self: {data: [[30, 40], [3, 0], [30, 40]]}, indices: {data: [0, 1], dtype: int64}, max_norm: 5, norm_type: 2}
    expect: [[3, 4], [3, 0], [30, 40]]
  index_out_of_range:
    in_place: true
    args: {self: {shape: [3, 2]}, indices: {data: [3], dtype: int64}, max_norm: 1, norm_type: 2}
    raises: an index is out of range
  no_indices_or_many_dims:
    in_place: true
    matrix: {shape: [[], [0], [1, 2, 1, 1, 2]], layout: [contiguous, stepped, offset]}
    args: {self: {shape: [19, 5]}, indices: {shape: $shape, dtype: int64, range: [0, 18], layout: $layout}, max_norm: 1, norm_type: 2}
  other_norms:
    in_place: true
    matrix: {order: [inf, 0.5]}
    args: {self: {shape: [4, 5]}, indices: {data: [3, 0, 3], dtype: int64}, max_norm: 0.7, norm_type: $order}
  limits_and_norms:
    doc: A row of zeros stays as it is, in every norm.
    in_place: true
    pairwise: true
    matrix: {dtype: [half, float32], limit: [1, 2.5], order: [0.5, 1, 2, inf]}
    args: {self: {shape: [4, 3], dtype: $dtype, set: {0: 0, 1: 0, 2: 0}}, indices: {data: [3, 0, 1], dtype: int64}, max_norm: $limit, norm_type: $order}
