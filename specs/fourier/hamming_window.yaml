format: 1
op: hamming_window
signature:
  - hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
doc: A raised cosine that starts at 0.08.
tolerance:
  ulps: 8
  scale: "1"
  reason: Terms of about 1 cancel at the ends.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use: [window]
scenarios:
  own_alpha:
    args: {window_length: 7, periodic: true, alpha: 0.7}
  own_alpha_and_beta:
    matrix: {length: [1, 8], periodic: [false, true]}
    args: {window_length: $length, periodic: $periodic, alpha: 0.3, beta: 0.6}
