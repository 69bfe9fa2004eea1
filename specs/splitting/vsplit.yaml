format: 1
op: vsplit
signature:
  - vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
  - vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
doc: "`tensor_split` along the first dim of at least two."
use:
  - splitting_fixed_dim
  - set: brief_operands
    let: {trials: [], shapes: {empty: [[2, 2, 2, 0]]}}
    args: {self: "$(operands[0])", sections: 2}
