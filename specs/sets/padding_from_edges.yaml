format: 1
set: padding_from_edges
doc: Padding that copies elements of the input, by reflection or by replication.
let:
  dims: 2
use:
  - {set: padding, let: {dims: $dims}}
  - set: crossed_image
    let: {dims: $dims, dtypes: numeric}
    matrix: {amounts: {even: [1, 1, 1, 1, 1, 1], uneven: [1, 3, 2, 0, 0, 1], cropped: [-1, 2, 1, -1, 0, 1]}}
    args:
      padding: $([amounts[i] if shape[-1 - i // 2] > abs(amounts[i]) else 0 for i in range(2 * dims)])
    unspecified:
      - {kind: stride, where: layout == 'channels_last', reason: torch keeps the format on the CPU alone.}
scenarios:
  out:
    matrix: {layout: [contiguous, offset]}
    args:
      self: {shape: "$([2, 3] + [2, 3, 4][-dims:])"}
      padding: $([1, 3, 2, 0, 0, 1][:2 * dims])
      out: {shape: "$([2, 3] + [3, 5, 8][-dims:])", layout: $layout, data: nan}
    expect: {view_of: out}
  out_is_resized:
    args: {self: {shape: "$([2] + [3] * dims)"}, padding: "$([1, 2] * dims)", out: {shape: [0]}}
  wrong_rank:
    requires: torch>=2.7
    matrix: {leading: [[], [1, 2, 2]]}
    args: {self: {shape: "$(leading + [3] * dims)"}, padding: "$([1, 1] * dims)"}
    raises: before the padded dims stand the channels and at most a batch
  wrong_number_of_amounts:
    matrix: {extra: [-1, 2]}
    args: {self: {shape: "$([2, 2] + [3] * dims)"}, padding: "$([1] * (2 * dims + extra))"}
    raises: padding has two amounts for each padded dim
  empty_image:
    matrix: {sizes: {no_channels: [0, 3], no_columns: [2, 0]}}
    args:
      self: {shape: "$([1, sizes[0]] + [3] * (dims - 1) + [sizes[1]])"}
      padding: $([1, 1] * dims)
    raises: only the batch may be empty
