format: 1
op: cosine_similarity
signature:
  - cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor
doc: The dot product along `dim` over the two norms, each of which is held above `eps` on its own.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: "1"
  reason: >
    A sum of terms that add up to at most 1, in any order. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
use:
  - set: crossed_two
    let: {ranks: [1, 2, 3, 4, 5], sizes: [square, ragged, tiled, wide_rows, many_channels, many_rows, all_large]}
    rename: {self: x1, other: x2}
    matrix: {dim: [0, -1]}
    args: {dim: $dim}
  - set: each_operand
    let: {names: [x1, x2], shapes: [[3, 19], [3, 19]], subnormal: [x1]}
    skip: {one_operand_is_strided: it is there already, one_operand_is_subnormal: eps would hide it}
    args: {x1: "$(tensors[0])", x2: "$(tensors[1])"}
  - {set: mixed_dtypes, args: {x1: "$(tensors[0])", x2: "$(tensors[1])"}}
scenarios:
  example:
    args: {x1: {data: [[3, 4], [0, 0]]}, x2: {data: [[0, 2], [1, 1]]}}
    expect: [0.8, 0]
  dims:
    matrix: {dtype: floating, dim: [0, 1, -1], other_shape: [[3, 4, 35], [4, 35], [3, 1, 35]]}
    args: {x1: {shape: [3, 4, 35], dtype: $dtype}, x2: {shape: $other_shape, dtype: $dtype}, dim: $dim}
  layouts:
    matrix: {layout: strided}
    args: {x1: {shape: [4, 4], layout: $layout}, x2: {shape: [4, 4]}}
  small_norms:
    matrix: {size: [1e-12, 1e-6, 0.1], eps: [1e-8, 0.5]}
    args: {x1: {shape: [3, 4], range: [0, $size]}, x2: {shape: [3, 4], range: [0, 1e-4]}, eps: $eps}
  large_norms:
    doc: The product of the squared norms overflows.
    args: {x1: {shape: [3, 4], range: [1e14, 1e15]}, x2: {shape: [3, 4], range: [1e14, 1e15]}}
  shapes_differ:
    args: {x1: {shape: [2, 3]}, x2: {shape: [2, 4]}}
    raises: the operands must broadcast
  nan_in_one_row:
    args: {x1: {shape: [3, 4, 2], set: {0: nan}}, x2: {shape: [3, 4, 2]}, dim: -2}
  empty_batch:
    args: {x1: {shape: [0, 4]}, x2: {shape: [0, 4]}}
  zero_dim:
    args: {x1: {data: 3}, x2: {data: -2}, dim: 0}
    expect: -1
  subnormal_share:
    args: {x1: {data: [[1, 1e-38]]}, x2: {data: [[0, 1]]}}
    tolerance: {ulps: 8, reason: Two quotients and a product.}
  first_operand_is_broadcast:
    doc: "`dim` counts in the broadcast shape, and each norm is taken after broadcasting."
    sample: 12
    matrix: {dtype: [half, float32], shape: [[4], [4, 4], [1, 4, 4], [4, 1, 4]], dim: [0, 1, -1]}
    args: {x1: {shape: $shape, dtype: $dtype, values: nonzero}, x2: {shape: [4, 4, 4], dtype: $dtype, values: nonzero}, dim: $dim}
  products_leave_float16:
    doc: Each operand is divided by its norm before they are multiplied.
    matrix: {size: [400, 0.0002]}
    args: {x1: &operand {shape: [3, 35], dtype: float16, range: [$size, $(2 * size)]}, x2: *operand}
  every_dim_of_equal_sizes:
    doc: The result of a wrong dim has the same shape.
    matrix: {rank: [2, 3, 4], dim: [-4, -3, -2, -1, 0, 1, 2, 3]}
    where: -rank <= dim < rank
    args: {x1: &cube {shape: "$([4] * rank)", values: nonzero}, x2: *cube, dim: $dim}
  embeddings:
    doc: A query, or each of several, meets every row of a table.
    matrix: {dtype: [half, float32], shape: [[768], [1, 768], [5, 768], [3, 1, 768]]}
    args: {x1: {shape: $shape, dtype: $dtype, range: [-1, 4]}, x2: {shape: [5, 768], dtype: $dtype, range: [-1, 4]}, dim: -1}
