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
search: {vary: [dtypes, ranks, sizes, values, arguments], reason: Over several dims of a strided input torch writes past its buffers.}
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
