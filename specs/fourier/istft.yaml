format: 1
op: istft
signature:
  - istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor
doc: The inverse of stft. The frames are windowed, added up and divided by the sum of the squared windows.
tolerance:
  ulps: {default: 64, float64: 1024}
  scale: largest
  reason: A transform, a sum and a quotient.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
scenarios:
  crossed:
    doc: The spectrum is real, so it has no imaginary parts that a library might or might not ignore.
    pairwise: true
    matrix: {size: [8, 9], hop: [2, 3], short: [0, 2], center: [true, false], normalized: [false, true], length: [null, 10], batch: [[], [2]]}
    where: center or not short
    args:
      self: {data: [1, -2, 0.5, 3, 2, -1, 0.25], shape: "$(batch + [size // 2 + 1, 6])", dtype: complex64}
      n_fft: $size
      hop_length: $hop
      win_length: $(size - short)
      window: {shape: [$(size - short)], range: [0.5, 1]}
      center: $center
      normalized: $normalized
      length: $length
  two_sided:
    args: {self: {shape: [8, 5], dtype: complex128}, n_fft: 8, window: {shape: [8], range: [0.5, 1], dtype: float64}, onesided: false, return_complex: true}
  unusual_spectra:
    sample: 4
    matrix:
      spectrum:
        stepped: {layout: stepped}
        offset: {layout: offset}
        subnormal: {data: [1e-38, 5e-39, 7e-39]}
        long: {shape: [5, 131]}
    args:
      self: "$({'data': [1, -2, 0.5, 3, 2, -1, 0.25], 'shape': [5, 6], 'dtype': 'complex64'} | spectrum)"
      n_fft: 8
      window: {shape: [8], range: [0.5, 1]}
  not_finite_in_one_signal:
    sample: 2
    matrix: {value: [nan, inf]}
    args: {self: {data: 1, shape: [2, 5, 6], dtype: complex64, set: {2: $value}}, n_fft: 8, window: {shape: [8], range: [0.5, 1]}}
    unspecified: {kind: value, where: "any(~isfinite(out), -1, true)", reason: It depends on the algorithm.}
    laws: {stays_in_its_signal: "any(~isfinite(out), -1) == tensor([true, false])"}
  one_sided_but_whole:
    args: {self: {data: 1, shape: [8, 6], dtype: complex64}, n_fft: 8, window: {shape: [8], range: [0.5, 1]}, onesided: true}
    raises: a one-sided spectrum has n_fft // 2 + 1 frequencies
  defaults_and_sides:
    doc: The hop follows n_fft and not the window, and a missing window is one of ones.
    pairwise: true
    matrix:
      sides: {one: [5, true, false], both: [8, false, false], inferred: [8, null, true]}    # frequencies, onesided, return_complex
      hop: [null, 3]
      width: [null, 6]
      windowed: [false, true]
      center: [true, false]
      batch: [[], [1], [2]]
    where: center or not width
    args:
      self: {data: [1, -2, 0.5, 3, 2, -1, 0.25], shape: "$(batch + [sides[0], 6])", dtype: complex64}
      n_fft: 8
      hop_length: $hop
      win_length: $width
      window: "$({'shape': [width or 8], 'range': [0.5, 1]} if windowed else null)"
      center: $center
      onesided: $(sides[1])
      return_complex: $(sides[2])
  length_past_the_last_frame:
    doc: The signal is padded with zeros to that length.
    matrix: {center: [true, false], length: [18, 19, 30]}
    args:
      self: {data: [1, -2, 0.5, 3, 2, -1, 0.25], shape: [2, 5, 6], dtype: complex64}
      n_fft: 8
      window: {shape: [8], range: [0.5, 1]}
      center: $center
      length: $length
  frames_of_real_models:
    doc: The imaginary parts count, but for those of the first and the last frequency, which are zero here.
    matrix: {frame: [[16, 4, 16], [20, 5, 20], [256, 128, 256], [400, 160, 400], [512, 160, 400], [1024, 256, 1024], [2048, 512, 2048]], batch: [[], [2]]}
    let:
      bins: $(reshape(range(frame[0] // 2 + 1), [-1, 1]))
      places: $(bins * bins + bins * 3 + reshape(range(5 * int(prod(batch))), batch + [1, 5]) * (bins + 5))
    args:
      self: {data: "$(places % 13 - 6 + (places % 11 - 5) * (bins % (frame[0] // 2) > 0) * 1j)", dtype: complex64}
      n_fft: $(frame[0])
      hop_length: $(frame[1])
      win_length: $(frame[2])
      window: {shape: "$(frame[2:])", range: [0.25, 1]}
  short_windows:
    doc: The odd sample of padding goes to the right, and a missing window is padded too.
    matrix: {size: [8, 9], width: [5, 6], windowed: [false, true], normalized: [false, true]}
    args:
      self: {data: [1, -2, 0.5, 3, 2, -1, 0.25], shape: [5, 6], dtype: complex64}
      n_fft: $size
      hop_length: 2
      win_length: $width
      window: "$({'shape': [width], 'range': [0.5, 1]} if windowed else null)"
      normalized: $normalized
