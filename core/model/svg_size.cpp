#include "core/model/svg_size.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace playset {
namespace {

constexpr std::string_view spaces = " \t\r\n";

void skipAny(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view takeUntilAny(std::string_view& text, std::string_view characters) {
    const std::string_view taken = text.substr(0, text.find_first_of(characters));
    text.remove_prefix(taken.size());
    return taken;
}

void skipPast(std::string_view& text, std::string_view end) {
    const std::size_t found = text.find(end, 1);
    text.remove_prefix(found == std::string_view::npos ? text.size() : found + end.size());
}

/// Stops at the bracket of a doctype, since what lies within is only more declarations and comments.
void skipDeclaration(std::string_view& text) {
    for (takeUntilAny(text, "\"'[>"); text.starts_with('"') || text.starts_with('\''); takeUntilAny(text, "\"'[>"))
        skipPast(text, text.substr(0, 1));
    skipAny(text, "[>");
}

void skipProlog(std::string_view& text) {
    for (skipAny(text, spaces);; skipAny(text, spaces)) {
        if (text.starts_with("<?"))
            skipPast(text, "?>");
        else if (text.starts_with("<!--"))
            skipPast(text, "-->");
        else if (text.starts_with("<!") || text.starts_with(']'))
            skipDeclaration(text);
        else
            return;
    }
}

std::optional<double> takeNumber(std::string_view& text) {
    skipAny(text, " \t\r\n,+");
    double number = 0;
    const char* start = std::to_address(text.begin());
    const auto [end, error] = std::from_chars(start, std::to_address(text.end()), number);
    if (error != std::errc() || !std::isfinite(number))
        return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - start));
    return number;
}

std::optional<double> pixelsOf(std::string_view length) {
    constexpr std::array<std::pair<std::string_view, double>, 9> units{{{"", 1},
                                                                        {"px", 1},
                                                                        {"in", 96},
                                                                        {"cm", 96 / 2.54},
                                                                        {"mm", 96 / 25.4},
                                                                        {"pt", 96 / 72.0},
                                                                        {"pc", 16},
                                                                        {"em", 16},
                                                                        {"ex", 8}}};
    const auto number = takeNumber(length);
    const std::string_view unit = takeUntilAny(length, spaces);
    for (const auto& [name, pixels] : units)
        if (number && name == unit)
            return *number * pixels;
    return std::nullopt;
}

std::string_view valueOf(const SvgRoot& root, std::string_view name) {
    const auto found = root.attributes.find(name);
    return found == root.attributes.end() ? std::string_view() : found->second;
}

} // namespace

std::optional<glm::dvec4> SvgRoot::viewBox() const {
    std::string_view text = valueOf(*this, "viewBox");
    glm::dvec4 box(0);
    for (int i = 0; i < 4; ++i)
        box[i] = takeNumber(text).value_or(0);
    return box.z > 0 && box.w > 0 ? std::optional(box) : std::nullopt;
}

std::optional<glm::dvec2> SvgRoot::size() const {
    const auto width = pixelsOf(valueOf(*this, "width"));
    const auto height = pixelsOf(valueOf(*this, "height"));
    glm::dvec2 size(width.value_or(0), height.value_or(0));
    if (const auto box = viewBox()) {
        if (!width)
            size.x = height ? *height * box->z / box->w : box->z;
        if (!height)
            size.y = width ? *width * box->w / box->z : box->w;
    }
    return size.x > 0 && size.y > 0 && std::isfinite(size.x * size.y) ? std::optional(size) : std::nullopt;
}

std::optional<SvgRoot> readSvgRoot(std::string_view text) {
    const std::size_t length = text.size();
    skipProlog(text);
    const std::string_view tag = takeUntilAny(text, " \t\r\n/>");
    if (tag != "<svg" && !(tag.starts_with('<') && tag.ends_with(":svg")))
        return std::nullopt;
    SvgRoot root;
    while (true) {
        skipAny(text, spaces);
        const std::string_view name = takeUntilAny(text, " \t\r\n=/>");
        skipAny(text, " \t\r\n=");
        const std::size_t valueStart = length - text.size();
        if (!text.starts_with('"') && !text.starts_with('\'')) {
            if (!name.empty() || text.empty())
                root.mistake = valueStart;
            return root;
        }
        const std::string_view quote = text.substr(0, 1);
        text.remove_prefix(1);
        const std::string_view value = takeUntilAny(text, quote);
        if (text.empty() || value.find('<') != std::string_view::npos) {
            root.mistake = valueStart;
            return root;
        }
        root.attributes.emplace(name, value);
        text.remove_prefix(1);
    }
}

} // namespace playset
