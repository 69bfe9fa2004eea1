format: 1
op: _fused_sgd
signature:
  - _fused_sgd(Tensor[] self, Tensor[] grads, Tensor[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] momentum_buffer_list_out)
  - _fused_sgd_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()
  - _fused_sgd.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] momentum_buffer_list_out)
  - _fused_sgd_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()
doc: >
  One step of gradient descent. The first step copies the gradient into the momentum buffer, without
  dampening. Nesterov's form steps along the gradient plus `momentum` times the new buffer.
tolerance:
  ulps: 4
  scale: "4"
  reason: Sums of terms up to 4 in size, which may be fused.
search:
  where: dtype(self[0]) in ['float32', 'float64']
  reason: torch's own results in the half types do not repeat.
use:
  - set: optimiser
    let: {tensor_rate: true}
    skip: {half_types: torch's vector kernel and its scalar kernel give different results.}
    where: "'dtype' not in tensors[0] or tensors[0].dtype in ['float32', 'float64']"
    matrix: {form: [plain, momentum, dampened, nesterov, first_step]}
    args:
      momentum_buffer_list: $([] if form == 'plain' else tensors)
      weight_decay: $decay
      momentum: $(0 if form == 'plain' else 0.9)
      lr: 0.1
      dampening: $(0.25 if form in ['dampened', 'first_step'] else 0)
      nesterov: $(form == 'nesterov')
      maximize: $maximize
      is_first_step: $(form == 'first_step')
scenarios:
  first_nesterov_step:
    doc: The buffer starts as the gradient with its decay, and the step already looks ahead.
    in_place: true
    matrix: {maximize: [false, true], decay: [0, 0.25]}
    let: {tensors: [{shape: [35]}]}
    args: {self: $tensors, grads: $tensors, momentum_buffer_list: $tensors, weight_decay: $decay, momentum: 0.9, lr: 0.1, dampening: 0, nesterov: true, maximize: $maximize, is_first_step: true}
