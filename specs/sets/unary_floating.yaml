format: 1
set: unary_floating
doc: Floats of every size, for a unary operator whose kernel treats ranges of them differently.
scenarios:
  magnitudes:
    doc: A formula that is good near 1 cancels, overflows or leaves its polynomial elsewhere.
    matrix: {dtype: floating, reach: [1e-9, 1e-4, 0.01, 0.25, 1, 12, 40, 100, 1000, 60000]}
    where: reach > tiny(dtype)
    args: {self: {shape: [127], dtype: $dtype, range: [$(-reach), $reach]}}
  whole_range:
    matrix: {dtype: floating}
    args: {self: {shape: [251], dtype: $dtype, values: wide}}
  negative_nan:
    doc: It is what x86 makes of `inf - inf`. A kernel that reads the bits takes it for a number.
    matrix: {dtype: floating}
    args: {self: {data: [$(-nan), 1], shape: [35], dtype: $dtype}}
  sweep:
    doc: An approximation may be wrong in one narrow piece only. The steps meet every quarter up to 20.
    matrix: {dtype: [float32]}
    args: {self: {data: "$(concat([tensor(range(-640, 641)) / 32, tensor(range(-300, 301)) * 0.37]))", dtype: $dtype}}
