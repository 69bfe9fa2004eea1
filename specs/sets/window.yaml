format: 1
set: window
doc: A window of `window_length` samples. A periodic one is the symmetric one of the next length, less its last sample.
scenarios:
  lengths:
    matrix: {length: [0, 1, 2, 5, 8, 400], periodic: [false, true], dtype: [float32, float64]}
    args: {window_length: $length, periodic: $periodic, dtype: $dtype}
  periodic_unless_told:
    args: {window_length: 6}
  negative_length:
    args: {window_length: -1}
    raises: the length cannot be negative
  on_meta:
    args: {window_length: 6, device: meta}
    expect: {shape: [6], device: meta}
  ragged_length:
    args: {window_length: 35}
