format: 1
set: shape_narrow
doc: Pieces at both ends and in the middle of each dim of `self`, whole and empty ones too.
scenarios:
  spans_along_every_dim:
    pairwise: true
    matrix: {dim: [0, 1, -2, -1], span: [[0, 0], [0, 2], [0, 5], [2, 2], [3, 2], [-2, 1], [-3, 3]], dtype: [int64, float16, float32]}
    args: {self: {shape: [5, 5, 5, 5], dtype: $dtype}, dim: $dim, start: "$(span[0])", length: "$(span[1])"}
