format: 1
op: cummin
signature:
  - cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)
doc: The running minimum along `dim`, and the last position that holds it. From a NaN on it is NaN.
gradients:
  tolerance:
    - ulps: 16
      where: dtype(out[0]) in ['float16', 'bfloat16']
      reason: The cotangents of a run are added by `scatter_add`, which may round after each.
use: [scan_extreme]
scenarios:
  example:
    args: {self: {data: [3, 1, 1, 2, nan, 0]}, dim: 0}
    expect: {data: [[3, 1, 1, 1, nan, nan], [0, 1, 2, 2, 4, 4]]}
