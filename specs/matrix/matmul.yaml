format: 1
op: matmul
signature:
  - matmul(Tensor self, Tensor other) -> Tensor
  - matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
doc: >-
  The product of the last two dims, with the others broadcast. A vector counts as a row on the left
  and as a column on the right, and that dim is dropped again.
tolerance:
  ulps: {default: 6, float16: 1, bfloat16: 1}
  scale: magnitudes
  reason: The order of the additions and FMA are free. Half types add in float32 and round once.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients:
  tolerance:
    - {ulps: 16, scale: largest, where: "dtype(out[0]) in ['float16', 'bfloat16']", reason: torch rounds each product before it sums over a broadcast batch.}
use:
  - {set: matrix, rename: {mat2: other}, skip: {wrong_rank: any rank from 1 will do}}
  - {set: crossed_matrix, let: {batches: [[], [3], [1, 2], [2, 1, 2]]}, rename: {mat2: other}}
scenarios:
  ranks:
    doc: Each of these takes another path, and the square ones still fit if a vector stands the wrong way.
    matrix:
      dtype: [int32, bfloat16, float32]
      shapes:
        vectors: [[4], [4]]
        row: [[4], [4, 4]]
        column: [[4, 4], [4]]
        row_and_batch: [[4], [4, 4, 4]]
        batch_and_column: [[2, 4, 4, 4], [4]]
        folded: [[2, 3, 4], [4, 5]]
        matrix_and_batch: [[3, 4], [2, 4, 5]]
        both_broadcast: [[2, 1, 3, 4], [5, 4, 2]]
        batch_of_one: [[1, 3, 4], [6, 4, 2]]
        empty_batch: [[0, 3, 4], [4, 2]]
        no_terms: [[2, 3, 0], [0]]
      layout: [contiguous, transposed, permuted, expanded]
    args:
      self: {shape: "$(shapes[0])", dtype: $dtype, layout: "$(layout if len(shapes[0]) > 1 else 'contiguous')", values: small}
      other: {shape: "$(shapes[1])", dtype: $dtype, values: small}
  do_not_fit:
    matrix: {shapes: {scalar: [[], [3]], batches: [[2, 3, 4], [3, 4, 2]]}}
    args: {self: {shape: "$(shapes[0])"}, other: {shape: "$(shapes[1])"}}
    raises: both need a dim, and the batches must broadcast
  batch_patterns:
    doc: Each batch dim is in both operands or in one, and the ranks may differ.
    sample: 56
    matrix:
      left: [[], [3], [1, 1], [1, 3], [2, 1], [2, 3], [2, 1, 3], [2, 1, 2, 1]]
      right: [[], [1], [3], [1, 3], [2, 1], [2, 3], [1, 2, 1]]
      sizes: [[1, 4, 5], [3, 4, 1], [32, 32, 32]]
      dtype: [bfloat16, float32]
    args:
      self: {shape: "$(left + sizes[:2])", dtype: $dtype, values: small}
      other: {shape: "$(right + sizes[1:])", dtype: $dtype, values: small}
  vector_and_batch:
    doc: A port that squeezes the vector's dim away again takes other dims of size 1 with it.
    pairwise: true
    matrix:
      batch: [[], [1], [3], [2, 1], [2, 3], [1, 2, 3]]
      sizes: [[1, 4], [4, 1], [3, 5]]    # terms, and rows or columns
      side: [left, right]
      dtype: [int64, half, float32]
    args:
      self: {shape: "$(sizes[:1] if side == 'left' else batch + sizes[::-1])", dtype: $dtype, values: small}
      other: {shape: "$(batch + sizes if side == 'left' else sizes[:1])", dtype: $dtype, values: small}
  heads_of_attention:
    doc: The heads are a view of one projection, so the batch dims cannot be folded into one.
    pairwise: true
    matrix: {dtype: [half, float32], samples: [1, 2], queries: [1, 5], key_heads: [1, 3]}
    args:
      self: {shape: [$samples, 3, $queries, 8], strides: [$(24 * queries), 8, 24, 1], dtype: $dtype, values: small}
      other: {shape: [$samples, $key_heads, 8, 5], strides: [$(40 * key_heads), 8, 1, $(8 * key_heads)], dtype: $dtype, values: small}
  every_pair_of_ranks:
    doc: Batch dims are matched from the last. With equal sizes, any other order fits too.
    matrix: {left: [1, 2, 3, 4, 5], right: [1, 2, 3, 4, 5], dtype: [float16, float32]}
    args: {self: {shape: "$([3] * left)", dtype: $dtype, values: small}, other: {shape: "$([3] * right)", dtype: $dtype, values: small}}
  one_query:
    doc: Decoding multiplies one row for each head, with keys that heads or samples may share.
    pairwise: true
    matrix: {dtype: [half, float32], left: [[3], [1, 3], [2, 3]], right: [[3], [1, 1], [2, 1], [2, 3]], layout: [contiguous, transposed]}
    args:
      self: {shape: "$(left + [1, 64])", dtype: $dtype, values: small}
      other: {shape: "$(right + [64, 37])", dtype: $dtype, layout: $layout, values: small}
  heads_that_were_transposed:
    doc: A single head or a single sequence has a stride that means nothing, and must not stand in for the other's.
    pairwise: true
    matrix: {batch: [[2, 1], [1, 2], [2, 3]], moved: [left, right, both], dtype: [half, float32]}
    args:
      self: {shape: "$(batch + [5, 4])", dtype: $dtype, values: small, strides: "$([20 * batch[1], 20, 4, 1] if moved == 'right' else [20 * batch[1], 4, 4 * batch[1], 1])"}
      other: {shape: "$(batch + [4, 3])", dtype: $dtype, values: small, strides: "$([12 * batch[1], 12, 3, 1] if moved == 'left' else [12 * batch[1], 3, 3 * batch[1], 1])"}
  every_digit_on_each_path:
    doc: Small whole numbers survive a kernel that rounds its factors to fewer digits, and these do not.
    pairwise: true
    matrix: {left: [[], [3], [2, 3]], right: [[], [1], [3], [1, 1]], rows: [1, 5], columns: [1, 19], dtype: [float32]}
    args: {self: {shape: "$(left + [rows, 16])", dtype: $dtype}, other: {shape: "$(right + [16, columns])", dtype: $dtype}}
  rows_times_a_shared_matrix:
    matrix: {right: [[1], [1, 1]], dtype: [float32, float64]}
    args: {self: {shape: [3, 1, 16], dtype: $dtype}, other: {shape: "$(right + [16, 19])", dtype: $dtype}}
