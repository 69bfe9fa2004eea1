format: 1
set: attention
doc: >
  softmax(query @ key^T * scale + mask) @ value over [batch, heads, positions, features]. `sizes` is
  the batch, the heads, the queries, the keys and the features.
use:
  - set: crossed_shapes
    let: {dtypes: floating, ranks: [4], sizes: [ones, inner_ones, square, ragged, tiled, many_channels, many_rows], layouts: [contiguous, offset, padded, expanded]}
    matrix: {key_layout: [contiguous, offset, padded, expanded], keys: [1, 5, 67], causal: [false, true]}
    args:
      query: {shape: $shape, dtype: $dtype, layout: $layout, range: [-1, 1]}
      key: {shape: "$(shape[:2] + [keys] + shape[3:])", dtype: $dtype, layout: $key_layout, range: [-1, 1]}
      value: {shape: $(shape(key)), dtype: $dtype}
      is_causal: $causal
  - set: crossed_shapes
    prefix: units_
    sample: 2
    let: {dtypes: [float32], ranks: [4], sizes: [lone_ones], layouts: units}
    args: {query: &one_head {shape: $shape, layout: $layout, range: [-1, 1]}, key: *one_head, value: *one_head, is_causal: false}
scenarios:
  lengths:
    doc: >
      The causal mask starts in the top left corner whatever the lengths: query i sees keys 0 to i.
      Flash kernels work in blocks, and rescale what they have summed at each new one.
    matrix:
      lengths: [[1, 1], [4, 4], [1, 7], [7, 1], [3, 8], [8, 3], [17, 33], [67, 35], [65, 65], [3, 131], [259, 5], [2, 1031]]
      causal: [false, true]
    let: {sizes: "$([2, 2] + lengths + [8])", dtype: float32}
    args:
      query: &query {shape: "$(sizes[:3] + sizes[4:])", dtype: $dtype, range: [-1, 1]}
      key: &key {shape: "$(sizes[:2] + sizes[3:])", dtype: $dtype, range: [-2, 2]}
      value: &value {shape: $(shape(key)), dtype: $dtype}
      is_causal: $causal
  head_sizes:
    doc: The default scale is 1 / sqrt(features), also where a kernel pads the features.
    matrix: {dtype: floating, features: [1, 3, 16, 40, 64, 136], causal: [false, true]}
    let: {sizes: [1, 3, 5, 19, $features]}
    args: {query: *query, key: *key, value: *value, is_causal: $causal}
  long_causal:
    matrix: {dtype: [bfloat16, float32]}
    let: {sizes: [1, 1, 523, 523, 2]}
    args: {query: *query, key: *key, value: *value, is_causal: true}
  scale:
    doc: It replaces the default, and does not apply to the mask.
    matrix: {scale: [null, 0, 1, 0.3, -0.5], masked: [false, true]}
    let: {sizes: [1, 2, 3, 5, 4], dtype: float32}
    args:
      query: *query
      key: *key
      value: *value
      attn_mask: "$({'shape': [3, 5]} if masked else null)"
      scale: $scale
  scale_and_causal:
    let: {sizes: [1, 2, 3, 5, 4], dtype: float32}
    args: {query: *query, key: *key, value: *value, is_causal: true, scale: 0.3}
  added_masks:
    doc: A mask is broadcast over any of its dims.
    matrix:
      dtype: [float16, float32]
      mask_shape: [[3, 19], [1, 19], [3, 1], [2, 2, 3, 19], [2, 1, 3, 19], [1, 2, 3, 19], [2, 1, 1, 19]]
    let: {sizes: [2, 2, 3, 19, 8]}
    args: {query: *query, key: *key, value: *value, attn_mask: {shape: $mask_shape, dtype: $dtype}}
  mask_layouts:
    matrix: {layout: strided}
    let: {sizes: [2, 2, 5, 5, 4], dtype: float32}
    args: {query: *query, key: *key, value: *value, attn_mask: {shape: [2, 2, 5, 5], layout: $layout}}
  masked_keys:
    doc: A running maximum that is still minus infinity after the first block must not make NaN.
    matrix: {dtype: [bfloat16, float32], fill: [-inf, min], hidden: [2, 67, 520], side: [left, right]}
    let: {sizes: [1, 1, 2, $(hidden + 3), 4]}
    args:
      query: *query
      key: *key
      value: *value
      attn_mask:
        data: "$([fill] * hidden + [0] * 3 if side == 'left' else [0] * 3 + [fill] * hidden)"
        shape: $(sizes[2:4])
        dtype: $dtype
  fully_masked_rows:
    doc: A query that may see no key gives zeros, where a plain softmax gives NaN.
    matrix: {dtype: floating, keys: [1, 5, 35]}
    let: {sizes: [1, 2, 3, $keys, 4]}
    args:
      query: *query
      key: *key
      value: *value
      attn_mask: {data: "$([0] * keys + [-inf] * keys + [1] * keys)", shape: [3, $keys], dtype: $dtype}
  large_scores:
    doc: exp overflows unless the maximum is taken off, and the scores here overflow float16.
    matrix: {dtype: floating, sign: [1, -1]}
    args:
      query: {data: $(256 * sign), shape: [1, 1, 2, 4], dtype: $dtype}
      key: {data: "$([x for x in [128, 256, 256, 128, 192] for copy in range(4)])", shape: [1, 1, 5, 4], dtype: $dtype}
      value: *value
  layouts:
    doc: Models pass [batch, positions, heads, features] transposed, and slices of one projection.
    matrix: {form: [heads_inside, one_projection, padded_rows, shared_batch], causal: [false, true]}
    let:
      strides:
        heads_inside: [60, 4, 12, 1]
        one_projection: [180, 4, 36, 1]
        padded_rows: [90, 30, 6, 1]
        shared_batch: [0, 20, 4, 1]
    args:
      query: {shape: [2, 3, 5, 4], strides: "$(strides['heads_inside' if form == 'shared_batch' else form])", range: [-1, 1]}
      key: {shape: [2, 3, 5, 4], strides: "$(strides[form])", offset: 12, range: [-2, 2]}
      value: {shape: [2, 3, 5, 4], strides: "$(strides[form])", offset: 24}
      is_causal: $causal
  attends_to_itself:
    args: {query: {shape: [1, 2, 5, 4], range: [-1, 1]}, key: {same_as: query}, value: {same_as: query}}
    twice: true
  integers:
    let: {sizes: [1, 1, 2, 2, 4], dtype: int64}
    args: {query: *query, key: *key, value: *value}
    raises: the inputs must be floating
  dtypes_differ:
    let: {sizes: [1, 1, 2, 2, 4], dtype: float32}
    args: {query: *query, key: *key, value: {shape: [1, 1, 2, 4], dtype: float64}}
    raises: the inputs are not promoted
  features_differ:
    args: {query: {shape: [1, 1, 2, 4]}, key: {shape: [1, 1, 2, 3]}, value: {shape: [1, 1, 2, 3]}}
    raises: queries and keys must have the same number of features
  nan_stays_in_its_place:
    doc: In a value it spoils one feature of one head.
    let: {sizes: [2, 2, 3, 5, 8], dtype: float32}
    args: {query: *query, key: *key, value: {shape: $(shape(key)), set: {9: nan}}}
  decoding:
    doc: A few queries at a usual head size take a kernel of their own.
    pairwise: true
    matrix: {dtype: [half, float32], queries: [1, 3], features: [64, 96, 128], keys: [19, 64, 192], mask: [[2, 1], [1, 3], [2, 3]]}
    let: {sizes: [2, 3, $queries, $keys, $features]}
    args: {query: *query, key: *key, value: *value, attn_mask: {shape: "$(mask + [queries, keys])", dtype: $dtype}}
  nan_in_the_scores:
    doc: >-
      A row with a NaN score is NaN, and not the zeros of a fully masked row. With fewer than 16 keys,
      torch's own CPU kernel gives zeros.
    matrix: {dtype: floating, operand: [query, key, mask], keys: [16, 19, 67, 523], causal: [false, true]}
    where: not causal or operand == 'query' and keys < 100
    args:
      query: {shape: [1, 2, $(keys if causal else 3), 8], dtype: $dtype, range: [-1, 1], set: "$({1: nan, -1: nan} if operand == 'query' else {})"}
      key: {shape: [1, 2, $keys, 8], dtype: $dtype, range: [-2, 2], set: "$({-1: nan} if operand == 'key' else {})"}
      value: *value
      attn_mask: "$({'shape': [3, keys], 'dtype': dtype, 'set': {-1: nan}} if operand == 'mask' else null)"
      is_causal: $causal
  infinite_value:
    doc: Every query gives it some weight, so one feature of one head is infinite.
    let: {sizes: [1, 2, 3, 19, 8], dtype: float32}
    args: {query: *query, key: *key, value: {shape: $(shape(key)), set: {9: inf}}}
  subnormal_values:
    let: {sizes: [1, 2, 3, 5, 8], dtype: float32}
    args: {query: *query, key: *key, value: {shape: $(shape(key)), range: [$(tiny(dtype) / 2), $(tiny(dtype))]}}
  sizes_of_real_models:
    matrix:
      sizes:
        phi: [1, 2, 9, 33, 80]
        gemma: [1, 2, 9, 33, 256]
        latent: [1, 1, 3, 33, 576]
        clip_text: [1, 2, 77, 77, 64]
        vit: [1, 1, 197, 197, 64]
        many_heads: [3, 40, 1, 9, 16]
        long_context: [1, 1, 1, 8195, 32]
      dtype: [float16, float32]
    args: {query: *query, key: *key, value: *value, scale: "$(0.7 / sqrt(sizes[4]))"}
  keys_around_a_tile:
    doc: The last tile of keys is full, or holds one. Keys and values may be shared by the heads through a stride of 0.
    pairwise: true
    matrix:
      keys: [17, 32, 33, 129, 513]
      form: {plain: [false, false], masked: [true, false], shared: [false, true], masked_and_shared: [true, true]}
      dtype: [half, float32]
    where: dtype != 'bfloat16' or keys < 500
    args:
      query: {shape: [1, 2, 2, 8], dtype: $dtype, range: [-1, 1]}
      key: {shape: [1, 2, $keys, 8], dtype: $dtype, range: [-2, 2], layout: "$('expanded' if form[1] else 'contiguous')"}
      value: {shape: $(shape(key)), dtype: $dtype, layout: "$('expanded' if form[1] else 'contiguous')"}
      attn_mask: "$({'shape': [1, 1, 2, keys], 'dtype': dtype, 'every': {3: -inf}} if form[0] else null)"
      scale: 0.3
  whole_tiles:
    doc: Accelerators and flash kernels skip their bounds checks where the lengths are whole blocks.
    sample: 12
    matrix:
      lengths: [[32, 32], [128, 128], [32, 160], [96, 64]]
      features: [32, 64, 128]
      form: [plain, causal, masked]
      dtype: [half, float32]
    let: {sizes: "$([1, 2] + lengths + [features])"}
    args:
      query: *query
      key: *key
      value: *value
      attn_mask: "$({'shape': [1, 1] + lengths, 'dtype': dtype, 'every': {5: -inf}} if form == 'masked' else null)"
      is_causal: $(form == 'causal')
      scale: 0.125
  scales_crossed:
    doc: A port may take a scale of 0 for none, or the root of a negative one, or apply it to the mask.
    pairwise: true
    matrix: {dtype: [half, float32], scale: [0, 1, -0.5], form: [plain, causal, masked], lengths: [[1, 35], [19, 19]]}
    where: form != 'causal' or scale > 0    # torch's CPU kernel scales the causal mask, and gives NaN
    let: {sizes: "$([1, 2] + lengths + [8])"}
    args:
      query: *query
      key: *key
      value: *value
      attn_mask: "$({'shape': lengths, 'dtype': dtype, 'every': {4: -inf}} if form == 'masked' else null)"
      is_causal: $(form == 'causal')
      scale: $scale
  peak_in_one_block:
    doc: One key outweighs the others by more than exp can hold, so the maximum must be that of all blocks, after scaling.
    pairwise: true
    matrix: {dtype: [float16, float32], at: [0, 300, 522], sign: [1, -1]}
    args:
      query: {data: 1, shape: [1, 1, 2, 4], dtype: $dtype}
      key: {shape: [1, 1, 523, 4], dtype: $dtype, values: small, set: "$({4 * at: 256 * sign})"}
      value: *value
      scale: $(0.5 * sign)
  slices_of_one_projection:
    doc: Each usual head size has kernels of its own, forward and backward, and each must follow the strides.
    pairwise: true
    matrix: {features: [32, 64, 96, 128, 256], dtype: [half, float32], causal: [false, true]}
    let: {packed: {shape: [2, 2, 5, $features], dtype: $dtype, strides: "$([30 * features, features, 6 * features, 1])", range: [-1, 1]}}
    args:
      query: $packed
      key: "$(packed | {'offset': 2 * features})"
      value: "$(packed | {'offset': 4 * features})"
      is_causal: $causal
