format: 1
set: shape_memory_format
doc: The `memory_format` of a copy of `self`.
scenarios:
  memory_format:
    matrix:
      memory_format: [null, preserve_format, contiguous_format, channels_last, channels_last_3d]
      layout: all
      shape: [[2, 3, 4, 5], [2, 1, 4, 5], [2, 3, 2, 4, 3]]
    where: memory_format != ('channels_last_3d' if len(shape) == 4 else 'channels_last')
    args:
      self: {shape: $shape, layout: $layout}
      memory_format: $memory_format
    expect: {view_of: nothing}
  memory_format_of_another_rank:
    matrix:
      call:
        rank_3: {shape: [2, 3, 4], format: channels_last}
        rank_5: {shape: [2, 3, 2, 2, 2], format: channels_last}
        rank_4: {shape: [2, 3, 2, 2], format: channels_last_3d}
    args:
      self: {shape: $call.shape}
      memory_format: $call.format
    raises: channels_last needs rank 4, and channels_last_3d rank 5
