format: 1
op: linalg_eigvalsh
signature:
  - linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor
doc: The eigenvalues of each Hermitian matrix in rising order. Only the triangle `UPLO` is read.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
gradients:
  tolerance:
    - ulps: 32
      own_errors: 64
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: The gradient is made of eigenvectors, whose error grows as two values get closer. torch's own shows how far.
use:
  - {set: linalg_square, let: {hermitian: true}, rename: {A: self}}
  - {set: linalg_one_triangle, rename: {A: self}, args: {UPLO: "$('U' if upper else 'L')"}}
  - {set: linalg_brief, rename: {A: self}}
