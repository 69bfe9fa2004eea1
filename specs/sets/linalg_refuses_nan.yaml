format: 1
set: linalg_refuses_nan
doc: A matrix `A` with a NaN, for an operator that is built on singular values.
scenarios:
  nan_is_refused_on_a_cpu:
    requires: cpu
    args: {A: {data: [[4, nan], [1, 3]]}}
    raises: the iteration does not converge
