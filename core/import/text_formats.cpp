#include "core/import/text_formats.h"

#include "core/base/encoding.h"
#include "core/base/limits.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace playset {

namespace {

constexpr std::string_view blanks = " \t\r\n";
using Words = std::vector<std::string_view>;

/// Text that went through a web page has no-break spaces. Between quotes, one is part of a name.
std::string withPlainSpaces(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    std::string plain;
    plain.reserve(text.size() + 1);
    bool isQuoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        isQuoted = text[i] != '\n' && isQuoted != (text[i] == '"');
        const bool isSpace = !isQuoted && text.substr(i).starts_with(noBreakSpace);
        plain += isSpace ? ' ' : text[i];
        i += isSpace ? 1 : 0;
    }
    return plain;
}

/// As UTF-8, with line feeds, and without the end-of-file mark of old editors.
std::string plainText(std::string_view bytes) {
    std::string text = decodeText(bytes);
    text.resize(text.find_last_not_of(std::string_view("\x1A\0", 2)) + 1);
    for (std::size_t i = 0; i < text.size(); ++i)
        if (text[i] == '\r')
            text[i] = text[i + 1] == '\n' ? ' ' : '\n';
    return (text.find('\xA0') != std::string::npos ? withPlainSpaces(text) : text) + '\n';
}

void splitWords(std::string_view line, Words& words) {
    words.clear();
    const auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };
    for (const auto* start = line.begin(); (start = std::find_if_not(start, line.end(), isBlank)) != line.end();) {
        const auto* end = std::find_if(start, line.end(), isBlank);
        words.emplace_back(start, end);
        start = end;
    }
}

std::optional<double> numberIn(std::string_view word) {
    std::string digits(word.substr(word.starts_with('+') ? 1 : 0));
    std::ranges::replace(digits, ',', '.');
    double value = 0;
    const char* end = digits.data() + digits.size();
    const bool isNumber = std::from_chars(digits.data(), end, value) == std::from_chars_result{end, {}};
    return isNumber && std::abs(value) < 1e30 ? std::optional(value) : std::nullopt;
}

/// Any of `commentStarts` hides the rest of its line; a slash does so only if it is doubled.
tl::expected<std::string, Problem> tidyBraced(std::string_view text, std::string_view commentStarts,
                                              bool spacesCommas) {
    std::string tidy;
    std::ptrdiff_t depth = 0;
    for (std::size_t i = text.find_first_not_of(blanks); i < text.size();) {
        std::size_t last = i;
        if (text[i] == '"')
            last = std::min(text.find('"', i + 1), text.size());
        else if (commentStarts.find(text[i]) != std::string_view::npos && (text[i] != '/' || text[i + 1] == '/'))
            last = text.find('\n', i);
        depth += static_cast<int>(text[i] == '{') - static_cast<int>(text[i] == '}');
        tidy.append(text.substr(i, last + 1 - i)).append(spacesCommas && text[i] == ',' ? " " : "");
        i = last + 1;
    }
    if (depth > 0)
        return tl::make_unexpected(
            Problem{Code::DamagedModel, Core::tr("The file is cut short: a brace is never closed. Copy it again.")});
    return tidy;
}

class BvhTidier {
public:
    std::optional<Problem> addLine(std::string_view line) {
        ++lineNumber_;
        line_ = line;
        splitWords(line, words_);
        if (words_.empty())
            return std::nullopt;
        if (text_.empty() && foldCase(words_[0]) != "hierarchy")
            return Problem{Code::UnknownFormat,
                           Core::tr("This is not a BVH file: it does not start with “HIERARCHY”.")};
        auto problem = isInFrames_ ? addFrame() : addHeading();
        text_ += '\n';
        return problem;
    }

    tl::expected<std::string, Problem> finish(const Reporter& reporter) && {
        const double needed = frames_ * channels_;
        if (!isInFrames_)
            return tl::make_unexpected(Problem{
                Code::DamagedModel, Core::tr("The file is cut short: it ends before “Frame Time”. Copy it again.")});
        if (numbers_ > needed && channels_ > 0 && std::fmod(numbers_, channels_) == 0)
            reporter.warning(Code::DamagedModel,
                             Core::tr("The file has %1 frames, but “Frames” says %2. The rest are left out.")
                                 .arg(numbers_ / channels_, frames_));
        else if (numbers_ != needed)
            return tl::make_unexpected(
                Problem{Code::DamagedModel,
                        Core::tr("%1 frames of %2 channels need %3 numbers, but the file has %4. It is cut short, or "
                                 "“Frames” is wrong.")
                            .arg(formatNumber(frames_), channels_, formatNumber(needed), formatNumber(numbers_))});
        return std::move(text_);
    }

private:
    [[nodiscard]] Problem damaged(std::string_view word, const Text& what) const {
        return {Code::DamagedModel,
                Core::tr("Line %1, column %2: %3").arg(lineNumber_, word.data() - line_.data() + 1, what)};
    }

