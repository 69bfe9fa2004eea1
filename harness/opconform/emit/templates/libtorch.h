inline Tensor make(const Literal& literal) {
  std::string bytes = literal.base ? "" : bytes_of(literal);
  c10::Storage storage(c10::Storage::use_byte_size_t(), bytes.size(), c10::GetCPUAllocator(), true);
  bytes.copy(static_cast<char*>(storage.mutable_data()), bytes.size());
  Tensor tensor = at::detail::make_tensor<c10::TensorImpl>(
      c10::Storage(literal.base ? literal.base->storage() : storage),
      c10::DispatchKeySet(c10::DispatchKey::CPU), c10::scalarTypeToTypeMeta(literal.dtype));
  tensor.unsafeGetTensorImpl()->set_sizes_and_strides(literal.shape, strides_of(literal),
                                                      literal.start);
  return tensor;
}

inline Seen see(const at::TensorBase& given) {
  if (!given.defined()) return {};
  auto kept = std::make_shared<Tensor>(Tensor(given).resolve_conj().resolve_neg());
  const c10::TensorImpl& impl = *kept->unsafeGetTensorImpl();
  return {impl.dtype().toScalarType(),
          impl.sizes().vec(),
          impl.strides().vec(),
          impl.storage_offset(),
          static_cast<const char*>(impl.storage().data()),
          int64_t(impl.storage().nbytes()),
          c10::DeviceTypeName(impl.device_type(), true),
          "",
          kept};
}

inline Seen see_scalar(const at::Scalar& x) {
  if (x.isBoolean()) return number(ScalarType::Bool, x.toBool());
  if (x.isIntegral(false)) return number(ScalarType::Long, x.toLong());
  return x.isComplex() ? number(ScalarType::ComplexDouble, x.toComplexDouble())
                       : number(ScalarType::Double, x.toDouble());
}

{% include "aten.h" %}
