format: 1
set: linalg_wide_side
doc: A batch of systems with more right sides `B` than a grid of 65,535 blocks of eight has threads.
scenarios:
  very_many_right_sides:
    sample: 1
    matrix: {count: [524309]}
    args: {A: {data: [[[2]], [[0.5]]]}, B: {shape: [2, 1, $count], values: small}}
