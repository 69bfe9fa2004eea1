format: 1
set: crossed_normalisation_backward
doc: As `crossed`, for the gradients of group and layer normalisation. `mean` and `rstd` are as in normalisation_backward.
let:
  dtypes: floating
  ranks: [2, 3, 4, 5]
  layouts: crossed
  gradient_layouts: {own: $layout}
  features: []      # the shape of weight
  statistics: []    # the shape of mean and rstd
use:
  - set: crossed
    let: {dtypes: $dtypes, ranks: $ranks, sizes: nonempty, layouts: $layouts, values: small}
    rename: {self: input}
    matrix: {gradient: $gradient_layouts}
    args:
      grad_out: {shape: $shape, dtype: $dtype, layout: $gradient, values: small}
      mean:
        shape: $statistics
        dtype: $dtype
        data: $(mean(reshape(input, [prod(statistics), -1]), 1))
      rstd:
        shape: $statistics
        dtype: $dtype
        data: >-
          $(1 / sqrt(0.5 + mean(reshape(input * input, [prod(statistics), -1]), 1)
                     - ravel(mean * mean)))
      weight: {shape: $features, dtype: $dtype, values: small}
      output_mask: [true, true, true]
