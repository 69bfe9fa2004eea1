format: 1
set: random_draws
doc: >
  Each call draws anew. The operator gives the arguments for a result of `shape` and `dtype`. Among
  17,000 sound draws a likeness of 0.1 is 13 standard deviations.
let:
  dtypes: floating
  lengths: [15, 67]                      # so long that two calls agree with a chance below 1e-12
  drawn: $out
  drawn_earlier: $earlier
scenarios:
  new_draws:
    doc: A generator may stand still, move on by too little, or start again for each row or block.
    twice: true
    matrix: {dtype: $dtypes, shape: [[67, 257], [4, 4305]]}
    laws:
      unlike_the_earlier_call: likeness(drawn, drawn_earlier) < 0.1
      no_part_repeats: likeness(drawn) < 0.1
  few_new_draws:
    doc: Short tensors often have a kernel of their own.
    twice: true
    matrix: {dtype: $dtypes, length: $lengths}
    let: {shape: "$([length])"}
    laws:
      unlike_the_earlier_call: not equal(drawn, drawn_earlier)
