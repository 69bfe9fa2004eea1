format: 1
op: _aminmax
signature:
  - _aminmax(Tensor self) -> (Tensor, Tensor)
  - _aminmax.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor, Tensor)
doc: An older name for aminmax.
unspecified:
  - {kind: signed_zero, reason: 0.0 and -0.0 are a tie.}
use:
  - {set: brief, let: {dtypes: real, ranks: [1, 2, 3, 4, 5], sizes: [ones, inner_ones, square, ragged, tiled, many_channels]}, matrix: {dim: [0, -1], keepdim: [false, true]}, args: {dim: $dim, keepdim: $keepdim}}
  - {set: brief, prefix: whole_, let: {dtypes: real, sizes: [zero_dim, ragged, long_last]}}
  - set: brief_operands
    let: {trials: [subnormal, int64], shapes: {usual: [[5, 7]], empty: [[3, 0]]}}
    args: {self: "$(operands[0])", dim: -2}
scenarios:
  special_rows:
    sample: 10
    matrix: {row: {masked: [-inf, 1, -inf], all_masked: [-inf, -inf, -inf], infinite: [1, inf, 0], with_nan: [1, 0, nan], far_out: [1000, 1001, -1000]}, dtype: [float16, float32]}
    args: {self: {data: "$([[1, 2, 3], row])", dtype: $dtype}, dim: 1}
  no_such_dim:
    args: {self: {shape: [2, 3]}, dim: 2}
    raises: dim must be one of the dims
