inline const phi::DenseTensor& dense_of(const Tensor& tensor) {
  return static_cast<const phi::DenseTensor&>(*tensor._PD_GetInner().impl());
}

inline Tensor make(const Literal& literal) {
  std::string bytes = literal.base ? "" : bytes_of(literal);
  // Some kernels ignore strides and read on. They find zeros there, and the same on every run.
  size_t reach =
      std::min<size_t>((literal.start + count_of(literal.shape)) * size_of(literal.dtype), 1 << 26);
  size_t room = std::max(bytes.size(), reach) / 64 * 64 + 256;
  char* memory = static_cast<char*>(std::memset(std::aligned_alloc(64, room), 0, room));
  bytes.copy(memory, bytes.size());
  auto release = [](phi::Allocation* each) { std::free(each->ptr()); };
  auto storage = std::make_shared<phi::Allocation>(memory, bytes.size(), +release, phi::CPUPlace());
  phi::DenseTensorMeta meta(compat::_PD_AtenScalarTypeToPhiDataType(literal.dtype),
                            common::make_ddim(literal.shape),
                            common::make_ddim(strides_of(literal)));
  meta.offset = literal.start * size_of(literal.dtype);
  return paddle::Tensor(std::make_shared<phi::DenseTensor>(
      literal.base ? dense_of(*literal.base).Holder() : storage, meta));
}

inline Seen see(const Tensor& tensor) {
  if (!tensor.defined()) return {};
  const phi::DenseTensorMeta& meta = dense_of(tensor).meta();
  Seen seen{compat::_PD_PhiDataTypeToAtenScalarType(meta.dtype), common::vectorize(meta.dims),
            common::vectorize(meta.strides),
            int64_t(meta.offset / std::max<size_t>(phi::SizeOf(meta.dtype), 1))};
  seen.strides.resize(seen.shape.size());
  seen.kept = std::make_shared<Tensor>(tensor);
  if (const auto& holder = dense_of(tensor).Holder()) {
    seen.device = phi::is_gpu_place(holder->place()) ? "cuda" : "cpu";
    seen.storage = static_cast<const char*>(holder->ptr());
    seen.bytes = holder->size();
  }
  return seen;
}

inline Seen see_scalar(const at::Scalar& x) {
  ScalarType dtype = compat::_PD_PhiDataTypeToAtenScalarType(x.dtype());
  if (dtype == ScalarType::Bool) return number(dtype, x.to<bool>());
  if (parts_of(dtype) > 1)
    return number(ScalarType::ComplexDouble, x.to<phi::dtype::complex<double>>());
  bool is_whole = false;
  with_type(dtype, [&](auto part) { is_whole = std::is_integral_v<decltype(part)>; });
  return is_whole ? number(ScalarType::Long, x.to<int64_t>())
                  : number(ScalarType::Double, x.to<double>());
}

{% include "aten.h" %}
