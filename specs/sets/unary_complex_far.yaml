format: 1
set: unary_complex_far
doc: Complex numbers whose parts are finite, but whose squares overflow or underflow.
scenarios:
  squares_leave_the_dtype:
    matrix: {dtype: [complex64]}
    args:
      self:
        data: $([size * z for size in [1e-25, 1e25] for z in [3+4j, -3+4j, -4-3j, 1-2j]])
        dtype: $dtype
        shape: [19]
  far_along_the_axes:
    doc: In `z + sqrt(z * z + 1)` and its like, the terms cancel on one half of an axis.
    matrix: {dtype: complex, size: [1e4, 1e18]}
    args:
      self:
        data: $([complex(size, 0), complex(-size, 0), complex(0, size), complex(0, -size)])
        dtype: $dtype
        shape: [19]
