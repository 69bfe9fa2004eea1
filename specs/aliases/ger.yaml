format: 1
op: ger
signature:
  - ger(Tensor self, Tensor vec2) -> Tensor
doc: Another name for outer, for which a port may have a kernel of its own.
tolerance: {ulps: {complex64: 4, complex128: 4}, reason: "The parts of a complex product cancel, and may be fused."}
unspecified:
  - {kind: signed_zero, where: is_complex(out), reason: The sign of a zero part follows from the formula.}
use:
  - set: brief_operands
    let: {trials: [int64, special_float32], shapes: {usual: [[67], [3]], empty: [[0], [3]]}}
    args: {self: "$(operands[0])", vec2: "$(operands[1])"}
scenarios:
  vectors:
    sample: 12
    matrix: {mark: [1, nan, inf], dtype: [int64, floating], lengths: [[1, 5], [35, 17], [0, 3]], layout: [contiguous, stepped]}
    where: dtype != 'int64' and lengths[0] or mark == 1
    args: {self: {shape: "$(lengths[:1])", dtype: $dtype, set: {-1: $mark}, layout: $layout}, vec2: {shape: "$(lengths[1:])", dtype: $dtype}}
  matrix:
    args: {self: {shape: [2, 2]}, vec2: {shape: [3]}}
    raises: both must be vectors
