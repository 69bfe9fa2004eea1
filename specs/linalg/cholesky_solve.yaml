format: 1
op: cholesky_solve
signature:
  - cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor
doc: X with L @ L^H @ X = self, where L is the lower triangle of `input2`, or with `upper` U^H @ U @ X = self.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients: {of: [self], reason: torch's formula for the factor reads the other triangle too.}
use:
  - set: linalg_square
    rename: {A: input2}
    matrix: {upper: [false, true], count: [1, 5], other_layout: [contiguous, transposed, stepped]}
    args: {self: {shape: "$(batch + [size, count])", dtype: $dtype, layout: $other_layout}, upper: $upper}
  - set: each_operand
    let: {shapes: [[2, 3]], specials: [nan]}
    args: {self: "$(tensors[0])", input2: {data: [[0.5, 0], [0.25, 1]], dtype: $dtype}}
  - {set: linalg_wide_side, rename: {A: input2, B: self}}
scenarios:
  batches_broadcast:
    args: {self: {shape: [3, 2, 4]}, input2: {data: [[2, 0], [1, 1]]}}
  infinite_right_side:
    args: {self: {data: [[inf]]}, input2: {data: [[2]]}}
  square_right_side:
    doc: The operands still fit if they are swapped, as SciPy orders them.
    matrix: {batch: [[], [2]], upper: [false, true]}
    args: {self: {shape: "$(batch + [3, 3])"}, input2: {data: [2, 0.5, -1, 0.25, 3, 1, -0.5, 0.125, 4], shape: "$(batch + [3, 3])"}, upper: $upper}
