format: 1
op: _fft_c2r
signature:
  - _fft_c2r(Tensor self, int[] dim, int normalization, SymInt last_dim_size) -> Tensor
  - _fft_c2r.out(Tensor self, int[] dim, int normalization, SymInt last_dim_size, *, Tensor(a!) out) -> Tensor(a!)
doc: >
  The inverse Fourier transform of a one-sided spectrum over the dims `dim`, which are not negative.
  The last dim listed holds last_dim_size // 2 + 1 frequencies and becomes `last_dim_size` long.
  Imaginary parts that a real signal cannot have are ignored. `normalization` 0, 1 and 2 divide by
  1, by the root of the number of points in the result, and by that number.
tolerance:
  - ulps: 1024
    scale: largest
    where: >-
      dtype(self) == 'complex128' and last_dim_size % 2 == 0
      and (2 * 3 * 5 * 7 * 11 * 13) ** 16 % max(last_dim_size, 1) > 0
    reason: >-
      At an even length with a prime factor above 13, torch's own answer in double precision is
      hundreds of ULPs off where MKL uses AVX-512.
  - ulps: 16
    scale: largest
    reason: Each algorithm rounds its own way, and spreads its error over all points.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the butterflies.}
  - kind: stride
    where: overload != 'out'
    reason: "MKL, pocketfft and cuFFT lay results out differently."
laws:
  only_the_last_listed_grows: >
    shape(out) == [last_dim_size if d == dim[-1] else shape(self)[d] for d in range(rank(self))]
search:
  where: shape(self)[dim[-1]] == last_dim_size // 2 + 1 and 0 <= normalization <= 2
  reason: torch checks neither, and with too many frequencies it writes past its result.
gradients:
  tolerance:
    - ulps: 32
      scale: largest
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: The gradient is a transform too, so the error of one peak spreads over all elements.
use:
  - set: crossed
    requires: torch>=2.9
    let: {dtypes: complex, ranks: [1, 2, 3, 4, 5], sizes: nonempty}
    matrix: {over: [first, last, last_two], normalization: [0, 1, 2], odd: [true, false]}
    where: over != 'last_two' or rank > 1
    args:
      dim: "$({'first': [0], 'last': [rank - 1], 'last_two': [rank - 2, rank - 1]}[over])"
      normalization: $normalization
      last_dim_size: $(max(1, 2 * (shape[dim[-1]] - 1) + odd))
scenarios:
  example:
    args:
      self: {data: [10, -2+2j, -2], dtype: complex64}
      dim: [0]
      normalization: 2
      last_dim_size: 4
    expect: {data: [1, 2, 3, 4], dtype: float32}
  lengths:
    doc: The last frequency of an odd length counts twice, and its imaginary part matters.
    matrix:
      dtype: complex
      length: [1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16, 17, 30, 64, 97, 243, 1000, 1024, 4099]
    args:
      self:
        shape: [$(length // 2 + 1)]
        dtype: $dtype
        set: {-1: $(2 + 1j * (length % 2)), 0: 1.5}
      dim: [0]
      normalization: 0
      last_dim_size: $length
  impossible_imaginary_parts:
    args:
      self: {data: [4+9j, 0, 2-7j], dtype: complex64}
      dim: [0]
      normalization: 0
      last_dim_size: 4
    expect: [6, 2, 6, 2]
  dims:
    doc: The factor counts the points of the result, over the transformed dims only.
    matrix:
      dim: [[0], [1], [2], [0, 1], [1, 2], [0, 2], [2, 0], [0, 1, 2], [2, 0, 1]]
      normalization: [0, 1, 2]
      odd: [0, 1]
    args:
      self: {shape: [3, 4, 5], dtype: complex64}
      dim: $dim
      normalization: $normalization
      last_dim_size: $(2 * shape(self)[dim[-1]] - 2 + odd)
  double_precision_factor:
    matrix: {normalization: [1, 2], dim: [[1], [0, 1]]}
    args:
      self: {shape: [3, 4], dtype: complex128}
      dim: $dim
      normalization: $normalization
      last_dim_size: 7
  high_rank:
    doc: cuFFT takes three dims at a time.
    matrix: {dim: [[4], [1, 4], [0, 1, 3, 4], [0, 1, 2, 3, 4]]}
    args:
      self: {shape: [2, 3, 1, 4, 3], dtype: complex64}
      dim: $dim
      normalization: 1
      last_dim_size: 5
  layouts:
    doc: FFT libraries overwrite the input of this transform unless it is copied first.
    matrix: {layout: all, dim: [[1], [3], [2, 3]]}
    args:
      self: {shape: [2, 4, 3, 4], dtype: complex64, layout: $layout}
      dim: $dim
      normalization: 0
      last_dim_size: 6
  subnormals:
    args:
      self: {data: [3e-39, 1e-39-2e-39j, -4e-39], dtype: complex64}
      dim: [0]
      normalization: 0
      last_dim_size: 4
  not_finite:
    doc: It spoils its own signal and no other.
    matrix: {value: [nan, inf]}
    args:
      self: {shape: [3, 5], dtype: complex64, set: {5: $value}}
      dim: [1]
      normalization: 0
      last_dim_size: 8
    unspecified:
      - kind: value
        where: ~isfinite(out)
        reason: Whether an infinity becomes NaN depends on the algorithm.
    laws:
      spreads: ~isfinite(out[1])
  out:
    matrix: {layout: [contiguous, transposed, stepped]}
    args:
      self: {shape: [3, 4], dtype: complex64}
      dim: [1]
      normalization: 2
      last_dim_size: 7
      out: {shape: [3, 7], layout: $layout, data: nan}
    expect: {view_of: out}
  out_is_resized:
    args:
      self: {shape: [4], dtype: complex64}
      dim: [0]
      normalization: 0
      last_dim_size: 6
      out: {shape: [0]}
  not_complex:
    args: {self: {shape: [3]}, dim: [0], normalization: 0, last_dim_size: 4}
    raises: the input must be complex
