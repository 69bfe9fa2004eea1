format: 1
set: crossed_pair
doc: As `crossed`, for an operator that broadcasts `self` and `other` together.
let:
  dtypes: all
  sizes: all
  self_values: mixed      # generated data; a divisor needs `nonzero`
  other_values: mixed
  forms: [same, row, column, zero_dim, int16]    # of `other`; add `number` where it may be one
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
    let:
      shape: $(shape_of(size_class, rank))
      long: $(prod(shape) > 65536)
      other_shape: >-
        $(shape[-1:] if form == 'row' else shape[:-1] + [1] if form == 'column'
        else [] if form == 'zero_dim' else shape)
      operand:
        shape: $other_shape
        dtype: $('int16' if form == 'int16' else dtype)
        layout: $other_layout
        values: $other_values
    where: >-
      (not long or dtype != 'complex128' and ('padded' not in [layout, other_layout] or shape[-1] > 8)
       and (prod(shape) < 100000 or dtype not in ['int64', 'float64', 'complex64']))
      and (form != 'number' or other_layout == 'contiguous') and (form not in ['row', 'column'] or rank > 1)
    args:
      self: {shape: $shape, dtype: $dtype, layout: $layout, values: $self_values}
      other: $(operand if form != 'number' else true if dtype == 'bool' else 2)
    unspecified:
      kind: stride
      where: >-
        ('expanded' in layout or 'expanded' in other_layout)
        and (form == 'int16' and dtype != 'int16' or category(dtype) in ['bool', 'integer'] and is_floating(out))
      reason: A CPU converts an operand by a copy, which is no longer expanded. A GPU converts it on the fly.
