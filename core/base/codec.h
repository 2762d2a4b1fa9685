#pragma once

#include "core/base/enum_names.h"
#include "core/base/json.h"
#include "core/base/names.h"
#include "core/base/rgb.h"
#include "core/base/transform.h"

namespace playset {

/// How a type is read from JSON, written to it, and described when something else was found.
template <class Value>
struct Codec;

template <>
struct Codec<bool> {
    static std::optional<bool> read(const Json& json) { return json.boolean(); }
    static Json write(bool value) { return value; }
    static Text expected() { return Core::tr("true or false"); }
};

template <>
struct Codec<double> {
    static std::optional<double> read(const Json& json) { return json.number(); }
    static Json write(double value) { return value; }
    static Text expected() { return Core::tr("a number"); }
};

template <>
struct Codec<std::string> {
    static std::optional<std::string> read(const Json& json) {
        return json.string() != nullptr ? std::optional(*json.string()) : std::nullopt;
    }
    static Json write(const std::string& value) { return value; }
    static Text expected() { return Core::tr("text in quotes"); }
};

template <>
struct Codec<Rgb> {
    static std::optional<Rgb> read(const Json& json) {
        return json.string() != nullptr ? Rgb::fromHex(*json.string()) : std::nullopt;
    }
    static Json write(const Rgb& value) { return value.hex(); }
    static Text expected() { return Core::tr("a colour such as “#ffcc88”"); }
};

template <NamedEnum Enum>
struct Codec<Enum> {
    static std::optional<Enum> read(const Json& json) {
        return json.string() != nullptr ? enumSpelled<Enum>(*json.string()) : std::nullopt;
    }
    static Json write(Enum value) { return nameOf(value).spelling; }
    static Text expected() {
        Names spellings;
        for (const auto& name : enumNames(Enum{}))
            spellings.emplace_back(name.spelling);
        return Core::tr("one of %1").arg(listNames(spellings));
    }
};

template <int Size, class Real>
struct Codec<glm::vec<Size, Real>> {
    static std::optional<glm::vec<Size, Real>> read(const Json& json) {
        if (json.array() == nullptr || json.array()->size() != Size)
            return std::nullopt;
        glm::vec<Size, Real> value{};
        for (int i = 0; i < Size; ++i) {
            const auto number = (*json.array())[static_cast<std::size_t>(i)].number();
            if (!number || std::abs(*number) > std::numeric_limits<float>::max())
                return std::nullopt;
            value[i] = static_cast<Real>(*number);
        }
        return value;
    }
    static Json write(const glm::vec<Size, Real>& value) {
        Json::Array numbers;
        for (int i = 0; i < Size; ++i)
            numbers.emplace_back(value[i]);
        return numbers;
    }
    static Text expected() { return Core::tr("a list of %1 numbers that each fit 32 bits").arg(Size); }
};

template <class Real>
struct Codec<glm::qua<Real>> {
    static std::optional<glm::qua<Real>> read(const Json& json) {
        const auto xyzw = Codec<glm::vec<4, Real>>::read(json);
        return xyzw ? std::optional(glm::qua<Real>(xyzw->w, xyzw->x, xyzw->y, xyzw->z)) : std::nullopt;
    }
    static Json write(const glm::qua<Real>& value) { return Json::Array{value.x, value.y, value.z, value.w}; }
    static Text expected() { return Core::tr("a quaternion of 4 numbers: x, y, z, w"); }
};

template <class Value>
Json toJson(const Value& value) {
    return Codec<Value>::write(value);
}

inline Problem wrongType(std::string_view key, const Text& expected, const Json& found) {
    return {Code::WrongType, Core::tr("“%1” must be %2, not %3.").arg(key, expected, found.excerpt())};
}

inline Problem missingField(std::string_view key, const Text& expected) {
    return {Code::MissingField, Core::tr("“%1” is required. It must be %2.").arg(key, expected)};
}

} // namespace playset
