format: 1
op: unsafe_chunk
signature:
  - unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]
doc: "`chunk`, without the checks that autograd makes on writes to the pieces."
use:
  - set: brief_moving
    let: {ranks: [1, 2, 3, 4, 5], sizes: short}
    matrix: {dim: [0, -1], chunks: [1, 3, 7]}
    args: {chunks: $chunks, dim: $dim}
  - set: brief_operands
    let: {trials: [float32]}
    args: {self: "$(operands[0])", chunks: 2, dim: -2}
scenarios:
  no_chunks:
    args: {self: {shape: [6]}, chunks: 0}
    raises: chunks must be positive
