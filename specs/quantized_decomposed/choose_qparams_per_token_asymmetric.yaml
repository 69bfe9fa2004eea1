format: 1
op: quantized_decomposed::choose_qparams_per_token_asymmetric
signature:
  - quantized_decomposed::choose_qparams_per_token_asymmetric(Tensor input, ScalarType dtype) -> (Tensor, Tensor)
doc: For each row, the scale and the zero point that map its range, zero included, onto -128 to 127.
tolerance: {ulps: {default: 2, float64: 1073741824}, reason: "The scale is worked out in float32, and returned in float64."}
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
gradients: {of: [], reason: torch defines none.}
search: {vary: [layouts], reason: A zero point may lie near a tie.}
use:
  - {set: quantised_observer, args: {dtype: int8}}
scenarios:
  all_zeros:
    doc: The scale is at least float32's eps.
    args: {input: {data: 0, shape: [2, 5]}, dtype: int8}
  no_tokens:
    args: {input: {shape: [0, 5]}, dtype: int8}
  empty_tokens:
    args: {input: {shape: [2, 0]}, dtype: int8}
    raises: a token needs an element
  other_inputs:
    matrix: {input: {zero_dim: {data: 3.3}, large_integers: {data: [[4294967297, -5]], dtype: int64}, double: {data: [[-1.1, 3.3]], dtype: float64}}}
    args: {input: $input, dtype: int8}
  infinite_element:
    args: {input: {data: [[1, inf]]}, dtype: int8}
    unspecified: {kind: value, result: 1, reason: An infinite scale leaves the zero point open.}
