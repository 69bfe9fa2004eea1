format: 1
op: rand
signature:
  - rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - rand.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
  - rand.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
doc: A new tensor of independent draws, uniform on [0, 1). Each part of a complex number is one draw.
unspecified:
  - {kind: value, reason: The draws are random; laws judge their range and distribution.}
laws:
  in_range: (0 <= real(out) < 1) & (0 <= imag(out) < 1)
  # Hoeffding's inequality gives a chance below 1e-12. Half types may round down by up to an eps.
  centred: numel(out) < 100 or abs(mean(real(out)) - 0.5) < sqrt(15 / numel(out)) + eps(dtype(out))
  spread: numel(out) < 100 or amax(real(out)) - amin(real(out)) > 0.5
scenarios:
  uniform:
    doc: >
      By the Dvoretzky-Kiefer-Wolfowitz inequality, a sorted sample strays that far from the line with
      a chance below 1e-12. In the half types, rounding a float32 draw would now and then give 1.
    matrix: {dtype: inexact, size: [[4099], [66001], [259, 257]]}
    args: {size: $size, dtype: $dtype}
    let: {count: $(int(prod(size)))}
    expect: {shape: $size, dtype: $dtype}
    laws:
      follows_the_line: >
        [close(sort(ravel(part)), (cumsum(broadcast(1, [count])) - 0.5) / count, sqrt(15 / count) + eps(dtype))
         for part in ([real(out), imag(out)] if is_complex(out) else [out])]
      reaches_both_ends: amin(real(out)) < 30 / count + eps(dtype) and amax(real(out)) > 1 - 30 / count - eps(dtype)
use:
  - {set: random_floats, let: {centre: 0.5}}
  - set: crossed_shapes
    let: {dtypes: inexact, layouts: contiguous}
    args: {size: $shape, dtype: $dtype}
