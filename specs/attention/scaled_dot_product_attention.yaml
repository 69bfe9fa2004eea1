format: 1
op: scaled_dot_product_attention
signature:
  - scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0., bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
doc: >
  softmax(query @ key^T * scale + mask) @ value. A bool mask is true where a key takes part. With
  `enable_gqa`, each head of key and value serves that many neighbouring heads of query.
tolerance:
  ulps: {default: 16, float16: 2, bfloat16: 2}
  scale: amax(abs(where(isfinite(value), value, 0))) if numel(value) else 0
  reason: >
    The result is a weighted mean of the values, with the error of a score in each weight. Half
    types add in float32, but may round the weights.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: It depends on which of torch's kernels is picked.}
laws:
  one_row_for_each_query: shape(out)[-2:] == [shape(query)[-2], shape(value)[-1]]
search:
  where: >-
    not numel(query) or not numel(key) or (shape(key)[-2] > 1
    and amax(abs(where(isfinite(query), query, 0))) * amax(abs(where(isfinite(key), key, 0))) <= 64)
  reason: Where one key takes all the weight, the gradients of the scores are nothing but rounding.
gradients:
  where: attn_mask is null or not numel(attn_mask) or not any((amax(1.0 * attn_mask, -1) < -1e30) & isfinite(amax(1.0 * attn_mask, -1)))
  reason: In a row that is all the lowest number, torch's CPU kernel loses the sum of the weights.
  tolerance:
    - result: 0
      ulps: {default: 32, float16: 4, bfloat16: 4, float64: 1048576}
      scale: amax(abs(key))
      where: numel(key) > 0 and 100 < amax(abs(key)) < inf
      reason: The query's gradient is a sum of keys, with rounded weights that cancel.
