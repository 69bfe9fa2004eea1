format: 1
set: crossed_pooling
doc: As `crossed_image`, with windows that shrink to fit the image.
let: {dims: 2, dtypes: floating, values: small}
use:
  - set: crossed_image
    let: {dims: $dims, dtypes: $dtypes, values: $values}
    matrix: {kernel: [1, 2, 3], step: [1, 2], pad: [0, 1], ceil_mode: [false, true]}
    args:
      kernel_size: $([min(kernel, n) for n in shape[-dims:]])
      stride: $([step] * dims)
      padding: $([min(pad, k // 2) for k in kernel_size])
      ceil_mode: $ceil_mode
