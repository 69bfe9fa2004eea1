format: 1
op: diff
signature:
  - diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
doc: The differences of neighbours along `dim`, taken `n` times, after `prepend` and `append` are joined on. For bools it is the exclusive or.
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
use:
  - {set: crossed, let: {ranks: [1, 2, 3, 4, 5], sizes: short}, matrix: {dim: [0, -1], n: [1, 2, 9]}, args: {n: $n, dim: $dim}}
  - {set: every_value, let: {dtypes: [int64, float32, float64]}}
scenarios:
  with_both_ends:
    matrix: {n: [0, 1, 2]}
    args: {self: {shape: [2, 3]}, n: $n, prepend: {shape: [2, 1]}, append: {shape: [2, 2], layout: transposed}}
  zero_dim:
    args: {self: {shape: []}}
    raises: the input needs a dim
  values_at_the_ends:
    args: {self: {data: [[1, 1], [inf, 2]]}, dim: -2}
    expect: [[inf, 1]]
  one_end_of_another_dtype:
    matrix: {end: [prepend, append]}
    let: {more: {shape: [2, 3], values: small}}
    args:
      self: {shape: [4, 3], dtype: int32}
      n: 3
      dim: 0
      prepend: $(more if end == 'prepend' else null)
      append: $(more if end == 'append' else null)
  both_ends_on_each_path:
    sample: 5
    matrix: {dtype: [bool, uint8, float16, float32], dim: [0, 1, -1], n: [1, 2], layout: [contiguous, transposed]}
    args: {self: &cube {shape: [4, 4, 4], dtype: $dtype, layout: $layout, values: small}, n: $n, dim: $dim, prepend: *cube, append: *cube}
  ends_of_other_lengths:
    doc: With `n` at 0, torch joins neither end on.
    pairwise: true
    matrix: {dtype: [int64, bfloat16], dim: [0, 1, 2], n: [0, 1, 2], before: [0, 1, 2], after: [0, 1]}
    let: {ends: "$([{'shape': [size if d == dim else 3 for d in range(3)], 'dtype': dtype, 'values': 'small'} if size else null for size in [before, after]])"}
    args: {self: {shape: [3, 3, 3], dtype: $dtype, values: small}, n: $n, dim: $dim, prepend: "$(ends[0])", append: "$(ends[1])"}
  each_order_with_each_end:
    doc: The ends are joined on once, and not before each round.
    matrix: {n: [1, 2, 3], ends: [none, front, back, both], dim: [0, -1]}
    let: {end: {shape: "$([4, 1] if dim else [1, 5])", values: small}}
    args:
      self: {shape: [4, 5], values: small}
      n: $n
      dim: $dim
      prepend: $(end if ends in ['front', 'both'] else null)
      append: $(end if ends in ['back', 'both'] else null)
