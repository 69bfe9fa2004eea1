format: 1
set: loss
doc: >
  A loss of each element of `self` against `target`. `reduction` is 0 for none, 1 for the mean and 2
  for the sum.
let:
  domain: null            # [low, high] of `self`
  targets: {}             # more keys for `target`
use:
  - set: crossed
    let: {dtypes: floating, sizes: nonempty, domain: $domain}
    matrix: {target_layout: crossed, reduction: [0, 1, 2]}
    where: not long or reduction == 0 and target_layout != 'padded'
    args:
      target: "$({'shape': shape, 'dtype': dtype, 'layout': target_layout} | targets)"
      reduction: $reduction
scenarios:
  reductions:
    matrix: {dtype: floating, reduction: [0, 1, 2], shape: [[], [5], [3, 23], [2, 3, 2, 2]]}
    args: &call
      self: {shape: $shape, dtype: $dtype, range: $domain}
      target: "$({'shape': shape, 'dtype': dtype} | targets)"
      reduction: $reduction
  empty:
    doc: The mean of nothing is NaN, and the sum is zero.
    matrix: {dtype: [float32], reduction: [0, 1, 2], shape: [[0], [3, 0], [2, 0, 3]]}
    args: *call
  long:
    doc: A sum of positive terms stalls if it is kept in a half type.
    matrix: {dtype: [bfloat16, float32], reduction: [1], shape: [[1031], [65539]]}
    args: *call
    tolerance:
      ulps: {default: 512, bfloat16: 3}
      reason: Tens of thousands of terms may be added one by one. Half types add in float32.
  layouts:
    matrix: {layout: strided, of: [self, target], reduction: [0, 2]}
    args:
      self: {shape: [2, 3, 4, 4], range: $domain, layout: "$(layout if of == 'self' else 'contiguous')"}
      target: "$({'shape': [2, 3, 4, 4], 'layout': layout if of == 'target' else 'contiguous'} | targets)"
      reduction: $reduction
  nan_in_the_input:
    matrix: {reduction: [0, 1], dtype: [bfloat16, float32], shape: [[35], [64, 96]]}
    args:
      self: {shape: $shape, dtype: $dtype, range: $domain, set: {3: nan, -1: nan}}
      target: "$({'shape': shape, 'dtype': dtype} | targets)"
      reduction: $reduction
  shapes_differ:
    args: {self: {shape: [3], range: $domain}, target: "$({'shape': [4]} | targets)", reduction: 1}
    raises: the target must fit the input
