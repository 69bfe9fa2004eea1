format: 1
op: copy
signature:
  - copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor
  - copy.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)
  - copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)
doc: The elements of `src`, broadcast to the shape of `self` and converted to its dtype.
unspecified:
  - kind: stride
    where: >-
      1 + sum([(size - 1) * step for size, step in zip(shape(self), strides(self))]) > numel(self)
    reason: torch copies the gaps in the storage of self too, which only its own tracer relies on.
laws:
  like_self: shape(out) == shape(self) and dtype(out) == dtype(self)
use:
  - set: shape
    rename: {self: src}
    args: {self: {shape: $shape, dtype: $dtype}}
  - set: shape_conversion
    rename: {self: src}
    args: {self: {shape: $(shape(src)), dtype: $to_dtype}}
  - {set: shape_in_place, args: {src: {shape: $shape, dtype: $dtype}}}
  - set: shape_out
    args: {self: {shape: [3, 4], dtype: $dtype}, src: {shape: [4], dtype: $dtype}}
  - set: crossed
    let: {domain: [0, 100]}
    rename: {self: src}
    matrix: {self_layout: writable, converts: [false, true]}
    args: {self: {shape: $shape, dtype: "$('float32' if converts else dtype)", layout: $self_layout}}
scenarios:
  broadcasts_and_converts:
    args: {self: {shape: [2, 2], dtype: int32}, src: {data: [1.5, -2.5]}}
    expect: {data: [[1, -2], [1, -2]], dtype: int32, view_of: nothing}
  broadcasting:
    matrix: &broadcasts
      dtype: [float32, int64]
      source: [[], [1], [4], [3, 1], [2, 1, 4], [1, 1, 1]]
      shape: [[2, 3, 4], [0, 2, 3, 4]]
    args: &broadcast
      self: {shape: $shape, dtype: $dtype}
      src: {shape: $source}
  in_place_broadcasting:
    in_place: true
    matrix: *broadcasts
    args: *broadcast
  layouts_differ:
    matrix: &layouts {self_layout: writable, src_layout: [contiguous, transposed, channels_last, expanded]}
    args: &laid_out
      self: {shape: [2, 3, 4, 5], layout: $self_layout}
      src: {shape: [2, 3, 4, 5], layout: $src_layout}
  in_place_layouts_differ:
    in_place: true
    matrix: *layouts
    args: *laid_out
  in_place_converts:
    in_place: true
    matrix: {dtype: [bool, int64, float16, float32], src_dtype: all}
    # On x86 torch takes float64 to a half type by way of float32, and so rounds twice.
    where: dtype != 'float16' or src_dtype not in ['float64', 'complex128']
    args: {self: {shape: [19], dtype: $dtype}, src: {shape: [19], dtype: $src_dtype}}
  in_place_onto_itself:
    in_place: true
    args: {self: {data: [1, 2, 3]}, src: {same_as: self}}
    expect: [1, 2, 3]
  non_blocking:
    args: {self: {shape: [3]}, src: {data: [1, 2, 3]}, non_blocking: true}
    expect: [1, 2, 3]
  does_not_broadcast:
    matrix: &misfits
      shapes:
        other_size: [[2, 3], [2]]
        same_count: [[2, 3], [3, 2]]
        self_would_grow: [[1, 3], [2, 3]]
        higher_rank: [[3], [1, 3]]
    args: &misfit
      self: {shape: '$(shapes[0])'}
      src: {shape: '$(shapes[1])'}
    raises: src must broadcast to the shape of self
  in_place_does_not_broadcast:
    in_place: true
    matrix: *misfits
    args: *misfit
    raises: src must broadcast to the shape of self
  past_2_24:
    large: true
    args: {self: {shape: [4099, 4099]}, src: {shape: [4099, 4099], layout: transposed}}
  converts_into_a_view:
    doc: A port converts into a dense buffer, and then copies that with the source's element size or without strides.
    in_place: true
    matrix:
      dtype: &common [bool, uint8, int32, int64, half, float32]
      src_dtype: *common
      self_layout: [transposed, padded]
    where: dtype != src_dtype
    args:
      self: {shape: [5, 19], dtype: $dtype, layout: $self_layout}
      src: {shape: [5, 19], dtype: $src_dtype, range: [0, 200], every: {3: 0}}
