format: 1
op: cummin
signature:
  - cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)
doc: The running minimum along `dim`, and the last position that holds it. From a NaN on it is NaN.
use: [scan_extreme]
scenarios:
  example:
    args: {self: {data: [3, 1, 1, 2, nan, 0]}, dim: 0}
    expect: {data: [[3, 1, 1, 1, nan, nan], [0, 1, 2, 2, 4, 4]]}
