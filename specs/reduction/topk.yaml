format: 1
op: topk
signature:
  - topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)
  - topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
doc: >-
  The `k` largest or smallest elements along `dim`, and where each came from; the most extreme
  first if `sorted`. NaN is larger than everything.
unspecified:
  - kind: value
    result: 1
    where: len(unique(self)) < numel(self)
    reason: Which of equal elements is taken is open. The laws accept any.
  - {kind: value, where: not sorted, reason: The order is open. The laws accept any.}
  - {kind: signed_zero, reason: 0.0 and -0.0 are a tie.}
laws:
  the_extremes: >-
    rank(self) == 0 or equal(sort(out[0], dim), take(sort(self, dim), dim,
    range(shape(self)[dim] - k, shape(self)[dim]) if largest else range(k)))
  in_order: not sorted or equal(flip(out[0], [dim]) if largest else out[0], sort(out[0], dim))
  indices_lead_to_the_values: all(out[1] >= 0) and equal(gather(self, dim, out[1]), out[0])
  zeros_keep_their_sign: (out[0] != 0) | (signbit(gather(self, dim, out[1])) == signbit(out[0]))
  no_index_twice: >-
    k < 2 or all(take(sort(out[1], dim), dim, range(k - 1))
    < take(sort(out[1], dim), dim, range(1, k)))
gradients:
  where: >-
    len(unique(self)) == numel(self) or
    all([all(take(sort(self, dim), dim, range(n - 1)) < take(sort(self, dim), dim, range(1, n)))
    for n in [shape(self)[dim]]])
  reason: The gradient goes to those of equal elements that are taken, which is open.
