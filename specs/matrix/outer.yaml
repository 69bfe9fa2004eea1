format: 1
op: outer
signature:
  - outer(Tensor self, Tensor vec2) -> Tensor
doc: Each element of `self` times each of `vec2`. The dtypes are promoted.
unspecified:
  - {kind: signed_zero, where: is_complex(out), reason: The sign of a zero part follows from the formula.}
tolerance: {ulps: {complex64: 4, complex128: 4}, reason: "The parts of a complex product cancel, and may be fused."}
use:
  - set: crossed
    let: {ranks: [1], sizes: short}
    matrix: {length: [1, 5, 64], vec2_layout: [contiguous, stepped, offset, expanded]}
    args: {vec2: {shape: [$length], dtype: $dtype, layout: $vec2_layout}}
  - {set: every_value, let: {dtypes: [int64, floating], sizes: [60]}, args: {vec2: {data: [1, -2, 0], dtype: $dtype}}}
  - {set: each_operand, let: {names: [self, vec2], shapes: [[3], [19]]}, args: {self: "$(tensors[0])", vec2: "$(tensors[1])"}}
  - {set: mixed_dtypes, let: {shapes: [[3], [19]]}, args: {self: "$(tensors[0])", vec2: "$(tensors[1])"}}
scenarios:
  example:
    args: {self: {data: [1, 2], dtype: int64}, vec2: {data: [0.5, -0.0]}}
    expect: {data: [[0.5, -0.0], [1, -0.0]], dtype: float32}
  matrix:
    args: {self: {shape: [2, 2]}, vec2: {shape: [2]}}
    raises: both must be vectors
