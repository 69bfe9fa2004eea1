format: 1
op: fft_fftn
signature:
  - fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
doc: The Fourier transform over several dims, by default all, each cut or padded to its entry of `s`.
tolerance:
  ulps: {default: 16, float64: 1024, complex128: 1024}
  scale: largest
  reason: Each algorithm spreads its own error over all frequencies. In double precision torch's is hundreds of ULPs at some lengths.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the butterflies.}
  - {kind: stride, reason: "MKL, pocketfft and cuFFT lay results out differently."}
search:
  vary: [dtypes, ranks, sizes, values, arguments]
  where: not any(isfinite(self) & (abs(self) > 1e30))
  reason: >
    Over several dims of a strided input torch writes past its buffers.
    Whether a butterfly overflows depends on the algorithm.
gradients:
  tolerance:
    - ulps: 32
      scale: largest
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: The gradient is a transform too, so the error of one peak spreads over all elements.
use:
  - set: crossed
    let: {dtypes: [float32, float64, complex], ranks: [2, 3, 4, 5], sizes: [inner_ones, square, ragged, tiled, many_rows]}
    matrix: {over: {all: [null, null], ends: [null, [-1, 0]], resized: [[3, 8], null]}, norm: [null, forward, ortho]}
    where: layout in ['contiguous', 'offset']    # see `search`
    args: {s: "$(over[0])", dim: "$(over[1])", norm: $norm}
scenarios:
  example:
    args: {self: {data: [[1, 2], [3, 4]]}}
    expect: [[10, -2], [-4, 0]]
  bad_arguments:
    matrix: {given: {repeated_dim: [null, [0, -2]], lengths_differ: [[2], [0, 1]], no_points: [[0, 2], null]}}
    args: {self: {shape: [2, 3]}, s: "$(given[0])", dim: "$(given[1])"}
    raises: each dim is named once, with a positive length
  not_finite_in_one_image:
    matrix: {value: [nan, inf]}
    args: {self: {shape: [2, 3, 4], set: {0: $value}}, dim: [1, 2]}
    unspecified: {kind: value, where: "any(~isfinite(out), dim, true)", reason: It depends on the algorithm.}
    laws: {stays_in_its_image: "any(~isfinite(out), [1, 2]) == tensor([true, false])"}
  ends_of_the_dtype:
    matrix: {elements: {subnormal: [float32, 5e-39, 1e-38], large_integers: [int64, -1e18, 1e18]}}
    args: {self: {shape: [2, 4], dtype: "$(elements[0])", range: "$(elements[1:])"}}
  one_strided_dim:
    matrix: {layout: [transposed, stepped]}
    args: {self: {shape: [5, 8], layout: $layout}, dim: [0]}
  padded_far:
    args: {self: {shape: [5, 7]}, s: [32, 50]}
  padded_from_nothing:
    args: {self: {shape: [2, 0]}, s: [2, 4]}
  zero_dim:
    args: {self: {data: 3}}
    expect: 3
  sizes_go_with_their_dims:
    doc: A size of -1 keeps its dim as it is.
    args: {self: {shape: [3, 4, 5]}, s: [8, -1, 2], dim: [2, 0, -2], norm: ortho}
  column_major:
    args: {self: {shape: [3, 4, 5], dtype: complex64, strides: [1, 3, 12]}, dim: [0, 1]}
  fewer_dims_than_the_rank:
    doc: Without `dim`, `s` names the last dims, and the norm counts only their points.
    matrix: {over: {last: [[9], null], inner: [null, [1]], inner_pair: [[4, 7], [1, 2]], ends: [[7, 4], [-1, 0]]}, norm: [null, ortho]}
    args: {self: {shape: [2, 3, 4]}, s: "$(over[0])", dim: "$(over[1])", norm: $norm}
  one_dim:
    matrix: {length: [1, 6]}
    args: {self: {shape: [$length]}}
  more_than_three_dims:
    doc: Libraries plan three dims at most, so the norm must count the points of every pass.
    matrix: {shape: [[2, 3, 4, 5], [2, 3, 2, 4, 3]], dim: [[0, 1, 2, 3], [-1, 0, 2]], norm: [null, ortho]}
    args: {self: {shape: $shape, dtype: complex64}, dim: $dim, norm: $norm}
