format: 1
set: reduction
doc: Reduces `self` along one `dim`, with or without `keepdim`.
let:
  dtypes: all
  usual: [int32, float32]
  bounds: [-50, 50]   # of ordinary data
  ground: 0           # a value that leaves a slice's result open,
  needle: 1           # and one that decides it
  identity: 0         # the result of an empty slice
scenarios:
  every_dtype:
    matrix: {dtype: $dtypes, dim: [0, 1, -1], layout: [contiguous, transposed]}
    args:
      self: {shape: [3, 5, 4], dtype: $dtype, layout: $layout, range: $bounds}
      dim: $dim
  every_dim:
    matrix:
      dtype: $usual
      shape: [[5], [1, 4], [3, 3], [2, 3, 4], [2, 1, 3, 2, 2, 3]]
      dim: [-6, -4, -3, -2, -1, 0, 1, 2, 3, 5]
      keepdim: [false, true]
    where: -len(shape) <= dim < len(shape)
    args: &call
      self: {shape: $shape, dtype: $dtype, range: $bounds}
      dim: $dim
      keepdim: $keepdim
  layouts:
    matrix: {dtype: $usual, layout: strided, dim: [0, 1, -2, -1]}
    args:
      self: {shape: [2, 3, 4, 5], dtype: $dtype, layout: $layout, range: $bounds}
      dim: $dim
      keepdim: $(dim < 0)
  slices_of_one:
    doc: Nothing to combine, but still a new tensor of the result's dtype. 0-d takes dim 0 and -1.
    matrix: {dtype: $dtypes, shape: [[], [3, 1]], keepdim: [false, true]}
    let: {dim: $(-1 if shape or keepdim else 0)}
    args: *call
  no_slices:
    matrix: {dtype: $usual, shape: [[0, 3], [2, 0, 3]], keepdim: [false, true]}
    let: {dim: -1}
    args: *call
  empty_slices:
    matrix: {dtype: $usual, shape: [[0], [3, 0], [2, 0, 3], [0, 0]], keepdim: [false, true]}
    let: {dim: $(int(len(shape) > 1))}
    args: *call
    laws:
      gives_the_identity: equal(out, broadcast(identity, shape(out)))
  every_position_counts:
    doc: The deciding element is on the diagonal, so each slice has it in another vector lane.
    matrix: {dtype: $dtypes, size: [8, 35], dim: [0, 1]}
    args:
      self: {data: '$([needle] + [ground] * size)', shape: [$size, $size], dtype: $dtype}
      dim: $dim
  last_element_counts:
    doc: Lengths around vector and block sizes, and past what a narrow index or counter holds.
    matrix:
      dtype: $usual
      size: [16, 17, 32, 33, 64, 65, 129, 257, 1025, 4099, 66001]
      dim: [0, 1]
    args:
      self:
        data: $ground
        set: {-1: $needle}
        shape: $([2, size] if dim else [size, 2])
        dtype: $dtype
      dim: $dim
  long_slice:
    matrix: {dtype: $dtypes}
    args:
      self: {data: $ground, set: {-2: $needle}, shape: [2307], dtype: $dtype}
      dim: 0
  many_slices:
    matrix: {dtype: $usual, size: [67, 4099], dim: [0, 1]}
    args:
      self: {shape: '$([size, 3] if dim else [3, size])', dtype: $dtype, range: $bounds}
      dim: $dim
  dim_out_of_range:
    matrix:
      shape: [[], [3], [2, 3], [0, 3]]
      dim:
        above: $(max(len(shape), 1))
        below: $(-max(len(shape), 1) - 1)
        past_32_bits: 4294967296
    args:
      self: {shape: $shape}
      dim: $dim
    raises: dim is out of range
  inner_dims_of_a_video:
    doc: Ports fold five dims into fewer, in another way for each dim, and must restore them afterwards.
    matrix: {dim: [1, 2, 3], keepdim: [false, true]}
    let: {dtype: "$(usual[0] if 'bool' in usual else 'float32')", shape: [2, 3, 4, 2, 3]}
    args: *call
  channels_of_an_image:
    doc: Ports that store channels last, or in packs of 4 or 8, move this dim and pad it.
    matrix: {dtype: $dtypes, keepdim: [false, true]}
    where: dtype in ['float16', 'bfloat16', 'float32']
    let: {shape: [2, 19, 3, 5], dim: 1}
    args: *call
  each_dim_of_whole_tiles:
    doc: Accelerators have a kernel for the width of their tiles, one for the height, and one across tiles.
    matrix: {dtype: $dtypes, dim: [1, 2, 3]}
    where: dtype in ['bfloat16', 'float32']
    let: {shape: "$([1, 3, 64, 32] if dim == 3 else [1, 3, 32, 64])", keepdim: $(dim != 2)}
    args: *call
  long_slices_of_half_types:
    doc: Kernels load these in packs, with a path for the hidden sizes of models and one for slices with a stride.
    matrix:
      dtype: $dtypes
      along:
        base: [[3, 768], 1, contiguous]
        large: [[1, 3, 1024], 2, contiguous]
        columns: [[4099, 3], 0, contiguous]
        middle: [[2, 67, 35], 1, contiguous]
        transposed: [[3, 1031], 1, transposed]
    where: dtype in ['float16', 'bfloat16']
    args:
      self: {data: $ground, every: {1021: $needle}, set: {-1: $needle}, shape: "$(along[0])", dtype: $dtype, layout: "$(along[2])"}
      dim: $(along[1])
  more_columns_than_a_grid_holds:
    doc: A launch has at most 65,535 blocks along its second axis.
    let: {dtype: "$(usual[0] if 'bool' in usual else 'float32')", shape: [2, 65539], dim: 0, keepdim: false}
    args: *call
