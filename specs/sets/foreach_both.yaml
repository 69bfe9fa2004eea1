format: 1
set: foreach_both
doc: An operator on lists, and its in-place twin. The variables are those of `foreach`.
let:
  dtypes: inexact
  values: mixed
use:
  - {set: foreach, let: {dtypes: $dtypes, values: $values}}
  - {set: foreach_in_place, let: {dtypes: $dtypes, values: $values}}
