format: 1
set: crossed_reduction_out
doc: As `crossed_out`, for a reduction over `dim`.
let: {dtypes: all, values: small, domain: null, result: $dtype}
use:
  - set: crossed_out
    let:
      dtypes: $dtypes
      values: $values
      domain: $domain
      result: $result
      sizes: $([1 if d == dim % rank else shape[d] for d in range(rank) if keepdim or d != dim % rank])
    matrix: {dim: [0, -1], keepdim: [false, true]}
    args: {dim: $dim, keepdim: $keepdim}
