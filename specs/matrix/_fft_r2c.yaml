format: 1
op: _fft_r2c
signature:
  - _fft_r2c(Tensor self, int[] dim, int normalization, bool onesided) -> Tensor
  - _fft_r2c.out(Tensor self, int[] dim, int normalization, bool onesided, *, Tensor(a!) out) -> Tensor(a!)
doc: >
  The forward Fourier transform of a real tensor over the dims `dim`, which are not negative.
  `onesided` keeps n // 2 + 1 frequencies of the last dim listed. `normalization` 0, 1 and 2 divide
  by 1, by the root of the number of points, and by that number.
tolerance:
  - ulps: 1024
    scale: largest
    where: >-
      dtype(self) == 'float64' and len(dim) > 0 and rank(self) > 0 and shape(self)[dim[-1]] % 2 == 0
      and (2 * 3 * 5 * 7 * 11 * 13) ** 16 % max(shape(self)[dim[-1]], 1) > 0
    reason: >-
      At an even length with a prime factor above 13, torch's own answer in double precision is
      hundreds of ULPs off where MKL uses AVX-512.
  - ulps: 16
    scale: largest
    reason: Each algorithm rounds its own way, and spreads its error over all frequencies.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the butterflies.}
  - kind: stride
    where: overload != 'out'
    reason: "MKL, pocketfft and cuFFT lay results out differently."
laws:
  only_the_last_listed_is_halved: >
    shape(out) == [shape(self)[d] // 2 + 1 if onesided and d == dim[-1] else shape(self)[d]
                   for d in range(rank(self))]
search:
  where: 0 <= normalization <= 2 and not any(isfinite(self) & (abs(self) > 1e30))
  reason: >
    torch answers for other normalizations too, which mean nothing.
    Whether a butterfly overflows depends on the algorithm.
gradients:
  tolerance:
    - ulps: 32
      scale: largest
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: The gradient is a transform too, so the error of one peak spreads over all elements.
use:
  - set: crossed
    requires: torch>=2.9
    let: {dtypes: [float32, float64], ranks: [1, 2, 3, 4, 5], sizes: nonempty}
    matrix: {over: [first, last, last_two], normalization: [0, 1, 2], onesided: [true, false]}
    where: over != 'last_two' or rank > 1
    args:
      dim: "$({'first': [0], 'last': [rank - 1], 'last_two': [rank - 2, rank - 1]}[over])"
      normalization: $normalization
      onesided: $onesided
  - {set: shape_column_major, args: {dim: [0, 1], normalization: 0, onesided: true}}
scenarios:
  example:
    matrix:
      side:
        one: {onesided: true, spectrum: [10, -2+2j, -2]}
        both: {onesided: false, spectrum: [10, -2+2j, -2, -2-2j]}
    args: {self: {data: [1, 2, 3, 4]}, dim: [0], normalization: 0, onesided: $side.onesided}
    expect: {data: $side.spectrum, dtype: complex64}
  lengths:
    doc: Powers of two, small factors and primes each take another algorithm.
    matrix:
      dtype: [float32, float64]
      length: [1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16, 17, 30, 64, 97, 243, 1000, 1024, 4099]
      onesided: [true, false]
    args: {self: {shape: [$length], dtype: $dtype}, dim: [0], normalization: 0, onesided: $onesided}
  dims:
    doc: The factor counts the points of the input, over the transformed dims only.
    matrix:
      dim: [[0], [1], [2], [0, 1], [1, 2], [0, 2], [2, 0], [0, 1, 2], [2, 0, 1]]
      normalization: [0, 1, 2]
      onesided: [true, false]
    args: {self: {shape: [3, 4, 5]}, dim: $dim, normalization: $normalization, onesided: $onesided}
  double_precision_factor:
    matrix: {normalization: [1, 2], dim: [[1], [0, 1]]}
    args:
      self: {shape: [3, 7], dtype: float64}
      dim: $dim
      normalization: $normalization
      onesided: true
  high_rank:
    doc: cuFFT takes three dims at a time.
    matrix: {dim: [[2], [1, 3], [0, 1, 3, 4], [0, 1, 2, 3, 4]], onesided: [true, false]}
    args: {self: {shape: [2, 3, 1, 4, 3]}, dim: $dim, normalization: 1, onesided: $onesided}
  layouts:
    matrix: {layout: strided, dim: [[1], [3], [2, 3]]}
    args:
      self: {shape: [2, 3, 4, 6], layout: $layout}
      dim: $dim
      normalization: 0
      onesided: true
  subnormals:
    args: {self: {shape: [4], range: [-1e-38, 1e-38]}, dim: [0], normalization: 0, onesided: true}
  not_finite:
    doc: It spoils its own signal and no other.
    matrix: {value: [nan, inf]}
    args: {self: {shape: [3, 8], set: {9: $value}}, dim: [1], normalization: 0, onesided: true}
    unspecified:
      - kind: value
        where: ~isfinite(out)
        reason: Which part of a frequency is NaN or infinite depends on the algorithm.
    laws:
      spreads: ~isfinite(out[1])
  out:
    matrix: {onesided: [true, false], layout: [contiguous, transposed, stepped]}
    args:
      self: {shape: [3, 6]}
      dim: [1]
      normalization: 2
      onesided: $onesided
      out: {shape: [3, $(4 if onesided else 6)], dtype: complex64, layout: $layout, data: nan}
    expect: {view_of: out}
  out_is_resized:
    args:
      self: {shape: [6]}
      dim: [0]
      normalization: 0
      onesided: true
      out: {shape: [0], dtype: complex64}
  not_floating:
    matrix: {self_dtype: [int64, complex64]}
    args: {self: {shape: [4], dtype: $self_dtype}, dim: [0], normalization: 0, onesided: true}
    raises: the input must be real and floating
