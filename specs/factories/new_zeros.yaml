format: 1
op: new_zeros
signature:
  - new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
doc: A new contiguous tensor of zeros, with the dtype and device of `self`.
laws:
  all_zero: shape(out) == size and all(out == 0)
gradients: {of: [], reason: The result does not depend on self.}
use: [factory_new]
