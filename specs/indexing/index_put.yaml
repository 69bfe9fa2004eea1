format: 1
op: index_put
signature:
  - index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
  - index_put.out(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)
  - index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)
doc: >-
  `self` after `self[indices] = values`, by NumPy's rules for advanced indexing. With `accumulate`
  the values are added, once for each time that an element is named.
laws:
  like_self: shape(out) == shape(self) and dtype(out) == dtype(self)
search:
  vary: [dtypes, values]
  reason: Other indices may name a place twice, and which write lasts is open.
use:
  - set: indexing_advanced
    matrix: {accumulate: [false, true]}
    args: {values: {shape: $sizes, dtype: $dtype}, accumulate: $accumulate}
  - set: indexing_on_the_host
    matrix: {accumulate: [false, true]}
    args: {values: {shape: $sizes, dtype: $dtype}, accumulate: $accumulate}
  - set: value_on_the_host
    rename: {value: values}
    matrix: {accumulate: [false, true]}
    where: dtype == value_dtype
    args: {indices: [{data: [2, 0], dtype: int64}], accumulate: $accumulate}
  - set: shape
    matrix: {accumulate: [false, true]}
    where: len(shape)
    args:
      indices: [{data: '$(range(shape[0])[::-2][:300])', dtype: int64}]
      values: {shape: '$([len(indices[0])] + shape[1:])', dtype: $dtype, layout: $layout, values: $values}
      accumulate: $accumulate
  - set: shape_in_place
    skip: {in_place_on_expanded: torch only warns}
    matrix: {accumulate: [false, true]}
    args:
      indices: [null, {data: [3, -4], dtype: int64}]
      values: {shape: [3, 2, 5], dtype: $dtype}
      accumulate: $accumulate
  - set: shape_out
    args:
      self: {shape: [3, 4], dtype: $dtype}
      indices: [{data: [2, 0], dtype: int64}]
      values: {shape: [4], dtype: $dtype}
      accumulate: true
  - set: crossed
    let: {ranks: [1, 2, 3, 4, 5], sizes: nonempty}
    matrix: {dim: [0, 1, -1], index_dtype: [int32, int64], values_layout: crossed, accumulate: [false, true]}
    where: dim < rank
    args:
      indices: >-
        $([null] * (dim % rank) + [{'data': range(shape[dim] - 1, max(shape[dim] - 70, -1), -2), 'dtype': index_dtype}])
      values:
        shape: $([len(indices[-1]) if d == dim % rank else shape[d] for d in range(rank)])
        dtype: $dtype
        layout: $values_layout
      accumulate: $accumulate
  - set: large
    let: {sizes: [16777259, 2]}
    args:
      indices: [{data: [16777217, 16777255], dtype: int64}]
      values: {shape: [2, 2]}
scenarios:
  replaces_unless_told:
    args: {self: {data: [1, 2, 3]}, indices: [{data: [-1, 0], dtype: int64}], values: {data: [7, 8]}}
    expect: {data: [8, 2, 7], view_of: nothing}
  values_broadcast:
    matrix: {sizes: [[], [1], [4], [2, 1], [1, 4]], accumulate: [false, true]}
    args: &rows
      self: {shape: [3, 4]}
      indices: [{data: [2, 0], dtype: int64}]
      values: {shape: $sizes}
      accumulate: $accumulate
  one_value_under_a_mask:
    doc: This has a kernel of its own. What the mask leaves out stays, even next to a NaN.
    matrix: {dtype: [float16, float32], value: [2.5, nan, -0.0], accumulate: [false, true]}
    args:
      self: {shape: [5, 7], dtype: $dtype, set: {0: inf, 1: inf, 3: -0.0}}
      indices: [{data: [1, 0, 0], shape: [5, 7], dtype: bool}]
      values: {data: $value, dtype: $dtype}
      accumulate: $accumulate
  duplicates_accumulate:
    doc: Which `self[indices] += values` does not do. -1 and 4 are the same element.
    matrix: &duplicates {dtype: all, count: [9, 67]}
    args: &accumulated
      self: {shape: [5, 2], dtype: $dtype, values: small}
      indices: [{data: [4, 0, -1, 2, 0, 4], shape: [$count], dtype: int64}]
      values: {shape: [$count, 2], dtype: $dtype, values: small}
      accumulate: true
  in_place_duplicates_accumulate:
    in_place: true
    matrix: {dtype: [int64, float32], count: [9, 33001]}
    args: *accumulated
  one_of_the_duplicates_wins:
    matrix: {dtype: [int64, float32]}
    args:
      self: {data: [1, 2, 3], dtype: $dtype}
      indices: [{data: [1, 0, 1, 1], dtype: int64}]
      values: {data: [10, 20, 40, 80], dtype: $dtype}
    unspecified:
      - {kind: value, where: self == 2, reason: Which write comes last is open.}
    laws:
      one_of_them: out[1] in [10, 40, 80]
  values_do_not_broadcast:
    matrix: {sizes: [[2], [3, 4], [4, 2], [8], [2, 2, 4]], accumulate: [false, true]}
    args: *rows
    raises: values must broadcast to the shape of what is indexed
  values_of_another_dtype:
    matrix: {values_dtype: [int64, float16, float64]}
    args:
      self: {shape: [3]}
      indices: [{data: [0, 1], dtype: int64}]
      values: {shape: [2], dtype: $values_dtype}
    raises: values must have the dtype of self
  values_broadcast_where_indices_stand_apart:
    doc: The indexed dims then come first.
    matrix: {sizes: [[4], [2, 1], [2, 4]], accumulate: [false, true]}
    args:
      self: {shape: [3, 4, 5]}
      indices: [{data: [2, 0], dtype: int64}, null, {data: [-1, 1], dtype: int64}]
      values: {shape: $sizes}
      accumulate: $accumulate
  duplicates_accumulate_in_inner_dims:
    args:
      self: {shape: [2, 3, 4, 35], values: small}
      indices: [null, {data: [[2], [0], [-1]], dtype: int64}, {data: [1, 1, -3, 0], dtype: int64}]
      values: {shape: [2, 3, 4, 35], values: small}
      accumulate: true
  values_broadcast_under_a_mask_of_rows:
    doc: A vector fills each row, also when it has as many elements as the mask has rows.
    pairwise: true
    matrix: {dtype: [half, float32], sizes: [[], [3], [3, 1], [1, 3], [3, 3]], rank: [2, 3], accumulate: [false, true]}
    args:
      self: {shape: "$([4, 3] if rank == 2 else [2, 2, 3])", dtype: $dtype}
      indices: [{data: [1, 0, 1, 1], shape: "$(shape(self)[:-1])", dtype: bool}]
      values: {shape: $sizes, dtype: $dtype}
      accumulate: $accumulate
  fills_a_cache:
    doc: What the cache held does not show through, even if it was NaN.
    in_place: true
    pairwise: true
    matrix: {dtype: [half, float32], places: [[0], [4], [1, 2, 3], [3, 4, 0, 1, 2]], batch: [1, 2]}
    args:
      self: {shape: [$batch, 2, 5, 8], dtype: $dtype, every: {3: nan, 7: inf}}
      indices: [null, null, {data: $places, dtype: int64}]
      values: {shape: [$batch, 2, $(len(places)), 8], dtype: $dtype, layout: transposed}
