format: 1
op: upsample_nearest1d_backward
signature:
  - upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor
doc: The gradient of upsample_nearest1d.
tolerance: {ulps: 4, scale: magnitudes, reason: The order of the additions is free.}
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [dtypes, layouts, values], reason: A position next to a whole number may land on either pixel.}
use:
  - {set: sampling_backward_any_rank, let: {dims: 1}, rename: {scale: scales}}
  - set: sampling_scales_backward
    let: {dims: 1}
    args: {scales: $width}
