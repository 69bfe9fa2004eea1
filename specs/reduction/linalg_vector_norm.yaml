format: 1
op: linalg_vector_norm
signature:
  - linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  - linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
doc: "`sum(abs(self) ** ord) ** (1 / ord)` along `dim`, or over all."
tolerance:
  ulps: {default: 24, float16: 1, bfloat16: 1}
  reason: The order of the additions is free, and a power magnifies their error. Half types work in float32.
use:
  - {set: crossed_reduction_out, let: {dtypes: floating}}
  - reduction_norm
  - {set: reduction_whole, let: {dtypes: inexact, usual: [float32]}}
  - {set: shape_out, let: {dtypes: [float32]}, args: {self: {shape: [3, 2, 4]}, dim: 1}}
  - {set: short_rows, args: {dim: 1}}
scenarios:
  example:
    args: {self: {data: [[3, -4]]}}
    expect: {data: 5, shape: []}
  dtype_argument:
    args: {self: {data: [60000, 60000, 60000, 60000], dtype: float16}, dtype: float32}
    expect: {data: 120000, dtype: float32}
  extreme_of_nothing:
    matrix: {ord: [inf, -1]}
    args: {self: {shape: [0]}, ord: $ord}
    raises: an empty slice has no such norm
  whole_tensor_with_every_option:
    pairwise: true
    matrix: {ord: [2, 1, 0, 3, inf, -inf], dim: [null, [], [-1, 0]], keepdim: [false, true], to_dtype: [float32, float64]}
    args: {self: {shape: [2, 3, 4]}, ord: $ord, dim: $dim, keepdim: $keepdim, dtype: $to_dtype}
  keepdim_without_dims:
    args: {self: {shape: [2, 3, 4]}, keepdim: true}
    expect: {shape: [1, 1, 1]}
  dtype_with_every_order:
    doc: The elements are widened before their powers are taken.
    pairwise: true
    matrix: {ord: [0, 1, 2, 0.5, -1, inf, -inf], dim: [null, [1], [-1, -2], [0, 1, 2, 3]], dtype: half, to_dtype: [float32, float64]}
    args: {self: {shape: [2, 3, 2, 4], dtype: $dtype, values: nonzero}, ord: $ord, dim: $dim, dtype: $to_dtype}
