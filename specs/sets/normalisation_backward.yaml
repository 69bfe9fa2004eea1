format: 1
set: normalisation_backward
doc: >
  What the gradients of group and layer normalisation share. `mean` and `rstd` are the input's own,
  for an eps of 0.5; the input holds whole numbers, so they are the same on every machine.
let:
  features: []      # the shape of weight
  statistics: []    # the shape of mean and rstd
  layouts: strided
scenarios:
  shapes:
    matrix:
      shape: [[3, 6], [3, 6, 1], [1, 6, 5], [2, 6, 3, 4], [2, 6, 2, 1, 3], [67, 6, 2], [2, 6, 131]]
    let:
      dtype: float32
      gradient_layout: contiguous
      layout: contiguous
      weighted: true
      mask: [true, true, true]
    args: &call
      grad_out: {shape: $shape, dtype: $dtype, layout: $gradient_layout}
      input: {shape: $shape, dtype: $dtype, layout: $layout, values: small}
      mean:
        shape: $statistics
        dtype: $dtype
        data: $(mean(reshape(input, [prod(statistics), -1]), 1))
      rstd:
        shape: $statistics
        dtype: $dtype
        data: >-
          $(1 / sqrt(0.5 + mean(reshape(input * input, [prod(statistics), -1]), 1)
                     - ravel(mean * mean)))
      weight: "$({'shape': features, 'dtype': dtype} if weighted else null)"
      output_mask: $mask
  vector_tails:
    matrix: {dtype: floating, length: [7, 16, 35]}
    let:
      shape: [2, 6, $length]
      gradient_layout: contiguous
      layout: contiguous
      weighted: true
      mask: [true, true, true]
    args: *call
  masks:
    doc: A gradient that is not asked for is absent.
    matrix: {for_input: [false, true], for_weight: [false, true], for_bias: [false, true]}
    let:
      mask: [$for_input, $for_weight, $for_bias]
      shape: [2, 6, 5]
      dtype: float32
      gradient_layout: contiguous
      layout: contiguous
      weighted: true
    args: *call
  no_weight:
    matrix: {dtype: [bfloat16, float32]}
    let:
      shape: [2, 6, 5]
      gradient_layout: contiguous
      layout: contiguous
      weighted: false
      mask: [true, false, false]
    args: *call
  layouts:
    matrix: {layout: $layouts}
    let:
      shape: [2, 6, 3, 4]
      dtype: float32
      gradient_layout: $layout
      weighted: true
      mask: [true, true, true]
    args: *call
