format: 1
op: isfinite
signature:
  - isfinite(Tensor self) -> Tensor
doc: Whether an element is neither NaN nor infinite, in both parts if it is complex.
use:
  - unary
scenarios:
  example:
    matrix: {dtype: floating, layout: [contiguous, transposed]}
    args: {self: {data: [1, nan, inf, max, -inf], shape: [7, 5], dtype: $dtype, layout: $layout}}
    expect: {data: [true, false, false, true, false], shape: [7, 5]}
  either_complex_part:
    matrix: {dtype: complex, part: [nan, inf]}
    args: {self: {data: "$([complex(part, 0), complex(0, part), 1j])", dtype: $dtype}}
    expect: [false, false, true]
