format: 1
op: repeat_interleave
signature:
  - repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
  - repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
  - repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor
doc: Repeats each slice along `dim` where it stands. Without `dim`, `self` is flattened.
search: {vary: [dtypes, ranks, sizes, layouts], reason: A count is a size.}
use:
  - {set: crossed_dim, matrix: {times: [1, 2, 3]}, args: {repeats: $times}}
  - set: crossed_dim
    prefix: listed_
    let: {sizes: [square, ragged, many_rows]}
    matrix: {count_dtype: [int32, int64], count_layout: [contiguous, stepped, expanded]}
    args: {repeats: {shape: ["$(shape[dim])"], dtype: $count_dtype, layout: $count_layout, range: [0, 3]}}
  - {set: every_value, args: {repeats: 2, dim: -2}}
  - {set: rare_shapes, args: {repeats: 2}}
  - {set: large, args: {repeats: 2, dim: 0}}
scenarios:
  example:
    args: {self: {data: [[1, 2], [3, 4]], layout: transposed}, repeats: 2}
    expect: [1, 1, 2, 2, 3, 3, 4, 4]
  positions:
    matrix: {dtype: [int32, int64]}
    args: {repeats: {data: [2, 0, 1], dtype: $dtype}}
    expect: {data: [0, 0, 2], dtype: $dtype}
  bad_counts:
    matrix: {counts: [[1, -1, 1], [1, 2]]}
    args: {self: {shape: [3]}, repeats: {data: $counts, dtype: int64}, dim: 0}
    raises: each slice needs a count of 0 or more
  output_size:
    args: {self: {shape: [3]}, repeats: {data: [2, 0, 3], dtype: int64}, output_size: 5}
  wrong_output_size:
    args: {self: {shape: [3]}, repeats: {data: [2, 0, 3], dtype: int64}, output_size: 4}
    raises: output_size must be the sum of the counts
  many_repeats:
    matrix: {count: [8, 67, 300]}
    args: {self: {shape: [2, 3]}, repeats: $count, dim: 1}
  counts:
    doc: One count serves every slice, and without a dim the input is flattened.
    pairwise: true
    matrix:
      form:
        none: [0, 1]
        zero_dim: [{data: 2, dtype: int64}, 0]
        one_for_all: [{data: [3], dtype: int64}, -1]
        flattened: [{data: [0, 2, 1, 0, 0, 3], dtype: int64}, null]
        all_zero: [{data: [0, 0], dtype: int64}, 0]
        long_runs: [{data: [1031, 0, 67], dtype: int32}, 1]
      dtype: [float32]
      layout: [transposed]
    args: {self: {shape: [2, 3], dtype: $dtype, layout: $layout}, repeats: "$(form[0])", dim: "$(form[1])"}
  many_counts:
    args: {repeats: {shape: [4099], dtype: int64, range: [0, 3]}}
  output_size_along_a_dim:
    args: {self: {shape: [2, 3]}, repeats: {data: [2, 0, 3], dtype: int64}, dim: -1, output_size: 5}
  heads_of_grouped_attention:
    doc: Each slice is repeated where it stands, also when `output_size` is given or the dim has size 1.
    pairwise: true
    matrix: {dtype: [half, float32], heads: [1, 2], times: [0, 1, 4], dim: [null, 0, 1], told: [false, true]}
    let: {shape: [2, $heads, 3, 4]}
    args:
      self: {shape: $shape, dtype: $dtype}
      repeats: $times
      dim: $dim
      output_size: $(times * (24 * heads if dim is null else shape[dim]) if told else null)
  counts_that_look_even:
    doc: They add up to a multiple of the length, or agree at both ends, without being all the same.
    sample: 8
    matrix: {counts: [[0, 2, 1, 1], [2, 1, 3, 2], [0, 0, 0, 4], [2, 2, 2, 2]], dtype: [int64, bfloat16], dim: [0, -1]}
    args: {self: {shape: [4, 4], dtype: $dtype}, repeats: {data: $counts, dtype: int64}, dim: $dim, output_size: $(sum(counts))}
  groups_of_each_size:
    doc: Converters expand and reshape, with the new dim after the heads wherever those stand.
    matrix: {dtype: [half, float32], repeats: [2, 4, 8], dim: [1, 2]}
    args: {self: {shape: [1, 2, 3, 8], dtype: $dtype}, repeats: $repeats, dim: $dim}
  output_size_with_uneven_counts:
    doc: A port that marks where each run starts writes past the end when the last counts are zero.
    matrix: {counts: [[2, 1, 0, 0], [0, 300, 1, 0]], size: [4, 1032]}
    where: size < 100 or max(counts) < 100
    args: {self: {shape: [$size, 2]}, repeats: {data: $counts, shape: [$size], dtype: int64}, dim: 0, output_size: $(int(sum(repeats)))}
  each_dim_of_higher_ranks:
    doc: Converters insert a dim after this one, which moves a negative dim and may pass their highest rank.
    matrix: {rank: [3, 4, 5], dim: [-5, -4, -3, 3, 4]}
    where: -rank <= dim < rank
    args: {self: {shape: "$([2, 3, 2, 3, 2][:rank])"}, repeats: 2, dim: $dim}
