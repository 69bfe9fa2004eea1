format: 1
set: binary_alpha
doc: The factor `alpha`, by which add and sub multiply `other` first.
use:
  - set: crossed_pair
    prefix: alpha_
    let: {dtypes: numeric, sizes: [ragged, tiled], self_values: small, other_values: small}
    matrix: {alpha: [2, 3]}
    args: {alpha: $alpha}
    unspecified:
      - {kind: signed_zero, where: is_complex(out), reason: torch's kernels use several formulas.}
scenarios:
  alpha:
    doc: With these factors and operands nothing is rounded.
    matrix: {dtype: numeric, alpha: [0, 1, 2, -1, -3], form: [tensor, broadcast_self, scalar]}
    where: (form == 'tensor' or alpha == 2) and (dtype != 'uint8' or alpha >= 0)
    let:
      whole: {shape: [2, 19], dtype: $dtype, values: small}
    args:
      self:
        shape: "$([19] if form == 'broadcast_self' else [2, 19])"
        dtype: $dtype
        values: small
      other: $(3 if form == 'scalar' else whole)
      alpha: $alpha
    unspecified:
      kind: signed_zero
      where: is_complex(out)
      reason: The sign of a zero part follows from the formula, and torch's kernels use several.
  inexact_alpha:
    matrix: {dtype: inexact, alpha: [0.1, -2.5, 1.5+2j], form: [tensor, scalar]}
    where: category(dtype) == 'complex' or not is_complex(alpha)
    let: {tensor: {shape: [67], dtype: $dtype}}
    args:
      self: {shape: [67], dtype: $dtype}
      other: $(1.75 if form == 'scalar' else tensor)
      alpha: $alpha
    tolerance:
      ulps: {default: 2, complex64: 4, complex128: 4}
      scale: abs(self) + abs(alpha * other)
      reason: alpha and the product may each be rounded or not, before a sum that may cancel.
  large_integer_alpha:
    doc: An alpha that is passed as a float is no longer the same integer.
    matrix: {dtype: int64, alpha: [16777217, 9007199254740993]}
    args:
      self: {shape: [9], dtype: $dtype}
      other: {shape: [9], dtype: $dtype}
      alpha: $alpha
  zero_alpha_still_multiplies:
    matrix: {dtype: float32}
    args:
      self: {data: [1, 2, 3], dtype: $dtype}
      other: {data: [inf, nan, 5], dtype: $dtype}
      alpha: 0
    expect: [nan, nan, 3]
  alpha_follows_the_promoted_dtype:
    matrix: {dtype: int32}
    args:
      self: {shape: [9], dtype: $dtype}
      other: {shape: [9], dtype: float32, values: small}
      alpha: 0.5
    expect: {dtype: float32}
  alpha_in_place:
    in_place: true
    matrix: {dtype: [int64, float32], form: [tensor, scalar, itself]}
    let:
      others:
        tensor: {shape: [19], dtype: $dtype, values: small}
        scalar: 3
        itself: {same_as: self}
    args:
      self: {shape: [19], dtype: $dtype, values: small}
      other: $(others[form])
      alpha: -2
  alpha_out:
    matrix: {dtype: float32, form: [tensor, scalar]}
    let: {tensor: {shape: [19], dtype: $dtype, values: small}}
    args:
      self: {shape: [19], dtype: $dtype, values: small}
      other: $(3 if form == 'scalar' else tensor)
      alpha: -2
      out: {shape: [19], dtype: $dtype}
  alpha_of_a_higher_category:
    matrix: {dtype: [int64, float32], alpha: [0.5, 2.0, 1j], form: [tensor, scalar]}
    where: dtype == 'int64' or is_complex(alpha)
    let: {tensor: {shape: [3], dtype: $dtype}}
    args:
      self: {shape: [3], dtype: $dtype}
      other: $(3 if form == 'scalar' else tensor)
      alpha: $alpha
    raises: alpha takes no part in promotion, so the result's dtype must hold it
  alpha_and_special_values:
    args: {self: {data: [1, inf, inf, nan, -inf], shape: [35]}, other: {data: [inf, inf, -inf, 1, 2], shape: [35]}, alpha: -2}
