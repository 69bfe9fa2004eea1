format: 1
op: linalg_tensorsolve
signature:
  - linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor
doc: Solves the system whose rows are the dims of `other`, after `dims` are moved to the end.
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
    matrix: {form: {plain: [[2, 3, 6], [2, 3], null], tensor: [[6, 3, 2], [6], null], moved: [[2, 3, 6], [6], [0, 1]]}}
    args: {self: {data: "$(eye(6) * 4 + reshape(range(36), [6, 6]) % 5 / 8)", shape: "$(form[0])"}, other: {shape: "$(form[1])"}, dims: "$(form[2])"}
  shapes_and_layouts:
    sample: 6
    matrix: {sizes: [[3], [1, 2, 1, 3], [17]], dtype: [float32, float64], layout: [contiguous, stepped, offset]}
    let: {n: $(int(prod(sizes)))}
    args:
      self: {data: "$((eye(n) * 4 + reshape(range(n * n), [n, n]) % 5 / 9 / n))", shape: "$([n] + sizes)", dtype: $dtype, layout: $layout}
      other: {shape: [$n], dtype: $dtype}
  single_entries:
    sample: 3
    matrix: {value: [nan, inf, 1e-38]}
    args: {self: {data: [[$value]]}, other: {data: [1]}}
  many_unknowns:
    args: {self: {data: "$(eye(259) * 4)"}, other: {shape: [259]}}
  no_entries:
    args: {self: {shape: [0, 0]}, other: {shape: [0]}}
  not_square:
    args: {self: {shape: [2, 3]}, other: {shape: [2]}}
    raises: both groups of dims must have as many elements
  one_number:
    args: {self: {data: [4]}, other: {data: 3}}
  moved_dims_keep_their_order:
    doc: They go to the end in the order in which `dims` lists them.
    matrix: {dims: [[0, 2], [2, 0], [3, 1]]}
    args: {self: {data: "$(permute(reshape(eye(4) * 4 + reshape(range(16), [4, 4]) % 5 / 8, [2, 2, 2, 2]), [0, 2, 1, 3]))"}, other: {shape: [2, 2]}, dims: $dims}
