format: 1
set: mixed_dtypes
doc: >-
  One operand at a time has another dtype than the rest. Some operators promote, and others keep the
  dtype of their input. The spec takes its arguments from the list `tensors`, which follows `names`.
let:
  names: [self, other]
  shapes: [[3, 19], [3, 19]]    # one for each name
  odd: [other]                  # the operands that may differ
  domain: [0.25, 0.75]          # [low, high] of the elements
  dtype_pairs: [[bfloat16, float32], [float16, float32], [float32, float64], [float32, float16], [float64, float32]]
scenarios:
  one_operand_of_another_dtype:
    sample: 10
    matrix: {pair: $dtype_pairs, operand: $odd}
    let:
      dtype: $(pair[0])
      tensors: >-
        $([{'shape': sizes, 'dtype': pair[1] if name == operand else dtype, 'range': domain}
           for name, sizes in zip(names, shapes)])
    tolerance:
      - where: "'float16' in pair or 'bfloat16' in pair"
        rtol: 0.03125
        scale: largest
        reason: &narrow Any step may be rounded to the narrower of the two dtypes.
      - {rtol: 2e-6, scale: largest, reason: *narrow}
