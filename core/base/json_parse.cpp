#include "core/base/encoding.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/syntax_error.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace playset {
namespace {

Problem jsonError(std::string_view text, std::size_t offset, const Text& cause) {
    return syntaxError("JSON", placeIn(text, offset), cause);
}

/// The library's messages, by a part of each, in the order in which they are tried.
constexpr auto causes = std::to_array<std::pair<std::string_view, Phrase>>({
    {"number overflow", Core::tr("the number is too large")},
    {"ill-formed UTF-8", Core::tr("the text is not in UTF-8; save the file in that encoding")},
    {"missing closing quote", Core::tr("a closing quote is missing")},
    {"control character", Core::tr("a closing quote is missing, or a line break or tab stands between quotes")},
    {"invalid string", Core::tr("this escape is not allowed; write a backslash itself twice")},
    {"invalid number", Core::tr("the number needs a digit here")},
    {"invalid comment", Core::tr("the comment is not opened or closed properly")},
    {"invalid literal", Core::tr("a word needs double quotes, unless it is true, false or null")},
    {"unexpected end of input", Core::tr("the text ends before all its brackets are closed")},
    {"; expected string literal", Core::tr("a key in double quotes belongs here")},
    {"; expected ':'", Core::tr("a colon belongs here")},
    {"; expected '}'", Core::tr("a comma or a closing brace belongs here")},
    {"; expected ']'", Core::tr("a comma or a closing square bracket belongs here")},
    {"; expected end of input", Core::tr("more text follows the end")},
    {"or a literal", Core::tr("a value belongs here")},
});

/// Failing words of our own, it is the library's account, without its prefix and its echo of the input.
Text causeOf(const nlohmann::json::exception& error) {
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    for (const auto& [part, words] : causes)
        if (cause.find(part) != std::string_view::npos)
            return words;
    const std::size_t dash = cause.find(" - ");
    return validUtf8(dash == std::string_view::npos ? cause : cause.substr(dash + 3));
}

/// Builds the value without recursion, and notices what the library's own tree would let pass.
class Builder : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit Builder(std::string_view text) : text_(text) {}

    Json result;
    std::optional<Problem> failure;
    /// The keys that lead to each repeated key.
    std::vector<std::vector<std::string>> duplicates;

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*count*/) override { return open(true); }
    bool start_array(std::size_t /*count*/) override { return open(false); }

    bool key(string_t& name) override {
        open_.back().members.emplace_back(name, Json());
        return true;
    }

    bool end_object() override {
        Json::Object members = std::move(open_.back().members);
        open_.pop_back();
        noteDuplicates(members);
        return add(std::move(members));
    }

    bool end_array() override {
        Json::Array elements = std::move(open_.back().elements);
        open_.pop_back();
        return add(std::move(elements));
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        failure = jsonError(text_, std::max<std::size_t>(position, 1) - 1, causeOf(error));
        return false;
    }

private:
    struct Container {
        bool isObject = false;
        Json::Object members;
        Json::Array elements;
    };

    bool open(bool isObject) {
        if (open_.size() == limits::jsonNesting) {
            failure = {Code::Limit,
                       Core::tr("The JSON is nested deeper than the limit of %1 levels.").arg(limits::jsonNesting)};
            return false;
        }
        open_.emplace_back().isObject = isObject;
        if (isObject)
            open_.back().members.reserve(4);
        return true;
    }

    bool add(Json value) {
        if (open_.empty())
            result = std::move(value);
        else if (open_.back().isObject)
            open_.back().members.back().second = std::move(value);
        else
            open_.back().elements.push_back(std::move(value));
        return true;
    }

    void noteDuplicates(const Json::Object& members) {
        keys_.clear();
        for (const auto& member : members)
            keys_.emplace_back(member.first);
        std::ranges::sort(keys_);
        for (std::size_t i = 1; i < keys_.size(); ++i) {
            if (keys_[i] != keys_[i - 1] || (i > 1 && keys_[i] == keys_[i - 2]))
                continue;
            auto& steps = duplicates.emplace_back();
            for (const Container& outer : open_)
                steps.push_back(outer.isObject ? outer.members.back().first : std::to_string(outer.elements.size()));
            steps.emplace_back(keys_[i]);
        }
    }

    std::string_view text_;
    std::vector<Container> open_;
    std::vector<std::string_view> keys_;
};

Builder parse(std::string_view text, bool allowComments) {
    Builder builder(text);
    nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, true, allowComments);
    return builder;
}

} // namespace

std::optional<Json> parseJson(std::string_view bytes, const Reporter& reporter) {
    const std::string text = decodeText(bytes);
    if (text.find_first_not_of(" \t\r\n") == std::string::npos) {
        reporter.error(Code::EmptyFile, Core::tr("The file is empty."));
        return std::nullopt;
    }
    // The library takes a NUL for the end, and would ignore the rest.
    if (const std::size_t nul = text.find('\0'); nul != std::string::npos) {
        reporter.report(jsonError(text, nul, Core::tr("a NUL byte, which no text file holds")));
        return std::nullopt;
    }
    Builder builder = parse(text, false);
    if (builder.failure) {
        builder = parse(text, true);
        if (const auto& failure = builder.failure) {
            reporter.report(*failure);
            return std::nullopt;
        }
        reporter.warning(Code::Comments, Core::tr("The file has comments. They are read, but saving drops them."));
    }
    for (const auto& steps : builder.duplicates) {
        Reporter place = reporter;
        for (const std::string& step : steps)
            place = place.at(step);
        place.error(Code::DuplicateKey, Core::tr("The key “%1” is given twice. Remove one.").arg(steps.back()));
    }
    return builder.duplicates.empty() ? std::optional(builder.result) : std::nullopt;
}

} // namespace playset
