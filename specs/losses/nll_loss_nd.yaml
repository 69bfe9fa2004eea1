format: 1
op: nll_loss_nd
signature:
  - nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=1, SymInt ignore_index=-100) -> Tensor
doc: "`nll_loss` for scores of any rank, as torch.nn calls it."
tolerance:
  ulps: {default: 8, float16: 3, bfloat16: 3}
  reason: The order of the additions is free. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
search: {vary: [layouts], reason: "Each target must be a class."}
gradients: {of: [self], reason: The weights have none.}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal]
      shapes: {usual: [[2, 3, 4, 5]], empty: [[0, 3, 4, 5]], long: [[3, 2, 7, 13]]}
    args: {self: "$(operands[0])", target: {data: 0, shape: "$(sizes[0][:1] + sizes[0][2:])", dtype: int64}, reduction: 0}
scenarios:
  reductions:
    sample: 20
    matrix: {dtype: floating, spatial: [[], [3], [2, 3], [2, 1, 3]], reduction: [0, 1, 2], weighted: [false, true], ignored: [-100, 2], layout: [contiguous, transposed, stepped]}
    args:
      self: {shape: "$([7, 5] + spatial)", dtype: $dtype, range: [-4, -0.25], layout: $layout}
      target: {shape: "$([7] + spatial)", dtype: int64, range: [0, 4], set: {1: $ignored}}
      weight: "$({'shape': [5], 'dtype': dtype, 'values': 'positive'} if weighted else null)"
      reduction: $reduction
      ignore_index: $ignored
  one_sample:
    args: {self: {shape: [5]}, target: {data: 3, dtype: int64}}
  target_does_not_fit:
    args: {self: {shape: [2, 3, 4, 5]}, target: {data: 0, shape: [3, 4, 5], dtype: int64}}
    raises: there is one target for each sample and position
  ignored_class_at_either_end:
    doc: Padding is often class 0, which a port takes for no `ignore_index` at all.
    sample: 12
    matrix: {dtype: [half, float32], spatial: [[], [4], [2, 3], [2, 1, 3]], reduction: [0, 1, 2], ignored: [0, 3]}
    args:
      self: {shape: "$([4, 4] + spatial)", dtype: $dtype, range: [-4, -0.25]}
      target: {shape: "$([4] + spatial)", dtype: int64, range: [0, 3], set: {0: 1, 1: $ignored}}
      weight: {shape: [4], dtype: $dtype, values: positive}
      reduction: $reduction
      ignore_index: $ignored
