format: 1
op: _scaled_dot_product_flash_attention_for_cpu
signature:
  - _scaled_dot_product_flash_attention_for_cpu(Tensor query, Tensor key, Tensor value, float dropout_p=0., bool is_causal=False, *, Tensor? attn_mask=None, float? scale=None) -> (Tensor output, Tensor logsumexp)
doc: >
  The attention kernel that torch picks on a CPU. It also returns the log of each row's sum of
  exponentials, in float32 for half types. Key and value may have fewer heads than query.
tolerance:
  - result: 0
    ulps: {default: 16, float16: 2, bfloat16: 2}
    scale: amax(abs(where(isfinite(value), value, 0)))
    reason: >
      The result is a weighted mean of the values, with the error of a score in each weight. Half
      types add in float32, but may round the weights.
  - result: 1
    ulps: 16
    scale: 4 if dtype(query) in ['float32', 'float64'] else 1024
    reason: Scores here are of the size of 4. For half types torch uses an exp that is good to 1e-4.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
laws:
  one_row_for_each_query: shape(out[0]) == shape(query) and shape(out[1]) == shape(query)[:3]
search:
  vary: [dtypes, values, arguments]
  where: >-
    not numel(query) or not numel(key) or (shape(key)[-2] > 1
    and amax(abs(where(isfinite(query), query, 0))) * amax(abs(where(isfinite(key), key, 0))) <= 64)
  reason: >
    The kernel checks neither shapes nor strides, and reads past its inputs.
    Where one key takes all the weight, the gradients of the scores are nothing but rounding.
gradients:
  of: [query, key, value]
  results: [0]
  reason: The mask and the logsumexp have none.
  tolerance:
    - result: 0
      ulps: {default: 32, float16: 4, bfloat16: 4, float64: 1048576}
      scale: amax(abs(key))
      where: numel(key) > 0 and 100 < amax(abs(key)) < inf
      reason: The query's gradient is a sum of keys, with rounded weights that cancel.
use:
  - {set: attention, skip: {dtypes_differ: scaled_dot_product_attention checks them first}}
scenarios:
  example:
    args: {query: {shape: [1, 1, 1, 1], data: 0}, key: {shape: [1, 1, 2, 1]}, value: {shape: [1, 1, 2, 1], data: [1, 3]}}
    expect: {data: [[[[[2]]]], [[[0.6931471805599453]]]]}
  grouped_queries:
    matrix: {heads: [[4, 2], [6, 3], [3, 1]], causal: [false, true]}
    args:
      query: {shape: [2, "$(heads[0])", 3, 8], range: [-1, 1]}
      key: {shape: [2, "$(heads[1])", 5, 8], range: [-2, 2]}
      value: {shape: $(shape(key))}
      is_causal: $causal
  dropout:
    args: {query: {shape: [1, 1, 2, 4]}, key: {shape: [1, 1, 2, 4]}, value: {shape: [1, 1, 2, 4]}, dropout_p: 0.5}
    raises: this kernel has no dropout
  empty_batch:
    args: {query: &empty {shape: [0, 2, 3, 4]}, key: *empty, value: *empty}
