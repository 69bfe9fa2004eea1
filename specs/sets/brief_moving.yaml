format: 1
set: brief_moving
doc: As `brief`, for an operator that moves elements about. None may pass through another type on the way.
let: {dtypes: all, ranks: [0, 1, 2, 3, 4, 5], sizes: [short, long_last]}
use:
  - {set: brief, let: {dtypes: $dtypes, ranks: $ranks, sizes: $sizes}}
  - set: crossed
    prefix: special_
    sample: 3
    let: {dtypes: $dtypes, ranks: $ranks, sizes: [ragged], layouts: [contiguous], values: special}
    where: dtype in ['int64', 'float32', 'float64']
