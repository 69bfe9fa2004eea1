format: 1
op: _scaled_dot_product_attention_math
signature:
  - _scaled_dot_product_attention_math(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0., bool is_causal=False, Tensor? dropout_mask=None, *, float? scale=None, bool enable_gqa=False) -> (Tensor, Tensor)
doc: scaled_dot_product_attention written out, with the weights as a second result.
tolerance: {ulps: {default: 64, float16: 2, bfloat16: 2}, scale: largest, reason: "Two products and a softmax. Half types work in float32."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "The operands must fit each other."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal, stepped, offset]
      shapes: {usual: [[2, 5, 3], [2, 4, 3], [2, 5, 3]], empty: [[0, 5, 3], [0, 4, 3], [0, 5, 3]], rank_5: [[2, 1, 3, 2, 3], [2, 1, 3, 2, 3], [2, 1, 3, 2, 3]]}
    args: {query: "$(operands[1])", key: "$(operands[2])", value: "$(operands[0])"}
scenarios:
  options:
    sample: 16
    matrix: {dtype: floating, lengths: [[1, 7], [5, 5], [17, 35], [8, 3]], masking: [none, causal, added], scale: [null, 0.3], groups: [1, 2]}
    args:
      query: {shape: "$([2, 4, lengths[0], 8])", dtype: $dtype, range: [-1, 1]}
      key: {shape: "$([2, 4 // groups, lengths[1], 8])", dtype: $dtype, range: [-1, 1]}
      value: {shape: "$([2, 4 // groups, lengths[1], 5])", dtype: $dtype}
      attn_mask: "$({'shape': lengths, 'dtype': dtype, 'every': {4: -inf}} if masking == 'added' else null)"
      is_causal: $(masking == 'causal')
      scale: $scale
      enable_gqa: $(groups > 1)
  everything_dropped:
    args: {query: {shape: [2, 4, 3]}, key: {shape: [2, 5, 3]}, value: {shape: [2, 5, 3]}, dropout_p: 1.0}
  features_differ:
    args: {query: {shape: [2, 4, 3]}, key: {shape: [2, 5, 2]}, value: {shape: [2, 5, 3]}}
    raises: queries and keys must be equally long
  one_number_as_the_mask:
    args:
      query: {shape: [2, 4, 3], range: [-1, 1]}
      key: {shape: [2, 5, 3], range: [-1, 1]}
      value: {shape: [2, 5, 3]}
      attn_mask: {data: 0.5}
  given_dropout_mask:
    args:
      query: {shape: [2, 4, 3], range: [-1, 1]}
      key: {shape: [2, 5, 3], range: [-1, 1]}
      value: {shape: [2, 5, 3]}
      dropout_p: 0.5
      dropout_mask: {shape: [2, 4, 5], dtype: bool}
  given_dropout_mask_in_half_types:
    matrix: {dtype: half, causal: [false, true]}
    args:
      query: {shape: [2, 4, 3], dtype: $dtype, range: [-1, 1]}
      key: {shape: [2, 5, 3], dtype: $dtype, range: [-1, 1]}
      value: {shape: [2, 5, 3], dtype: $dtype}
      dropout_p: 0.25
      is_causal: $causal
      dropout_mask: {shape: [2, 4, 5], dtype: bool}
