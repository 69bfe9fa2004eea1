format: 1
op: linalg_pinv
signature:
  - linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
  - linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
  - linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor
  - linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor
doc: The pseudoinverse. Singular values below `max(atol, rtol * largest)` count as zero.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  of: [self]
  where: atol is null and rtol is null and rcond is null and not hermitian and all(any(self != 0, -1))
  reason: It is defined where the rank is constant, which a row of zeros rules out here.
  tolerance:
    - ulps: 32
      own_errors: 4
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: A chain of matrix products spreads each error over all elements. torch's own shows how large they get.
use:
  - {set: linalg_full_rank, rename: {A: self}}
  - {set: linalg_extremes, rename: {A: self}, skip: {nan_stays_in_its_matrix: &nan torch refuses NaN on a CPU only, single_entries: *nan}}
  - {set: linalg_pivoting, rename: {A: self}, where: size < 100}
  - {set: linalg_refuses_nan, rename: {A: self}}
scenarios:
  cut_off:
    doc: With atol alone, rtol is zero.
    matrix: {limits: [[0.1, null], [null, 0.1], [0.001, 0.0001]], form: [numbers, tensors], hermitian: [false, true]}
    let: {given: "$([x if x is null or form == 'numbers' else {'data': x} for x in limits])"}
    args: {self: {data: [[4, 0, 0], [0, -0.25, 0], [0, 0, 0.0625]]}, atol: "$(given[0])", rtol: "$(given[1])", hermitian: $hermitian}
  only_the_lower_triangle_is_read:
    args: {self: {data: [[2, 9], [1, 2]]}, hermitian: true}
  rank_deficient:
    args: {self: {data: [[[1, 2], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0]], [[0, 0.001], [0.002, 0], [0, 0]]]}, rtol: 0.01}
  negligible_singular_values_are_dropped:
    doc: By default the cut-off follows the dtype, the size and the largest singular value.
    args: {self: {data: [[[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[1, 0, 0], [0, 1e-9, 0], [0, 0, 0]], [[1e-9, 0, 0], [0, 2e-9, 0], [0, 0, 0]]]}}
  relative_cut_off:
    doc: "`rcond` follows the largest singular value of each matrix, not that of the batch."
    matrix: {limit: {number: 0.1, tensor: {data: 0.1}, each: {data: [0.03, 0.3]}}, hermitian: [false, true]}
    args: {self: {data: [[[4, 0, 0], [0, -0.25, 0], [0, 0, 0.0625]], [[0.125, 0, 0], [0, -0.25, 0], [0, 0, 0.0625]]]}, rcond: $limit, hermitian: $hermitian}
  default_cutoff_grows_with_the_matrix:
    doc: It is the dtype's precision times the longer side. Only a law rules out the answer in double precision.
    matrix: {dtype: [float32, float64], hermitian: [false, true]}
    args: {self: {data: "$(eye(16) * tensor([1] * 15 + [4 * eps(dtype)]))", dtype: $dtype}, hermitian: $hermitian}
    laws: {last_direction_is_dropped: "abs(out[-1, -1]) < 1"}
