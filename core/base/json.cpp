#include "core/base/json.h"

#include "core/base/encoding.h"

#include <algorithm>
#include <cmath>

namespace playset {
namespace {

void writeString(std::string& text, std::string_view value) {
    constexpr std::string_view escaped = "\"\\\n\r\t";
    constexpr std::string_view escapes = "\"\\nrt";
    constexpr std::string_view hex = "0123456789abcdef";
    text += '"';
    if (std::ranges::all_of(value, [](char one) { return one >= ' ' && one <= '~' && one != '"' && one != '\\'; })) {
        text.append(value) += '"';
        return;
    }
    for (const char letter : validUtf8(value)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (const std::size_t index = escaped.find(letter); index != std::string_view::npos)
            text += {'\\', escapes[index]};
        else if (byte < 0x20)
            text += {'\\', 'u', '0', '0', hex[byte / 16U], hex[byte % 16U]};
        else
            text += letter;
    }
    text += '"';
}

template <class Real>
std::string finiteOrNull(Real value) {
    return std::isfinite(value) ? formatNumber(value) : "null";
}

bool isScalar(const Json& value) {
    return value.array() == nullptr && value.object() == nullptr;
}

/// Decided by shape and never by width, so that changing a value changes one line.
bool fitsOneLine(const Json& value) {
    if (const auto* array = value.array())
        return std::ranges::all_of(*array, isScalar);
    const auto* object = value.object();
    return object == nullptr || (object->size() <= 6 && std::ranges::all_of(*object, [](const Json::Member& member) {
                                     return isScalar(member.second);
                                 }));
}

} // namespace

Json::Json(std::string value) : value_(std::make_shared<const std::string>(std::move(value))) {}
Json::Json(Array value) : value_(std::make_shared<const Array>(std::move(value))) {}
Json::Json(Object value) : value_(std::make_shared<const Object>(std::move(value))) {}

std::optional<bool> Json::boolean() const {
    const auto* value = std::get_if<bool>(&value_);
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

std::optional<double> Json::number() const {
    return std::visit(
        []<class Value>(const Value& value) -> std::optional<double> {
            if constexpr (std::is_arithmetic_v<Value> && !std::is_same_v<Value, bool>)
                return static_cast<double>(value);
            else
                return std::nullopt;
        },
        value_);
}

std::optional<std::int64_t> Json::integer() const {
    const auto value = number();
    if (!value || *value != std::trunc(*value) || std::abs(*value) > 9e15)
        return std::nullopt;
    return static_cast<std::int64_t>(*value);
}

const Json* Json::find(std::string_view key) const {
    if (const auto* members = object())
        for (const auto& [name, value] : *members)
            if (name == key)
                return &value;
    return nullptr;
}

std::string Json::compact() const {
    std::string text;
    write(text, std::nullopt);
    return text;
}

std::string Json::pretty() const {
    std::string text;
    write(text, 0);
    return text + '\n';
}

Text Json::excerpt() const {
    constexpr std::size_t longest = 60;
    const std::string text = compact();
    if (text.size() <= longest)
        return text;
    std::size_t cut = longest;
    while (!startsLetter(text[cut]))
        --cut;
    return text.substr(0, cut) + "…";
}

void Json::writeScalar(std::string& text) const {
    if (const auto* flag = std::get_if<bool>(&value_))
        text += *flag ? "true" : "false";
    else if (const auto* real = std::get_if<double>(&value_))
        text += finiteOrNull(*real);
    else if (const auto* single = std::get_if<float>(&value_))
        text += finiteOrNull(*single);
    else if (const auto* whole = std::get_if<std::int64_t>(&value_))
        text += std::to_string(*whole);
    else if (const auto* natural = std::get_if<std::uint64_t>(&value_))
        text += std::to_string(*natural);
    else if (const auto* words = string())
        writeString(text, *words);
    else
        text += "null";
}

void Json::write(std::string& text, std::optional<std::size_t> indent) const {
    const auto* elements = array();
    const auto* members = object();
    if (elements == nullptr && members == nullptr) {
        writeScalar(text);
        return;
    }
    const std::optional<std::size_t> inner = indent && !fitsOneLine(*this) ? std::optional(*indent + 2) : std::nullopt;
    const std::size_t count = elements != nullptr ? elements->size() : members->size();
    text += elements != nullptr ? '[' : '{';
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0)
            text += inner ? "," : ", ";
        if (inner)
            text.append(1, '\n').append(*inner, ' ');
        if (members != nullptr) {
            writeString(text, (*members)[i].first);
            text += ": ";
        }
        (members != nullptr ? (*members)[i].second : (*elements)[i]).write(text, inner);
    }
    if (inner)
        text.append(1, '\n').append(*inner - 2, ' ');
    text += elements != nullptr ? ']' : '}';
}

} // namespace playset
