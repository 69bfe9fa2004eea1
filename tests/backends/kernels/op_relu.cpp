// An edit to a kernel that the wheel has too, under the same symbol. Its bug: NaN becomes zero.
#include <executorch/runtime/kernel/kernel_includes.h>

namespace torch::executor::native {

Tensor& relu_out(KernelRuntimeContext& context, const Tensor& in, Tensor& out) {
  ET_KERNEL_CHECK(context, resize_tensor(out, in.sizes()) == Error::Ok, InvalidArgument, out);
  ET_KERNEL_CHECK(context, in.scalar_type() == out.scalar_type(), InvalidArgument, out);
  ET_KERNEL_CHECK(context, tensors_have_same_dim_order(in, out), InvalidArgument, out);
  ET_SWITCH_REALHBF16_TYPES(in.scalar_type(), context, "relu.out", T, [&] {
    for (ssize_t i = 0; i < in.numel(); ++i) {
      const T x = in.const_data_ptr<T>()[i];
      out.mutable_data_ptr<T>()[i] = x >= T(0) ? x : T(0);
    }
  });
  return out;
}

}  // namespace torch::executor::native
