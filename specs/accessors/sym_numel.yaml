format: 1
op: sym_numel
signature: sym_numel(Tensor self) -> SymInt
doc: The twin of numel that can stay symbolic. On a real tensor the two agree.
laws:
  is_the_product_of_the_sizes: out == prod(shape(self))
use:
  - accessor_numel
  - {set: huge, let: {arrangement: expanded}}
