format: 1
op: _cdist_forward
signature: _cdist_forward(Tensor x1, Tensor x2, float p, int? compute_mode) -> Tensor
doc: >
  The p-norm distance from each row of `x1` to each row of `x2`, with the batch dims broadcast.
  `p` 0 counts the coordinates that differ, and infinity takes the largest difference. For `p` 2,
  `compute_mode` 1 asks for the fast way through a matrix product, 2 forbids it, and 0 or none
  takes it above 25 rows.
tolerance:
  ulps: 16
  reason: A power of each difference, a sum in any order, and a root whose exponent is rounded.
laws:
  row_by_row: >
    shape(out) == broadcast_shapes(shape(x1)[:-2], shape(x2)[:-2]) + [shape(x1)[-2], shape(x2)[-2]]
  never_negative: not any(out < 0)
search:
  where: prod(shape(x1)[:-1]) * prod(shape(x2)[-2:-1]) < 2 ** 21
  reason: The result grows with the product of the rows.
gradients:
  where: all([all(isfinite(x) if p == 1 else ~isinf(x)) for x in [x1, x2]])
  reason: An infinite difference is either selected or multiplied by zero, and kernels differ on the sign of NaN.
use:
  - set: crossed
    let: {dtypes: [float32, float64], ranks: [2, 3, 4, 5], sizes: nonempty, values: small}
    rename: {self: x1}
    matrix: {p: [0, 1, 2, 3, inf], x2_layout: [contiguous, transposed, stepped, padded, offset, expanded], rows: [2, 27]}
    where: rows == 2 or not long and shape[-1] < 100
    args:
      x2: {shape: "$([rows] + shape[-1:])", dtype: $dtype, layout: $x2_layout, values: small}
      p: $p
      compute_mode: null