use: [attention]
scenarios:
  row_masked_with_the_lowest_number:
    doc: Models mask padding so. The scores vanish beside the mask, so all keys weigh alike.
    matrix: {dtype: [bfloat16, float32], keys: [5, 35]}
    args:
      query: {shape: [1, 2, 2, 4], dtype: $dtype, range: [-1, 1]}
      key: {shape: [1, 2, $keys, 4], dtype: $dtype, range: [-1, 1]}
      value: {shape: [1, 2, $keys, 4], dtype: $dtype}
      attn_mask: {data: "$([0] * keys + [lowest(dtype)] * keys)", shape: [2, $keys], dtype: $dtype}
  causal_from_the_top_left:
    matrix: {queries: [1, 2, 4]}
    args:
      query: {shape: [1, 1, $queries, 1], data: 0}
      key: {shape: [1, 1, 3, 1]}
      value: {shape: [1, 1, 3, 1], data: [1, 3, 8]}
      is_causal: true
    expect: {data: "$([1, 2, 4, 4][:queries])", shape: [1, 1, $queries, 1]}
  bool_masks:
    doc: In the last pattern the second query sees nothing.
    matrix:
      dtype: [bfloat16, float32]
      mask:
        full: [[2, 2, 3, 5], [1, 0, 1, 1, 0, 1, 1]]
        padding: [[2, 1, 1, 5], [1, 1, 1, 0, 0, 0, 1, 1, 1, 1]]
        shared: [[3, 5], [1, 0, 0, 1]]
        for_each_head: [[2, 3, 5], [0, 1, 1, 0]]
        empty_row: [[3, 1], [1, 0, 1]]
    args:
      query: {shape: [2, 2, 3, 4], dtype: $dtype, range: [-1, 1]}
      key: {shape: [2, 2, 5, 4], dtype: $dtype, range: [-2, 2]}
      value: {shape: [2, 2, 5, 4], dtype: $dtype}
      attn_mask: {shape: "$(mask[0])", data: "$(mask[1])", dtype: bool}
  masked_key_with_a_large_score:
    doc: A mask that subtracts a large constant still lets it through.
    matrix: {score: [1e5, 1e12]}
    args:
      query: {data: [[[[1]]]]}
      key: {data: [[[[$score], [0], [0]]]]}
      value: {data: [[[[100], [1], [3]]]]}
      attn_mask: {data: [[0, 1, 1]], dtype: bool}
    expect: [[[[2]]]]
  future_key_with_a_large_score:
    args:
      query: {data: [[[[1], [1]]]]}
      key: {data: [[[[0], [1e12]]]]}
      value: {data: [[[[1], [3]]]]}
      is_causal: true
    expect: [[[[1], [3]]]]
  grouped_queries:
    doc: Query head h uses key head h // group, not h % heads.
    matrix: {heads: [[4, 2], [6, 2], [6, 3], [3, 1], [2, 2]], form: [plain, causal, masked], dtype: [float16, float32]}
    args:
      query: {shape: [2, "$(heads[0])", 3, 8], dtype: $dtype, range: [-1, 1]}
      key: {shape: [2, "$(heads[1])", 5, 8], dtype: $dtype, range: [-2, 2]}
      value: {shape: $(shape(key)), dtype: $dtype}
      attn_mask: "$({'shape': [1, heads[0], 3, 5], 'dtype': dtype} if form == 'masked' else null)"
      is_causal: $(form == 'causal')
      enable_gqa: true
  other_shapes:
    doc: Values may have features of their own, which take no part in the default scale.
    matrix:
      shapes:
        no_batch: [[3, 4], [5, 4], [5, 4]]
        no_heads: [[2, 3, 4], [2, 5, 4], [2, 5, 4]]
        five_dims: [[2, 1, 2, 3, 4], [2, 1, 2, 5, 4], [2, 1, 2, 5, 4]]
        wider_values: [[1, 2, 3, 4], [1, 2, 5, 4], [1, 2, 5, 9]]
        narrower_values: [[1, 2, 3, 8], [1, 2, 5, 8], [1, 2, 5, 2]]
        one_key_head: [[2, 3, 3, 4], [2, 1, 5, 4], [2, 1, 5, 4]]
        shared_keys: [[2, 2, 3, 4], [1, 2, 5, 4], [1, 2, 5, 4]]
        empty_batch: [[0, 2, 3, 4], [0, 2, 5, 4], [0, 2, 5, 4]]
        no_queries: [[1, 2, 0, 4], [1, 2, 5, 4], [1, 2, 5, 4]]
        no_keys: [[1, 2, 3, 4], [1, 2, 0, 4], [1, 2, 0, 4]]
      causal: [false, true]
    args:
      query: {shape: "$(shapes[0])", range: [-1, 1]}
      key: {shape: "$(shapes[1])", range: [-2, 2]}
      value: {shape: "$(shapes[2])"}
      is_causal: $causal
  any_layout:
    matrix: {layout: strided, of: [query, key, value]}
    args:
      query: {shape: [2, 3, 4, 4], range: [-1, 1], layout: "$(layout if of == 'query' else 'contiguous')"}
      key: {shape: [2, 3, 4, 4], range: [-2, 2], layout: "$(layout if of == 'key' else 'contiguous')"}
      value: {shape: [2, 3, 4, 4], layout: "$(layout if of == 'value' else 'contiguous')"}
  heads_do_not_fit:
    matrix: {grouped: [false, true]}
    args:
      query: {shape: [1, $(5 if grouped else 4), 3, 4]}
      key: {shape: [1, 2, 5, 4]}
      value: {shape: [1, 2, 5, 4]}
      enable_gqa: $grouped
    raises: heads must broadcast, or with enable_gqa divide those of the query
  bad_mask:
    matrix: {mask: {integers: [[3, 5], int64], transposed: [[5, 3], bool]}}
    args:
      query: {shape: [1, 2, 3, 4]}
      key: {shape: [1, 2, 5, 4]}
      value: {shape: [1, 2, 5, 4]}
      attn_mask: {shape: "$(mask[0])", dtype: "$(mask[1])"}
    raises: the mask is bool or floating, and must broadcast to the scores
  dropout_draws_anew:
    doc: All weights are equal and the values are the identity, so the result shows the mask.
    twice: true
    matrix: {dtype: [bfloat16, float32]}
    args:
      query: {data: 0, shape: [2, 2, 67, 64], dtype: $dtype}
      key: {data: 0, shape: [2, 2, 64, 64], dtype: $dtype}
      value: {data: "$(eye(64))", shape: [2, 2, 64, 64], dtype: $dtype}
      dropout_p: 0.5
    unspecified:
      - {kind: value, reason: Which weights are kept is random; laws judge it.}
    laws:
      unlike_the_earlier_call: likeness(out, earlier) < 0.1
      no_part_repeats: likeness(out) < 0.1
  everything_is_dropped:
    args: {query: {shape: [1, 2, 3, 4]}, key: {shape: [1, 2, 5, 4]}, value: {shape: [1, 2, 5, 4]}, dropout_p: 1}
    expect: {data: 0, shape: [1, 2, 3, 4]}
  nan_in_a_short_query:
    doc: Without a batch dim torch takes its plain kernel, which is right for few keys too.
    matrix: {dtype: [float16, float32], keys: [1, 5]}
    args:
      query: {shape: [2, 3, 8], dtype: $dtype, range: [-1, 1], set: {9: nan}}
      key: {shape: [2, $keys, 8], dtype: $dtype, range: [-2, 2]}
      value: {shape: [2, $keys, 8], dtype: $dtype}
    laws:
      only_that_row: all(isnan(out), -1) == any(isnan(query), -1)
  nan_in_a_query_of_one_head:
    doc: From 2.14 on, torch keeps its plain kernel only for two dims.
    matrix: {dtype: [float16, float32], keys: [1, 5]}
    args:
      query: {shape: [3, 8], dtype: $dtype, range: [-1, 1], set: {9: nan}}
      key: {shape: [$keys, 8], dtype: $dtype, range: [-2, 2]}
      value: {shape: [$keys, 8], dtype: $dtype}
    laws:
      only_that_row: all(isnan(out), -1) == any(isnan(query), -1)
  long_masks_and_groups:
    doc: Whole blocks of keys are masked, for some queries or all, while heads share their keys.
    pairwise: true
    matrix:
      lengths: [[1, 1031], [5, 259], [131, 131], [70, 33]]
      heads: [[2, 2], [4, 1], [6, 2]]
      features: [[64, 64], [24, 16]]
      mask: [none, causal, window, left_padding]
      dtype: [float16, float32]
    where: lengths[1] < 1000 or features[0] < 64
    let:
      ahead: $(reshape(range(lengths[0]), [-1, 1]) + max(lengths[1] - lengths[0], 0) - tensor(range(lengths[1])))
      masks:
        window: {data: $((ahead >= 0) & (ahead < 20)), dtype: bool}
        left_padding: {data: "$([[n >= lengths[1] - 9 for n in range(lengths[1])]])", dtype: bool}
    args:
      query: {shape: "$([1, heads[0], lengths[0], features[0]])", dtype: $dtype, range: [-1, 1]}
      key: {shape: "$([1, heads[1], lengths[1], features[0]])", dtype: $dtype, range: [-1, 1]}
      value: {shape: "$([1, heads[1], lengths[1], features[1]])", dtype: $dtype}
      attn_mask: $(null if mask in ['none', 'causal'] else masks[mask])
      is_causal: $(mask == 'causal')
      enable_gqa: true
  float32_mask_for_half_types:
    args:
      query: {shape: [1, 2, 3, 8], dtype: float16, range: [-1, 1]}
      key: {shape: [1, 2, 5, 8], dtype: float16, range: [-1, 1]}
      value: {shape: [1, 2, 5, 8], dtype: float16}
      attn_mask: {data: [0, -1e9, 1, min, -2], shape: [3, 5]}
  bool_mask_on_shared_keys:
    matrix: {dtype: half}
    args:
      query: {shape: [1, 4, 2, 8], dtype: $dtype, range: [-1, 1]}
      key: {shape: [1, 2, 65, 8], dtype: $dtype, range: [-2, 2], layout: expanded}
      value: {shape: [1, 2, 65, 8], dtype: $dtype, layout: expanded}
      attn_mask: {shape: [2, 65], dtype: bool}
      scale: 0.3
      enable_gqa: true
  options_crossed:
    doc: Leading dims broadcast, and the heads that a group shares are the third dim from the end at any rank.
    pairwise: true
    matrix:
      dtype: [half, float32]
      leading:    # of query, key and value
        none: [[], [], []]
        shared_query: [[2], [3, 2], [3, 2]]
        shared_keys: [[3, 2], [2], [2]]
        grouped_without_a_batch: [[4], [2], [2]]
        grouped_in_five_dims: [[2, 1, 4], [2, 1, 2], [2, 1, 2]]
        grouped_apart: [[1, 4], [1, 2], [1, 1]]
      lengths: [[1, 8], [8, 8], [9, 5]]
      mask: [none, causal, added, bool, all_true]
      scale: [null, 0.75]
    let:
      masks:
        added: {shape: $lengths, dtype: $dtype, every: {4: -inf}}
        bool: {shape: $lengths, dtype: bool}
        all_true: {shape: $lengths, dtype: bool, data: 1}
    args:
      query: {shape: "$(leading[0] + [lengths[0], 8])", dtype: $dtype, range: [-1, 1]}
      key: {shape: "$(leading[1] + [lengths[1], 8])", dtype: $dtype, range: [-1, 1]}
      value: {shape: "$(leading[2] + [lengths[1], 8])", dtype: $dtype}
      attn_mask: $(null if mask in ['none', 'causal'] else masks[mask])
      is_causal: $(mask == 'causal')
      scale: $scale
      enable_gqa: $(4 in leading[0])
  causal_dropout:
    doc: The values are the identity, so the result shows that the kept weights are doubled and not normalised again.
    matrix: {dtype: [half, float32]}
    args:
      query: &blank {data: 0, shape: [2, 2, 16, 16], dtype: $dtype}
      key: *blank
      value: {data: "$(eye(16))", shape: [2, 2, 16, 16], dtype: $dtype}
      dropout_p: 0.5
      is_causal: true
    let: {rows: "$(reshape(range(16), [-1, 1]))", past: "$(tensor(range(16)) <= rows)"}
    unspecified:
      - {kind: value, reason: Which weights are kept is random; laws judge it.}
    laws:
      dropped_or_doubled: (out == 0) | past & (abs(out * (rows + 1) - 2) < 0.05)
      about_half_are_kept: 190 < sum(out != 0) < 354
  each_head_size_in_each_phase:
    doc: Kernels are compiled for each head size, and those for a prompt are not those for the next token.
    matrix:
      features: [[32, 32], [40, 40], [48, 48], [64, 64], [72, 72], [80, 80], [96, 96], [112, 112], [128, 128], [160, 160], [192, 128], [256, 256], [512, 512], [32, 64]]
      phase:    # heads of query and key, queries, keys
        next_token: [4, 1, 1, 67]
        prompt: [2, 1, 65, 65]
        masked_chunk: [4, 2, 5, 19]
      dtype: [half, float32]
    where: features[0] < 512 or phase[2] < 65
    args:
      query:    # [batch, positions, heads, features], transposed
        shape: $([1, phase[0], phase[2], features[0]])
        strides: $([phase[0] * phase[2] * features[0], features[0], phase[0] * features[0], 1])
        dtype: $dtype
        range: [-1, 1]
      key: {shape: "$([1, phase[1], phase[3], features[0]])", dtype: $dtype, layout: padded, range: [-2, 2]}
      value: {shape: "$([1, phase[1], phase[3], features[1]])", dtype: $dtype, layout: padded}
      attn_mask: "$({'shape': phase[2:], 'dtype': 'bool'} if phase[2] == 5 else null)"
      is_causal: $(phase[2] == phase[3])
      enable_gqa: true
  each_mask_shape:
    doc: A mask broadcasts over any of the batch, the query's heads, the queries and the keys, also past one block of keys.
    matrix:
      mask_shape: [[3, 67], [1, 67], [4, 3, 67], [4, 1, 67], [1, 1, 1, 67], [1, 1, 3, 67], [1, 4, 1, 67], [1, 4, 3, 67],
                   [2, 1, 1, 67], [2, 1, 3, 67], [2, 4, 1, 67], [2, 4, 3, 67], [2, 1, 3, 1]]
      kind: [bool, added]
      key_heads: [4, 2]
      dtype: [float16, float32]
    args:
      query: {shape: [2, 4, 3, 8], dtype: $dtype, range: [-1, 1]}
      key: {shape: [2, $key_heads, 67, 8], dtype: $dtype, range: [-2, 2]}
      value: {shape: $(shape(key)), dtype: $dtype}
      attn_mask: {shape: $mask_shape, dtype: "$('bool' if kind == 'bool' else dtype)"}
      enable_gqa: $(key_heads < 4)
  masks_that_are_views:
    doc: Models expand a mask over the heads, or slice it from that of the longest sequence.
    pairwise: true
    matrix: {layout: strided, kind: [bool, added], key_heads: [4, 2], keys: [16, 67], dtype: [half, float32]}
    args:
      query: {shape: [2, 4, 3, 8], dtype: $dtype, range: [-1, 1]}
      key: {shape: [2, $key_heads, $keys, 8], dtype: $dtype, range: [-2, 2]}
      value: {shape: $(shape(key)), dtype: $dtype}
      attn_mask: {shape: [2, 4, 3, $keys], dtype: "$('bool' if kind == 'bool' else dtype)", layout: $layout}
      enable_gqa: $(key_heads < 4)
  groups_of_real_models:
    doc: Kernels pack a group's heads into the rows of one tile, which each size of group fills differently.
    matrix:
      heads: [[8, 2], [10, 2], [12, 2], [14, 2], [16, 2], [32, 2], [32, 8], [71, 1]]
      form: {next_token: 1, causal: 5, masked: 3}    # the queries
      dtype: [bfloat16, float32]
    args:
      query: {shape: "$([2, heads[0], form, 16])", dtype: $dtype, range: [-1, 1]}
      key: {shape: "$([2, heads[1], 5 if form == 5 else 19, 16])", dtype: $dtype, range: [-2, 2]}
      value: {shape: $(shape(key)), dtype: $dtype}
      attn_mask: "$({'shape': [1, heads[0], 3, 19], 'dtype': dtype} if form == 3 else null)"
      is_causal: $(form == 5)
      enable_gqa: true
  batches_of_long_sequences:
    doc: Where the keys are split among blocks, each sequence and head must still find its own partial sums and its own padding.
    pairwise: true
    matrix:
      lengths: [[1, 1024], [1, 4099], [4, 300], [7, 1], [64, 77], [128, 128], [129, 129], [197, 197], [160, 64], [512, 512]]
      mask: [none, causal, bool, added]
      heads: [[2, 2], [4, 2]]
      dtype: [float16, float32]
    let:
      masks:
        bool: {shape: "$([2, 1, 1, lengths[1]])", dtype: bool}
        added: {shape: "$([2, 1, 1, lengths[1]])", dtype: $dtype, every: {3: -inf}}
    args:
      query: {shape: "$([2, heads[0], lengths[0], 4])", dtype: $dtype, range: [-1, 1]}
      key: {shape: "$([2, heads[1], lengths[1], 4])", dtype: $dtype, range: [-2, 2]}
      value: {shape: $(shape(key)), dtype: $dtype}
      attn_mask: $(null if mask in ['none', 'causal'] else masks[mask])
      is_causal: $(mask == 'causal')
      enable_gqa: $(heads[0] > 2)
  one_key_is_visible:
    doc: A kernel that skips masked blocks must not skip the block with a single open key.
    matrix: {at: [0, 63, 64, 130], dtype: [float16, float32]}
    args:
      query: {shape: [1, 2, 3, 8], dtype: $dtype, range: [-1, 1]}
      key: {shape: [1, 2, 131, 8], dtype: $dtype, range: [-2, 2]}
      value: {shape: $(shape(key)), dtype: $dtype}
      attn_mask: {data: "$([[n == at for n in range(131)]] * 3)", dtype: bool}
