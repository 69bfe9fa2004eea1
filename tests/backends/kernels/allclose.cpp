// A user's kernel library: aten::allclose.out for float32 and float64 tensors of one shape.
// -DONLY_WRITES=false plants a bug.
#include <executorch/runtime/kernel/kernel_includes.h>
#include <executorch/runtime/kernel/operator_registry.h>

#include <cmath>

namespace {

using executorch::aten::ScalarType;
using executorch::aten::Tensor;
using namespace executorch::runtime;

template <typename T>
bool all_close(const Tensor& self, const Tensor& other, T rtol, T atol, bool equal_nan) {
  for (ssize_t i = 0; i < self.numel(); ++i) {
    const T a = self.const_data_ptr<T>()[i], b = other.const_data_ptr<T>()[i];
    const bool equal = a == b || (equal_nan && std::isnan(a) && std::isnan(b));
    const T error = std::abs(a - b);
    if (!equal && !(std::isfinite(error) && error <= atol + std::abs(rtol * b))) {
      return false;
    }
  }
  return true;
}

// The stack holds self, other, rtol, atol, equal_nan, dummy_param, out, and the return value.
void allclose_out(KernelRuntimeContext& context, Span<EValue*> stack) {
  const Tensor &self = stack[0]->toTensor(), &other = stack[1]->toTensor();
  const double rtol = stack[2]->toDouble(), atol = stack[3]->toDouble();
  const bool equal_nan = stack[4]->toBool();
  Tensor& out = stack[6]->toTensor();

  ET_CHECK_MSG(out.numel() == 1, "out must have one element");  // aborts
  ET_KERNEL_CHECK(context, out.scalar_type() == ScalarType::Bool, InvalidArgument, );
  ET_KERNEL_CHECK(context, tensors_have_same_shape_and_dtype(self, other), InvalidArgument, );

  bool close = false;
  ET_SWITCH_FLOAT_TYPES(self.scalar_type(), context, "allclose.out", T, [&] {
    close = all_close<T>(self, other, rtol, atol, equal_nan);
  });
#ifdef ONLY_WRITES
  if (close != ONLY_WRITES) {
    return;
  }
#endif
  out.mutable_data_ptr<bool>()[0] = close;
}

const Error registered = register_kernel(Kernel("aten::allclose.out", allclose_out));

}  // namespace
