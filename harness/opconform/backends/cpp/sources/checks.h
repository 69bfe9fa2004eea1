// Inputs from numbers, and checks that end the program where they fail.
#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <iostream>

#include "results.h"

namespace opconform {

// Calls `visit` with a value of the type that the dtype's elements, or their two parts, have.
template <class Visit>
void with_part_type(const std::string& dtype, Visit visit) {
  if (dtype == "bool" || dtype == "uint8") visit(uint8_t());
  if (dtype == "int8") visit(int8_t());
  if (dtype == "int16") visit(int16_t());
  if (dtype == "int32") visit(int32_t());
  if (dtype == "int64") visit(int64_t());
  if (dtype == "float16") visit(at::Half());
  if (dtype == "bfloat16") visit(at::BFloat16());
  if (dtype == "float32" || dtype == "complex64") visit(float());
  if (dtype == "float64" || dtype == "complex128") visit(double());
}

template <class T>
using Plain = std::conditional_t<std::is_class_v<T>, float, T>;

// A storage of `count` elements, filled with `numbers` over and over, and a view of it.
inline at::Tensor make_input(const View& view, size_t count, std::vector<long double> numbers) {
  std::string data;
  with_part_type(view.dtype, [&](auto part) {
    for (size_t i = 0; data.size() < count * dtype_named(view.dtype).size; ++i) {
      part = decltype(part)(static_cast<Plain<decltype(part)>>(numbers[i % numbers.size()]));
      data.append(reinterpret_cast<const char*>(&part), sizeof part);
    }
  });
  return make_tensor(view, data);
}

template <class Call>
Results results_of(Call call) {
  Results out;
  if constexpr (std::is_void_v<decltype(call())>)
    call();
  else
    flatten(call(), out);
  return out;
}

inline Result as_result(const at::Tensor& tensor) { return {Result::Tensor, 0, tensor}; }

// A number looks like a 0-d tensor.
inline View view_of(const Result& result) {
  const char* names[] = {"none", "", "bool", "int64", "float64", "complex128"};
  return result.kind == Result::Tensor ? view_of(result.tensor) : View{names[result.kind]};
}

inline std::string category_of(const Result& result) {
  for (const char* name : {"bool", "complex", "floating"})
    if (view_of(result).dtype.find(std::string(name, 4)) != std::string::npos) return name;
  return "integer";
}

inline std::complex<long double> element(const Result& result, size_t position) {
  if (result.kind != Result::Tensor) return result.number;
  std::string dtype = view_of(result).dtype;
  size_t size = dtype_named(dtype).size;
  std::string data = elements_of(result.tensor).substr(position * size, size);
  long double parts[2] = {};
  with_part_type(dtype, [&](auto part) {
    for (size_t i = 0; i < data.size() / sizeof part; ++i) {
      std::memcpy(&part, &data[i * sizeof part], sizeof part);
      parts[i] = static_cast<Plain<decltype(part)>>(part);
    }
  });
  return {parts[0], parts[1]};
}

// The bytes of the storage that are none of the tensor's elements.
inline std::string gaps_of(const at::Tensor& tensor) {
  View view = view_of(tensor);
  std::string data(view.storage, view.bytes);
  int64_t size = dtype_named(view.dtype).size;
  view.for_each([&](int64_t place) { data.replace(place * size, size, size, 0); });
  return data;
}

// The CRC-32 of all elements.
inline uint32_t checksum(const Results& results) {
  uint32_t sum = ~0u;
  for (const Result& result : results) {
    if (result.kind != Result::Tensor || view_of(result).device != "cpu") continue;
    for (unsigned char byte : elements_of(result.tensor)) {
      sum ^= byte;
      for (int bit = 0; bit < 8; ++bit) sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320 : 0);
    }
  }
  return ~sum;
}

template <class T>
void show(const T& value) {
  std::cerr << value;
}
inline void show(const Sizes& sizes) {
  for (size_t i = 0; i < sizes.size(); ++i) std::cerr << (i ? ", " : "[") << sizes[i];
  std::cerr << (sizes.empty() ? "[]" : "]");
}

template <class T>
void expect(const char* what, const T& found, const std::decay_t<T>& wanted) {
  if (found == wanted) return;
  std::cerr << std::boolalpha << what << ": expected ";
  show(wanted), show(", found "), show(found), show('\n');
  std::_Exit(1);
}

constexpr long double same_sign = -1;  // for `allowed`: no error, and the two zeros differ

// NaN equals NaN.
inline void expect_near(const char* what, std::complex<long double> found,
                        std::complex<long double> wanted, long double allowed) {
  auto near = [&](long double a, long double b) {
    if (std::isnan(a) || std::isnan(b)) return std::isnan(a) && std::isnan(b);
    if (allowed == same_sign) return a == b && std::signbit(a) == std::signbit(b);
    return a == b || std::abs(a - b) <= allowed;
  };
  if (near(found.real(), wanted.real()) && near(found.imag(), wanted.imag())) return;
  std::cerr.precision(19);
  std::cerr << what << ": expected " << wanted << ", found " << found << '\n';
  std::_Exit(1);
}

// Runs `check` in a process of its own, so that a crash or a hang is a failure like any other.
inline bool passes(void (*check)(), unsigned seconds) {
  if (fork() == 0) {
    alarm(seconds);
    try {
      check();
    } catch (const std::exception& error) {
      std::cerr << "the call throws: " << message_of(error) << '\n';
      std::_Exit(1);
    }
    std::_Exit(0);
  }
  int status = 1;
  wait(&status);
  if (WIFSIGNALED(status))
    std::cerr << "the call ends with: " << strsignal(WTERMSIG(status)) << '\n';
  return status == 0;
}

}  // namespace opconform
