format: 1
op: ormqr
signature:
  - ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor
doc: The product of `input3` with Q or its conjugate transpose, where `self` and `input2` hold Q as geqrf gives it.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
use:
  - set: linalg_full_rank
    let: {shapes: [[1, 1], [4, 4], [5, 3], [7, 1], [35, 17]]}
    rename: {A: self}
    matrix: {left: [true, false], transposed: [false, true], other_layout: [contiguous, transposed]}
    args:
      input2: {shape: "$(batch + [min(sizes)])", dtype: $dtype, range: [0.25, 0.75]}
      input3: {shape: "$(batch + ([sizes[0], 3] if left else [3, sizes[0]]))", dtype: $dtype, layout: $other_layout}
      left: $left
      transpose: $transposed
  - set: each_operand
    let: {names: [input3], shapes: [[2, 3]], specials: [nan], subnormal: [input3]}
    args: {self: {data: [[-5], [0.5]], dtype: $dtype}, input2: {data: [1.6], dtype: $dtype}, input3: "$(tensors[0])"}
scenarios:
  infinite_operand:
    args: {self: {data: [[1]]}, input2: {data: [0]}, input3: {data: [[inf]]}}
    unspecified: [{kind: value, reason: "It is NaN, unless the kernel skips a reflector whose factor is zero."}]
    laws: {not_finite: "not any(isfinite(out))"}
