#include "core/base/xml_text.h"

#include "core/base/encoding.h"

namespace playset {
namespace {

std::string blanked(std::string_view text) {
    std::string spaces;
    for (const char byte : text)
        if (startsLetter(byte))
            spaces += byte == '\n' || byte == '\r' ? byte : ' ';
    return spaces;
}

} // namespace

std::string withoutLateDeclaration(std::string xml) {
    const std::size_t start = xml.find_first_not_of(" \t\r\n");
    const std::size_t end = xml.find('>');
    if (start > 0 && end != std::string::npos && xml.compare(start, 5, "<?xml") == 0)
        xml.replace(0, end + 1, blanked(std::string_view(xml).substr(0, end + 1)));
    return xml;
}

std::string withoutXmlComments(std::string_view xml) {
    constexpr std::string_view opening = "<!--";
    constexpr std::string_view closing = "-->";
    std::string kept;
    for (std::size_t start = 0; (start = xml.find(opening)) != std::string_view::npos;) {
        const std::size_t end = xml.find(closing, start + opening.size());
        if (end == std::string_view::npos)
            break;
        kept.append(xml.substr(0, start)).append(blanked(xml.substr(start, end + closing.size() - start)));
        xml.remove_prefix(end + closing.size());
    }
    return kept.append(xml);
}

} // namespace playset
