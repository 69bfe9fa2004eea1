format: 1
set: unrepeating
doc: Long slices of `self` along `dim`, with data that does not repeat.
let:
  dtypes: [int32, bfloat16, float32]
  spread: 100
scenarios:
  unrepeating:
    doc: A kernel that looks only at the first block of a slice misses its extremes.
    matrix:
      dtype: $dtypes
      along: {rows: [[5, 4099], 1], tiled_rows: [[3, 4096], -1], columns: [[1031, 5], 0]}
    args:
      self: {shape: "$(along[0])", dtype: $dtype, values: normal, std: $spread}
      dim: $(along[1])
