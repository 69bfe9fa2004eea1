format: 1
op: randn
signature:
  - randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - randn.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
  - randn.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
doc: >
  A new tensor of independent draws from the normal distribution with mean 0 and variance 1. Each part
  of a complex number has variance 1/2.
unspecified:
  - {kind: value, reason: The draws are random; laws judge their range and distribution.}
laws:
  # Each of these fails by chance less than once in 1e11. A half type's uniform draws are coarse.
  within_nine_sigma: abs(out) < 9
  centred: numel(out) < 100 or abs(mean(out)) < 7.5 / sqrt(numel(out)) + 4 * eps(dtype(out))
  unit_variance: numel(out) < 400 or abs(mean(abs(out) ** 2) - 1) < 13 / sqrt(numel(out)) + 8 * eps(dtype(out))
scenarios:
  normal:
    doc: >
      The share of draws below each point is held to the normal distribution's, within the bound of the
      Dvoretzky-Kiefer-Wolfowitz inequality for a chance of 1e-12.
    matrix: {dtype: inexact, size: [[4099], [66001], [259, 257]]}
    let:
      shares: [[-2, 0.02275], [-1, 0.15866], [-0.5, 0.30854], [0, 0.5], [0.5, 0.69146], [1, 0.84134], [2, 0.97725]]
    args: {size: $size, dtype: $dtype}
    expect: {shape: $size, dtype: $dtype}
    laws:
      follows_the_curve: >
        [abs(mean(part < point) - share) < sqrt(15 / numel(out)) + 2 * eps(dtype)
         for part in ([sqrt(2) * real(out), sqrt(2) * imag(out)] if is_complex(out) else [out])
         for point, share in shares]
  tails:
    doc: >
      Of 262,147 draws, 354 are expected past each three sigma, and 61 past each 3.5. A clipped or
      truncated normal has too few. The half types are left out, as a draw from so few bits stops short.
    matrix: {dtype: [float32, float64]}
    args: {size: [262147], dtype: $dtype}
    expect: {shape: [262147], dtype: $dtype}
    laws:
      past_three_sigma: "[225 < sum(sign * out > 3) < 500 for sign in [1, -1]]"
      far_out: amin(out) < -3.5 and amax(out) > 3.5
use:
  - random_floats
  - set: crossed_shapes
    let: {dtypes: inexact, layouts: contiguous}
    args: {size: $shape, dtype: $dtype}
