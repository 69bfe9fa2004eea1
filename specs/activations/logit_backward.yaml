format: 1
op: logit_backward
signature:
  - logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor
doc: "`grad_output / (self * (1 - self))`. Outside [eps, 1 - eps] it is zero, or NaN without `eps`."
tolerance: {ulps: {default: 4, float16: 3, bfloat16: 3}, reason: "A difference, a product and a quotient. torch rounds each step in half types."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [ranks, sizes, layouts], reason: "torch's scalar and vector kernels disagree at -0.0 and at NaN."}
use:
  - {set: crossed_two, sample: 24, let: {sizes: short, domain: [0.05, 0.95]}, rename: {other: grad_output}, matrix: {eps: [null, 0.25]}, args: {eps: $eps}}
  - set: brief_operands
    let: {trials: [nan_element, infinite_element, subnormal]}
    args: {grad_output: "$(operands[0])", self: {data: 0.5, shape: [5, 7]}}
scenarios:
  ends:
    matrix: {eps: [null, 0.25]}
    args: {grad_output: {shape: [35], values: nonzero}, self: {data: [-1, 0, 0.25, 0.5, 0.75, 1, 2], shape: [35]}, eps: $eps}
  shapes_differ:
    args: {grad_output: {shape: [3]}, self: {data: 0.5, shape: [4]}}
    raises: the gradient must fit the saved tensor
