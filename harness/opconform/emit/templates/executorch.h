template <class T>
constexpr bool is_tensor = std::is_same_v<T, Tensor>;
constexpr bool shows_layout = false;  // the caller decides it when it makes `out`
constexpr bool channels_last = true;
using Dynamism = executorch::runtime::TensorShapeDynamism;
namespace native = torch::executor::native;

inline executorch::runtime::KernelRuntimeContext context;
inline std::deque<Tensor> outs;                   // of the next call
inline std::vector<std::shared_ptr<void>> lists;  // that its arguments point to

template <ScalarType T>
constexpr bool is_whole = std::is_integral_v<typename TensorFactory<T>::ctype>;
template <ScalarType T>
using Number = std::conditional_t<is_whole<T>, int64_t, double>;

template <ScalarType T>
Tensor make(TensorFactory<T>& factory, Integers shape, std::vector<Number<T>> values, bool last,
            Dynamism dynamism) {
  Literal literal{T, shape};
  if constexpr (is_whole<T>) literal.integers = values;
  else literal.reals = values;
  std::vector<typename TensorFactory<T>::ctype> data(count_of(shape));
  std::memcpy(data.data(), bytes_of(literal).data(), data.size() * sizeof data[0]);
  std::vector<int32_t> sizes(shape.begin(), shape.end());
  return last ? factory.make_with_dimorder(sizes, data, {0, 2, 3, 1}, dynamism)
              : factory.make(sizes, data, {}, dynamism);
}

// The numbers are in the order of memory. A kernel may shrink an input that is its `out`.
template <ScalarType T>
Tensor& input(TensorFactory<T>& factory, Ints shape, List<Number<T>> values, bool last = false) {
  return add_input(
      [&factory, last, sizes = Integers(shape), numbers = std::vector<Number<T>>(values)] {
        return make(factory, sizes, numbers, last, Dynamism::DYNAMIC_BOUND);
      });
}
// An `out` that is full of a marker, so that what the kernel leaves unwritten shows.
template <ScalarType T>
Tensor& output(TensorFactory<T>& factory, Ints shape, int marker, bool last = false,
               Dynamism dynamism = Dynamism::STATIC) {
  return outs.push_back(make(factory, shape, {Number<T>(marker)}, last, dynamism)), outs.back();
}
// The same as a program with dynamic shapes has it: too large, for the kernel to resize.
template <ScalarType T>
Tensor& bounded_output(TensorFactory<T>& factory, Ints shape, int marker, bool last = false) {
  return output(factory, shape, marker, last, Dynamism::DYNAMIC_BOUND);
}
template <class T>
executorch::aten::ArrayRef<T> list(std::initializer_list<T> items) {
  T* kept = static_cast<T*>(std::malloc(items.size() * sizeof(T) + 1));
  std::uninitialized_copy(items.begin(), items.end(), kept);
  lists.emplace_back(kept, std::free);
  return {kept, items.size()};
}

// Calls a kernel that has no C++ name. It puts its result in a place after its arguments.
template <class... Arguments>
executorch::runtime::EValue registered(const char* name, Arguments... arguments) {
  using executorch::runtime::EValue;
  std::vector<EValue> values{EValue(arguments)..., EValue(int64_t(0))};
  std::vector<EValue*> stack;
  for (EValue& value : values) stack.push_back(&value);
  auto function = executorch::runtime::get_op_function_from_registry(name);
  if (function.ok()) (*function)(context, {stack.data(), stack.size()});
  else ADD_FAILURE() << name << " is not registered";
  return values.back();
}
template <class... Arguments>
Tensor& registered_out(const char* name, Tensor& out, Arguments... arguments) {
  return registered(name, arguments..., out), out;
}

inline Seen see(const Tensor& tensor) {
  return {tensor.scalar_type(), {tensor.sizes().begin(), tensor.sizes().end()},
          {tensor.strides().begin(), tensor.strides().end()}, 0,
          static_cast<const char*>(tensor.const_data_ptr()), int64_t(tensor.nbytes())};
}
inline Seen see_scalar(double x) { return number(ScalarType::Double, x); }
inline void forget_outs() { outs.clear(), lists.clear(); }

#define GUARDED(call) call
inline void begin() {
  static std::vector<uint8_t> scratch(1 << 24);  // some kernels ask for temporary memory
  static executorch::runtime::MemoryAllocator allocator(scratch.size(), scratch.data());
  executorch::runtime::runtime_init();
  allocator.reset();
  context = executorch::runtime::KernelRuntimeContext(nullptr, &allocator);
}
// A kernel with a list of outs returns nothing.
inline std::string finish(Results& results) {
  for (const Tensor& out : results.empty() ? outs : std::deque<Tensor>())
    results.push_back(see(out));
  int error = int(context.failure_state());
  return error ? "error " + std::to_string(error) : "";
}
#define EXPECT_DEATH_OR_REFUSAL(call)                                                           \
  EXPECT_DEATH_IF_SUPPORTED(begin(); call; if (int(context.failure_state())) std::abort(), ""); \
  forget_outs()
