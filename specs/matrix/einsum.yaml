format: 1
op: einsum
signature:
  - einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor
doc: Sums the products of its operands over the letters that the result lacks.
tolerance:
  ulps: {default: 6, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and products is free. Half types add in float32 within each step.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: It follows from the order of the steps.}
  - {kind: alias, reason: An equation that only reorders may give a view.}
search: {vary: [dtypes, sizes, layouts], reason: The equation fixes the ranks.}
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix:
      dtype: [int64, inexact]
      layout: crossed
      last_layout: [contiguous, transposed, stepped]
      size: [3, 19]
      form:
        product: ["ij,jk->ik", [2, 2]]
        implicit_order: ["kj,ji", [2, 2]]
        scores: ["bhqd,bhkd->bhqk", [4, 4]]
        ellipsis: ["...ij,...j->...i", [3, 2]]
        outer: ["i,j->ij", [1, 1]]
        trace: ["ii", [2]]
        diagonal: ["bii->bi", [3]]
        reordered: ["abc->cab", [3]]
        summed: ["abc->b", [3]]
        bilinear: ["bi,oij,bj->bo", [2, 3, 2]]
    where: size == 3 or max(form[1]) < 4
    args:
      equation: $(form[0])
      tensors: "$([{'shape': [size] * form[1][n], 'dtype': dtype, 'values': 'small', 'layout': last_layout if n else layout} for n in range(len(form[1]))])"
  ones_are_broadcast:
    args: {equation: "ij,ij->i", tensors: [{shape: [3, 1]}, {shape: [3, 4]}]}
  does_not_fit:
    matrix: {equation: {sizes: "ij,ij->i", rank: "i,jk->i", unknown_letter: "ij,jk->z"}}
    args: {equation: $equation, tensors: [{shape: [2, 3]}, {shape: [3, 4]}]}
    raises: the letters must fit the operands
  values:
    matrix: {data: {not_finite: [nan, 1, inf, 2], subnormal: [1e-310, 3e-320], every_digit: [0.1, -0.7, 1.3]}}
    args: {equation: "ij,jk->ik", tensors: [{data: $data, shape: [2, 2], dtype: float64}, {data: [[1, 0], [-2, 3]], dtype: float64}]}
  large_integers:
    args: {equation: "i,i", tensors: [{data: [9007199254740993, 1], dtype: int64}, {data: [3, 1], dtype: int64}]}
    expect: 27021597764222980
  rare_shapes:
    matrix: {form: {no_terms: ["ij,jk->ik", [2, 0], [0, 3]], number: [",i->i", [], [3]], rank_5: ["abcde,ed->cab", [2, 3, 2, 2, 3], [3, 2]]}}
    args: {equation: "$(form[0])", tensors: [{shape: "$(form[1])", values: small}, {shape: "$(form[2])", values: small}]}
  equations:
    pairwise: true
    matrix:
      form:
        capitals_sort_first: ["bA,Ac,B", [[2, 3], [3, 4], [5]]]
        implicit_transpose: ["ji", [[2, 3]]]
        spaces: [" i j , j k -> k i ", [[2, 3], [3, 4]]]
        ellipsis_inside: ["i...j,j...->...i", [[2, 3, 4, 5], [5, 3, 4]]]
        ellipsis_broadcast: ["...ij,...jk->...ik", [[2, 1, 3, 4], [5, 4, 2]]]
        ellipsis_summed: ["...i->i", [[2, 3, 4]]]
        ellipsis_implicit: ["a...,a", [[2, 3, 4], [2]]]
        diagonal_apart: ["iji->ji", [[3, 2, 3]]]
        diagonal_in_a_product: ["iij,jk->ik", [[3, 3, 2], [2, 4]]]
        triple_diagonal: ["iii->i", [[3, 3, 3]]]
        summed_in_one_operand: ["abc,cd->ad", [[2, 3, 4], [4, 5]]]
        crossed_terms: ["abc,cbd->da", [[2, 3, 4], [4, 3, 5]]]
        batch_last: ["ikb,kjb->bji", [[2, 3, 4], [3, 5, 4]]]
        summed_dim_is_broadcast: ["ij,jk->ik", [[2, 1], [3, 4]]]
        elementwise_transposed: ["ij,ji->ij", [[2, 3], [3, 2]]]
        four_operands: ["ab,bc,cd,da->", [[2, 3], [3, 4], [4, 5], [5, 2]]]
      dtype: [float32]
      layout: [contiguous]
    args:
      equation: $(form[0])
      tensors: "$([{'shape': sizes, 'dtype': dtype, 'layout': layout, 'values': 'small'} for sizes in form[1]])"
