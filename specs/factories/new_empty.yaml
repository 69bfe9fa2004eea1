format: 1
op: new_empty
signature:
  - new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - new_empty.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
doc: A new contiguous tensor, with the dtype and device of `self`.
unspecified:
  - {kind: value, reason: The memory is not initialised.}
use: [factory_new]
