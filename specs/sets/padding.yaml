format: 1
set: padding
doc: >
  Padding of the last `dims` dims. `padding` lists the amounts before and after the last dim, then
  those of the dim before it, and so on. A negative amount crops.
let:
  dims: 2
  dtypes: numeric
scenarios:
  amounts:
    matrix:
      leading: [[2], [2, 3]]
      amounts:
        none: [0, 0, 0, 0, 0, 0]
        even: [1, 1, 1, 1, 1, 1]
        uneven: [1, 3, 2, 0, 0, 1]
        before_only: [3, 0, 2, 0, 1, 0]
        after_only: [0, 1, 0, 3, 0, 2]
        last_dim_only: [2, 1, 0, 0, 0, 0]
        all_but_the_last_dim: [0, 0, 1, 2, 2, 1]
        one_less_than_the_size: [5, 5, 4, 4, 3, 3]
        cropped: [-1, -2, -2, 0, 0, -1]
        cropped_before: [-2, 2, -1, 1, -1, 2]
        cropped_after: [2, -1, 1, -2, 1, -1]
        shifted_to_the_same_size: [1, -1, -1, 1, 1, -1]
        cropped_to_one: [-2, -3, -4, 0, 0, -3]
    args:
      self: {shape: "$(leading + [4, 5, 6][-dims:])", values: arange}
      padding: $(amounts[:2 * dims])
  dtypes:
    doc: Elements are copied, so every bit of the dtype's whole range survives.
    matrix: {dtype: $dtypes, width: [4, 35]}
    args:
      self: {shape: "$([2] + [2, 3, width][-dims:])", dtype: $dtype, values: wide}
      padding: &uneven $([1, 3, 2, 0, 0, 1][:2 * dims])
  special_values:
    matrix: {dtype: floating, group: [nans, infinities, zeros, tiny]}
    args:
      self:
        shape: $([2] + [2, 3, 4][-dims:])
        dtype: $dtype
        data: $(special(dtype, group) + [1])
      padding: *uneven
  layouts:
    matrix:
      layout: [transposed, permuted, stepped, padded, offset, expanded]
      leading: [[3], [2, 3]]
    args:
      self: {shape: "$(leading + [2, 3, 4][-dims:])", layout: $layout}
      padding: *uneven
  channels_last:
    matrix:
      dtype: [uint8, float32]
      channels: [3, 35]
      amounts: [[1, 3, 2, 0, 0, 1], [-1, 2, 1, -1, 1, 0]]
    where: dims > 1
    args:
      self: {shape: "$([2, channels] + [2, 3, 4][-dims:])", dtype: $dtype, layout: channels_last}
      padding: $(amounts[:2 * dims])
    unspecified:
      - {kind: stride, reason: torch keeps this layout on a CPU but not on every device.}
  sizes:
    matrix:
      shape:    # leading dims, size, amounts
        empty_batch: [[0, 2], [2, 3, 4], [1, 2, 1, 0, 0, 1]]
        single_element: [[1], [1, 1, 1], [0, 0, 0, 0, 0, 0]]
        two_elements: [[1], [2, 2, 2], [1, 1, 1, 1, 1, 1]]
        many_planes: [[5, 53], [2, 2, 3], [1, 2, 1, 0, 0, 1]]
        wide_borders: [[1], [2, 19, 67], [33, 66, 17, 3, 0, 1]]
        long_rows: [[1], [1, 1, 66001], [300, 3, 0, 0, 0, 0]]
    args:
      self: {shape: "$(shape[0] + shape[1][-dims:])"}
      padding: $(shape[2][:2 * dims])
  cropped_too_far:
    matrix: {amounts: [[-3, -2], [-5, 0]]}
    args:
      self: {shape: "$([2] + [4] * dims)"}
      padding: $(amounts + [0] * (2 * dims - 2))
    raises: no more can be cropped than there is
