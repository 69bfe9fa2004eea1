format: 1
set: crossed_image
doc: As `crossed`, for an operator on the last `dims` dims of an image, with or without a batch.
let: {dims: 2, dtypes: floating, values: mixed}
use:
  - &crossing
    set: crossed
    let: {dtypes: $dtypes, ranks: [2, 3, 4, 5], values: $values}
    where: rank == dims + 2 or rank == dims + 1 and size_class != 'empty'
    unspecified:
      - kind: stride
        where: layout not in ['contiguous', 'offset'] and (layout != 'channels_last' or dims != 2 or 1 in shape)
        reason: For other strides torch guesses at a memory format, and its devices guess differently.
  - {<<: *crossing, set: crossed_slices}
  - {<<: *crossing, set: crossed_units}
