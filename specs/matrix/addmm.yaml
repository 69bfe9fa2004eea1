format: 1
op: addmm
signature:
  - addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  - addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
  - addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
doc: >
  `beta * self + alpha * (mat1 @ mat2)`, with `self` broadcast to the product. Where `beta` is 0,
  `self` is not read, so its NaNs and infinities do not reach the result.
tolerance:
  ulps: {default: 6, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: >
    The order of the additions and FMA are free. Half types add in float32, and may round the
    product before `self` is added.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
laws:
  rows_by_columns: shape(out) == [shape(mat1)[0], shape(mat2)[1]]
use:
  - set: matrix
    rename: {self: mat1}
    args:
      self:    # zeros too, beside which the smallest products still show
        shape: $(shape(mat2)[-1:])
        dtype: $(dtype(mat1))
        data: $([0, 3, 1, 2, 0][:max(1, shape(mat2)[-1])])
  - set: crossed_matrix
    rename: {self: mat1}
    matrix: {addend: [matrix, row], self_layout: crossed, beta: [1, 0, 2], alpha: [1, 3]}
    args:
      self:
        shape: $(size_class[::2] if addend == 'matrix' else size_class[2:])
        dtype: $dtype
        layout: $self_layout
        values: small
      beta: $beta
      alpha: $alpha
  - {set: matrix_thin, args: {mat1: $left, mat2: $right}}
  - {set: matrix_scaled_down, args: {mat1: $left, mat2: $right}}
scenarios:
  example:
    args:
      self: {data: [100, 200]}
      mat1: {data: [[1, 2], [3, 4]]}
      mat2: {data: [[1, 0], [1, -1]]}
      beta: 2
      alpha: 3
    expect: [[209, 394], [221, 388]]
  factors:
    matrix:
      dtype: [int8, int64, inexact]
      factors: [[1, 2], [2, 1], [-3, 2], [0, -1], [2, 0], [0, 0]]
      terms: [0, 5]
    args: &scaled
      self: {shape: [3, 4], dtype: $dtype, values: small}
      mat1: {shape: [3, $terms], dtype: $dtype, values: small}
      mat2: {shape: [$terms, 4], dtype: $dtype, values: small}
      beta: $(factors[0])
      alpha: $(factors[1])
    tolerance: []
  fractional_factors:
    doc: In float64 the factors must not pass through float32.
    matrix: {dtype: inexact, factors: [[0.1, -0.7], [1, 0.3], [-1.3, 1]], terms: [5]}
    args: *scaled
  complex_factors:
    matrix:
      dtype: complex
      factors: {both: [1+2j, -1j], beta: [2j, 1], alpha: [1, 2j]}
      terms: [5]
    args: *scaled
  large_integer_factors:
    doc: The factors must not pass through a float.
    matrix: {dtype: int64, factors: [[9007199254740993, 1], [1, 9007199254740993]], terms: [5]}
    args: *scaled
  only_beta:
    args: {self: {data: [[5]]}, mat1: {data: [[2]]}, mat2: {data: [[3]]}, beta: 2}
    expect: [[16]]
  only_alpha:
    args: {self: {data: [[5]]}, mat1: {data: [[2]]}, mat2: {data: [[3]]}, alpha: 2}
    expect: [[17]]
  self_is_broadcast:
    doc: The product is square, so a vector added along the wrong axis still fits.
    matrix:
      shape: [[], [1], [3], [1, 1], [1, 3], [3, 1], [3, 3]]
      layout: [contiguous, transposed, stepped, offset, expanded]
    args:
      self: {shape: $shape, layout: $layout}
      mat1: {shape: [3, 5]}
      mat2: {shape: [5, 3]}
      beta: -2
  self_not_finite:
    doc: Only a `beta` of 0 keeps these out of the result.
    matrix: {dtype: floating, value: [nan, inf], beta: [0, 0.0, 1], terms: [0, 3]}
    args:
      self: {shape: [2, 4], dtype: $dtype, values: small, set: {0: $value, -1: $value}}
      mat1: {shape: [2, $terms], dtype: $dtype, values: small}
      mat2: {shape: [$terms, 4], dtype: $dtype, values: small}
      beta: $beta
    laws:
      ignored_only_at_beta_0: all(isfinite(out)) == (beta == 0)
  in_place:
    in_place: true
    matrix: {dtype: [int64, bfloat16, float32], layout: writable, beta: [0, -2]}
    args:
      self: {shape: [3, 4], dtype: $dtype, layout: $layout, values: small}
      mat1: {shape: [3, 5], dtype: $dtype, values: small}
      mat2: {shape: [5, 4], dtype: $dtype, values: small}
      beta: $beta
      alpha: 3
    expect: {view_of: self}
    tolerance: []
  in_place_defaults:
    in_place: true
    args: {self: {data: [[5]]}, mat1: {data: [[2]]}, mat2: {data: [[3]]}}
    expect: {data: [[11]], view_of: self}
  out_with_factors:
    matrix: {beta: [0, -2], target: {fresh: {shape: [3, 4], data: nan}, self: {same_as: self}}}
    args:
      self: {shape: [3, 4], values: small}
      mat1: {shape: [3, 5], values: small}
      mat2: {shape: [5, 4], values: small}
      beta: $beta
      alpha: 3
      out: $target
  in_place_cannot_grow:
    in_place: true
    matrix: {shape: [[4], [1, 4], [3, 1]]}
    args: {self: {shape: $shape}, mat1: {shape: [3, 5]}, mat2: {shape: [5, 4]}}
    raises: self must have the product's shape
  self_does_not_fit:
    matrix: {shape: [[3], [4, 3], [2, 4], [1, 3, 4]], beta: [0, 1]}
    args: {self: {shape: $shape}, mat1: {shape: [3, 5]}, mat2: {shape: [5, 4]}, beta: $beta}
    raises: self must broadcast to the product
  product_is_not_broadcast:
    args: {self: {shape: [3, 4]}, mat1: {shape: [1, 5]}, mat2: {shape: [5, 4]}}
    raises: self must broadcast to the product
  self_of_another_dtype:
    matrix: {self_dtype: [int64, float64]}
    args: {self: {shape: [4], dtype: $self_dtype}, mat1: {shape: [3, 5]}, mat2: {shape: [5, 4]}}
    raises: the operands are not promoted
  factors_and_dims_of_one:
    doc: A kernel that fuses `self` as a bias takes it for one row, or forgets a factor.
    pairwise: true
    matrix:
      dtype: [half, float32]
      sizes: [[4, 4, 4], [1, 4, 4], [4, 4, 1], [4, 4, 3], [4, 3, 3], [32, 32, 32]]
      addend: [number, vector, row, column, matrix]
      factors: [[0.5, 0.25], [1, -2], [1, 1], [-1, 1]]
    let: {shapes: {number: [], vector: "$(sizes[2:])", row: "$([1, sizes[2]])", column: "$([sizes[0], 1])", matrix: "$(sizes[::2])"}}
    args:
      self: {shape: "$(shapes[addend])", dtype: $dtype, values: small}
      mat1: {shape: "$(sizes[:2])", dtype: $dtype, values: small}
      mat2: {shape: "$(sizes[1:])", dtype: $dtype, values: small}
      beta: $(factors[0])
      alpha: $(factors[1])
  one_tensor_thrice:
    doc: A kernel that adds into `self` spoils its own operands.
    matrix: {dtype: [bfloat16, float32]}
    args: {self: {shape: [4, 4], dtype: $dtype, values: small}, mat1: {same_as: self}, mat2: {same_as: self}, beta: 2}
  addends_of_tiles:
    doc: The last step of a tiled kernel reads `self` by its own strides, and applies each factor once.
    matrix: {dtype: [half, float32], shape: [[1], [1, 1], [32], [1, 32], [32, 1], [32, 32]], factors: [[1, 1], [-2, -0.5]]}
    let: {terms: 64}
    args: &tiles
      self: {shape: $shape, dtype: $dtype, range: [16, 64]}
      mat1: {shape: [32, $terms], dtype: $dtype, values: small}
      mat2: {shape: [$terms, 32], dtype: $dtype, values: small}
      beta: $(factors[0])
      alpha: $(factors[1])
  factors_of_a_split_sum:
    doc: Each part of a long sum takes `alpha`, and only one of them `self`.
    matrix: {dtype: [half, float32], shape: [[32]], terms: [1024], factors: [[-2, 0.5]]}
    args: *tiles
