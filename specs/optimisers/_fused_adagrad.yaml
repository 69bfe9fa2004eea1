format: 1
op: _fused_adagrad
signature:
  - _fused_adagrad(Tensor[] self, Tensor[] grads, Tensor[] state_sums, Tensor[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] state_sums_out, Tensor[] state_steps_out)
  - _fused_adagrad_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor(d!)[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()
  - _fused_adagrad.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] state_sums_out)
  - _fused_adagrad_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()
doc: One step of Adagrad, at the rate `lr / (1 + (step - 1) * lr_decay)`. eps is added after the root.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  scale: "4"
  reason: Several operations on terms of about 4, fused or not. Half types work in float32.
use:
  - set: optimiser
    let: {tensor_rate: true}
    args:
      state_sums: "$([t | {'values': 'positive'} for t in tensors])"
      state_steps: "$([{'data': [1, 7, 1000][n % 3]} for n in range(len(tensors))])"
      lr: 0.1
      lr_decay: 0.125
      weight_decay: $decay
      eps: 0.01
      maximize: $maximize
