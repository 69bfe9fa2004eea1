format: 1
op: new_ones
signature:
  - new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
doc: A new contiguous tensor of ones, with the dtype and device of `self`.
laws:
  all_one: shape(out) == size and all(out == 1)
gradients: {of: [], reason: The result does not depend on self.}
use: [factory_new]
