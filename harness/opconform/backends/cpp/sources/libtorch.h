// libtorch's tensors are made and read below the operators, so a bug in one stays its own.
#pragma once

#include <c10/core/CPUAllocator.h>

#include "tensors.h"

namespace opconform {

inline at::Tensor make_tensor(const View& view, const std::string& data) {
  c10::Storage storage(c10::Storage::use_byte_size_t(), data.size(), c10::GetCPUAllocator(), true);
  data.copy(static_cast<char*>(storage.mutable_data()), data.size());
  at::Tensor tensor = at::detail::make_tensor<c10::TensorImpl>(
      std::move(storage), c10::DispatchKeySet(c10::DispatchKey::CPU),
      c10::scalarTypeToTypeMeta(dtype_named(view.dtype).type));
  tensor.unsafeGetTensorImpl()->set_sizes_and_strides(view.shape, view.strides, view.offset);
  return tensor;
}

inline View view_of(const at::Tensor& tensor) {
  const c10::TensorImpl& impl = *tensor.unsafeGetTensorImpl();
  return {name_of(impl.dtype().toScalarType()),
          impl.sizes().vec(),
          impl.strides().vec(),
          impl.storage_offset(),
          c10::DeviceTypeName(impl.device_type(), true),
          static_cast<const char*>(impl.storage().data()),
          static_cast<int64_t>(impl.storage().nbytes())};
}

// A lazily conjugated or negated tensor does not hold the elements that it stands for.
inline std::string elements_of(const at::Tensor& tensor) {
  bool lazy = tensor.is_conj() || tensor.is_neg();
  return view_of(lazy ? tensor.resolve_conj().resolve_neg() : tensor).elements();
}

inline at::Device device_named(const std::string& name) {
  if (name != "cpu" && name != "meta") throw Unsupported{"it runs on cpu, not on " + name};
  return at::Device(name);
}

inline Result number(const at::Scalar& x) {
  if (x.isBoolean()) return {Result::Bool, x.toBool()};
  if (x.isIntegral(false)) return {Result::Integer, x.toLong()};
  c10::complex<double> z = x.toComplexDouble();
  return {x.isComplex() ? Result::Complex : Result::Floating, {z.real(), z.imag()}};
}

inline std::string message_of(const std::exception& error) {
  auto* own = dynamic_cast<const c10::Error*>(&error);
  return own ? own->what_without_backtrace() : error.what();
}

}  // namespace opconform
