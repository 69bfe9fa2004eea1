// As much JSON as the protocol needs. The worker's messages are well formed.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>
#include <vector>

namespace opconform {

struct Json {
  enum Kind { Null, Bool, Integer, Floating, String, List, Object } kind = Null;
  std::string text;  // a string's content, or how any other simple value is written
  std::string key;   // under which it stands in an object
  std::vector<Json> items;

  const Json& operator[](const char* name) const {
    static const Json absent;
    for (const Json& item : items)
      if (item.key == name) return item;
    return absent;
  }

  int64_t integer() const { return std::strtoll(text.c_str(), nullptr, 10); }
  bool is_true() const { return kind == Bool && text == "true"; }

  static Json parse(const char*& at) {
    Json value;
    if (*at == '"') {
      value.kind = String;
      value.text = parse_string(at);
    } else if (*at == '[' || *at == '{') {
      value.kind = *at++ == '[' ? List : Object;
      while (*at != ']' && *at != '}') {
        std::string key = value.kind == Object ? parse_string(at) : "";
        at += *at == ':';
        value.items.push_back(parse(at));
        value.items.back().key = key;
        at += *at == ',';
      }
      ++at;
    } else {
      value.text.assign(at, std::strcspn(at, ",]}"));
      at += value.text.size();
      bool whole = value.text.find_first_not_of("-0123456789") == std::string::npos;
      bool truth = value.text == "true" || value.text == "false";
      value.kind = whole ? Integer : truth ? Bool : value.text == "null" ? Null : Floating;
    }
    return value;
  }

 private:
  static std::string parse_string(const char*& at) {
    std::string text;
    for (++at;;) {
      size_t plain = std::strcspn(at, "\"\\");
      text.append(at, plain);
      at += plain;
      if (*at++ == '"') return text;
      if (*at == 'u') {
        long code = std::stol(std::string(at + 1, 4), nullptr, 16);
        text += code < 128 ? static_cast<char>(code) : '?';  // ATen's strings are ASCII words
        at += 5;
      } else {
        const char *letters = "bfnrt", *found = std::strchr(letters, *at);
        text += found ? "\b\f\n\r\t"[found - letters] : *at;
        ++at;
      }
    }
  }
};

inline std::string json(const std::string& text) {
  std::string out = "\"";
  for (unsigned char letter : text) {
    if (letter == '"' || letter == '\\') out += '\\';
    out += letter < 32 ? ' ' : letter > 126 ? '?' : letter;
  }
  return out + '"';
}

inline std::string json(double value) {
  if (std::isnan(value)) return R"({"float":"nan"})";
  if (std::isinf(value)) return value < 0 ? R"({"float":"-inf"})" : R"({"float":"inf"})";
  char text[32];
  std::snprintf(text, sizeof text, "%.16e", value);
  return text;
}

inline std::string joined(const std::vector<std::string>& items) {
  std::string out;
  for (const std::string& item : items) out += (out.empty() ? "" : ",") + item;
  return out;
}

inline std::string json(const std::vector<int64_t>& values) {
  std::string out;
  for (int64_t value : values) out += (out.empty() ? "" : ",") + std::to_string(value);
  return "[" + out + "]";
}

}  // namespace opconform
