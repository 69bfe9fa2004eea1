format: 1
set: activation_backward
doc: The gradient of a function of each element, from `grad_output` and the function's input or result.
let:
  dtypes: floating
  domain: null    # [low, high] of `self`
  kinks: [0]      # where one piece of the function meets the next
  reaches: [1e-4, 1, 12, 100, 60000]
use:
  - {set: crossed_two, let: {dtypes: $dtypes, domain: $domain}, rename: {other: grad_output}}
scenarios:
  dtypes:
    matrix: {dtype: $dtypes, shape: [[], [0], [5], [3, 23], [1031]]}
    args: &call
      grad_output: {shape: $shape, dtype: $dtype}
      self: {shape: $shape, dtype: $dtype, range: $domain}
  lengths:
    matrix: {dtype: [float32], shape: [[8], [17], [33], [64], [129], [4099], [65539], [2, 1, 3, 2, 2]]}
    args: *call
  layouts:
    doc: A gradient is expanded after a sum, and seldom lies as the saved tensor does.
    matrix: {gradient_layout: all, layout: all}
    where: layout == gradient_layout or 'contiguous' in [layout, gradient_layout]
    args:
      grad_output: {shape: [2, 3, 4, 4], layout: $gradient_layout}
      self: {shape: [2, 3, 4, 4], layout: $layout, range: $domain}
  gradient_of_a_sum:
    args:
      grad_output: {shape: [3, 19], strides: [0, 0]}
      self: {shape: [3, 19], range: $domain}
  around_the_kinks:
    doc: Which side owns the point itself is where ports differ.
    matrix: {dtype: floating, steps: [-1, 0, 1]}
    args:
      grad_output: {shape: [35], dtype: $dtype, values: nonzero}
      self: {data: "$([next_up(x, dtype, steps) for x in kinks])", shape: [35], dtype: $dtype}
  magnitudes:
    matrix: {dtype: floating, reach: $reaches}
    args:
      grad_output: {shape: [67], dtype: $dtype}
      self: {shape: [67], dtype: $dtype, range: [$(-reach), $reach]}
  gradient_not_finite:
    doc: Selecting zero drops it, and multiplying by zero makes NaN of it.
    matrix: {dtype: [float16, float32], value: [nan, inf]}
    args:
      grad_output: {shape: [35], dtype: $dtype, data: $value}
      self: {shape: [35], dtype: $dtype, range: $domain}
  nan_input:
    matrix: {dtype: [float16, float32]}
    args:
      grad_output: {shape: [67], dtype: $dtype}
      self: {shape: [67], dtype: $dtype, data: [nan, 0.5]}
  shapes_differ:
    args: {grad_output: {shape: [3]}, self: {shape: [4], range: $domain}}
    raises: the gradient must fit the saved tensor
  subnormal_gradient:
    matrix: {dtype: [float32, float64]}
    args:
      grad_output: {shape: [35], dtype: $dtype, range: [$(-tiny(dtype)), $(tiny(dtype))]}
      self: {shape: [35], dtype: $dtype, range: [0.75, 0.875]}
