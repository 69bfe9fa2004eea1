format: 1
set: crossed_pair
doc: As `crossed`, for an operator that broadcasts `self` and `other` together.
let:
  dtypes: all
  sizes: all
  self_values: mixed      # generated data; a divisor needs `nonzero`
  other_values: mixed
  forms: [same, row, column, zero_dim]    # of `other`; add `number` where it may be one
use:
  - {set: crossed_views, let: {dtypes: $dtypes, values: $other_values}}
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix:
      dtype: $dtypes
      size_class: $sizes
      rank: [0, 1, 2, 3, 4, 5]
      layout: crossed
      form: $forms
      other_layout: crossed
    where: (form != 'number' or other_layout == 'contiguous') and (form not in ['row', 'column'] or rank > 1)
    let:
      shape: $(shape_of(size_class, rank))
      period: $('never' if prod(shape) < 10000 else null)    # longer data repeats, to be stored
      other_shape: >-
        $(shape[-1:] if form == 'row' else shape[:-1] + [1] if form == 'column'
        else shape if form == 'same' else [])
      operand: {shape: $other_shape, dtype: $dtype, layout: $other_layout, values: $other_values}
    args:
      self: {shape: $shape, dtype: $dtype, layout: $layout, values: $self_values, period: $period}
      other: $(operand if form != 'number' else true if dtype == 'bool' else 2)