scenarios:
  example:
    matrix:
      norm:
        count: {p: 0, distances: [2, 1]}
        manhattan: {p: 1, distances: [7, 2]}
        euclidean: {p: 2, distances: [5, 2]}
        largest: {p: inf, distances: [4, 2]}
    args: {x1: {data: [[1, 1]]}, x2: {data: [[4, -3], [1, 3]]}, p: $norm.p, compute_mode: null}
    expect: {data: $norm.distances, shape: [1, 2]}
  norms:
    matrix:
      dtype: [float32, float64]
      p: [0, 0.5, 1, 1.7, 2, 3, inf]
      columns: [1, 3, 8, 37]
      values: [mixed, small]
    args:
      x1: {shape: [3, $columns], dtype: $dtype, values: $values}
      x2: {shape: [4, $columns], dtype: $dtype, values: $values}
      p: $p
      compute_mode: null
  modes:
    doc: The points lie apart, so the way through a product loses nothing to cancellation.
    matrix: {dtype: [float32, float64], mode: [null, 0, 1, 2], rows: [3, 26], p: [1, 2]}
    args:
      x1: {shape: [2, $rows, 5], dtype: $dtype, range: [0.5, 4]}
      x2: {shape: [4, 5], dtype: $dtype, range: [-4, -0.5]}
      p: $p
      compute_mode: $mode
  close_together:
    doc: The way through a product cancels here, and may be taken only where the mode allows.
    matrix: {dtype: [float32, float64], mode: [null, 0, 2], rows: [3, 25, 26]}
    where: mode == 2 or rows <= 25
    args:
      x1: {shape: [$rows, 3], dtype: $dtype, range: [1000, 1001]}
      x2: {shape: [4, 3], dtype: $dtype, range: [1000, 1001]}
      p: 2
      compute_mode: $mode
  to_itself:
    matrix: {p: [0, 0.5, 1, 2, 3, inf]}
    args: {x1: {shape: [4, 3]}, x2: {same_as: x1}, p: $p, compute_mode: 2}
    laws:
      zero_diagonal: diagonal(out, 0, 0, 1) == 0
  to_itself_by_product:
    doc: Cancellation leaves squares a little below zero, whose root must not be NaN.
    args: {x1: {shape: [30, 7]}, x2: {same_as: x1}, p: 2, compute_mode: 1}
    unspecified:
      - {kind: value, where: out < 1, reason: What is left of a zero distance is rounding error.}
    tolerance: {ulps: 16, scale: "64", reason: The squared lengths cancel.}
    laws:
      nearly_zero_diagonal: diagonal(out, 0, 0, 1) < 0.02
  batches:
    matrix:
      p: [1, 2]
      mode: [1, 2]
      pair:
        same: [[2], [2]]
        left_only: [[3], []]
        right_only: [[], [3]]
        crossed: [[2, 1], [1, 3]]
        high_rank: [[2, 1, 2], [3, 1]]
        empty: [[0], [1]]
    args:
      x1: {shape: "$(pair[0] + [3, 5])", values: small}
      x2: {shape: "$(pair[1] + [4, 5])", values: small}
      p: $p
      compute_mode: $mode
  layouts:
    matrix: {layout: strided, side: [x1, x2], mode: [1, 2]}
    args:
      x1: {shape: [2, 3, 5], values: small, layout: $(layout if side == 'x1' else 'contiguous')}
      x2: {shape: [2, 4, 5], values: small, layout: $(layout if side == 'x2' else 'contiguous')}
      p: 2
      compute_mode: $mode
  long:
    matrix: {sizes: [[2, 4099, 3], [259, 2, 67]], p: [0, 1, 2, inf]}
    args:
      x1: {shape: "$(sizes[:2])", values: small}
      x2: {shape: "$([sizes[2], sizes[1]])", values: small}
      p: $p
      compute_mode: 2
  not_finite:
    doc: For `p` 0 and infinity torch's kernels disagree about NaN, so those are left out.
    matrix: {value: [nan, inf, -inf], p: [1, 2, 3]}
    args:
      x1: {shape: [3, 4], set: {1: $value}}
      x2: {shape: [2, 4], set: {-1: $value}}
      p: $p
      compute_mode: 2
  infinite_largest_difference:
    args: {x1: {shape: [3, 4], set: {1: -inf}}, x2: {shape: [2, 4]}, p: inf, compute_mode: null}
  subnormals:
    matrix: {p: [0, 1, inf]}
    args: {x1: {data: [[1e-40, 0]]}, x2: {data: [[0, -3e-40]]}, p: $p, compute_mode: null}
  empty:
    matrix: {sizes: [[0, 3, 2], [2, 3, 0], [2, 0, 3]], p: [0, 2, inf]}
    args:
      x1: {shape: "$(sizes[:2])"}
      x2: {shape: "$([sizes[2], sizes[1]])"}
      p: $p
      compute_mode: null
  columns_differ:
    matrix: {columns: [1, 2, 4]}
    args: {x1: {shape: [2, 3]}, x2: {shape: [2, $columns]}, p: 2, compute_mode: null}
    raises: the points must have equally many coordinates
  batches_differ:
    args: {x1: {shape: [2, 2, 3]}, x2: {shape: [3, 2, 3]}, p: 2, compute_mode: null}
    raises: the batch dims must broadcast
  vector:
    matrix: {pair: {left: [[3], [2, 3]], right: [[2, 3], [3]]}}
    args: {x1: {shape: "$(pair[0])"}, x2: {shape: "$(pair[1])"}, p: 2, compute_mode: null}
    raises: each operand needs at least two dims
  negative_p:
    args: {x1: {shape: [2, 3]}, x2: {shape: [2, 3]}, p: -1, compute_mode: null}
    raises: p must not be negative
  unknown_mode:
    matrix: {mode: [-1, 3]}
    args: {x1: {shape: [2, 3]}, x2: {shape: [2, 3]}, p: 2, compute_mode: $mode}
    raises: compute_mode is 0, 1 or 2
  integers:
    args: {x1: {shape: [2, 3], dtype: int64}, x2: {same_as: x1}, p: 1, compute_mode: null}
    raises: the points must be floating
  many_rows_on_both_sides:
    args: {x1: {shape: [2, 67, 35], values: small}, x2: {shape: [2, 131, 35], values: small}, p: 1, compute_mode: null}
  product_is_for_p_2_alone:
    doc: Other norms ignore the mode and the number of rows, however the batches broadcast.
    sample: 12
    matrix: {p: [0, 0.5, 3, inf], rows: [3, 26], batches: {one: [[1], [3]], longer: [[3], [2, 1]], shorter: [[2, 3], [3]]}}
    args:
      x1: {shape: "$(batches[0] + [3, 5])", values: small}
      x2: {shape: "$(batches[1] + [rows, 5])", values: small}
      p: $p
      compute_mode: 1
  batches_of_embeddings:
    doc: Kernels for many long rows must still step through the batch.
    matrix: {p: [1, 2, 3, inf]}
    args: {x1: {shape: [2, 27, 64], values: small}, x2: {shape: [2, 33, 64], values: small}, p: $p, compute_mode: null}
