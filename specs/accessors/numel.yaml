format: 1
op: numel
signature: numel(Tensor self) -> int
doc: The number of elements, which is the product of the sizes.
laws:
  is_the_product_of_the_sizes: out == prod(shape(self))
use:
  - accessor_numel
  - {set: huge, let: {arrangement: expanded}}
