format: 1
set: crossed_normalisation
doc: As `crossed`, for batch, group and layer normalisation.
let:
  ranks: [2, 3, 4, 5]
  layouts: crossed
  feature_layouts: [contiguous, stepped, offset, expanded]
  features: $(shape[1:2])                # the shape of weight and bias
  count: $(prod(shape) / shape[1])       # the elements behind each mean
use:
  - &crossing
    set: crossed
    let: {dtypes: floating, ranks: $ranks, sizes: nonempty, layouts: $layouts, values: small}
    rename: {self: input}
    matrix: {given: [both, weight, neither], weight_layout: $feature_layouts}
    where: given != 'neither' or weight_layout == 'contiguous'
    args:
      weight: >-
        $({'shape': features, 'dtype': dtype, 'layout': weight_layout, 'range': [-1, 1]}
        if given != 'neither' else null)
      bias: "$({'shape': features, 'dtype': dtype, 'range': [-1, 1]} if given == 'both' else null)"
      eps: 0.5
    tolerance:
      - ulps: {default: 8, float16: 2, bfloat16: 2}
        scale: 4 * (1 if dtype in ['float16', 'bfloat16'] else max(1, count / 32))
        reason: >-
          Scale and shift may be folded, which rounds at the size of the input, here up to 4. The
          error of a running sum grows with its length.
    unspecified:
      - kind: stride
        where: layout not in ['contiguous', 'offset'] and (layout != 'channels_last' or 1 in shape)
        reason: For other strides torch guesses at a memory format, and its devices guess differently.
  - {<<: *crossing, set: crossed_slices}
  - {<<: *crossing, set: crossed_rows}
  - {<<: *crossing, set: crossed_units}
  - {<<: *crossing, set: crossed_vast}
