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
  dense_sweep:
    doc: An approximation may fail in one narrow band, such as just before its last branch begins.
    sample: 7
    matrix:
      sweep:
        float16: {dtype: float16, values: wide}
        bfloat16: {dtype: bfloat16, values: wide}
        float32: {dtype: float32, values: wide}
        float64: {dtype: float64, values: wide}
        float32_near: {dtype: float32, values: spaced, range: [-120, 120]}
        float64_near: {dtype: float64, values: spaced, range: [-40, 40]}
        float64_far: {dtype: float64, values: spaced, range: [-800, 800]}
    let: {dtype: $sweep.dtype}
    args: {self: "$({'shape': [10007]} | sweep)"}
  every_half_value:
    doc: A half type has so few normal numbers that all are tried. A table may be wrong in one entry.
    sample: 2
    matrix: {dtype: half}
    let:
      steps: $(int(1 / eps(dtype)))
      reach: $(15 if dtype == 'float16' else 127)
      powers: $(reshape([sign * 2.0 ** n for sign in [1, -1] for n in range(1 - reach, reach + 1)], [-1, 1]))
    args: {self: {data: "$(powers * (1 + tensor(range(steps)) / steps))", dtype: $dtype}}
    unspecified:
      kind: value
      where: abs(self) > highest(dtype) / 2
      reason: >-
        Other scenarios judge the largest numbers. This rule also keeps gradients out of so dense a
        sweep, since the point at which their steps overflow depends on the formula.
