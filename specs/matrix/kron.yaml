format: 1
op: kron
signature:
  - kron(Tensor self, Tensor other) -> Tensor
doc: The Kronecker product, in which each element of `self` scales a block that is `other`.
unspecified:
  - {kind: signed_zero, where: is_complex(out), reason: The sign of a zero part follows from the formula.}
  - {kind: stride, reason: It follows from how torch broadcasts the two.}
search: {vary: [dtypes, ranks, layouts], reason: The sizes multiply.}
use:
  - set: crossed
    let: {dtypes: numeric, sizes: [zero_dim, empty, inner_ones, square, ragged], layouts: [contiguous, offset, stepped], values: small}
    matrix: {block: [[], [3], [2, 3], [2, 1, 2]]}
    args: {other: {shape: $block, dtype: $dtype, values: small}}
  - {set: every_value, let: {dtypes: [int64, floating]}, args: {other: {data: [[1, -2]], dtype: $dtype}}}
  - {set: each_operand, let: {names: [self, other], shapes: [[2, 3], [3, 2]], layouts: [stepped, offset]}, args: {self: "$(tensors[0])", other: "$(tensors[1])"}}
  - {set: mixed_dtypes, let: {shapes: [[2, 3], [3, 2]]}, args: {self: "$(tensors[0])", other: "$(tensors[1])"}}
scenarios:
  example:
    args: {self: {data: [[1, 10]]}, other: {data: [[1, 2], [3, 4]]}}
    expect: [[1, 2, 10, 20], [3, 4, 30, 40]]
  both_transposed:
    doc: torch refuses some calls in which only one is.
    args: {self: {shape: [2, 3], layout: transposed}, other: {shape: [3, 2], layout: transposed}}
