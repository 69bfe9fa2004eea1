// Whatever an operator returns, as a flat list.
#pragma once

#include <type_traits>

#include "tensors.h"

namespace opconform {

using Results = std::vector<Result>;

template <class T, class = void>
constexpr bool is_list = false;
template <class T>
constexpr bool is_list<T, std::void_t<decltype(std::declval<T>().begin())>> = true;
template <class T>
constexpr bool is_tuple = false;
template <class... T>
constexpr bool is_tuple<std::tuple<T...>> = true;

template <class T>
void flatten(const T& value, Results& out) {
  if constexpr (std::is_base_of_v<at::TensorBase, T>) {
    out.push_back({value.defined() ? Result::Tensor : Result::None, 0, at::Tensor(value)});
  } else if constexpr (is_tuple<T>) {
    std::apply([&](const auto&... items) { (flatten(items, out), ...); }, value);
  } else if constexpr (is_list<T>) {
    for (const auto& item : value) flatten(item, out);
  } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    out.push_back({Result::Integer, static_cast<long double>(value)});
  } else {
    out.push_back(number(at::Scalar(value)));
  }
}

}  // namespace opconform
