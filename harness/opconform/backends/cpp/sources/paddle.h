// Paddle's tensors are made and read below the compatibility layer, so a bug in it stays its own.
#pragma once

#include <paddle/extension.h>  // starts the runtime; without it every call throws
#include <paddle/phi/core/dense_tensor.h>

#include "tensors.h"

namespace opconform {

inline at::Tensor make_tensor(const View& view, const std::string& data) {
  // Some kernels ignore strides and read on. They find zeros there, and the same on every run.
  size_t room = data.size(), size = dtype_named(view.dtype).size, count = 1;
  for (int64_t each : view.shape) count *= each;
  room = std::max(room, std::min<size_t>((view.offset + count) * size, 1 << 26)) / 64 * 64 + 256;
  char* memory = static_cast<char*>(std::memset(std::aligned_alloc(64, room), 0, room));
  data.copy(memory, data.size());
  auto release = [](phi::Allocation* each) { std::free(each->ptr()); };
  auto storage = std::make_shared<phi::Allocation>(memory, data.size(), +release, phi::CPUPlace());
  phi::DenseTensorMeta meta(compat::_PD_AtenScalarTypeToPhiDataType(dtype_named(view.dtype).type),
                            common::make_ddim(view.shape), common::make_ddim(view.strides));
  meta.offset = view.offset * size;
  return paddle::Tensor(std::make_shared<phi::DenseTensor>(storage, meta));
}

inline View view_of(const at::Tensor& tensor) {
  auto impl = tensor._PD_GetInner().impl();
  const auto& dense = static_cast<const phi::DenseTensor&>(*impl);
  const phi::DenseTensorMeta& meta = dense.meta();
  View view{name_of(compat::_PD_PhiDataTypeToAtenScalarType(meta.dtype)),
            common::vectorize(meta.dims), common::vectorize(meta.strides),
            static_cast<int64_t>(meta.offset / std::max<size_t>(phi::SizeOf(meta.dtype), 1))};
  view.strides.resize(view.shape.size());
  if (const auto& holder = dense.Holder()) {
    view.device = phi::is_gpu_place(holder->place()) ? "cuda" : "cpu";
    view.storage = static_cast<const char*>(holder->ptr());
    view.bytes = holder->size();
  }
  return view;
}

inline std::string elements_of(const at::Tensor& tensor) { return view_of(tensor).elements(); }

inline at::Device device_named(const std::string& name) {
  if (name != "cpu") throw Unsupported{"it runs on cpu, not on " + name};
  return at::Device(at::kCPU);
}

inline Result number(const at::Scalar& x) {
  std::string dtype = name_of(compat::_PD_PhiDataTypeToAtenScalarType(x.dtype()));
  if (dtype == "bool") return {Result::Bool, x.to<bool>()};
  if (dtype.find("int") != dtype.npos) return {Result::Integer, x.to<int64_t>()};
  if (dtype.find("float") != dtype.npos) return {Result::Floating, x.to<double>()};
  auto z = x.to<phi::dtype::complex<double>>();
  return {Result::Complex, {z.real, z.imag}};
}

inline std::string message_of(const std::exception& error) { return error.what(); }

}  // namespace opconform
