format: 1
op: stft
signature:
  - stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
  - stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
doc: The Fourier transform of each frame of `n_fft` samples, every `hop_length`, under a window that is centred in the frame.
tolerance:
  ulps: {default: 16, float64: 1024, complex128: 1024}
  scale: largest
  reason: Each algorithm spreads its own error over all frequencies. In double precision torch's is hundreds of ULPs at some lengths.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the butterflies.}
  - {kind: stride, reason: "MKL, pocketfft and cuFFT lay results out differently."}
search: {vary: [layouts], reason: The window must fit the frames.}
gradients:
  tolerance:
    - ulps: 32
      own_errors: 16
      where: win_length and win_length < n_fft and dtype(out[0]) in ['float32', 'complex64']
      reason: A short window can cut off the peak of a transform, and keep only the errors that it spreads.
    - ulps: 32
      own_errors: 4
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: The gradient is a sum of transforms, whose errors spread over all elements. torch's own shows how large they get.
scenarios:
  frames:
    pairwise: true
    matrix:
      dtype: [float32, float64, complex64]
      frame: {default_hop: [16, null, null], odd: [15, 4, 15], short_window: [32, 7, 19], whisper: [400, 160, 400]}
      batch: [[], [3]]
      layout: [contiguous, stepped, offset]
      windowed: [true, false]
      normalized: [false, true]
      onesided: [null, false]
      as_complex: [true, false]
    args:
      self: {shape: "$(batch + [3 * frame[0] + 5])", dtype: $dtype, layout: $layout}
      n_fft: $(frame[0])
      hop_length: $(frame[1])
      win_length: $(frame[2])
      window: "$({'shape': [frame[2] or frame[0]], 'dtype': dtype, 'range': [0, 1]} if windowed else null)"
      normalized: $normalized
      onesided: $onesided
      return_complex: $as_complex
  signal_too_short:
    args: {self: {shape: [7]}, n_fft: 8, return_complex: true}
    raises: the signal must hold a frame
  values_at_the_ends:
    doc: A frame of one sample is its own transform.
    args: {self: {data: [nan, inf, 1e-38, 1]}, n_fft: 1, hop_length: 1, return_complex: true}
    unspecified: {kind: value, where: ~isfinite(out), reason: Which part is NaN depends on the algorithm.}
    laws: {stay_in_their_frames: "isfinite(out) == isfinite(self)"}
  windows_aligned:
    requires: torch>=2.7
    args: {self: {shape: [2, 37]}, n_fft: 16, hop_length: 5, win_length: 8, window: {shape: [8], range: [0, 1]}, return_complex: true, align_to_window: true}
  subnormal_signal:
    args: {self: {shape: [8], range: [5e-39, 1e-38]}, n_fft: 4, hop_length: 2, return_complex: true}
  other_frames:
    doc: The hop follows n_fft and not the window, and may be longer than a frame.
    matrix: {hop: [null, 23]}
    args: {self: {shape: [2, 67]}, n_fft: 16, hop_length: $hop, win_length: 9, window: {shape: [9], range: [0, 1]}, normalized: true, return_complex: true}
  centred:
    doc: The signal is first padded by half a frame at each end, whatever the length of the window.
    pairwise: true
    matrix:
      frame: {defaults: [16, null, null], odd: [15, 4, null], short_window: [16, 5, 9]}
      pad_mode: [reflect, constant, replicate, circular]
      center: [true, false]
      batch: [[], [1], [3]]
      normalized: [false, true]
      onesided: [null, false]
    args:
      self: {shape: "$(batch + [40])"}
      n_fft: $(frame[0])
      hop_length: $(frame[1])
      win_length: $(frame[2])
      window: {shape: "$([frame[2] or frame[0]])", range: [0.25, 1]}
      center: $center
      pad_mode: $pad_mode
      normalized: $normalized
      onesided: $onesided
      return_complex: true
  centred_unless_told:
    doc: The padding reflects, and makes a frame of a signal that is shorter than one.
    overload: center
    args: {self: {shape: [9]}, n_fft: 16, window: {shape: [16], range: [0.25, 1]}, return_complex: true}
    expect: {shape: [9, 3]}
  frames_of_real_models:
    doc: Each size of frame has a kernel of its own, and vocoders use very small ones.
    matrix: {frame: [[20, 5, 20], [256, 64, 256], [320, 160, 320], [512, 160, 400], [1024, 256, 1024], [2048, 300, 1200], [4096, 1024, 4096]], center: [false, true]}
    args:
      self: {shape: "$([1, frame[0] + 2 * frame[1] + 3])"}
      n_fft: $(frame[0])
      hop_length: $(frame[1])
      win_length: $(frame[2])
      window: {shape: "$(frame[2:])", range: [0, 1]}
      center: $center
      return_complex: true
  short_windows:
    doc: The odd sample of padding goes to the right, and a missing window is padded too.
    matrix: {size: [15, 16], width: [8, 9], windowed: [false, true], normalized: [false, true]}
    args:
      self: {shape: [2, 37]}
      n_fft: $size
      hop_length: 4
      win_length: $width
      window: "$({'shape': [width], 'range': [0.25, 1]} if windowed else null)"
      normalized: $normalized
      return_complex: true
