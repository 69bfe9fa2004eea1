format: 1
op: _weight_norm
signature:
  - _weight_norm(Tensor v, Tensor g, int dim=0) -> Tensor
doc: "`v * g / norm(v)`, with the norm over all dims but `dim`. Speech models keep their convolutions' weights so."
tolerance: {ulps: {default: 16, float16: 2, bfloat16: 2}, reason: "A norm, a quotient and a product."}
unspecified:
  - {kind: stride, reason: It depends on which of torch's kernels is picked.}
search: {vary: [dtypes, layouts], reason: torch does not check that g fits v.}
gradients:
  where: numel(v) > 0
  reason: Without elements the norm is zero, and torch's gradient for `g` is NaN.
  unspecified:
    - {kind: value, where: "isnan(out[0]) & any(isinf(g))", result: 0, reason: An infinite gain gives NaN only if it multiplies the terms before they are subtracted.}
scenarios:
  weights:
    pairwise: true
    matrix: {dtype: floating, shape: [[4, 4], [35, 3, 5], [3, 19, 67], [2, 3, 3, 3]], place: [first, second, last], layout: [contiguous, transposed, offset]}
    args:
      dim: "$({'first': 0, 'second': 1, 'last': len(shape) - 1}[place])"
      v: {shape: $shape, dtype: $dtype, layout: $layout}
      g: {shape: "$([shape[d] if d == dim else 1 for d in range(len(shape))])", dtype: $dtype}
  nan_stays_in_its_row:
    args: {v: {shape: [3, 19], set: {20: nan}}, g: {shape: [3, 1]}}
  whole_tensor_or_many_dims:
    doc: A dim of -1 means one norm for the whole tensor.
    matrix: {form: {whole: [-1, []], five_dims: [1, [1, 3, 1, 1, 1]]}}
    args: {v: {shape: [2, 3, 2, 1, 4]}, g: {shape: "$(form[1])"}, dim: "$(form[0])"}
  gains_at_the_ends:
    args: {v: {data: [[3, 4], [3, 4], [3, 4]]}, g: {data: [[inf], [1e-38], [-0.0]]}}
  no_rows:
    args: {v: {shape: [0, 3, 2]}, g: {shape: [1, 3, 1]}, dim: 1}
  gains_do_not_fit:
    args: {v: {shape: [2, 3, 4]}, g: {shape: [1, 2, 1]}, dim: 1}
    raises: each slice needs a gain
  integer_gains_along_a_negative_dim:
    args: {v: {shape: [2, 3, 2]}, g: {data: [[[4294967297], [1], [-2]]], dtype: int64}, dim: -2}
