format: 1
op: sym_is_contiguous
signature: sym_is_contiguous(Tensor self, MemoryFormat memory_format=0) -> SymBool
doc: The twin of is_contiguous that can stay symbolic. On a real tensor the two agree.
laws:
  is_dense_in_that_order: >-
    out == (rank(self) == 4 and is_dense(self, [0, 2, 3, 1]) if memory_format == 'channels_last'
      else rank(self) == 5 and is_dense(self, [0, 2, 3, 4, 1]) if memory_format == 'channels_last_3d'
      else numel(self) == 0 or is_dense(self))
use: [accessor_is_contiguous]
