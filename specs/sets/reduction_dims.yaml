format: 1
set: reduction_dims
doc: Reduces `self` along a list of dims.
let:
  usual: [int32, float32]
  bounds: [-50, 50]
scenarios:
  several_dims:
    doc: The dims may be apart, out of order and of either sign.
    matrix:
      dtype: $usual
      dim: [[1], [0, 1], [2, 3], [0, 2], [3, 0], [-1, -3], [1, -1], [-2, 0, 1], [0, 1, 2, 3], [-1, 1, -4, 2]]
      keepdim: [false, true]
    args:
      self: {shape: [2, 3, 2, 4], dtype: $dtype, range: $bounds}
      dim: $dim
      keepdim: $keepdim
  several_dims_strided:
    matrix: {dtype: [float32], layout: strided, dim: [[0, 1], [2, 3], [0, 2, 3]]}
    args:
      self: {shape: [2, 3, 2, 4], dtype: $dtype, layout: $layout, range: $bounds}
      dim: $dim
  several_dims_of_odd_shapes:
    matrix:
      dtype: [float32]
      shape: [[1, 1, 1], [1, 3, 1], [2, 0, 3], [2, 2, 1, 3, 2, 1, 2]]
      dim: [[0, 2], [-1, 0]]
      keepdim: [false, true]
    args:
      self: {shape: $shape, dtype: $dtype, range: $bounds}
      dim: $dim
      keepdim: $keepdim
  empty_list_of_dims:
    matrix: {dtype: $usual, shape: [[], [4], [2, 3]], keepdim: [false, true]}
    args:
      self: {shape: $shape, dtype: $dtype, range: $bounds}
      dim: []
      keepdim: $keepdim
  list_of_dims_of_a_scalar:
    matrix: {dim: [[0], [-1]], keepdim: [false, true]}
    args: {self: {shape: []}, dim: $dim, keepdim: $keepdim}
    expect: {shape: []}
  repeated_dim:
    matrix: {dim: [[0, 0], [2, -1], [1, 0, -2]]}
    args: {self: {shape: [2, 3, 4]}, dim: $dim}
    raises: a dim is named twice
  one_of_the_dims_out_of_range:
    matrix: {dim: [[0, 3], [-4, 0], [1, 2, 4]]}
    args: {self: {shape: [2, 3, 4]}, dim: $dim}
    raises: dim is out of range
  several_long_dims:
    matrix: {dtype: [float32], dim: [[0, 1], [1, 2], [0, 2]]}
    args:
      self: {shape: [9, 35, 17], dtype: $dtype, values: small}
      dim: $dim
  every_choice_of_dims:
    doc: Kernels merge neighbouring dims, and have a path for each pattern of kept and reduced ones.
    sample: 25
    matrix:
      dim: [[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4],
            [0, 1, 2], [0, 1, 3], [0, 1, 4], [0, 2, 3], [0, 2, 4], [0, 3, 4], [1, 2, 3], [1, 2, 4], [1, 3, 4], [2, 3, 4],
            [0, 1, 2, 3], [0, 1, 2, 4], [0, 1, 3, 4], [0, 2, 3, 4], [1, 2, 3, 4]]
      dtype: $usual
      keepdim: [false, true]
    args:
      self: {shape: [2, 3, 2, 2, 3], dtype: $dtype, range: $bounds}
      dim: $dim
      keepdim: $keepdim
  nan_through_several_dims:
    doc: A kernel that reduces one dim after another must carry it through each step.
    sample: 4
    matrix: {dtype: [bfloat16, float32], dim: [[0, 1], [-2, -1], [0, 2, 3], [1, 3]], keepdim: [false, true]}
    args:
      self: {shape: [2, 3, 2, 4], dtype: $dtype, values: small, set: {29: nan}}
      dim: $dim
      keepdim: $keepdim
  dims_of_each_rank:
    doc: Ports have paths of their own for a list that names every dim, and for the dims of pooling and of batch statistics.
    sample: 24
    matrix:
      along:
        vector: [[7], [-1]]
        matrix: [[3, 5], [0, 1]]
        matrix_backwards: [[5, 3], [-1, 0]]
        columns: [[5, 3], [0]]
        rows: [[3, 5], [1]]
        volume: [[1, 5, 4], [2, 0, 1]]
        pooled: [[1, 3, 7, 7], [-1, -2]]
        channels: [[2, 3, 4, 2], [0, 2, 3]]
        image: [[1, 3, 2, 4], [3, 1, 0, 2]]
        video: [[2, 2, 2, 3, 4], [-1, -2, -3]]
      dtype: [half, float32]
      keepdim: [false, true]
    args:
      self: {shape: "$(along[0])", dtype: $dtype}
      dim: $(along[1])
      keepdim: $keepdim
  every_choice_of_few_dims:
    doc: Mobile runtimes have a loop of its own for each choice, with the dims kept and without.
    matrix:
      dim: [[0], [1], [2], [3], [0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3], [0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3]]
      rank: [3, 4]
      keepdim: [false, true]
    where: max(dim) < rank
    args:
      self: {shape: "$([2, 3, 4, 2][:rank])", range: $bounds}
      dim: $dim
      keepdim: $keepdim
  planes_and_frames_of_a_video:
    doc: Ports take these for pooling in two or three dims.
    matrix: {dim: [[3, 4], [2, 3, 4], [1, 2, 3]], keepdim: [false, true]}
    args: {self: {shape: [2, 3, 2, 4, 3]}, dim: $dim, keepdim: $keepdim}
  statistics_of_feature_maps:
    doc: Pooling and batch statistics have kernels for each memory format, in which a slice outgrows a warp.
    sample: 9
    matrix: {dtype: [half, float32], dim: [[2, 3], [0, 2, 3], [1, 2]], layout: [contiguous, channels_last], keepdim: [false, true]}
    args: {self: {shape: [2, 5, 7, 7], dtype: $dtype, layout: $layout, values: positive}, dim: $dim, keepdim: $keepdim}
