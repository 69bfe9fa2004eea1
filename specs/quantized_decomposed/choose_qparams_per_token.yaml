format: 1
op: quantized_decomposed::choose_qparams_per_token
signature:
  - quantized_decomposed::choose_qparams_per_token(Tensor input, ScalarType dtype) -> (Tensor, Tensor)
doc: For each row, the scale that maps its largest magnitude onto 127, and a zero point of 0.
tolerance: {ulps: 2, reason: A quotient may be a product with the inverse.}
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
gradients: {of: [], reason: torch defines none.}
search: {vary: [ranks, sizes, layouts], reason: Only int8 is defined.}
use:
  - {set: quantised_observer, args: {dtype: int8}}
scenarios:
  all_zeros:
    args: {input: {data: 0, shape: [2, 5]}, dtype: int8}
  no_tokens:
    args: {input: {shape: [0, 5]}, dtype: int8}
  empty_tokens:
    args: {input: {shape: [2, 0]}, dtype: int8}
    raises: a token needs an element
  not_finite:
    args: {input: {data: [[1, nan], [1, inf], [1, 2]]}, dtype: int8}
  other_inputs:
    matrix: {input: {zero_dim: {data: 3.3}, large_integers: {data: [[4294967297, -5]], dtype: int64}, double: {data: [[-1.1, 3.3]], dtype: float64}}}
    args: {input: $input, dtype: int8}
