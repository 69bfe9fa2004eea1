format: 1
op: special_logsumexp
signature:
  - special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
doc: Another name for logsumexp, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 8, float16: 3, bfloat16: 3}
  scale: "1"
  reason: The maximum and the logarithm of a sum may cancel. torch rounds each step in half types.
use:
  - {set: brief, let: {dtypes: [int32, floating], ranks: [1, 2, 3, 4, 5], sizes: [ones, inner_ones, square, ragged, tiled, many_channels]}, matrix: {dim: [[0], [-1], [0, -1]], keepdim: [false, true]}, where: len(dim) <= rank, args: {dim: $dim, keepdim: $keepdim}}
  - set: brief_operands
    let: {trials: [int64], shapes: {usual: [[5, 7]], empty: [[3, 0]], zero_dim: [[]]}}
    args: {self: "$(operands[0])", dim: [0]}
scenarios:
  special_rows:
    sample: 10
    matrix: {row: {masked: [-inf, 1, -inf], all_masked: [-inf, -inf, -inf], infinite: [1, inf, 0], with_nan: [1, 0, nan], far_out: [1000, 1001, -1000]}, dtype: [float16, float32]}
    args: {self: {data: "$([[1, 2, 3], row])", dtype: $dtype}, dim: 1}
  long_rows:
    sample: 4
    matrix: {along: {rows: [[3, 4099], 1], columns: [[1031, 5], 0]}}
    args: {self: {shape: "$(along[0])", range: [-1, 1]}, dim: "$(along[1])"}
    tolerance: {ulps: 128, reason: Thousands of terms may be added one by one.}
  no_such_dim:
    args: {self: {shape: [2, 3]}, dim: [2]}
    raises: dim must be one of the dims
