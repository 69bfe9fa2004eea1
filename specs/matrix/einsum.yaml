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
use:
  - {set: matrix_sparse, args: {equation: "ij,jk->ik", tensors: [$sparse, $dense]}}
  - {set: mixed_dtypes, args: {equation: "ij,ij->ij", tensors: $tensors}}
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
  roles_of_labels:
    doc: >-
      A label is in one operand or in several, once or twice, and is kept or summed. Ports sort the
      labels by these roles to build matrix products, one pair of operands after another.
    sample: 52
    matrix:
      form:
        abc_cd_def_to_abd: ["abc,cd,def->abd", [[2, 3, 4], [4, 2], [2, 3, 2]]]
        ab_bc_cd_to_ad: ["ab,bc,cd->ad", [[2, 3], [3, 4], [4, 2]]]
        ab_cd_bc_to_da: ["ab,cd,bc->da", [[2, 3], [4, 2], [3, 4]]]
        ae_ab_bc_to_c: ["ae,ab,bc->c", [[2, 3], [2, 3], [3, 4]]]
        ab_be_ac_to_bc: ["ab,be,ac->bc", [[2, 3], [3, 3], [2, 4]]]
        ab_ab_ab_to_a: ["ab,ab,ab->a", [[2, 3], [2, 3], [2, 3]]]
        ab_ac_ad_to_abcd: ["ab,ac,ad->abcd", [[2, 3], [2, 4], [2, 2]]]
        ab_ac_ad_to_bcd: ["ab,ac,ad->bcd", [[2, 3], [2, 4], [2, 2]]]
        a_b_c_to_cab: ["a,b,c->cab", [[2], [3], [4]]]
        a_b_c_to_nothing: ["a,b,c->", [[2], [3], [4]]]
        ab_bc_d_to_ac: ["ab,bc,d->ac", [[2, 3], [3, 4], [2]]]
        ab_bc_ca: ["ab,bc,ca", [[2, 3], [3, 4], [4, 2]]]
        ab__bc_to_ac: ["ab,,bc->ac", [[2, 3], [], [3, 4]]]
        ab_bcc_cd_to_ad: ["ab,bcc,cd->ad", [[2, 3], [3, 4, 4], [4, 2]]]
        ab_bc_dd_to_ac: ["ab,bc,dd->ac", [[2, 3], [3, 4], [2, 2]]]
        aab_bc_cd_to_ad: ["aab,bc,cd->ad", [[2, 2, 3], [3, 4], [4, 2]]]
        abc_abd_ae_to_cde: ["abc,abd,ae->cde", [[2, 3, 4], [2, 3, 2], [2, 3]]]
        ab_bc_cd_de_ef_to_af: ["ab,bc,cd,de,ef->af", [[2, 3], [3, 4], [4, 2], [2, 3], [3, 2]]]
        ab_cd_to_ac: ["ab,cd->ac", [[2, 3], [4, 2]]]
        ab_cd_to_nothing: ["ab,cd->", [[2, 3], [4, 2]]]
        ab_cd_to_cadb: ["ab,cd->cadb", [[2, 3], [4, 2]]]
        ab_bcd_to_ac: ["ab,bcd->ac", [[2, 3], [3, 4, 2]]]
        abc_bd_to_d: ["abc,bd->d", [[2, 3, 4], [3, 2]]]
        abc_abc_to_nothing: ["abc,abc->", [[2, 3, 4], [2, 3, 4]]]
        abc_acb_to_a: ["abc,acb->a", [[2, 3, 4], [2, 4, 3]]]
        abc_abc_to_cba: ["abc,abc->cba", [[2, 3, 4], [2, 3, 4]]]
        ab_ab_to_ba: ["ab,ab->ba", [[2, 3], [2, 3]]]
        ab_b_to_ab: ["ab,b->ab", [[2, 3], [3]]]
        a_ab_to_ba: ["a,ab->ba", [[2], [2, 3]]]
        aa_aa_to_a: ["aa,aa->a", [[2, 2], [2, 2]]]
        aa_bb_to_nothing: ["aa,bb->", [[2, 2], [3, 3]]]
        aa_ab_to_b: ["aa,ab->b", [[2, 2], [2, 3]]]
        ab_bb_to_a: ["ab,bb->a", [[2, 3], [3, 3]]]
        aba_bc_to_ca: ["aba,bc->ca", [[2, 3, 2], [3, 4]]]
        abab_to_ba: ["abab->ba", [[2, 3, 2, 3]]]
        aabb_to_nothing: ["aabb->", [[2, 2, 3, 3]]]
        abcb_to_ca: ["abcb->ca", [[2, 3, 4, 3]]]
        abc_to_nothing: ["abc->", [[2, 3, 4]]]
        abcd_to_db: ["abcd->db", [[2, 3, 4, 2]]]
        a_to_a: ["a->a", [[2]]]
        abcd_aecd_to_acbe: ["abcd,aecd->acbe", [[2, 3, 4, 2], [2, 3, 4, 2]]]
        abcd_adbe_to_acbe: ["abcd,adbe->acbe", [[2, 3, 4, 2], [2, 2, 3, 3]]]
        abcd_cde_to_abe: ["abcd,cde->abe", [[2, 3, 4, 2], [4, 2, 3]]]
        abc_cde_to_abde: ["abc,cde->abde", [[2, 3, 4], [4, 2, 3]]]
        abc_adc_to_abd: ["abc,adc->abd", [[2, 3, 4], [2, 2, 4]]]
        abc_dc_to_adb: ["abc,dc->adb", [[2, 3, 4], [2, 4]]]
        abcd_bd_to_abc: ["abcd,bd->abc", [[2, 3, 4, 2], [3, 2]]]
        abcd_ced_to_abce: ["abcd,ced->abce", [[2, 3, 4, 2], [4, 3, 2]]]
        abcde_abfde_to_abcfd: ["abcde,abfde->abcfd", [[2, 3, 4, 2, 3], [2, 3, 2, 2, 3]]]
        abc_abd_to_acd: ["abc,abd->acd", [[2, 3, 4], [2, 3, 2]]]
        ab_acb_to_ac: ["ab,acb->ac", [[2, 3], [2, 4, 3]]]
        abcd_efcd_to_abef: ["abcd,efcd->abef", [[2, 3, 4, 2], [3, 2, 4, 2]]]
      dtype: [float32, float64]
    args:
      equation: $(form[0])
      tensors: "$([{'shape': sizes, 'dtype': dtype, 'values': 'small'} for sizes in form[1]])"
  equations_of_models:
    doc: Ports match these to one product. Equal sizes hide swapped labels, and sizes of 1 get squeezed.
    sample: 64
    matrix:
      form:
        batched: ["bij,bjk->bik", [3, 3]]
        shared_weight: ["bij,jk->bik", [3, 2]]
        similarities: ["ij,kj->ik", [2, 2]]
        rows: ["ij,ij->i", [2, 2]]
        row_sums: ["ij->i", [2]]
        middle_kept: ["ijk,ik->j", [3, 2]]
        middle_of_a_diagonal: ["iji->j", [3]]
        ellipsis_alone: ["i...->...", [3]]
        ellipsis_product: ["...ij,...jk->...ik", [4, 3]]
        ellipsis_outer: ["...i,j->...ij", [2, 1]]
        heads_last: ["bqhd,bkhd->bhqk", [4, 4]]
        weighted_values: ["bhqk,bkhd->bqhd", [4, 4]]
        relative_positions: ["bhwc,hkc->bhwk", [4, 3]]
        masks: ["bqc,bchw->bqhw", [3, 4]]
        experts: ["sec,sm->ecm", [3, 2]]
        patches: ["nhwpqc->nchpwq", [6]]
      dtype: [half, float32]
      size: [1, 3]
    args:
      equation: $(form[0])
      tensors: "$([{'shape': [size] * count, 'dtype': dtype, 'values': 'small'} for count in form[1]])"
  ellipses_and_high_ranks:
    doc: An ellipsis comes first in an implicit result, and backends limit the rank of a product.
    matrix:
      form:
        implicit_transpose: ["...ji", [4]]
        three_operands: ["...i,ij,...j->...", [3, 2, 3]]
        three_implicit: ["i...,ij,jk", [3, 2, 2]]
        grouped_queries: ["bqhgd,bkhd->bhgqk", [5, 4]]
        chunks: ["bclhn,bcshn->bchls", [5, 5]]
        windows: ["bxyhqd,bxyhkd->bxyhqk", [6, 6]]
      dtype: [float16, float32]
    args:
      equation: $(form[0])
      tensors: "$([{'shape': [3] * count, 'dtype': dtype, 'values': 'small'} for count in form[1]])"
