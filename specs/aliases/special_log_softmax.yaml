format: 1
op: special_log_softmax
signature:
  - special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
doc: Another name for log_softmax, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 16, float16: 2, bfloat16: 2}
  scale: "1"
  reason: The logarithm of a sum near 1 has an absolute error. torch rounds it in half types.
gradients:
  tolerance:
    - ulps: 32
      scale: maximum(abs(out[0]), 1) * max(1, shape(self)[dim] / 32)
      where: len(shape(self)) > 0 and dtype(self) == 'float32'
      reason: The cotangents of a slice are added up, and the error of a running sum grows with its length.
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
  long_rows:
    sample: 4
    matrix: {along: {rows: [[3, 4099], 1], columns: [[1031, 5], 0]}}
    args: {self: {shape: "$(along[0])", range: [-1, 1]}, dim: "$(along[1])"}
    tolerance: {ulps: 128, reason: Thousands of terms may be added one by one.}
  converted_first:
    args: {self: {shape: [3, 19], dtype: float16}, dim: 0, dtype: float32}
  no_such_dim:
    args: {self: {shape: [2, 3]}, dim: 2}
    raises: dim must be one of the dims
  converted_integers:
    args: {self: {data: [$(2 ** 32), 1, $(2 ** 32 + 1)], dtype: int64}, dim: 0, dtype: float64}
