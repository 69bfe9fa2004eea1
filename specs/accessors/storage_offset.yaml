format: 1
op: storage_offset
signature: storage_offset(Tensor self) -> int
doc: How many elements into its storage the tensor starts.
exact_strides: true
laws:
  is_the_offset: out == offset(self)
use: [accessor_storage_offset]
