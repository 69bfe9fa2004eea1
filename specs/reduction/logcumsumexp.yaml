format: 1
op: logcumsumexp
signature:
  - logcumsumexp(Tensor self, int dim) -> Tensor
doc: "`log(cumsum(exp(self)))` along `dim`, without overflow."
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: 1 if dtype(out) in ['float16', 'bfloat16'] or not rank(self) else max(1, shape(self)[dim] / 2)
  reason: Each step may round, and a maximum and a logarithm may cancel. Half types work in float32.
use:
  - {set: scan, let: {dtypes: floating}, where: dtype != 'int32', skip: {carries_across_blocks: see crossed}}
  - {set: reduction_special, let: {dtypes: floating}}
  - {set: crossed_dim, let: {dtypes: floating, sizes: [ones, square, ragged, tiled, wide_rows, many_rows]}}
scenarios:
  example:
    doc: Taking off the maximum of the whole slice loses the first ones.
    args: {self: {data: [-inf, -1000, -1000, 1000, inf, inf]}, dim: 0}
    expect: [-inf, -1000, -999.3068528194401, 1000, inf, inf]
  negative_zero_first:
    args: {self: {data: [-0.0]}, dim: 0}
  complex_numbers:
    args: {self: {data: [1+1j, 2-0.5j, 100+0.25j, 99], dtype: complex64}, dim: 0}
  carries_across_blocks:
    args: {self: {shape: [2, 4099], range: [-300, -290], set: {70: 100, 5000: 200}}, dim: 1}
