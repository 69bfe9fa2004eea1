format: 1
op: as_strided
signature:
  - as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)
  - as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a!)
doc: >-
  A view of the storage of `self`, whatever the shape and strides of `self`. The offset counts from
  the start of the storage, and is that of `self` unless given.
exact_strides: true
laws:
  as_asked: shape(out) == size and strides(out) == stride
  starts_where_asked: offset(out) == (offset(self) if storage_offset == null else storage_offset)
use:
  - set: shape
    skip: {vector_tails: a view moves no data}
    args:   # the dims in reverse
      size: $(shape[::-1])
      stride: $(strides(self)[::-1])
  - set: crossed
    args: {size: "$(shape[::-1])", stride: "$(strides(self)[::-1])"}
scenarios:
  sliding_window:
    args: {self: {data: [0, 1, 2, 3, 4]}, size: [3, 2], stride: [1, 1], storage_offset: 1}
    expect: {data: [[1, 2], [2, 3], [3, 4]], view_of: self}
  views:
    matrix:
      dtype: [uint8, int64, float32]
      view: &views
        rows: {size: [3, 4], stride: [4, 1]}
        columns: {size: [4, 3], stride: [1, 4]}
        gaps: {size: [2, 3], stride: [9, 2]}
        overlapping: {size: [4, 4], stride: [2, 1]}
        repeated: {size: [3, 30], stride: [1, 0]}
        diagonal: {size: [4], stride: [5]}
        scalar: {size: [], stride: []}
        size_one_dims: {size: [1, 3, 1], stride: [100, 2, 7]}
        rank_six: {size: [2, 2, 1, 2, 2, 2], stride: [1, 8, 3, 2, 0, 4]}
        empty: {size: [0, 3], stride: [50, 50]}
      storage_offset: [null, 0, 5]
    args:
      self: {shape: [24], dtype: $dtype, values: arange}
      size: $view.size
      stride: $view.stride
      storage_offset: $storage_offset
  reads_the_storage_and_not_the_elements:
    matrix: {layout: [transposed, stepped, padded, offset], storage_offset: [null, 0, 4]}
    args:
      self: {shape: [4, 6], layout: $layout, values: arange}
      size: [3, 2]
      stride: [5, 1]
      storage_offset: $storage_offset
  reaches_the_last_element:
    args: {self: {data: [0, 1, 2, 3, 4, 5]}, size: [2, 2], stride: [3, 1], storage_offset: 1}
    expect: [[1, 2], [4, 5]]
  in_place:
    in_place: true
    matrix: {view: *views, storage_offset: [null, 5]}
    args:
      self: {shape: [24], offset: 2}
      size: $view.size
      stride: $view.stride
      storage_offset: $storage_offset
    expect: {view_of: self}
  past_the_storage:
    matrix:
      view:
        by_size: {size: [7], stride: [1], offset: null}
        by_stride: {size: [2, 2], stride: [5, 1], offset: null}
        by_offset: {size: [2, 2], stride: [3, 1], offset: 2}
        scalar: {size: [], stride: [], offset: 6}
    args: {self: {shape: [6]}, size: $view.size, stride: $view.stride, storage_offset: $view.offset}
    raises: the view reaches past the end of the storage
  negative_stride:
    args: {self: {shape: [6], offset: 3}, size: [2], stride: [-1]}
    raises: strides cannot be negative
  negative_offset:
    args: {self: {shape: [6]}, size: [2], stride: [1], storage_offset: -1}
    raises: the offset cannot be negative
  negative_size:
    args: {self: {shape: [6]}, size: [-1], stride: [1]}
    raises: sizes cannot be negative
  ranks_differ:
    matrix: {stride: [[1], [3, 1, 1]]}
    args: {self: {shape: [6]}, size: [2, 3], stride: $stride}
    raises: size and stride must be equally long
