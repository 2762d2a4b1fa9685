#include "core/import/text_formats.h"

#include "core/base/encoding.h"
#include "core/base/limits.h"
#include "core/base/syntax_error.h"
#include "core/base/xml_text.h"
#include "core/import/plain_text.h"
#include "core/import/syntax/mistakes.h"
#include "core/import/syntax/token_reader.h"

#include <algorithm>
#include <cmath>

namespace playset {

namespace {

using Words = std::vector<std::string_view>;

void splitWords(std::string_view line, Words& words) {
    words.clear();
    const auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };
    for (const auto* start = line.begin(); (start = std::find_if_not(start, line.end(), isBlank)) != line.end();) {
        const auto* end = std::find_if(start, line.end(), isBlank);
        words.emplace_back(start, end);
        start = end;
    }
}

/// BVH has no comments of its own, so these are the two that people write. A joint may be called “Bone #2”.
void dropComment(Words& words) {
    const bool isJoint = words.size() > 1 && (foldCase(words[0]) == "joint" || foldCase(words[0]) == "root");
    const auto startsComment = [isJoint](std::string_view word) {
        return word.starts_with("//") || (isJoint ? word == "#" : word.starts_with('#'));
    };
    words.erase(std::ranges::find_if(words, startsComment), words.end());
}

std::optional<double> usableNumberIn(std::string_view word) {
    const auto number = numberIn(word);
    return number && std::abs(*number) < 1e30 ? number : std::nullopt;
}

/// Turns a closing “15.0” into “15”, since assimp takes no point where X has a whole number.
void dropZeroFraction(std::string& text) {
    const std::size_t point = text.find_last_not_of('0');
    if (point == std::string::npos || point == 0 || text[point] != '.')
        return;
    const std::size_t before = text.find_last_not_of("0123456789", point - 1);
    if (before < point - 1 && std::string_view(" \t\n;,{").find(text[before]) != std::string_view::npos)
        text.resize(point);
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
        if (text[i] == '/' && last > i)
            tidy += ' ';
        if (spacesCommas && (text[i] == ',' || text[i] == ';'))
            dropZeroFraction(tidy);
        tidy.append(text.substr(i, last + 1 - i)).append(spacesCommas && text[i] == ',' ? " " : "");
        i = last + 1;
    }
    if (depth > 0)
        return tl::make_unexpected(
            Problem{Code::DamagedModel, Core::tr("The file is cut short: a brace is never closed. Copy it again.")});
    return tidy;
}

/// Adds empty lines after the first, so that assimp's messages, which count from `firstLine`, give the lines of `text`.
std::string renumbered(std::string tidy, std::string_view text, std::size_t firstLine) {
    const std::size_t start = placeIn(text, text.find_first_not_of(blanks)).line;
    tidy.insert(std::min(tidy.find('\n'), tidy.size()), start - firstLine, '\n');
    return tidy;
}

class BvhTidier {
public:
    std::optional<Problem> addLine(std::string_view line) {
        ++lineNumber_;
        line_ = line;
        splitWords(line, words_);
        dropComment(words_);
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
    [[nodiscard]] Problem refuse(std::string_view word, const Text& wanted) const {
        const auto offset = static_cast<std::size_t>(word.begin() - line_.begin());
        return syntaxError("BVH", {lineNumber_, placeIn(line_, offset).column}, misplaced(wanted, word));
    }

    std::optional<Problem> addNumber(std::string_view word) {
        const auto number = usableNumberIn(word);
        if (!number)
            return refuse(word, Core::tr("a number"));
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
        const auto number = usableNumberIn(last.substr(last.find(':') + 1));
        if (isFrameCount && (!number || *number < 0 || *number != std::trunc(*number)))
            return refuse(last, Core::tr("a whole number"));
        if (!isFrameCount && !(number > 0))
            return refuse(last, Core::tr("a number above 0"));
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
            if (usableNumberIn(word))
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

/// Names may hold spaces, keywords be in any letter case, and numbers have a decimal comma.
/// The frames must be as long, and at least as many, as the header says. Those past its count are warned of.
tl::expected<std::string, Problem> tidyBvh(std::string_view text, const Reporter& reporter) {
    BvhTidier tidier;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = text.find('\n', start);
        if (auto problem = tidier.addLine(text.substr(start, end - start)))
            return tl::make_unexpected(std::move(*problem));
        start = end + 1;
    }
    return std::move(tidier).finish(reporter);
}

tl::expected<std::string, Problem> tidyDae(std::string_view text, const Reporter& /*reporter*/) {
    // assimp takes no white space between a tag and some of the numbers in it, nor after a file name.
    std::string tidy;
    for (const char letter : withoutXmlComments(text)) {
        if (letter == '<')
            tidy.resize(tidy.find_last_not_of(blanks) + 1);
        if (blanks.find(letter) == std::string_view::npos || !tidy.ends_with('>'))
            tidy += letter;
    }
    return tidy;
}

tl::expected<std::string, Problem> tidyFbx(std::string_view text, const Reporter& /*reporter*/) {
    return tidyBraced(text, ";", false).map([&](std::string tidy) { return renumbered(std::move(tidy), text, 1); });
}

tl::expected<std::string, Problem> tidyX(std::string_view text, const Reporter& /*reporter*/) {
    // assimp reads "1,0" as one number, which is right only where an exporter wrote decimal commas.
    return tidyBraced(text, "#/", !hasDecimalCommas(text)).map([&](std::string tidy) {
        return renumbered(std::move(tidy), text, 0);
    });
}

constexpr TextFormat bvh{tidyBvh, findBvhMistake};
constexpr TextFormat dae{tidyDae, findDaeMistake};
constexpr TextFormat fbx{tidyFbx, findFbxMistake};
constexpr TextFormat directX{tidyX, findXMistake};

} // namespace

const TextFormat* findTextFormat(std::string_view extension, std::string_view bytes) {
    if (extension == ".bvh")
        return &bvh;
    if (extension == ".dae")
        return &dae;
    if (extension == ".fbx" && !bytes.starts_with("Kaydara"))
        return &fbx;
    const bool isBinaryX = bytes.starts_with("xof ") && bytes.find("txt ") != std::string_view("xof 0303").size();
    return extension == ".x" && !isBinaryX ? &directX : nullptr;
}

bool hasDecimalCommas(std::string_view xText) {
    return xText.find(",0000") != std::string_view::npos;
}

} // namespace playset
