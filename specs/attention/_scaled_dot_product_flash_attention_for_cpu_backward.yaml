format: 1
op: _scaled_dot_product_flash_attention_for_cpu_backward
signature:
  - _scaled_dot_product_flash_attention_for_cpu_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, float dropout_p, bool is_causal, *, Tensor? attn_mask=None, float? scale=None) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value)
doc: >
  The gradients of attention for query, key and value. The weights are rebuilt as
  exp(scores - logsumexp), so any `logsumexp` and `out` of the right shapes give a defined result.
tolerance:
  ulps: {default: 32, float16: 4, bfloat16: 4}
  scale: largest
  reason: >
    Three matrix products and an exp follow each other, with a difference between them. For half
    types torch rounds the weights and their gradients.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
search: {vary: [dtypes, values], reason: "The kernel checks neither shapes nor strides, and reads past its inputs."}
use:
  - set: each_operand
    let: {names: [grad_out, value, out], shapes: [[1, 2, 19, 8], [1, 2, 19, 8], [1, 2, 19, 8]], layouts: [offset, padded], subnormal: [grad_out]}
    args:
      grad_out: $(tensors[0])
      query: {shape: [1, 2, 19, 8], dtype: $dtype, range: [0.25, 0.5]}
      key: {shape: [1, 2, 19, 8], dtype: $dtype, range: [0.25, 0.5]}
      value: $(tensors[1])
      out: $(tensors[2])
      logsumexp: {shape: [1, 2, 19], dtype: $dtype, range: [1, 3]}
      dropout_p: 0
      is_causal: false
scenarios:
  lengths:
    matrix:
      lengths: [[1, 1], [4, 4], [1, 7], [7, 1], [3, 8], [8, 3], [67, 35], [35, 67], [2, 523]]
      causal: [false, true]
    let: {heads: [2, 2], dtype: float32, layout: contiguous, mask: null, scale: null}
    args: &call
      grad_out: {shape: "$([2, heads[0], lengths[0], 8])", dtype: $dtype, layout: $layout}
      query: {shape: $(shape(grad_out)), dtype: $dtype, range: [-1, 1]}
      key: {shape: "$([2, heads[1], lengths[1], 8])", dtype: $dtype, range: [-1, 1]}
      value: {shape: $(shape(key)), dtype: $dtype}
      out: {shape: $(shape(query)), dtype: $dtype, range: [-1, 1]}
      logsumexp: {shape: "$(shape(query)[:3])", dtype: "$(promote(dtype, 'float32'))", range: [1, 3]}
      dropout_p: 0
      is_causal: $causal
      attn_mask: $mask
      scale: $scale
  dtypes_and_groups:
    doc: The gradients of a shared key head add up over its queries.
    matrix: {dtype: floating, heads: [[2, 2], [4, 2], [3, 1]], causal: [false, true]}
    let: {lengths: [5, 19], layout: contiguous, mask: null, scale: null}
    args: *call
  masks_and_scales:
    matrix: {mask_shape: [[3, 5], [2, 1, 1, 5], [2, 2, 3, 5]], scale: [null, 0.75]}
    let:
      mask: {shape: $mask_shape, range: [-1, 1], set: {1: -inf}}
      lengths: [3, 5]
      heads: [2, 2]
      dtype: float32
      layout: contiguous
      causal: false
    args: *call
  gradient_layouts:
    matrix: {layout: strided}
    let: {lengths: [3, 5], heads: [2, 2], dtype: float32, causal: false, mask: null, scale: null}
    args: *call
  ragged_features:
    matrix: {features: [3, 40]}
    args:
      grad_out: &ragged {shape: [1, 1, 7, $features], range: [-0.5, 0.5]}
      query: *ragged
      key: *ragged
      value: *ragged
      out: *ragged
      logsumexp: {shape: [1, 1, 7], range: [1, 3]}
      dropout_p: 0
      is_causal: false
  empty_batch:
    let: {like: {shape: [0, 2, 3, 4]}}
    args: &alike {grad_out: $like, query: $like, key: $like, value: $like, out: $like, logsumexp: {shape: "$(like.shape[:3])"}, dropout_p: 0, is_causal: false}
  integers:
    let: {like: {shape: [1, 2, 3, 4], dtype: int64}}
    args: *alike
    raises: the inputs must be floating
  options_crossed:
    doc: The scale is in the gradients of query and key, but not in that of value.
    pairwise: true
    matrix: {dtype: [half, float32], scale: [0.25, 1], form: [plain, causal, masked], heads: [[2, 2], [4, 2]]}
    let:
      mask: "$({'shape': [5, 19], 'dtype': dtype, 'range': [-1, 1], 'every': {4: -inf}} if form == 'masked' else null)"
      causal: $(form == 'causal')
      lengths: [5, 19]
      layout: contiguous
    args: *call
