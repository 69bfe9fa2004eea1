format: 1
set: optimiser
doc: >
  One step of a fused optimiser, in place, on the parameters `self` with the gradients `grads`. The
  spec works out its state from the variable `tensors`, and passes `maximize` and `decay` on.
let: {tensor_rate: false}    # whether it has overloads that take `lr` in a tensor
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    in_place: true
    pairwise: true
    matrix:
      dtype: floating
      size_class: [inner_ones, ragged, tiled, wide_rows, many_rows]
      rank: [1, 2, 3, 4, 5]
      layout: [contiguous, offset, transposed, channels_last]
    let:
      tensors: [{shape: "$(shape_of(size_class, rank))", dtype: $dtype, layout: $layout}]
      maximize: false
      decay: 0.25
    args: {self: $tensors, grads: $tensors}
  step:
    in_place: true
    matrix: {dtype: [float32, float64], maximize: [false, true], decay: [0, 0.25]}
    let: {tensors: "$([{'shape': s, 'dtype': dtype} for s in [[3, 13], [], [5]]])"}
    args: &call {self: $tensors, grads: $tensors}
  half_types:
    doc: They are worked on in float32.
    in_place: true
    matrix: {dtype: half}
    let: {tensors: [{shape: [37], dtype: $dtype}], maximize: false, decay: 0.25}
    args: *call
  lists:
    in_place: true
    matrix: {shapes: {many: "$([[1 + n % 3] for n in range(41)])", long: [[65539], [0], [5]]}}
    let: {tensors: "$([{'shape': s} for s in shapes])", maximize: false, decay: 0.25}
    args: *call
  dense_layouts:
    doc: torch requires a parameter, its gradient and its state to lie alike.
    in_place: true
    matrix: {layout: [transposed, offset, channels_last]}
    let: {tensors: [{shape: [2, 3, 4, 4], layout: $layout}], maximize: false, decay: 0.25}
    args: *call
  scaled_gradients:
    doc: The gradients are divided by `grad_scale` and stored so. If `found_inf` is 1, nothing changes.
    in_place: true
    matrix: {found: [0, 1], maximize: [false, true]}
    let: {tensors: [{shape: [19]}], decay: 0.25}
    args: {self: $tensors, grads: $tensors, grad_scale: {data: 4}, found_inf: {data: $found}}
  on_copies:
    let: {tensors: [{shape: [19]}, {shape: [2, 3]}], maximize: false, decay: 0.25}
    args: *call
  gradient_not_finite:
    doc: It spoils its own element, and no other.
    in_place: true
    matrix: {value: [nan, inf]}
    let: {tensors: [{shape: [35]}], maximize: false, decay: 0.25}
    args: {self: $tensors, grads: [{shape: [35], set: {3: $value, -1: $value}}]}
  lists_differ_in_length:
    in_place: true
    let: {tensors: [{shape: [3]}, {shape: [2]}], maximize: false, decay: 0.25}
    args: {self: $tensors, grads: [{shape: [3]}]}
    raises: each parameter needs a gradient
  copies_of_any_tensor:
    doc: The form that returns copies, on parameters that are strided, long, in float64 or not finite.
    matrix:
      parameter:
        transposed: {shape: [5, 7], layout: transposed}
        offset: {shape: [35], layout: offset}
        long: {shape: [515], dtype: float64}
        not_finite: {shape: [35], set: {3: nan, 4: inf}}
    let: {tensors: [$parameter], maximize: false, decay: 0}
    args: *call
    unspecified:
      # The mask is for a list of one tensor. Naming `tensors` keeps it from a search's other lists.
      - {kind: value, where: "isinf(grads[0]) & (len(tensors) == 1)", reason: "For a running mean, a GPU subtracts the gradient from itself."}
  infinite_parameter:
    doc: It stays infinite after a finite step.
    let: {tensors: [{shape: [35]}], maximize: false, decay: 0}
    args: {self: [{shape: [35], set: {4: inf}}], grads: $tensors}
  skipped_step_keeps_every_bit:
    doc: With `found_inf`, the copies equal the inputs.
    let: {tensors: [{shape: [35], set: {0: -0.0, 1: subnormal, 2: -subnormal}}], maximize: false, decay: 0.25}
    args: {self: $tensors, grads: $tensors, grad_scale: {data: 4}, found_inf: {data: 1}}
    tolerance: []
  options_in_half_types:
    doc: Their kernel is written apart, and must heed the same options.
    in_place: true
    sample: 8
    matrix: {dtype: half, maximize: [false, true], decay: [0, 0.25]}
    let: {tensors: [{shape: [37], dtype: $dtype}, {shape: [2, 3], dtype: $dtype}]}
    args: *call
  rate_in_a_tensor:
    doc: A scheduler passes it so to a captured graph, and another overload reads it.
    in_place: true
    sample: 5
    where: tensor_rate
    matrix: &rates {dtype: [float32, float64], maximize: [false, true], decay: [0, 0.25]}
    let: &two {tensors: [{shape: [19], dtype: $dtype}, {shape: [2, 3], dtype: $dtype}]}
    args: &tensor_rate {self: $tensors, grads: $tensors, lr: {data: 0.125}}
  rate_in_a_tensor_on_copies:
    sample: 5
    where: tensor_rate
    matrix: *rates
    let: *two
    args: *tensor_rate
