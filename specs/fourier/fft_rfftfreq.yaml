format: 1
op: fft_rfftfreq
signature:
  - fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
doc: As fft_fftfreq, for the n // 2 + 1 frequencies of a real signal.
tolerance:
  ulps: 4
  reason: A quotient, or a product with a reciprocal.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
scenarios:
  lengths:
    matrix: {length: [1, 2, 5, 8, 401], spacing: [1.0, 0.1], dtype: [float32, float64]}
    args: {n: $length, d: $spacing, dtype: $dtype}
  defaults:
    args: {n: 6}
  on_meta:
    args: {n: 6, device: meta}
    expect: {device: meta}
  long:
    args: {n: 1031}
  negative_length:
    args: {n: -6}
    raises: the length cannot be negative
