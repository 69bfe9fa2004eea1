format: 1
op: scatter
signature:
  - scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
  - scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
  - scatter.src_out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)
  - scatter.value_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
  - scatter_.src(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)
  - scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)
  - scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor
  - scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor
  - scatter_.reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor(a!)
  - scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor(a!)
doc: >-
  `self` with each element of `src`, or `value`, written to the same position, but along `dim` to
  the one that `index` holds. Nothing broadcasts, and indices cannot be negative.
laws:
  like_self: shape(out) == shape(self) and dtype(out) == dtype(self)
search:
  where: >-
    numel(index) < 2 or shape(index)[dim] < 2 or not any(take(sort(index, dim), dim, range(1, shape(index)[dim])) == take(sort(index, dim), dim, range(shape(index)[dim] - 1)))
  reason: Which of two writes to one place lasts is open.
use:
  - indexing_scatter
  - indexing_source
  - {set: indexing_scatter, prefix: value_, let: {source: 77, usual: [float32]}, rename: {src: value}}
  - set: crossed_index
    let: {count: 1}    # so that no place is written twice
    matrix: {src_layout: crossed}
    args: {src: {shape: $(shape(index)), dtype: $dtype, layout: $src_layout}}
  - set: large
    let: {sizes: [16777259, 2]}
    args:
      dim: 0
      index: {shape: "$([1, shape[1]])", dtype: int64, range: ["$(shape[0] - 3)", "$(shape[0] - 1)"]}
      value: 7
  - set: huge
    args:
      dim: 0
      index: {shape: "$([1, shape[1]])", dtype: int64, range: ["$(shape[0] - 3)", "$(shape[0] - 1)"]}
      value: 7
scenarios:
  rows:
    args:
      self: {data: [[1, 2, 3], [4, 5, 6]]}
      dim: 1
      index: {data: [[2], [0]], dtype: int64}
      src: {data: [[10], [20]]}
    expect: {data: [[1, 2, 10], [20, 5, 6]], view_of: nothing}
  every_special_value:
    matrix: {dtype: all}
    args:
      src: {values: special, dtype: $dtype}
      self: {shape: $(shape(src)), dtype: $dtype}
      dim: 0
      index: {data: '$(range(len(src))[::-1])', dtype: int64}
    laws:
      gather_undoes_it: equal(gather(out, dim, index), src)
  one_of_the_duplicates_wins:
    doc: Along dim, index may be longer than self.
    matrix: {dtype: [int64, float32]}
    args:
      self: {data: [1, 2, 3], dtype: $dtype}
      dim: 0
      index: {data: [1, 0, 1, 1], dtype: int64}
      src: {data: [10, 20, 40, 80], dtype: $dtype}
    unspecified:
      - {kind: value, where: self == 2, reason: Which write comes last is open.}
    laws:
      one_of_them: out[1] in [10, 40, 80]
  special_values_stay_or_go:
    doc: Blending by a mask of 0 and 1 would spread NaN.
    matrix: {dtype: floating}
    args:
      self: {data: [nan, inf, -0.0], shape: [6], dtype: $dtype}
      dim: 0
      index: {data: [3, 4, 5], dtype: int64}
      value: 2
    expect: [nan, inf, -0.0, 2, 2, 2]
  value_is_converted:
    matrix: {dtype: [bool, int32, float16, float32, complex64], value: [true, 0, -3, 0.1, -2.75]}
    args: &value
      self: {shape: [4], dtype: $dtype}
      dim: 0
      index: {data: [3, 1, 3, 3, 1], dtype: int64}
      value: $value
  value_is_special:
    matrix: {dtype: [int64, floating], group: [nans, infinities, zeros, tiny, huge, precision]}
    let: {value: '$(special(dtype, group)[-1])'}
    args: *value
  value_needs_float64:
    matrix: {dtype: [float64, complex128], value: [0.1, 1e300]}
    args: *value
  value_does_not_fit:
    matrix: {dtype: [int8, int32], value: [4294967296, nan, 1+2j]}
    args: *value
    raises: the dtype cannot hold the value
  duplicates_are_combined:
    matrix: {reduce: [add, multiply], dtype: [int64, float32]}
    args:
      self: {shape: [3, 4], dtype: $dtype, values: nonzero}
      dim: -1
      index: {data: [[3, 0, 3], [1, 1, 1]], dtype: int64}
      src: {data: [[2, -1, 4, 9], [1, 2, -2, 9]], dtype: $dtype}
      reduce: $reduce
    tolerance: {ulps: 4, scale: "4", reason: The order of the steps is free.}
  value_is_combined:
    matrix: {reduce: [add, multiply]}
    args: {self: {shape: [3, 4], values: small}, dim: 0, index: {data: [[2, 0], [2, 1]], dtype: int64}, value: -2, reduce: $reduce}
  combined_on_each_path:
    sample: 8
    matrix: &paths {reduce: [add, multiply], dtype: [int32, half, float32], layout: [contiguous, transposed, stepped], dim: [0, 1]}
    args: &combined
      self: {shape: [35, 35], dtype: $dtype, layout: $layout, values: small}
      dim: $dim
      index: {shape: "$([35, 3] if dim else [3, 35])", dtype: int64, range: [32, 34]}
      src: {shape: [35, 35], dtype: $dtype, layout: $layout, values: small}
      reduce: $reduce
    unspecified: &zeros {kind: signed_zero, reason: It depends on the order of the steps.}
  combined_in_place:
    in_place: true
    sample: 4
    matrix: *paths
    args: *combined
    unspecified: *zeros
  value_combined_in_place:
    in_place: true
    matrix: {reduce: [add, multiply]}
    args: {self: {shape: [3, 4], values: small}, dim: 0, index: {data: [[2, 0], [2, 1]], dtype: int64}, value: -2, reduce: $reduce}
  marks_the_chosen:
    doc: A port that multiplies by a mask for 0, or adds one for 1 or -inf, keeps a trace of what was there.
    pairwise: true
    matrix: {dtype: [half, float32], value: [0, 1, -inf], dim: [0, 1, -1], count: [1, 3]}
    args:
      self: {data: [2, nan, -1, inf, 0.5], shape: [4, 4, 4], dtype: $dtype}
      dim: $dim
      index: {shape: "$([count if d == dim % 3 else 4 for d in range(3)])", dtype: int64, range: [0, 3]}
      value: $value
