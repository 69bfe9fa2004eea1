format: 1
op: upsample_nearest1d
signature:
  - upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
  - upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
doc: Element i of the result is element floor(i / scale) of the input, on each spatial axis.
gradients:
  where: >-
    all([f in [null, 1, 2] or int(n * f) not in [n, 2 * n] for n, f in zip(shape(input)[2:], scale_factors
    or [])]) if self is null else all([f in [null, 1, 2] or m not in [n, 2 * n] for n, m, f in
    zip(shape(self)[2:], output_size, [scales])])
  reason: Where a scale such as 1.1 keeps or doubles a size, only the forward pass of torch follows it.
use:
  - {set: sampling_any_rank, let: {dims: 1}}
  - {set: every_value, let: {dtypes: floating}, rename: {self: input}, args: {output_size: [10], scale_factors: null}}
  - set: sampling_scales
    let: {dims: 1, dtypes: [uint8, floating]}
    args: {scales: $width}
scenarios:
  scales_beside_the_size:
    doc: The scales place the samples, and the size says how many there are.
    args: {self: {shape: [1, 2, 5]}, output_size: [11], scales: 2.3}
