format: 1
op: hsplit
signature:
  - hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
  - hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
doc: "`tensor_split` along the second dim, or along the only one."
use:
  - {set: splitting_fixed_dim, let: {along: 1, ranks: [1, 2, 3, 4, 5]}}
  - set: brief_operands
    let: {trials: [], shapes: {empty: [[2, 2, 2, 0]]}}
    args: {self: "$(operands[0])", sections: 2}
