// Registers kernels under own/NAME, where they can never be mistaken for the wheel's.
#include <executorch/runtime/kernel/kernel_includes.h>
#include <executorch/runtime/kernel/operator_registry.h>

#include <string>
#include <tuple>
#include <utility>

namespace opconform {

using namespace executorch::runtime;
using executorch::aten::Tensor;

// The linker's --wrap sends every call of register_kernels here, the sources' own calls too.
#define REGISTER_KERNELS "_ZN10executorch7runtime16register_kernelsENS0_4SpanIKNS0_6KernelEEE"
Error register_as_named(Span<const Kernel>) asm("__real_" REGISTER_KERNELS);
Error register_as_own(Span<const Kernel>) asm("__wrap_" REGISTER_KERNELS);

Error register_as_own(Span<const Kernel> kernels) {
  for (Kernel kernel : kernels) {
    kernel.name_ = (new std::string("own/" + std::string(kernel.name_)))->c_str();
    if (!registry_has_op_function(kernel.name_)) register_as_named({&kernel, 1});
  }
  return Error::Ok;
}

template <class T>
struct Unbox {
  static T from(EValue& value) { return value.to<T>(); }
};
template <>
struct Unbox<Tensor> {
  static Tensor& from(EValue& value) { return value.toTensor(); }
};
template <class T>
struct Unbox<std::optional<T>> {
  static std::optional<T> from(EValue& value) { return value.toOptional<T>(); }
};

// Calls a kernel with the values of an instruction.
template <class Result, class... Arguments, size_t... Index>
void call(Result (*kernel)(KernelRuntimeContext&, Arguments...), KernelRuntimeContext& context,
          Span<EValue*> stack, std::index_sequence<Index...>) {
  kernel(context, Unbox<std::decay_t<Arguments>>::from(*stack[Index])...);
}

}  // namespace opconform
