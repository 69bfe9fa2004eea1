// Tensors as plain data.
#pragma once

#include <ATen/ATen.h>

#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace opconform {

using Sizes = std::vector<int64_t>;

// The library cannot hold or express an argument.
struct Unsupported {
  std::string reason;
};

struct Dtype {
  std::string name;
  at::ScalarType type;
  int64_t size;
};

inline const Dtype dtypes[] = {{"bool", at::kBool, 1},
                               {"uint8", at::kByte, 1},
                               {"int8", at::kChar, 1},
                               {"int16", at::kShort, 2},
                               {"int32", at::kInt, 4},
                               {"int64", at::kLong, 8},
                               {"float16", at::kHalf, 2},
                               {"bfloat16", at::kBFloat16, 2},
                               {"float32", at::kFloat, 4},
                               {"float64", at::kDouble, 8},
                               {"complex64", at::kComplexFloat, 8},
                               {"complex128", at::kComplexDouble, 16},
                               {"uint16", at::kUInt16, 2},
                               {"uint32", at::kUInt32, 4},
                               {"uint64", at::kUInt64, 8}};

inline const Dtype& dtype_named(const std::string& name) {
  for (const Dtype& each : dtypes)
    if (each.name == name) return each;
  throw Unsupported{"the driver does not know the dtype " + name};
}

inline std::string name_of(at::ScalarType type) {
  for (const Dtype& each : dtypes)
    if (each.type == type) return each.name;
  return "ScalarType " + std::to_string(static_cast<int>(type));
}

// Where a tensor's elements lie. Strides and the offset count elements.
struct View {
  std::string dtype;
  Sizes shape, strides;
  int64_t offset = 0;
  std::string device = "cpu";
  const char* storage = nullptr;
  int64_t bytes = 0;

  bool shares_memory(const View& other) const {
    return storage && other.storage && bytes && other.bytes &&
           storage < other.storage + other.bytes && other.storage < storage + bytes;
  }

  // Calls `visit` with each element's place in the storage, in row-major order.
  template <class Visit>
  void for_each(Visit visit) const {
    int64_t count = 1, place = offset, rank = shape.size();
    for (int64_t size : shape) count *= size;
    Sizes counters(rank);
    int64_t* index = counters.data();
    const int64_t *sizes = shape.data(), *steps = strides.data();
    while (count-- > 0) {
      visit(place);
      for (int64_t dim = rank - 1; dim >= 0; --dim) {
        place += steps[dim];
        if (++index[dim] < sizes[dim]) break;
        place -= steps[dim] * sizes[dim];
        index[dim] = 0;
      }
    }
  }

  std::string elements() const {
    int64_t size = dtype_named(dtype).size;
    std::string data;
    for_each([&](int64_t place) {
      if (!storage || place < 0 || (place + 1) * size > bytes) {
        // As the program of a user who read them might.
        std::fputs("the tensor's elements lie outside its storage\n", stderr);
        std::abort();
      }
      data.append(storage + place * size, size);
    });
    return data;
  }
};

// What an operator returns: a tensor, a number, or nothing.
struct Result {
  enum Kind { None, Tensor, Bool, Integer, Floating, Complex } kind = None;
  std::complex<long double> number;  // wide enough for every int64
  at::Tensor tensor;
};

}  // namespace opconform
