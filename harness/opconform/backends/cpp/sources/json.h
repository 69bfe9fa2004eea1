// As much JSON and base64 as the protocol needs. The worker's lines are well formed.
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

inline const char base64_digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// Both work on pointers, because the driver is built without optimisation.
inline std::string to_base64(const std::string& data) {
  std::string text((data.size() + 2) / 3 * 4, '=');
  char* out = text.data();
  unsigned bits = 0, count = 0;
  for (const char* in = data.data(), *end = in + data.size(); in != end; ++in) {
    bits = bits << 8 | static_cast<unsigned char>(*in);
    for (count += 8; count >= 6;) *out++ = base64_digits[bits >> (count -= 6) & 63];
  }
  if (count) *out = base64_digits[bits << (6 - count) & 63];
  return text;
}

inline std::string from_base64(const std::string& text) {
  unsigned char values[256] = {};
  for (int digit = 0; digit < 64; ++digit) values[+base64_digits[digit]] = digit;
  std::string data(text.size(), 0);
  char* out = data.data();
  unsigned bits = 0, count = 0;
  for (const char* in = text.c_str(); *in && *in != '='; ++in) {
    bits = bits << 6 | values[+*in];
    if ((count += 6) >= 8) *out++ = static_cast<char>(bits >> (count -= 8));
  }
  data.resize(out - data.data());
  return data;
}

}  // namespace opconform
