format: 1
op: repeat
signature:
  - repeat(Tensor self, SymInt[] repeats) -> Tensor
  - repeat.out(Tensor self, SymInt[] repeats, *, Tensor(a!) out) -> Tensor(a!)
doc: >-
  Tiles the whole of `self` along each dim, into new memory. Extra entries of `repeats` make new
  leading dims.
laws:
  sizes_multiply: >-
    shape(out) == [a * b for a, b in zip([1] * (len(repeats) - rank(self)) + shape(self), repeats)]
use:
  - {set: crossed_out, let: {sizes: "$([2 * shape[0]] + shape[1:])"}, args: {repeats: "$([2] + [1] * (rank - 1))"}}
  - set: shape
    args: {repeats: '$([2 if d in [0, len(shape) - 1] else 1 for d in range(len(shape))])'}
  - set: shape_out
    args: {self: {shape: [1, 2], dtype: $dtype}, repeats: [3, 2]}
  - set: crossed
    matrix: {along: [first, last, new]}
    where: along == 'new' or rank > 0
    args:
      repeats: "$([1] * (rank - 1) + [2] if along == 'last' else [2] + [1] * (rank - (along == 'first')))"
  - {set: large, args: {repeats: [1, 2]}}
  - set: broadcast_patterns
    let: {partners: [whole], sides: [left]}
    args: {self: {shape: $left, dtype: $dtype}, repeats: "$([whole // part for whole, part in zip(right, left)])"}
  - set: broadcast_patterns
    let: {partners: [whole], sides: [left]}
    prefix: doubled_
    args: {self: {shape: $right, dtype: $dtype}, repeats: "$([2 - keeps for keeps in kept])"}
scenarios:
  tiles_and_does_not_interleave:
    args: {self: {data: [1, 2]}, repeats: [2, 2]}
    expect: [[1, 2, 1, 2], [1, 2, 1, 2]]
  counts:
    matrix:
      dtype: [int16, float32]
      shape: [[], [3], [2, 3], [1, 3], [0, 2]]
      repeats: [[1, 1], [3, 1], [1, 5], [2, 3], [0, 2], [2, 0], [1, 1, 1], [2, 1, 3], [2, 1, 2, 1, 3, 2]]
    args: {self: {shape: $shape, dtype: $dtype}, repeats: $repeats}
    expect: {view_of: nothing}
  once_is_still_a_contiguous_copy:
    matrix: {layout: all}
    args: {self: {shape: [2, 3, 2, 2], layout: $layout}, repeats: [1, 1, 1, 1]}
    expect: {strides: [12, 4, 2, 1], view_of: nothing}
  many_times:
    matrix: {times: [17, 257, 4099]}
    args: {self: {shape: [3]}, repeats: [$times]}
  too_few_repeats:
    matrix: {repeats: [[], [2]]}
    args: {self: {shape: [2, 3]}, repeats: $repeats}
    raises: every dim needs a count
  negative_count:
    matrix: {repeats: [[-1, 1], [2, -2], [-1, 1, 1]]}
    args: {self: {shape: [2, 3]}, repeats: $repeats}
    raises: counts cannot be negative
  every_choice_of_three_dims:
    doc: Ports copy whole rows or planes, depending on which dims are repeated.
    matrix: {a: [1, 2], b: [1, 3], c: [1, 2], dtype: [int64, float16, float32]}
    args: {self: {shape: [2, 3, 4], dtype: $dtype}, repeats: [$a, $b, $c]}
