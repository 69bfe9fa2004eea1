format: 1
set: crossed_convolution
doc: As `crossed`, for a convolution and its gradient. Whole numbers add up exactly in any order.
use:
  - &crossing
    set: crossed
    let: {dtypes: floating, ranks: [3, 4, 5], values: small}
    rename: {self: input}
    matrix:
      window:    # kernel, stride, padding, dilation
        pointwise: [1, 1, 0, 1]
        same: [3, 1, 1, 1]
        strided: [3, 2, 1, 1]
        dilated: [2, 1, 1, 2]
      outputs: [1, 2, 17, depthwise]
      transposed: [false, true]
      weight_layout: crossed
    where: >-
      (shape[1] < 100 or outputs != 'depthwise') and (shape[1] < 100 or window[0] == 1)
      and (prod(shape) < 1100 or outputs != 17)
    args:
      weight:
        shape: >-
          $(([shape[1], 1] if outputs == 'depthwise' else [shape[1], outputs] if transposed
             else [outputs, shape[1]]) + window[:1] * (rank - 2))
        dtype: $dtype
        layout: $weight_layout
        values: small
      stride: $(window[1:2] * (rank - 2))
      padding: $(window[2:3] * (rank - 2))
      dilation: $(window[3:] * (rank - 2))
      transposed: $transposed
      output_padding: $([0] * (rank - 2))
      groups: $(shape[1] if outputs == 'depthwise' else 1)
    unspecified:
      - kind: stride
        where: not (is_dense(input) and is_dense(weight)) or 1 in shape[1:] + shape(weight)[1:]
        reason: The memory format of the result depends on which library torch picks.
  - {<<: *crossing, set: crossed_slices}
  - {<<: *crossing, set: crossed_units}
