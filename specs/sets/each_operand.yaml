format: 1
set: each_operand
doc: >-
  One operand at a time is unusual, and the others are ordinary. The spec takes its arguments from
  the list `tensors`, which follows the order of `names`.
let:
  names: [self]
  shapes: [[3, 4]]                         # one for each name
  domain: [0.25, 2]                        # [low, high] of the ordinary elements
  dtypes: [float32]
  specials: [nan, inf]
  layouts: [transposed, stepped, offset]
  subnormal: [self]                        # the operands in which a subnormal shows
scenarios:
  one_operand_is_not_finite:
    doc: A kernel that looks only at its first operand, or skips a term, loses it.
    matrix: {operand: $names, value: $specials, dtype: $dtypes}
    let:
      layout: contiguous
      tensors: >-
        $([{'shape': sizes, 'dtype': dtype, 'range': domain, 'set': {0: value} if name == operand else {}}
           for name, sizes in zip(names, shapes)])
  one_operand_is_strided:
    matrix: {operand: $names, layout: $layouts, dtype: $dtypes}
    let:
      tensors: >-
        $([{'shape': sizes, 'dtype': dtype, 'range': domain, 'layout': layout if name == operand else 'contiguous'}
           for name, sizes in zip(names, shapes)])
  one_operand_is_subnormal:
    matrix: {operand: $names, dtype: [float32, float64]}
    where: operand in subnormal
    let:
      layout: contiguous
      tensors: >-
        $([{'shape': sizes, 'dtype': dtype, 'range': [tiny(dtype) / 4, tiny(dtype)] if name == operand else domain}
           for name, sizes in zip(names, shapes)])
  all_operands_are_transposed:
    doc: A kernel may then walk the storages side by side, and forget the order of the result.
    matrix: {dtype: $dtypes}
    where: "'transposed' in layouts and len([x for x in shapes if len(x) > 1]) > 1"
    let:
      layout: transposed
      operand: $(names[0])
      tensors: >-
        $([{'shape': sizes, 'dtype': dtype, 'range': domain, 'layout': layout if len(sizes) > 1 else 'contiguous'}
           for sizes in shapes])
    unspecified: {kind: stride, reason: Devices differ in whether the result follows its operands.}
