format: 1
set: lone_digits
doc: >-
  Long slices of `self` along `dim` that hold zeros and one number with every bit in use. The
  tolerance of a dense sum grows with its terms, and would hide a shortcut that only long sums take.
let: {dtypes: [float32, float64]}
scenarios:
  lone_digits:
    sample: 6
    matrix:
      dtype: $dtypes
      along: {tiles: [[32, 1024], -1], rows: [[2, 16411], 1], columns: [[4096, 8], 0]}
    let: {digits: "$(123456789 if category(dtype) == 'integer' else 1.2345678901234567)"}
    args:
      self: {data: 0, shape: "$(along[0])", dtype: $dtype, set: {3: $digits, -2: $(-digits)}}
      dim: $(along[1])
