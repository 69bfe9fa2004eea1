format: 1
op: _fft_c2c
signature:
  - _fft_c2c(Tensor self, SymInt[] dim, int normalization, bool forward) -> Tensor
doc: The transform of a complex tensor over `dim`, in either direction. `normalization` is as for _fft_r2c.
tolerance:
  ulps: {default: 16, float64: 1024, complex128: 1024}
  scale: largest
  reason: Each algorithm spreads its own error over all frequencies. In double precision torch's is hundreds of ULPs at some lengths.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the butterflies.}
  - {kind: stride, reason: "MKL, pocketfft and cuFFT lay results out differently."}
search:
  where: 0 <= normalization <= 2 and (len(dim) == 1 or is_dense(self))
  reason: torch answers for other numbers too. Over several dims of a strided input it writes past its buffers.
gradients:
  tolerance:
    - ulps: 32
      scale: largest
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: The gradient is a transform too, so the error of one peak spreads over all elements.
use:
  - set: crossed
    let: {dtypes: complex, ranks: [1, 2, 3, 4, 5], sizes: nonempty}
    matrix: {over: [first, last, last_two], normalization: [0, 1, 2], forward: [true, false]}
    where: over != 'last_two' or rank > 1 and layout in ['contiguous', 'offset']    # see `search`
    args:
      dim: "$({'first': [0], 'last': [rank - 1], 'last_two': [rank - 2, rank - 1]}[over])"
      normalization: $normalization
      forward: $forward
scenarios:
  example:
    args: {self: {data: [0, 1, 0, 0], dtype: complex64}, dim: [0], normalization: 0, forward: false}
    expect: [1, 1j, -1, -1j]
  not_finite_in_one_row:
    matrix: {value: [nan, inf]}
    args: {self: {shape: [2, 5], dtype: complex64, set: {0: $value}}, dim: [1], normalization: 0, forward: true}
    unspecified: {kind: value, where: "any(~isfinite(out), -1, true)", reason: It depends on the algorithm.}
    laws: {stays_in_its_row: "any(~isfinite(out), -1) == tensor([true, false])"}
  subnormals:
    args: {self: {shape: [2, 8], dtype: complex64, range: [5e-39, 1e-38]}, dim: [1], normalization: 0, forward: true}
  real_input:
    args: {self: {shape: [4]}, dim: [0], normalization: 0, forward: true}
    raises: the input must be complex
  column_major:
    matrix: {dim: [[0, 1], [2, 0, 1]]}
    args: {self: {shape: [3, 4, 5], dtype: complex64, strides: [1, 3, 12]}, dim: $dim, normalization: 1, forward: true}
  three_dims:
    doc: The factor counts the points of all of them, in either direction.
    matrix: {normalization: [0, 1, 2], forward: [true, false]}
    args: {self: {shape: [2, 3, 4, 5], dtype: complex64}, dim: [1, 2, 3], normalization: $normalization, forward: $forward}
