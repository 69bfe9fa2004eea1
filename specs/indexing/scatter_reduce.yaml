format: 1
op: scatter_reduce
signature:
  - scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor
  - scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)
  - scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor(a!)
doc: >-
  Like scatter_add, with sum, prod, mean, amax or amin. Without `include_self` the old element takes
  no part, but stays where nothing is sent. The mean of integers rounds down.
unspecified:
  - kind: signed_zero
    where: self == 0 if reduce in ['amax', 'amin'] else is_complex(self)
    reason: 0.0 and -0.0 are a tie. The sign of a complex number's zero part depends on the order.
  - kind: signed_zero
    where: reduce in ['sum', 'mean'] and not include_self
    reason: A sum of negative zeros has the sign of whatever it starts from, +0 or the first term.
laws:
  like_self: shape(out) == shape(self) and dtype(out) == dtype(self)
gradients:
  where: >-
    include_self or reduce not in ['amax', 'amin'] or len(unique(concat([unique(self), unique(src)]))) ==
    len(unique(self)) + len(unique(src))
  reason: torch counts an element of `self` among the ties, though it takes no part.
use:
  - set: indexing_scatter
    let: {dtypes: [bool, real], usual: [uint8, float32]}
    matrix: {reduce: [sum, amax]}
    args: {reduce: $reduce}
  - {set: indexing_source, args: {reduce: amin}}
  - set: crossed_index
    let: {dtypes: real, values: small, count: 3}
    matrix: {src_layout: crossed, reduce: [sum, prod, mean, amax, amin], include_self: [true, false]}
    args:
      src: {shape: $(shape(index)), dtype: $dtype, layout: $src_layout, values: small}
      reduce: $reduce
      include_self: $include_self
    tolerance:
      - {ulps: 2, where: reduce == 'mean', reason: The mean may multiply by a reciprocal.}
