format: 1
set: optimiser_adam
doc: What Adam and AdamW share. Each parameter has its own count of steps, which includes this one.
let: {tensor_rate: false}
use:
  - set: optimiser
    let: {tensor_rate: $tensor_rate}
    matrix: {amsgrad: [false, true]}
    skip: {gradient_not_finite: see below}
    args: &state
      exp_avgs: $tensors
      exp_avg_sqs: &squares "$([t | {'range': [4, 16]} for t in tensors])"
      max_exp_avg_sqs: "$([t | {'range': [4, 16]} for t in tensors] if amsgrad else [])"
      state_steps: "$([{'data': [1, 7, 1000][n % 3]} for n in range(len(tensors))])"
      lr: 0.1
      beta1: 0.8
      beta2: 0.95
      weight_decay: $decay
      eps: 0.01
      amsgrad: $amsgrad
      maximize: $maximize
scenarios:
  first_step:
    doc: eps is added after the root and its bias correction. It alone keeps a zero gradient from 0 / 0.
    in_place: true
    matrix: {gradient: [1, 1e-8], lr: {number: 0.5, tensor: {data: 0.5}}}
    args:
      self: [{shape: [19]}]
      grads: [{shape: [19], range: [$(-gradient), $gradient], set: {0: 0}}]
      exp_avgs: [{shape: [19], data: 0}]
      exp_avg_sqs: [{shape: [19], data: 0}]
      max_exp_avg_sqs: []
      state_steps: [{data: 1}]
      lr: $lr
      beta1: 0.9
      beta2: 0.999
      weight_decay: 0
      eps: 1e-8
      amsgrad: false
      maximize: false
  nan_gradient:
    doc: It spoils its own element, and no other. With amsgrad torch's kernels disagree on its maximum.
    in_place: true
    let: {tensors: [{shape: [35]}], maximize: false, decay: 0.25, amsgrad: false}
    args:
      <<: *state
      self: $tensors
      grads: [{shape: [35], set: {3: nan, -1: nan}}]
  infinite_gradient:
    doc: The mean becomes infinite. A GPU's formula subtracts the gradient from itself, and gives NaN.
    requires: cpu
    in_place: true
    matrix: {amsgrad: [false, true]}
    let: {tensors: [{shape: [35]}], maximize: false, decay: 0.25}
    args:
      <<: *state
      self: $tensors
      grads: [{shape: [35], set: {3: inf, -1: inf}}]
