// A call's arguments: fresh tensors, verified on arrival, and each value in the type asked for.
#pragma once

#include <array>
#include <deque>
#include <memory>
#include <optional>
#include <string_view>

#include "json.h"
#include "results.h"

namespace opconform {

inline bool same_layout(const View& a, const View& b) {
  return a.dtype == b.dtype && a.shape == b.shape && a.strides == b.strides &&
         a.offset == b.offset && a.device == b.device;
}

struct Input {
  std::string name;
  const Json* origin;
  std::string data;  // the storage as it was sent
  View sent;
  at::Tensor tensor;
};

class Arguments {
 public:
  std::deque<Input> inputs;

  Arguments(const Json& args, const std::string& data) : args_(args), data_(data) {
    for (const Json& value : args.items) {
      arrive(value.key, value);
      for (size_t i = 0; value.kind == Json::List && i < value.items.size(); ++i)
        arrive(value.key + "[" + std::to_string(i) + "]", value.items[i]);
    }
  }

  // A tensor comes as the input's own handle, which an operator may rebind.
  template <class T>
  decltype(auto) get(const char* name) {
    return read(As<T>(), args_[name]);
  }

  at::TensorOptions options() {
    at::TensorOptions options;
    if (given("dtype")) options = options.dtype(get<at::ScalarType>("dtype"));
    if (given("layout")) options = options.layout(get<at::Layout>("layout"));
    if (given("device")) options = options.device(get<at::Device>("device"));
    if (given("pin_memory")) options = options.pinned_memory(get<bool>("pin_memory"));
    if (given("requires_grad")) options = options.requires_grad(get<bool>("requires_grad"));
    return options;
  }

 private:
  template <class T>
  struct As {};

  const Json& args_;
  const std::string& data_;
  std::vector<std::shared_ptr<void>> lists_;  // an ArrayRef does not own its elements

  bool given(const char* name) const { return args_[name].kind != Json::Null; }

  void arrive(const std::string& name, const Json& value) {
    const std::vector<Json>& parts = value["input"].items;
    if (parts.empty()) return;
    View sent{parts[0].text, read(As<Sizes>(), parts[1]), read(As<Sizes>(), parts[2]),
              parts[3].integer()};
    Sizes place = read(As<Sizes>(), parts[4]);
    std::string data = data_.substr(place[0], place[1] - place[0]);
    Input& input = inputs.emplace_back(Input{name, &value, data, sent});
    try {
      input.tensor = make_tensor(sent, input.data);
    } catch (const std::exception& error) {
      throw Unsupported{"cannot hold the " + sent.dtype + " input: " + message_of(error)};
    }
    input.sent = view_of(input.tensor);
    if (!same_layout(input.sent, sent))
      throw Unsupported{"an input with shape " + json(sent.shape) + " and strides " +
                        json(sent.strides) + " arrives with " + json(input.sent.shape) + " and " +
                        json(input.sent.strides)};
    if (std::string_view(input.sent.storage, input.sent.bytes) != input.data)
      throw Unsupported{"the values of a " + sent.dtype + " input change on arrival"};
  }

  at::Tensor& read(As<at::Tensor>, const Json& value) {
    for (Input& input : inputs)
      if (input.origin == &value || input.name == value["same_as"].text) return input.tensor;
    throw Unsupported{"C++ takes only a tensor for " + value.key};
  }

  bool read(As<bool>, const Json& value) { return value.is_true() || value.integer(); }
  int64_t read(As<int64_t>, const Json& value) {
    if (value.kind == Json::Bool) return value.is_true();
    errno = 0;
    int64_t whole = value.integer();
    if (value.kind != Json::Integer || errno) throw Unsupported{value.text + " is no int64_t"};
    return whole;
  }
  double read(As<double>, const Json& value) {
    if (value.kind == Json::Bool) return value.is_true();
    return std::strtod((value.kind == Json::Object ? value["float"] : value).text.c_str(), nullptr);
  }
  c10::complex<double> read(As<c10::complex<double>>, const Json& value) {
    const std::vector<Json>& parts = value["complex"].items;
    if (parts.empty()) return {read(As<double>(), value), 0.0};
    return {read(As<double>(), parts[0]), read(As<double>(), parts[1])};
  }
  float read(As<float>, const Json& value) { return read(As<double>(), value); }
  at::Half read(As<at::Half>, const Json& value) { return at::Half(read(As<float>(), value)); }
  at::BFloat16 read(As<at::BFloat16>, const Json& value) {
    return at::BFloat16(read(As<float>(), value));
  }
  c10::complex<float> read(As<c10::complex<float>>, const Json& value) {
    return c10::complex<float>(read(As<c10::complex<double>>(), value));
  }
  at::Scalar read(As<at::Scalar>, const Json& value) {
    if (value.kind == Json::Bool) return value.is_true();
    if (value.kind == Json::Integer) return read(As<int64_t>(), value);
    if (value["complex"].items.empty()) return read(As<double>(), value);
    return read(As<c10::complex<double>>(), value);
  }
  std::string_view read(As<std::string_view>, const Json& value) { return value.text; }
  at::ScalarType read(As<at::ScalarType>, const Json& value) {
    return dtype_named(value.text).type;
  }
  at::Device read(As<at::Device>, const Json& value) { return device_named(value.text); }
  at::Layout read(As<at::Layout>, const Json& value) {
    if (value.text != "strided") throw Unsupported{"the driver has only strided tensors"};
    return at::Layout::Strided;
  }
  at::MemoryFormat read(As<at::MemoryFormat>, const Json& value) {
    if (value.text == "preserve_format") return at::MemoryFormat::Preserve;
    if (value.text == "channels_last") return at::MemoryFormat::ChannelsLast;
    if (value.text == "channels_last_3d") return at::MemoryFormat::ChannelsLast3d;
    return at::MemoryFormat::Contiguous;
  }

  template <class T>
  std::optional<T> read(As<std::optional<T>>, const Json& value) {
    if (value.kind == Json::Null) return std::nullopt;
    return read(As<T>(), value);
  }
  template <class T>
  c10::OptionalArrayRef<T> read(As<c10::OptionalArrayRef<T>>, const Json& value) {
    return read(As<std::optional<at::ArrayRef<T>>>(), value);
  }
  template <class T>
  at::ArrayRef<T> read(As<at::ArrayRef<T>>, const Json& value) {
    if (value.kind != Json::List) throw Unsupported{"C++ takes only a list for " + value.key};
    std::shared_ptr<T[]> items(new T[value.items.size()]);
    for (size_t i = 0; i < value.items.size(); ++i) items[i] = read(As<T>(), value.items[i]);
    lists_.push_back(items);
    return at::ArrayRef<T>(items.get(), value.items.size());
  }
  template <size_t N>
  std::array<bool, N> read(As<std::array<bool, N>>, const Json& value) {
    if (value.items.size() != N) throw Unsupported{"C++ fixes the length of " + value.key};
    std::array<bool, N> flags;
    for (size_t i = 0; i < N; ++i) flags[i] = value.items[i].is_true();
    return flags;
  }

  // Types that some library may lack are not named here: c10::List, c10::SymInt, at::Generator.
  template <class T>
  T read(As<T>, const Json& value) {
    if constexpr (is_list<T>) {
      T list;
      for (const Json& item : value.items) list.push_back(read(As<typename T::value_type>(), item));
      return list;
    } else if constexpr (std::is_constructible_v<T, int64_t>) {
      return T(read(As<int64_t>(), value));
    } else {
      throw Unsupported{"the driver cannot make the argument " + value.key};
    }
  }
};

}  // namespace opconform
