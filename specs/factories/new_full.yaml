format: 1
op: new_full
signature:
  - new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
doc: A new contiguous tensor of one value, with the dtype and device of `self`.
gradients: {of: [], reason: The result does not depend on self.}
use:
  - {set: factory_new, args: {fill_value: 1}}
  - {set: factory_telltale, args: {self: {shape: [1], dtype: $dtype}, size: [3]}}
