format: 1
op: kaiser_window
signature:
  - kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
doc: A window from the Bessel function I0, which narrows as `beta` grows.
tolerance: {ulps: 64, scale: "1", reason: "A quotient of two Bessel functions, each of a rounded root."}
search: {vary: [layouts], reason: "The Bessel functions overflow for a large beta."}
use:
  - {set: window, sample: 12}
scenarios:
  beta:
    matrix: {beta: [0, 0.5, 8.6]}
    args: {window_length: 9, periodic: false, beta: $beta}
