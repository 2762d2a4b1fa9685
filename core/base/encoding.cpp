#include "core/base/encoding.h"

#include <array>
#include <charconv>
#include <cstdint>

namespace playset {
namespace {

constexpr char32_t replacement = 0xFFFD;

char32_t byteAt(std::string_view text, std::size_t index) {
    return static_cast<unsigned char>(text[index]);
}

bool isSurrogate(char32_t point) {
    return point >= 0xD800 && point <= 0xDFFF;
}

void appendUtf8(std::string& text, char32_t point) {
    if (point < 0x80) {
        text += static_cast<char>(point);
        return;
    }
    constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    const std::size_t following = 1U + (point >= 0x800 ? 1U : 0U) + (point >= 0x10000 ? 1U : 0U);
    text += static_cast<char>(leads[following] | (point >> (6 * following)));
    for (std::size_t i = following; i-- > 0;)
        text += static_cast<char>(0x80 | ((point >> (6 * i)) & 0x3F));
}

/// Reads the code point at `position` and moves past it, or past one byte if it is malformed.
char32_t nextPoint(std::string_view text, std::size_t& position) {
    const char32_t lead = byteAt(text, position++);
    if (lead < 0x80)
        return lead;
    const std::size_t following = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    if (lead < 0xC2 || lead > 0xF4 || position + following > text.size())
        return replacement;
    char32_t point = lead & (0x3FU >> following);
    for (std::size_t i = 0; i < following; ++i) {
        if ((byteAt(text, position + i) & 0xC0) != 0x80)
            return replacement;
        point = (point << 6) | (byteAt(text, position + i) & 0x3F);
    }
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    if (point < smallest[following] || point > 0x10FFFF || isSurrogate(point))
        return replacement;
    position += following;
    return point;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t i) -> char32_t {
        return (byteAt(bytes, bigEndian ? i : i + 1) << 8) | byteAt(bytes, bigEndian ? i + 1 : i);
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t point = unitAt(i);
        if ((point & 0xFC00) == 0xD800 && i + 3 < bytes.size() && (unitAt(i + 2) & 0xFC00) == 0xDC00) {
            i += 2;
            point = 0x10000 + ((point & 0x3FF) << 10) + (unitAt(i) & 0x3FF);
        }
        appendUtf8(text, isSurrogate(point) ? replacement : point);
    }
    return text;
}

/// Capitals from `first` to `last`, whose small letters start at `firstSmall`.
struct Capitals {
    char32_t first;
    char32_t last;
    char32_t firstSmall;
};

constexpr auto capitals = std::to_array<Capitals>({
    {'A', 'Z', 'a'},    {U'À', U'Ö', U'à'}, {U'Ø', U'Þ', U'ø'},  {U'Ā', U'Į', U'ā'}, {U'Ĳ', U'Ķ', U'ĳ'},
    {U'Ĺ', U'Ň', U'ĺ'}, {U'Ŋ', U'Ŷ', U'ŋ'}, {U'Ÿ', U'Ÿ', U'ÿ'},  {U'Ź', U'Ž', U'ź'}, {U'Ơ', U'Ƥ', U'ơ'},
    {U'Ư', U'Ư', U'ư'}, {U'Ǎ', U'Ǜ', U'ǎ'}, {U'Ǹ', U'Ȟ', U'ǹ'},  {U'Ά', U'Ά', U'ά'}, {U'Έ', U'Ί', U'έ'},
    {U'Ό', U'Ό', U'ό'}, {U'Ύ', U'Ώ', U'ύ'}, {U'Α', U'Ϋ', U'α'},  {U'Ѐ', U'Џ', U'ѐ'}, {U'А', U'Я', U'а'},
    {U'Ҋ', U'Ҿ', U'ҋ'}, {U'Ӂ', U'Ӎ', U'ӂ'}, {U'Ӑ', U'Ԯ', U'ӑ'}, {U'Ḁ', U'Ẕ', U'ḁ'}, {U'Ạ', U'Ỿ', U'ạ'},
});

char32_t lowerCase(char32_t point) {
    for (const auto& [first, last, firstSmall] : capitals) {
        if (point < first)
            break;
        // Where the first small letter comes next, capitals and small letters alternate.
        const bool isSmall = firstSmall == first + 1 && (point - first) % 2 == 1;
        if (point <= last && !isSmall)
            return firstSmall + (point - first);
    }
    return point;
}

} // namespace

std::string decodeText(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF"))
        return std::string(bytes.substr(3));
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return fromUtf16(bytes.substr(2), bytes[0] == '\xFE');
    // Our texts start with an ASCII character, so one zero byte of the first two gives UTF-16 away.
    if (bytes.size() >= 2 && bytes.size() % 2 == 0 && (bytes[0] == 0) != (bytes[1] == 0))
        return fromUtf16(bytes, bytes[0] == 0);
    return std::string(bytes);
}

std::string validUtf8(std::string_view text) {
    std::string result;
    for (std::size_t position = 0; position < text.size();)
        appendUtf8(result, nextPoint(text, position));
    return result;
}

bool isUtf8(std::string_view text) {
    for (std::size_t position = 0; position < text.size();)
        if (const std::size_t start = position; nextPoint(text, position) == replacement && position == start + 1)
            return false;
    return true;
}

std::string legacyToUtf8(std::string_view text) {
    // From 0x80 on. Past these, and in its five gaps, the code page is Latin-1.
    constexpr std::u32string_view extras = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    static_assert(extras.size() == 0x20);
    if (isUtf8(text))
        return std::string(text);
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char32_t byte = byteAt(text, i);
        appendUtf8(result, byte >= 0x80 && byte < 0xA0 ? extras[byte - 0x80] : byte);
    }
    return result;
}

std::string foldCase(std::string_view text) {
    std::string result;
    for (std::size_t position = 0; position < text.size();)
        appendUtf8(result, lowerCase(nextPoint(text, position)));
    return result;
}

std::optional<std::string> decodeBase64(std::string_view text) {
    static constexpr auto digits = [] {
        constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<int, 256> table{};
        table.fill(-1);
        for (std::size_t i = 0; i < alphabet.size(); ++i)
            table[static_cast<unsigned char>(alphabet[i])] = static_cast<int>(i);
        return table;
    }();
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3);
    std::uint32_t bits = 0;
    int bitCount = 0;
    for (const char letter : text) {
        const int digit = digits[static_cast<unsigned char>(letter)];
        if (digit < 0) {
            if (std::string_view("= \r\n").find(letter) == std::string_view::npos)
                return std::nullopt;
            continue;
        }
        bits = (bits << 6) | static_cast<std::uint32_t>(digit);
        bitCount += 6;
        if (bitCount >= 8) {
            bitCount -= 8;
            bytes += static_cast<char>((bits >> bitCount) & 0xFF);
        }
    }
    return bytes;
}

std::string decodePercents(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned byte = 0;
        const char* digits = text.data() + i + 1;
        if (text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            result += static_cast<char>(byte);
            i += 2;
        } else {
            result += text[i];
        }
    }
    return result;
}

} // namespace playset
