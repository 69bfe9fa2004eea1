// The driver's loop. A request is two messages of the workers' protocol: a list of entries' names,
// and a call. It is answered with an outcome for each entry.
#pragma once

#include <dlfcn.h>
#include <signal.h>
#include <sys/prctl.h>

#include <algorithm>

#include "arguments.h"

namespace opconform {

using Entry = void (*)(Arguments&, Results&);
using Owners = std::vector<std::pair<std::string, View>>;

constexpr double max_result_bytes = 256 << 20;
constexpr double max_repeated_bytes = 256 << 10;
constexpr int later_calls = 4;  // the longest ring of buffers that is noticed

struct Message {
  std::string text, data;

  Json content() const {
    const char* start = text.c_str();
    return Json::parse(start);
  }

  bool read(FILE* file) {
    uint64_t lengths[2];
    if (std::fread(lengths, sizeof lengths, 1, file) != 1) return false;
    text.resize(lengths[0]);
    data.resize(lengths[1]);
    return std::fread(text.data(), 1, text.size(), file) == text.size() &&
           std::fread(data.data(), 1, data.size(), file) == data.size();
  }

  void write(FILE* file) const {
    uint64_t lengths[] = {text.size(), data.size()};
    std::fwrite(lengths, sizeof lengths, 1, file);
    std::fwrite(text.data(), 1, text.size(), file);
    std::fwrite(data.data(), 1, data.size(), file);
    std::fflush(file);
  }
};

inline bool readable(const View& view) {
  auto is_it = [&](const Dtype& each) { return each.name == view.dtype; };
  if (view.device != "cpu" || std::none_of(std::begin(dtypes), std::end(dtypes), is_it))
    return false;
  double bytes = dtype_named(view.dtype).size;
  for (int64_t size : view.shape) bytes *= size < 0 ? NAN : size;
  return bytes <= max_result_bytes;
}

// The elements are added to the message's data.
inline std::string json(const at::Tensor& tensor, const std::string& alias, std::string& data) {
  View view = view_of(tensor);
  std::string place = "null";
  if (readable(view)) {
    int64_t start = data.size();
    data += elements_of(tensor);
    place = json(Sizes{start, static_cast<int64_t>(data.size())});
  }
  return R"({"tensor":[)" +
         joined({json(view.dtype), json(view.shape), place, json(view.strides),
                 std::to_string(view.offset), json(view.device), alias}) +
         "]}";
}

inline std::string json_results(const Results& results, Owners owners, std::string& data) {
  std::vector<std::string> items;
  for (const Result& result : results) {
    long double real = result.number.real();
    if (result.kind == Result::Tensor) {
      View view = view_of(result.tensor);
      auto shares = [&](const auto& owner) { return view.shares_memory(owner.second); };
      auto owner = std::find_if(owners.begin(), owners.end(), shares);
      std::string alias = owner == owners.end() ? "" : owner->first;
      if (alias.empty()) owners.emplace_back("out[" + std::to_string(items.size()) + "]", view);
      items.push_back(json(result.tensor, json(alias), data));
    } else if (result.kind == Result::Complex) {
      double imag = result.number.imag();
      items.push_back(R"({"complex":[)" + json(double(real)) + "," + json(imag) + "]}");
    } else if (result.kind == Result::Floating) {
      items.push_back(json(double(real)));
    } else if (result.kind == Result::Integer) {
      items.push_back(std::to_string(static_cast<int64_t>(real)));
    } else {
      items.push_back(result.kind == Result::None ? "null" : real ? "true" : "false");
    }
  }
  return "[" + joined(items) + "]";
}

// Which inputs differ after the call, and which had their storage written around their elements.
inline std::string json_effects(const Arguments& arguments, std::string& data) {
  std::vector<std::string> changed, overrun;
  for (const Input& input : arguments.inputs) {
    View now = view_of(input.tensor), before = input.sent;
    bool moved = !same_layout(now, before);
    bool same_storage = now.storage == before.storage && now.bytes == before.bytes;
    if (!moved && same_storage && std::string_view(now.storage, now.bytes) == input.data) continue;
    before.storage = input.data.data();
    if (moved || now.elements() != before.elements())
      changed.push_back(json(input.name) + ":" + json(input.tensor, "null", data));
    if (moved || !same_storage) continue;
    std::string around(now.storage, now.bytes);
    int64_t size = dtype_named(now.dtype).size;
    char* bytes = around.data();
    now.for_each(
        [&](int64_t i) { std::memcpy(bytes + i * size, before.storage + i * size, size); });
    if (around != input.data) overrun.push_back(json(input.name));
  }
  return R"("changed":{)" + joined(changed) + R"(},"overrun":[)" + joined(overrun) + "]";
}

inline std::string failure(const char* status, const std::string& message) {
  return R"({"status":)" + json(status) + R"(,"message":)" + json(message) + "}";
}

inline Owners inputs_of(const Arguments& arguments) {
  Owners inputs;
  for (const Input& input : arguments.inputs)
    inputs.emplace_back(input.name, view_of(input.tensor));
  return inputs;
}

// Makes further calls, with inputs of their own. Their results can share the memory of one that is
// still alive only if the operator hands a buffer out again.
inline void add_later_results(Entry entry, const Json& call, const std::string& data, Results& to) {
  Arguments arguments(call["args"], data);
  for (int count = 0; count < later_calls; count++) entry(arguments, to);
}

// Whether a call has a result that is no view of an input, and is small enough to repeat.
inline bool is_worth_repeating(const Results& results, const Owners& inputs, double bytes) {
  bool has_own_memory = false;
  for (const Result& result : results) {
    if (result.kind != Result::Tensor) continue;
    View view = view_of(result.tensor);
    auto shares = [&](const auto& input) { return view.shares_memory(input.second); };
    has_own_memory |= std::none_of(inputs.begin(), inputs.end(), shares);
    bytes += view.bytes;
  }
  return has_own_memory && bytes <= max_repeated_bytes;
}

// With no entry, the inputs only arrive.
inline std::string outcome(const std::string& name, const Message& request, std::string& data) try {
  Json call = request.content();
  Arguments arguments(call["args"], request.data);
  Results others, results;
  std::string earlier = "[]";
  if (!name.empty()) {
    auto entry = reinterpret_cast<Entry>(dlsym(RTLD_DEFAULT, name.c_str()));
    if (!entry) return failure("error", "the driver has no " + name);
    try {
      if (call["twice"].is_true()) {
        entry(arguments, others);
        earlier = json_results(others, {}, data);
      }
      entry(arguments, results);
      if (is_worth_repeating(results, inputs_of(arguments), request.data.size()))
        add_later_results(entry, call, request.data, others);
    } catch (const Unsupported&) {
      throw;
    } catch (const std::exception& error) {
      return failure("raised", message_of(error));
    } catch (...) {
      return failure("raised", "an exception that is no std::exception");
    }
  }
  Owners owners = inputs_of(arguments);
  for (const Result& result : others)
    if (result.kind == Result::Tensor)
      owners.emplace_back("the result of an earlier call", view_of(result.tensor));
  std::string returned = json_results(results, owners, data);
  return R"({"status":"returned","results":)" + returned + R"(,"earlier":)" + earlier + "," +
         json_effects(arguments, data) + "}";
} catch (const Unsupported& lack) {
  return failure("unsupported", lack.reason);
} catch (const std::exception& error) {
  return failure("error", "the driver cannot read the result: " + message_of(error));
}

inline int serve(int descriptor) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  FILE *requests = fdopen(descriptor, "r"), *answers = fdopen(descriptor, "w");
  Message{"{}"}.write(answers);
  for (Message entries, call; entries.read(requests) && call.read(requests);) {
    Json names = entries.content();
    for (const Json& entry : names.items) {
      Message answer;
      answer.text = outcome(entry.text, call, answer.data);
      answer.write(answers);
    }
  }
  return 0;
}

}  // namespace opconform
