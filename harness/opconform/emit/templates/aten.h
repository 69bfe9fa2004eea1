template <class T>
constexpr bool is_tensor = std::is_base_of_v<at::TensorBase, T>;
constexpr bool shows_layout = true;

inline Literal& view(const Tensor& base, Ints shape, Ints strides, int64_t offset) {
  return literal(see(base).dtype, shape, {}).view_of(base).strides(strides).offset(offset);
}
inline Tensor& input(const Literal& literal) { return add_input([&] { return make(literal); }); }

#define GUARDED(call)                                        \
  try {                                                      \
    call;                                                    \
  } catch (const std::exception& error) {                    \
    attempt.refusal = std::string("throws ") + error.what(); \
  }
inline void begin() {}
inline std::string finish(Results& results) { return ""; }
inline void forget_outs() {}
