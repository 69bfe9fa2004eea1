format: 1
op: addmv
signature:
  - addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  - addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
doc: "`beta * self + alpha * (mat @ vec)`."
tolerance:
  ulps: {default: 24, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: Hundreds of terms may be added one by one. Half types add in float32, and may round the product first.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
use:
  - {set: matrix_vector, rename: {self: mat}, args: {self: {shape: [$(len(mat))], dtype: $dtype, values: small}}}
  - set: matrix_factors
    let: {sizes: [3]}
    args: {mat: {shape: [3, 5], dtype: $dtype, values: small}, vec: {shape: [5], dtype: $dtype, values: small}}
  - set: matrix_thin
    let: {kept: null, products: [[1, 4, 1], [5, 4, 1], [19, 35, 1]]}
    args: {mat: $left, vec: {shape: [$terms], dtype: $dtype, values: small}}
scenarios:
  nothing_to_add_up:
    matrix: {beta: [0, -2]}
    args: {self: {shape: [3], set: {0: nan}}, mat: {shape: [3, 0]}, vec: {shape: [0]}, beta: $beta}
