format: 1
set: unary_exponential
doc: A function that is built on exp, at the ends of exp's range.
scenarios:
  ends_of_the_range:
    doc: An intermediate exp overflows or vanishes, or its argument is clamped too early.
    matrix: {dtype: floating, sign: [1, -1], place: [before, at, beyond]}
    let:
      float32_points:
        before: [44, 45, 80, 87]
        at: [88, 88.5, 88.625, 89]
        beyond: [90, 95, 103, 105]
      points:
        float16: {before: [5.5, 6, 9, 9.5], at: [10, 11, 11.0625, 11.5], beyond: [12, 15, 16.5, 18]}
        bfloat16: $float32_points
        float32: $float32_points
        float64:
          before: [354, 356, 700, 708]
          at: [709, 709.5, 709.75, 710]
          beyond: [711, 730, 744, 746]
    args:
      self: {data: "$([sign * x for x in points[dtype][place]])", dtype: $dtype, shape: [36]}
