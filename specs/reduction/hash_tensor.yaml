format: 1
op: hash_tensor
signature:
  - hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor
doc: The exclusive or of the elements along `dim`, each widened to 64 bits first, as uint64.
gradients: {of: [], reason: The result is an integer.}
use:
  - set: crossed
    requires: torch>=2.10
    let: {dtypes: [bool, real], sizes: [zero_dim, ones, inner_ones, square, ragged, tiled, many_rows]}
    matrix: {dim: [[], [0], [-1]], keepdim: [false, true]}
    args: {dim: $dim, keepdim: $keepdim}
scenarios:
  every_bit:
    requires: torch>=2.10
    matrix: {data: {int64: [max, -5], float64: [inf, -0.0, subnormal, 0.1]}}
    args: {self: {data: $data, dtype: "$('int64' if len(data) == 2 else 'float64')"}}
  other_mode:
    requires: torch>=2.10
    args: {self: {shape: [3]}, mode: 1}
    raises: the only mode is 0
  nan:
    requires: torch>=2.10
    args: {self: {data: [nan, 1], dtype: float64}}
  several_dims:
    requires: torch>=2.10
    matrix: {dim: [[1], [2, 0], [0, 1, 2, 3]], keepdim: [false, true]}
    args: {self: {shape: [2, 3, 2, 4], dtype: int64}, dim: $dim, keepdim: $keepdim}
