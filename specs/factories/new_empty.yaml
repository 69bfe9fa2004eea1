format: 1
op: new_empty
signature:
  - new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
doc: A new contiguous tensor, with the dtype and device of `self`.
unspecified:
  - {kind: value, reason: The memory is not initialised.}
use: [factory_new]
