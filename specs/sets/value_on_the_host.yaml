format: 1
set: value_on_the_host
doc: Writes `value` into `self`, a [3, 4] tensor. It is 0-d, and stays on the host while `self` is on a device.
scenarios:
  value_on_the_host:
    matrix: &dtypes {dtype: [bool, int64, float16, float32], value_dtype: [int64, float32]}
    args: &call
      self: {shape: [3, 4], dtype: $dtype}
      value: {data: 3, dtype: $value_dtype, device: cpu}
  in_place_value_on_the_host:
    in_place: true
    matrix: *dtypes
    args: *call
