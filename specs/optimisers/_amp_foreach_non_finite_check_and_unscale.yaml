format: 1
op: _amp_foreach_non_finite_check_and_unscale
signature:
  - _amp_foreach_non_finite_check_and_unscale_(Tensor(a!)[] self, Tensor(b!) found_inf, Tensor inv_scale) -> ()
doc: Multiplies each gradient by `inv_scale`, and sets `found_inf` to 1 if any was not finite.
search: {vary: [layouts], reason: "The other operands are single float32 numbers."}
scenarios:
  gradients:
    in_place: true
    sample: 12
    matrix: {dtype: [float16, float32], value: [1, nan, inf, -inf], before: [0, 1], scale: [1, 0.125], layout: [contiguous, transposed, stepped]}
    args:
      self: [{shape: [3, 23], dtype: $dtype, layout: $layout}, {shape: [1031], dtype: $dtype, set: {-1: $value}}]
      found_inf: {data: [$before]}
      inv_scale: {data: [$scale]}
  scale_in_a_slice:
    in_place: true
    args:
      self: [{shape: [35]}, {shape: [0]}, {shape: [2, 1, 3, 2, 3]}]
      found_inf: {data: 0}
      inv_scale: {data: 0.125, layout: offset}
  several_scales:
    in_place: true
    args: {self: [{shape: [3]}], found_inf: {data: [0]}, inv_scale: {data: [1, 2]}}
    raises: inv_scale must have one element
  unusual_scales:
    in_place: true
    sample: 4
    matrix: {scale: [nan, inf, -0.0, 1e-38]}
    args: {self: [{shape: [35], range: [0.25, 0.75]}], found_inf: {data: [0]}, inv_scale: {data: [$scale]}}
