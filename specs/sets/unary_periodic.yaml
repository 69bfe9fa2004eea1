format: 1
set: unary_periodic
doc: A trigonometric function, whose argument must be reduced with more of pi than the dtype holds.
scenarios:
  near_multiples_of_half_pi:
    doc: The result is tiny or huge, and has no correct digit after a plain `x % (2 * pi)`.
    matrix: {dtype: floating, first: [-4, 100, 10000]}
    args:
      self: {data: "$([k * pi / 2 for k in range(first, first + 9)])", dtype: $dtype}
  large_arguments:
    matrix: {dtype: [float32, float64], reach: [1e6, 1e10, 1e20]}
    args: {self: {shape: [35], dtype: $dtype, range: [$(-reach), $reach]}}
