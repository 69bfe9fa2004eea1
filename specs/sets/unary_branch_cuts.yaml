format: 1
set: unary_branch_cuts
doc: A complex function that jumps across part of an axis.
scenarios:
  sides_of_the_axes:
    doc: On a cut, the sign of the zero part says from which side the limit is taken.
    matrix: {dtype: complex, axis: [real, imaginary], zero: [0.0, -0.0]}
    args:
      self:
        data: "$([complex(x, zero) if axis == 'real' else complex(zero, x) for x in [-3, -0.5, 2]])"
        dtype: $dtype
        shape: [19]
    unspecified:
      - {kind: signed_zero, reason: The sign of a zero part follows from the formula.}
