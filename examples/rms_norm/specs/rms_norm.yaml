format: 1
op: rms_norm
signature: rms_norm(Tensor x, Tensor weight, float eps=1e-06) -> Tensor
doc: Divides each row by the root of its mean square, and scales each column by its weight.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  reason: The order of the additions is free. Half types compute in float32 and round once.
unspecified:
  - {kind: stride, reason: The layout of the result is free.}
laws:
  keeps_its_shape: shape(out) == shape(x)
scenarios:
  example:
    args: {x: {data: [[1, -1], [4, 4]]}, weight: {data: [2, 3]}, eps: 0}
    expect: {data: [[2, -3], [2, 3]], view_of: nothing}
  widths:
    doc: On both sides of the kernel's block, and several blocks.
    matrix: {dtype: [float16, bfloat16, float32], columns: [1, 7, 255, 256, 257, 1000]}
    args:
      x: {shape: [3, $columns], dtype: $dtype, values: normal}
      weight: {shape: [$columns], dtype: $dtype, values: normal}
  layouts:
    matrix: {shape: [[3, 5], [2, 3, 5]], layout: all, weight_layout: [contiguous, stepped]}
    args:
      x: {shape: $shape, layout: $layout}
      weight: {shape: [5], layout: $weight_layout}
  extreme_rows:
    doc: The squares of large rows overflow float16, and eps outweighs those of small ones.
    matrix: {dtype: [float16, float32], reach: [0, 0.001, 60000]}
    args:
      x: {shape: [2, 9], dtype: $dtype, range: [$(-reach), $reach]}
      weight: {shape: [9], dtype: $dtype}
  empty:
    matrix: {shape: [[0, 4], [4, 0]]}
    args: {x: {shape: $shape}, weight: {shape: ["$(shape[1])"]}}
