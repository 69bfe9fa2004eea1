format: 1
op: log_softmax
signature:
  - log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
doc: "`self - logsumexp(self)` along `dim`. With `dtype`, the input is converted first."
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
  - set: normalisation_softmax_functional
    skip: {crossed: see below, tiles_crossed: likewise, hollow_crossed: likewise, sliced_crossed: likewise, rows_crossed: likewise, units_crossed: likewise, vast_crossed: likewise}
  - &along
    set: crossed_dim
    let: {dtypes: floating, sizes: all, domain: [-2, 2]}
    tolerance:
      - ulps: {default: 16, float16: 2, bfloat16: 2}
        scale: 1 if dtype in ['float16', 'bfloat16'] else max(1, shape[dim] / 32)
        reason: As above, and the error of a running sum grows with its length.
    where: dtype != 'float16' or shape[dim] < 60000    # torch's sum overflows there
  - {<<: *along, set: crossed_vast_dim}