scenarios:
  reductions:
    matrix:
      call:
        sum: {reduce: sum, kept: [9, 11, 3], replaced: [8, 9, 3]}
        prod: {reduce: prod, kept: [8, 28, 3], replaced: [8, 14, 3]}
        mean: {reduce: mean, kept: [4.5, $(11 / 3), 3], replaced: [8, 4.5, 3]}
        amax: {reduce: amax, kept: [8, 7, 3], replaced: [8, 7, 3]}
        amin: {reduce: amin, kept: [1, 2, 3], replaced: [8, 2, 3]}
      include_self: [true, false]
    args:
      self: {data: [1, 2, 3]}
      dim: 0
      index: {data: [1, 0, 1], dtype: int64}
      src: {data: [2, 8, 7]}
      reduce: $call.reduce
      include_self: $include_self
    expect: $(call.kept if include_self else call.replaced)
    tolerance: &division
      ulps: 2
      reason: A mean may multiply by the reciprocal of the count. The sums here are exact.
  duplicates:
    doc: Small whole numbers, so that every order gives the same sum or product.
    matrix:
      dtype: all
      reduce: &reductions [sum, prod, mean, amax, amin]
      include_self: [true, false]
      dim: [0, 1]
    where: >-
      not (category(dtype) == 'complex' and reduce in ['amax', 'amin'] or dtype == 'bool' and reduce == 'mean')
    args: &duplicates
      self: {shape: [4, 4], dtype: $dtype, values: small}
      dim: $dim
      index: {shape: '$([4, 5] if dim else [5, 4])', dtype: int64, range: [0, 3]}
      src: {shape: $(shape(index)), dtype: $dtype, values: small}
      reduce: $reduce
      include_self: $include_self
    tolerance: *division
  in_place_duplicates:
    in_place: true
    matrix: {dtype: [int32, float32], reduce: *reductions, include_self: [true, false], dim: [1]}
    args: *duplicates
    tolerance: *division
  out_without_self:
    matrix: {reduce: *reductions}
    args:
      self: {data: [1, 2, 3]}
      dim: 0
      index: {data: [1, 0, 1], dtype: int64}
      src: {data: [2, 8, 7]}
      reduce: $reduce
      include_self: false
      out: {shape: [3]}
  rounding:
    matrix: {dtype: inexact, reduce: [sum, prod, mean], include_self: [true, false]}
    args:
      self: {shape: [4, 3], dtype: $dtype, values: positive}
      dim: 1
      index: {shape: [4, 5], dtype: int64, range: [0, 2]}
      src: {shape: [4, 5], dtype: $dtype, values: positive}
      reduce: $reduce
      include_self: $include_self
    tolerance:
      ulps: 6
      reason: Up to six terms in any order, and torch rounds half types after each step.
  special_values:
    doc: Self and src hold every pair. Without self, not even its NaN or infinity may show.
    matrix:
      dtype: [int64, float32]
      reduce: *reductions
      include_self: [true, false]
      group: [nans, infinities, zeros, huge, precision]
    where: reduce in ['amax', 'amin'] or group in ['nans', 'infinities', 'zeros'] or not include_self
    let:
      members: $(special(dtype, group) + [-1])
      rows: $(pairs(members, members))
    args:
      self: {data: '$(rows[0])', dtype: $dtype}
      dim: 0
      index: {data: $(range(len(self))), dtype: int64}
      src: {data: '$(rows[1])', dtype: $dtype}
      reduce: $reduce
      include_self: $include_self
  nan_among_duplicates:
    matrix: {dtype: floating, reduce: [amax, amin], include_self: [true, false]}
    args:
      self: {data: [0, 0, 0], dtype: $dtype}
      dim: 0
      index: {data: [0, 0, 1, 1, 2], dtype: int64}
      src: {data: [nan, 1, 1, nan, 0], dtype: $dtype}
      reduce: $reduce
      include_self: $include_self
    expect: [nan, nan, 0]
  integer_mean_rounds_down:
    matrix: {dtype: signed}
    args:
      self: {data: [0, 0], dtype: $dtype}
      dim: 0
      index: {data: [0, 1], dtype: int64}
      src: {data: [-3, 3], dtype: $dtype}
      reduce: mean
    expect: [-2, 1]
  whole_rows:
    doc: An index expanded along the rows has a kernel of its own.
    matrix: {reduce: *reductions, include_self: [true, false]}
    args:
      self: {shape: [4, 35], values: small}
      dim: 0
      index: {data: [3, 0, 3, 1, 3], shape: [5, 35], strides: [1, 0], dtype: int64}
      src: {shape: [5, 35], values: small}
      reduce: $reduce
      include_self: $include_self
    tolerance: *division
  many_duplicates:
    matrix: {dtype: [int32, float32], reduce: [sum, mean, amin], count: [1031, 66001]}
    where: count < 5000 or reduce == 'mean'
    args:
      self: {data: [9, 9], dtype: $dtype}
      dim: 0
      index: {data: 1, shape: [$count], dtype: int64}
      src: {shape: [$count], dtype: $dtype, data: [7, 8], set: {-1: 2}}
      reduce: $reduce
    tolerance: *division
  unknown_reduction:
    matrix: {reduce: [median, none]}
    args: {self: {shape: [2]}, dim: 0, index: {data: [0], dtype: int64}, src: {shape: [1]}, reduce: $reduce}
    raises: reduce must be sum, prod, mean, amax or amin
  duplicates_at_other_ranks:
    doc: Counts and the mark of what was reached belong to each element, and not to each index.
    matrix: {reduce: *reductions, include_self: [true, false], dtype: [int64, float16, float32], rank: [1, 3]}
    args:
      self: {shape: "$([4] if rank == 1 else [2, 4, 3])", dtype: $dtype, values: small}
      dim: $(rank // 2)
      index: {shape: "$([5] if rank == 1 else [2, 5, 3])", dtype: int64, range: [0, 2]}
      src: {shape: $(shape(index)), dtype: $dtype, values: small}
      reduce: $reduce
      include_self: $include_self
    tolerance: *division
