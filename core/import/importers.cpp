#include "core/import/importers.h"

#include "core/base/limits.h"
#include "core/import/child_process.h"
#include "core/import/md2.h"
#include "core/import/plain_text.h"
#include "core/import/text_formats.h"
#include "core/import/textures.h"

#include <algorithm>
#include <cstring>

namespace playset {

namespace {

tl::unexpected<Problem> emptyFile() {
    return tl::make_unexpected(Problem{Code::EmptyFile, Core::tr("The file is empty.")});
}

/// assimp reads what there is of a B3D file, and is content.
std::optional<Problem> checkB3d(std::string_view bytes) {
    constexpr std::size_t headerBytes = 8;
    if (!bytes.starts_with("BB3D") || bytes.size() < headerBytes)
        return Problem{Code::UnknownFormat, Core::tr("This is not a B3D file: it does not start with “BB3D”.")};
    std::uint32_t length = 0;
    std::memcpy(&length, bytes.data() + 4, sizeof(length));
    if (headerBytes + length <= bytes.size())
        return std::nullopt;
    return Problem{Code::DamagedModel, Core::tr("The file is cut short: it has %1 of its %2 bytes. Copy it again.")
                                           .arg(bytes.size(), headerBytes + length)};
}

/// What the child process makes of the file.
tl::expected<std::string, Problem> convert(std::string bytes, const Reporter& reporter,
                                           const Cancellation& cancellation) {
    const std::string extension = extensionOf(reporter.file());
    const auto run = [&](const std::string& input) {
        return runChild(extension, input, childLimitsFor(input.size()), cancellation);
    };
    if (const auto problem = extension == ".b3d" ? checkB3d(bytes) : std::nullopt)
        return tl::make_unexpected(*problem);
    const TextFormat* format = findTextFormat(extension, bytes);
    if (format == nullptr)
        return run(bytes);
    bytes = plainText(bytes);
    if (bytes.find_first_not_of(blanks) == std::string::npos)
        return emptyFile();
    auto output = format->tidy(bytes, reporter).and_then(run);
    const auto mistake =
        output || output.error().code == Code::DamagedModel ? format->findMistake(bytes) : std::nullopt;
    if (mistake && (!output || mistake->code != Code::Syntax))
        return tl::make_unexpected(*mistake);
    if (mistake)
        reporter.warning(Code::Syntax,
                         Core::tr("%1 The file was read, but a part may be missing.").arg(mistake->message));
    return output;
}

std::optional<ImportedModel> read(const Reporter& reporter, const Cancellation& cancellation) {
    auto bytes = readFile(reporter.file(), limits::modelBytes);
    if (bytes && bytes->empty())
        bytes = emptyFile();
    if (bytes && extensionOf(reporter.file()) == ".md2")
        return readMd2(*bytes, reporter);
    const auto output =
        std::move(bytes).and_then([&](std::string whole) { return convert(std::move(whole), reporter, cancellation); });
    if (output)
        return decodeImported(*output, reporter);
    reporter.report(output.error());
    return std::nullopt;
}

} // namespace

ImportResult importModel(const Path& file, const Cancellation& cancellation) {
    ImportResult result;
    const Reporter reporter(result.diagnostics, file);
    auto imported = read(reporter, cancellation);
    if (imported)
        result.awaited = attachTextures(*imported, reporter, cancellation);
    if (cancellation.requested())
        result.diagnostics = {{{Code::Cancelled, Core::tr("Loading was cancelled.")}, file, ""}};
    removeRepeats(result.diagnostics);
    if (imported && !hasErrors(result.diagnostics))
        result.value = std::make_shared<const Model>(std::move(imported->model));
    return result;
}

} // namespace playset
