format: 1
op: _logcumsumexp
signature:
  - _logcumsumexp(Tensor self, int dim) -> Tensor
doc: Another name for logcumsumexp, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: 1 if dtype(out) in ['float16', 'bfloat16'] or not rank(self) else max(1, shape(self)[dim] / 2)
  reason: Each step may round, and a maximum and a logarithm may cancel. Half types work in float32.
use:
  - {set: brief, let: {dtypes: floating, ranks: [1, 2, 3, 4, 5], sizes: [ones, inner_ones, square, ragged, tiled, many_channels], domain: [-2, 2]}, matrix: {dim: [0, 1, -2, -1]}, where: -rank <= dim < rank, args: {dim: $dim}}
  - set: brief_operands
    let: {trials: [], shapes: {empty: [[3, 0]], zero_dim: [[]]}}
    args: {self: "$(operands[0])", dim: 0}
scenarios:
  special_rows:
    sample: 10
    matrix: {row: {masked: [-inf, 1, -inf], all_masked: [-inf, -inf, -inf], infinite: [1, inf, 0], with_nan: [1, 0, nan], far_out: [1000, 1001, -1000]}, dtype: [float16, float32]}
    args: {self: {data: "$([[1, 2, 3], row])", dtype: $dtype}, dim: 1}
  no_such_dim:
    args: {self: {shape: [2, 3]}, dim: 2}
    raises: dim must be one of the dims
