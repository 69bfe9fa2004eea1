format: 1
set: unary_options
doc: >-
  A unary operator with other arguments than its defaults, for which a port often has a second
  kernel. The spec gives those as an axis, in numbers that every float dtype holds exactly.
scenarios:
  options_over_the_range:
    sample: 15
    matrix:
      dtype: [half, float32]
      sweep:
        near: {values: spaced, range: [-4, 4]}
        far: {values: spaced, range: [-16, 16]}
        special: {data: [nan, inf, -inf, 0.0, -0.0, 1, -1, 0.5, -0.5, 3, -3]}
    args: {self: "$({'shape': [1, 2, 32, 64], 'dtype': dtype} | sweep)"}
