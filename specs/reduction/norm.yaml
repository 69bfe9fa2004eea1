format: 1
op: norm
signature:
  - norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor
  - norm.Scalar(Tensor self, Scalar p=2) -> Tensor
  - norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor
  - norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor
doc: "`sum(abs(self) ** p) ** (1 / p)` along `dim`, or over all."
tolerance:
  ulps: {default: 24, float16: 1, bfloat16: 1}
  reason: The order of the additions is free, and a power magnifies their error. Half types work in float32.
use:
  - {set: reduction_norm, rename: {ord: p}}
scenarios:
  example:
    args: {self: {data: [[3, -4]]}}
    expect: {data: 5, shape: []}
  subnormal_elements:
    args: {self: {data: [1e-38, -5e-39]}, p: 1}
  dtype_argument:
    args: {self: {data: [[60000, 60000, 60000, 60000]], dtype: float16}, p: null, dim: [-1], keepdim: true, dtype: float32}
    expect: {data: [[120000]], dtype: float32}
  dtype_of_the_whole:
    sample: 8
    matrix: {dtype: [half, float32], p: [null, 1, 3, inf], to_dtype: [float32, float64]}
    args: {self: {shape: [3, 4], dtype: $dtype, range: [30000, 60000]}, p: $p, dtype: $to_dtype}
    expect: {shape: [], dtype: $to_dtype}
