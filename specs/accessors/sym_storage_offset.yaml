format: 1
op: sym_storage_offset
signature: sym_storage_offset(Tensor self) -> SymInt
doc: The twin of storage_offset that can stay symbolic. On a real tensor the two agree.
exact_strides: true
laws:
  is_the_offset: out == offset(self)
use: [accessor_storage_offset]
