format: 1
set: unary_complex_overflow
doc: A complex function that grows as exp does, where exp of the growing part is no longer finite.
let: {turn: 1}    # 1j where the function grows with the imaginary part
scenarios:
  phase_after_overflow:
    doc: An infinite size times a sine of 0 is NaN, and times a sine below 1 it may be finite again.
    matrix: {dtype: complex, place: [on_the_axis, just_finite]}
    let:
      edge: $(89.6 if dtype == 'complex64' else 710.6)
      points:
        on_the_axis: $([edge + 10, -edge - 10])
        just_finite: $([edge + 0.785j, -edge + 2.356j, edge - 0.7 - 0.785j])
    args:
      self: {data: "$([turn * z + 0j for z in points[place]])", dtype: $dtype, shape: [19]}
