format: 1
op: linalg_tensorinv
signature:
  - linalg_tensorinv(Tensor self, int ind=2) -> Tensor
doc: The inverse of the matrix whose rows are the first `ind` dims.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
scenarios:
  splits:
    matrix: {form: {first: [[6, 2, 3], 1], half: [[2, 3, 3, 2], 2], last: [[3, 2, 6], 2]}}
    args: {self: {data: "$(eye(6) * 4 + reshape(range(36), [6, 6]) % 5 / 8)", shape: "$(form[0])"}, ind: "$(form[1])"}
  shapes_and_layouts:
    sample: 6
    matrix: {sizes: [[3], [1, 2, 1, 3], [17]], dtype: [float32, float64], layout: [contiguous, stepped, offset]}
    let: {n: $(int(prod(sizes)))}
    args:
      self: {data: "$((eye(n) * 4 + reshape(range(n * n), [n, n]) % 5 / 9 / n))", shape: "$([n] + sizes)", dtype: $dtype, layout: $layout}
      ind: 1
  single_entries:
    sample: 3
    matrix: {value: [nan, inf, 1e-38]}
    args: {self: {data: [[$value]]}, ind: 1}
  no_entries:
    args: {self: {shape: [0, 0]}, ind: 1}
  not_square:
    args: {self: {shape: [2, 3]}, ind: 1}
    raises: both groups of dims must have as many elements