use:
  - set: sort
    matrix: {largest: [true, false]}
    args: {k: $((2 * size + 2) // 3), largest: $largest}
  - set: shape_out
    rename: {out: values}
    args:
      self: {shape: [5, 4], dtype: $dtype, values: distinct}
      k: 3
      dim: 0
      largest: false
      indices: {shape: $out_shape, dtype: int64, layout: $layout}
  - &along
    set: crossed_dim
    let: {dtypes: real, marks: "$({-1: 'max', -2: 'min'} if long and 'expanded' not in layout else {})"}
    matrix: {most: [1, 5, 70], largest: [true, false], sorted: [true, false]}
    args: {k: "$(min(most, shape[dim]))", largest: $largest, sorted: $sorted}
  - {set: large, let: {sizes: [16777220], marks: {-1: 9, -3: 8}}, args: {k: 2}}
  - {set: unrepeating, args: {k: 7}}
  - {set: past_2_20, let: {marks: {5: 6, -9: 7, -2: 8}}, args: {k: 3}}
  - {<<: *along, set: crossed_vast_dim}
scenarios:
  largest_of_the_last_dim_unless_told:
    args: {self: {data: [[3, 1, 2], [-1, 5, 0]]}, k: 2}
    expect: {data: [[[3, 2], [5, 0]], [[0, 2], [1, 2]]], dtype: [float32, int64]}
  every_k:
    matrix:
      dtype: [int64, float32]
      k: [0, 1, 2, 6, 7]
      dim: [0, 1]
      largest: [true, false]
      sorted: [true, false]
    args:
      self: {shape: [7, 7], dtype: $dtype, values: distinct}
      k: $k
      dim: $dim
      largest: $largest
      sorted: $sorted
  few_of_many:
    doc: Here a heap or a running maximum takes the place of a sort.
    matrix:
      dtype: [int32, float32]
      k: [1, 3]
      size: [200, 4099]
      last: [max, min, nan]
      largest: [true, false]
    where: dtype == 'float32' or last == last
    args:
      self: {shape: [$size], dtype: $dtype, values: distinct, set: {-1: $last}}
      k: $k
      largest: $largest
  unsorted_with_ties_and_nans:
    matrix: {dtype: [float16, float32], k: [2, 11], largest: [true, false]}
    args:
      self: {shape: [2, 20], dtype: $dtype, values: small, set: {3: nan, 25: nan, -1: nan}}
      k: $k
      largest: $largest
      sorted: false
  only_the_limit_is_left:
    doc: Masking what was taken with the limit takes the same position again.
    matrix: {dtype: [int32, float32], largest: [true, false]}
    let: {limit: "$(inf if dtype == 'float32' else highest(dtype))"}
    args:
      self: {data: '$([1] + [-limit - 1 if largest else limit] * 3)', dtype: $dtype}
      k: 3
      largest: $largest
  k_out_of_range:
    matrix:
      call:
        negative: {shape: [2, 3], k: -1, dim: 1}
        one_too_many: {shape: [5, 3], k: 4, dim: 1}
        fits_only_another_dim: {shape: [2, 5], k: 3, dim: 0}
        of_nothing: {shape: [0], k: 1, dim: 0}
        of_a_scalar: {shape: [], k: 2, dim: 0}
    args: {self: {shape: $call.shape}, k: $call.k, dim: $call.dim}
    raises: k must be between 0 and the size of dim
  k_of_real_models:
    doc: Kernels change their algorithm at powers of two of k, and with the number of rows.
    pairwise: true
    matrix: {k: [8, 32, 64, 129, 256, 1025], shape: [[1, 32003], [5, 2053]], largest: [true, false]}
    args: {self: {shape: $shape, values: distinct}, k: $k, largest: $largest}
  choice_of_experts:
    doc: Routers have kernels for a few of a short row. Negative scores lose to the zeros that pad it.
    pairwise: true
    matrix: {dtype: [half, float32], experts: [8, 60, 64, 160, 256], k: [0, 1, 2, 4, 8], tokens: [1, 35], sorted: [true, false]}
    args: {self: {shape: [$tokens, $experts], dtype: $dtype, range: [-9, -1]}, k: $k, sorted: $sorted}
  fewer_than_k_are_not_masked:
    doc: The rest are masked elements, each at a position of its own inside the row.
    pairwise: true
    matrix: {dtype: [half, float32], size: [35, 4099], k: [4, 33], largest: [true, false]}
    args:
      self: {data: $(-inf if largest else inf), set: {0: 1, 17: -2, -1: 3}, shape: [2, $size], dtype: $dtype}
      k: $k
      largest: $largest
  close_values_in_one_block:
    doc: A radix selection needs their last bits, and one block holds more of the winners than its share.
    pairwise: true
    matrix: {dtype: [int32, int64, float32], k: [5, 50], largest: [true, false], first: [0, 4029]}
    let: {sign: $(1 if largest else -1), base: "$(1 if dtype == 'float32' else highest(dtype) - 100)"}
    args:
      self:
        data: $([0] * first + [sign * next_up(base, dtype, n * 37 % 70) for n in range(70)] + [0] * (4029 - first))
        dtype: $dtype
      k: $k
      largest: $largest
  thousands_of_close_values:
    doc: A radix selection keeps the candidates that share their first bits in a buffer, which these overflow.
    pairwise: true
    matrix: {k: [64, 512, 1024, 2048], rising: [true, false], largest: [true, false]}
    args:
      self: {data: "$(1 + tensor(range(9001)[::1 if rising else -1]) / 65536)", shape: [1, 9001]}
      k: $k
      largest: $largest
  usual_k_in_each_dtype:
    doc: Kernels are built for each dtype and each bucket of k, and half types have many ties at the cut.
    matrix: {dtype: [half, float32], k: [16, 32, 50, 64, 100, 128, 256, 300, 1024]}
    args: {self: {shape: [2, 4096], dtype: $dtype, set: {0: 9, -1: 8}}, k: $k}
  sizes_of_real_models:
    doc: Routers, classifiers and detectors have fused kernels for their own sizes.
    matrix: {dtype: [bfloat16, float32], choice: [[32, 4], [64, 6], [128, 8], [384, 8], [512, 10], [1000, 5], [8400, 300]]}
    args: {self: {shape: [2, "$(choice[0])"], dtype: $dtype}, k: "$(choice[1])"}
  logits_of_a_batch:
    doc: The best token is the first of one row and the last of the other.
    matrix: {dtype: [half, float32], k: [1, 50]}
    args: {self: {shape: [2, 50257], dtype: $dtype, set: {0: 9, -1: 9}}, k: $k}
  large_k_with_every_option:
    doc: Without `sorted` a kernel stops after the selection, in which k may be the whole slice.
    matrix: {k: [200, 1031], largest: [true, false], sorted: [true, false], dim: [0, 1]}
    args: {self: {shape: "$([2, 1031] if dim else [1031, 2])", values: distinct}, k: $k, dim: $dim, largest: $largest, sorted: $sorted}
  a_row_that_is_all_masked:
    doc: No element beats the start, and yet the positions must be distinct and inside the row.
    matrix: {dtype: [half, float32], size: [8, 259], k: [1, 4]}
    args: {self: {data: -inf, set: {-1: 1}, shape: [2, $size], dtype: $dtype}, k: $k}
  logits_of_one_token:
    doc: A single row is shared among all blocks, and its best position is past 16 bits.
    matrix: {dtype: half}
    args: {self: {shape: [1, 151936], dtype: $dtype, set: {151645: 9}}, k: 20}
