#include "core/model/art.h"

#include "core/base/encoding.h"
#include "core/base/limits.h"
#include "core/base/syntax_error.h"
#include "core/model/image_size.h"
#include "core/model/svg_size.h"

namespace playset {
namespace {

std::optional<Problem> measure(Art& art) {
    const std::string name = utf8(art.file);
    if (art.bytes.empty())
        return Problem{Code::EmptyFile, Core::tr("The drawing “%1” is an empty file.").arg(name)};
    if (const auto size = imageSize(art.bytes)) {
        if (std::max(size->x, size->y) > limits::imageSide)
            return Problem{Code::Limit, Core::tr("The drawing “%1” is %2 × %3 pixels, but a side may have %4 at most.")
                                            .arg(name, size->x, size->y, limits::imageSide)};
        if (std::min(size->x, size->y) == 0)
            return Problem{Code::UnreadableFile, Core::tr("The drawing “%1” is damaged: it has no pixels.").arg(name)};
        art.size = *size;
        return std::nullopt;
    }
    const std::string text = decodeText(art.bytes);
    const auto root = readSvgRoot(text);
    if (!root)
        return Problem{Code::UnknownFormat,
                       Core::tr("The drawing “%1” is not an SVG, PNG, JPEG or WebP image.").arg(name)};
    if (const auto offset = root->mistake) {
        const TextPlace place = placeIn(text, *offset);
        return Problem{
            Code::Syntax,
            Core::tr(
                "The drawing “%1” is broken at line %2, column %3: a value between two straight quotes belongs here.")
                .arg(name, place.line, place.column)};
    }
    const auto size = root->size();
    if (!size)
        return Problem{
            Code::UnreadableFile,
            Core::tr("The drawing “%1” has no size. Give it a viewBox, or a width and height above zero.").arg(name)};
    art.isSvg = true;
    art.size = *size;
    return std::nullopt;
}

} // namespace

tl::expected<std::shared_ptr<const Art>, Problem> readArt(const Path& file, const Path& folder) {
    const auto found = findFile(file);
    if (!found)
        return tl::make_unexpected(found.error());
    auto bytes = readFile(found->path, limits::documentBytes);
    if (!bytes)
        return tl::make_unexpected(bytes.error());
    Art art{.file = file, .folder = folder, .bytes = std::move(*bytes)};
    if (auto problem = measure(art))
        return tl::make_unexpected(std::move(*problem));
    return std::make_shared<const Art>(std::move(art));
}

} // namespace playset
