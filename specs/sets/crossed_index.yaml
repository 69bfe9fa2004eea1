format: 1
set: crossed_index
doc: As `crossed_dim`, with an `index` of the same rank that points far along `dim`.
let:
  dtypes: all
  values: mixed
  count: 5    # the length of `index` along `dim`, at most
use:
  - set: crossed_dim
    let: {dtypes: $dtypes, values: $values}
    matrix: {index_layout: crossed}
    args:
      index:
        shape: $([min(count, shape[d]) if d == dim % rank else shape[d] for d in range(rank)])
        dtype: int64
        layout: $index_layout
        range: $([max(shape[dim] - 300, 0), shape[dim] - 1])
