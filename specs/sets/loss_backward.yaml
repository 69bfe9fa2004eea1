format: 1
set: loss_backward
doc: The gradient of a loss of each element. `grad_output` is 0-d unless nothing was reduced.
let: {domain: null}
use:
  - set: crossed_two
    prefix: unreduced_
    let: {sizes: nonempty, other_domain: $domain}
    rename: {self: grad_output, other: self}
    args: {target: {shape: $shape, dtype: $dtype, range: $domain}, reduction: 0}
  - set: loss
    let: {domain: $domain, targets: {range: $domain}}
    skip: {shapes_differ: it needs a gradient of either shape}
    args: {grad_output: {shape: "$([] if reduction else shape(self))", dtype: $(dtype(self)), values: nonzero}}
  - set: each_operand
    let: {names: [grad_output], shapes: [[5, 7]], subnormal: [grad_output]}
    skip: {one_operand_is_strided: it is there already}
    args:
      grad_output: $(tensors[0])
      self: {shape: [5, 7], dtype: $dtype, range: [0.5, 0.9]}
      target: {shape: [5, 7], dtype: $dtype, range: [0.1, 0.3]}
      reduction: 0
scenarios:
  gradient_layouts:
    matrix: {layout: strided}
    args:
      grad_output: {shape: [4, 4], layout: $layout}
      self: {shape: [4, 4], range: $domain}
      target: {shape: [4, 4], range: $domain}
      reduction: 0
  gradient_does_not_fit:
    args: {grad_output: {shape: [4]}, self: {shape: [3], range: $domain}, target: {shape: [3], range: $domain}, reduction: 0}
    raises: grad_output must have the shape of the loss
  one_order_of_dims:
    doc: A kernel may then walk the storages side by side, and forget the order of the result.
    matrix: {layout: [transposed, permuted, channels_last]}
    args:
      grad_output: {shape: [2, 3, 4, 5], layout: $layout}
      self: &alike {shape: [2, 3, 4, 5], layout: $layout, range: $domain}
      target: *alike
      reduction: 0
    unspecified: {kind: stride, reason: Devices differ in whether the result follows its operands.}
