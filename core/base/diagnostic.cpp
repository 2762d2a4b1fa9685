#include "core/base/diagnostic.h"

#include "core/base/files.h"

#include <algorithm>
#include <unordered_set>

namespace playset {
namespace {

/// A name from a file must not break the line, or steer a terminal.
std::string withVisibleControls(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string visible;
    for (const char letter : text) {
        if (const auto byte = static_cast<unsigned char>(letter); byte < 0x20)
            visible += {'\\', 'x', hex[byte / 16U], hex[byte % 16U]};
        else
            visible += letter;
    }
    return visible;
}

} // namespace

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& d) { return d.severity == Severity::Error; });
}

void append(Diagnostics& to, const Diagnostics& more) {
    to.insert(to.end(), more.begin(), more.end());
}

void removeRepeats(Diagnostics& diagnostics) {
    std::unordered_set<std::string> seen;
    std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
        // Drafts have no file name to tell them apart.
        const ResourceId draft = diagnostic.file.empty() ? diagnostic.resource : ResourceId::None;
        return !seen.insert(describe(diagnostic) + std::to_string(static_cast<std::uint64_t>(draft))).second;
    });
}

std::string describe(const Diagnostic& diagnostic, const Text::Translator& translate) {
    std::string line;
    for (const std::string& place : {utf8(diagnostic.file), diagnostic.pointer})
        if (!place.empty())
            line += place + ": ";
    const Text severity =
        diagnostic.severity == Severity::Error ? playset::Core::tr("error") : playset::Core::tr("warning");
    line += severity.str(translate) + ": " + diagnostic.message.str(translate);
    return withVisibleControls(line) + " [" + spelling(diagnostic.code) + "]";
}

Reporter::Reporter(Diagnostics& list, std::filesystem::path file, ResourceId resource)
    : list_(&list), file_(std::make_shared<const std::filesystem::path>(std::move(file))), resource_(resource) {}

Reporter Reporter::at(std::string_view key) const {
    Reporter inner = *this;
    inner.pointer_ += pointerStep(key);
    return inner;
}

Reporter Reporter::at(std::size_t index) const {
    return at(std::to_string(index));
}

void Reporter::report(Problem problem) const {
    list_->push_back({std::move(problem), *file_, pointer_, resource_});
}

std::string pointerStep(std::string_view key) {
    std::string step = "/";
    for (const char letter : key) {
        if (letter == '~')
            step += "~0";
        else if (letter == '/')
            step += "~1";
        else
            step += letter;
    }
    return step;
}

bool pointerIsWithin(std::string_view pointer, std::string_view ancestor) {
    return pointer.starts_with(ancestor) && (pointer.size() == ancestor.size() || pointer[ancestor.size()] == '/');
}

} // namespace playset
