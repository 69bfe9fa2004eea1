format: 1
set: brief_operands
doc: >-
  One small call for each of the `trials`, and one for each entry of `shapes` but `usual`. The spec
  takes its arguments from the list `operands`, and may use the variables `dtype` and `sizes`.
let:
  # Each entry has a shape for each operand. The names are usual, empty, zero_dim, rank_5 and long.
  shapes: {usual: [[5, 7]]}
  # The first operand holds the unusual values. The layouts apply to all operands.
  trials: [nan_element, infinite_element, subnormal, float32, float64, stepped, offset]
  domain: [0.25, 0.75]    # of the ordinary elements: they do not cancel, and make nothing overflow
scenarios:
  unusual_operands:
    sample: 16
    matrix:
      trial: [float32, float64, int64, nan_element, infinite_element, subnormal, all_subnormal,
        special_float32, special_float64, stepped, offset, empty, zero_dim, rank_5, long]
    where: trial in trials or trial in shapes
    let:
      sizes: $(shapes[trial if trial in shapes else 'usual'])
      dtype: $('int64' if trial == 'int64' else 'float64' if trial in ['float64', 'special_float64'] else 'float32')
      layout: $(trial if trial in ['stepped', 'offset'] else 'contiguous')
      subnormals: "$({'range': [tiny('float32') / 4, tiny('float32')]})"
      ordinary: "$(subnormals if trial == 'all_subnormal' else {'range': [1, 3] if trial == 'int64' else domain})"
      unusual: >-
        $({'range': [2 ** 53, 2 ** 54]} if trial == 'int64'
          else subnormals if trial == 'subnormal'
          else {'values': 'special'} if trial in ['special_float32', 'special_float64']
          else ordinary | {'set': {0: nan}} if trial == 'nan_element'
          else ordinary | {'set': {0: inf}} if trial == 'infinite_element'
          else ordinary)
      operands: >-
        $([{'shape': sizes[n], 'dtype': dtype, 'layout': layout} | (ordinary if n else unusual)
           for n in range(len(sizes))])
  transposed_operands:
    doc: A kernel may then walk the storages side by side, and forget the order of the result.
    where: "'stepped' in trials and len([x for x in shapes['usual'] if len(x) > 1]) > 1"
    let:
      trial: transposed
      sizes: $(shapes['usual'])
      dtype: float32
      layout: transposed
      operands: >-
        $([{'shape': x, 'dtype': dtype, 'range': domain, 'layout': layout if len(x) > 1 else 'contiguous'}
           for x in sizes])
    unspecified: {kind: stride, reason: Devices differ in whether the result follows its operands.}
