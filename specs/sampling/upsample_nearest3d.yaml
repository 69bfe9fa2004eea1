format: 1
op: upsample_nearest3d
signature:
  - upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
  - upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
doc: Element i of the result is element floor(i / scale) of the input, on each spatial axis.
gradients:
  where: >-
    all([f in [null, 1, 2] or int(n * f) not in [n, 2 * n] for n, f in zip(shape(input)[2:], scale_factors
    or [])]) if self is null else all([f in [null, 1, 2] or m not in [n, 2 * n] for n, m, f in
    zip(shape(self)[2:], output_size, [scales_d, scales_h, scales_w])])
  reason: Where a scale such as 1.1 keeps or doubles a size, only the forward pass of torch follows it.
use:
  - {set: sampling_any_rank, let: {dims: 3}}
  - {set: every_value, let: {dtypes: floating, sizes: [1, 1, 3, 4, 5]}, rename: {self: input}, args: {output_size: [3, 8, 10], scale_factors: null}}
  - set: sampling_scales
    let: {dims: 3, dtypes: [uint8, floating]}
    args: {scales_d: $depth, scales_h: $height, scales_w: $width}
scenarios:
  scales_beside_the_size:
    doc: The scales place the samples, and the size says how many there are.
    args: {self: {shape: [1, 1, 5, 5, 5]}, output_size: [11, 11, 11], scales_d: 2.3, scales_h: 2.3, scales_w: 2.3}
  each_axis_has_its_own_scale:
    args: {self: {shape: [1, 1, 3, 5, 7]}, output_size: [4, 11, 13], scales_d: 1.63, scales_h: 2.3, scales_w: 1.93}