    std::optional<Problem> addNumber(std::string_view word) {
        const auto number = numberIn(word);
        if (!number)
            return damaged(word, Core::tr("“%1” is not a number.").arg(validUtf8(word.substr(0, 40))));
        text_.append(word.find(',') == std::string_view::npos ? std::string(word) : formatNumber(*number)) += ' ';
        return std::nullopt;
    }

    std::optional<Problem> addFrame() {
        numbers_ += static_cast<double>(words_.size());
        for (const std::string_view word : words_)
            if (auto problem = addNumber(word))
                return problem;
        return std::nullopt;
    }

    void addJoint(bool isRoot) {
        const bool opens = words_.back() == "{";
        text_ += isRoot ? "ROOT " : "JOINT ";
        for (std::size_t i = 1; i + (opens ? 1 : 0) < words_.size(); ++i)
            text_.append(i > 1 ? 1 : 0, bvhNameSpace).append(words_[i]);
        text_ += opens ? " {" : "";
    }

    std::optional<Problem> addCount(bool isFrameCount) {
        const std::string_view last = words_.back();
        const auto number = numberIn(last.substr(last.find(':') + 1));
        if (isFrameCount && (!number || *number < 0 || *number != std::trunc(*number)))
            return damaged(last, Core::tr("“Frames” must be a whole number."));
        if (!isFrameCount && !(number > 0))
            return damaged(last, Core::tr("“Frame Time” must be a number above 0."));
        if (isFrameCount)
            frames_ = number.value_or(0);
        if (frames_ * channels_ / 3 > static_cast<double>(limits::clipKeys))
            return Problem{Code::Limit, Core::tr("A clip has more keys than the limit of %1.").arg(limits::clipKeys)};
        isInFrames_ = !isFrameCount;
        text_ += isFrameCount ? "Frames: " + std::to_string(std::llround(frames_))
                              : "Frame Time: " + formatNumber(number.value_or(0));
        return std::nullopt;
    }

    std::optional<Problem> addHeading() {
        constexpr std::array<std::string_view, 12> keywords{"HIERARCHY", "OFFSET",    "CHANNELS",  "End",
                                                            "Site",      "MOTION",    "Xposition", "Yposition",
                                                            "Zposition", "Xrotation", "Yrotation", "Zrotation"};
        const std::string first = foldCase(words_[0]);
        if (first.starts_with("frame"))
            return addCount(first.starts_with("frames"));
        if (first == "root" || first == "joint") {
            addJoint(first == "root");
            return std::nullopt;
        }
        for (const std::string_view word : words_) {
            const std::string folded = foldCase(word);
            const auto* keyword = std::ranges::find(keywords, folded, foldCase);
            channels_ += folded.ends_with("position") || folded.ends_with("rotation") ? 1 : 0;
            if (numberIn(word))
                addNumber(word);
            else
                text_.append(keyword != keywords.end() ? *keyword : word) += ' ';
        }
        return std::nullopt;
    }

    std::string text_;
    std::string_view line_;
    Words words_;
    std::size_t lineNumber_ = 0;
    bool isInFrames_ = false;
    double channels_ = 0;
    double frames_ = 0;
    double numbers_ = 0;
};

} // namespace

tl::expected<std::string, Problem> tidyBvh(std::string_view bytes, const Reporter& reporter) {
    const std::string text = plainText(bytes);
    BvhTidier tidier;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = text.find('\n', start);
        if (auto problem = tidier.addLine(std::string_view(text).substr(start, end - start)))
            return tl::make_unexpected(std::move(*problem));
        start = end + 1;
    }
    return std::move(tidier).finish(reporter);
}

std::string tidyDae(std::string_view bytes) {
    // assimp takes no white space between a tag and some of the numbers in it, nor after a file name.
    std::string text;
    for (const char letter : plainText(bytes)) {
        if (letter == '<')
            text.resize(text.find_last_not_of(blanks) + 1);
        if (blanks.find(letter) == std::string_view::npos || !text.ends_with('>'))
            text += letter;
    }
    return text;
}

tl::expected<std::string, Problem> tidyFbx(std::string_view bytes) {
    return tidyBraced(plainText(bytes), ";", false);
}

tl::expected<std::string, Problem> tidyX(std::string_view bytes) {
    // assimp reads "1,0" as one number, which is right only where an exporter wrote decimal commas.
    const std::string text = plainText(bytes);
    return tidyBraced(text, "#/", text.find(",0000") == std::string::npos);
}

} // namespace playset
