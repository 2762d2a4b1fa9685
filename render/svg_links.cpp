#include "render/svg_links.h"

#include "core/base/encoding.h"
#include "core/base/limits.h"
#include "core/model/image_size.h"
#include "core/model/svg_size.h"
#include "render/raster_decoder.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QUrl>

namespace playset {
namespace {

/// Also ends a drawing that links to itself.
constexpr int deepestLink = 4;
constexpr int greatestLinkCount = 1024;

QString dataUrl(const char* type, std::string_view bytes) {
    const QByteArray raw = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    return QString::fromLatin1("data:" + QByteArray(type) + ";base64," + raw.toBase64());
}

/// librsvg may have no decoder for WebP.
std::string asPng(std::string_view webp) {
    QBuffer buffer;
    decodeRaster(webp).save(&buffer, "png", 90);
    return buffer.data().toStdString();
}

/// CSS can hold whole documents in data URLs, which would go unmeasured, and can spell those with escapes.
void disarmStyle(QString& css) {
    static const QRegularExpression scheme(R"(d\s*a\s*t\s*a\s*:)", QRegularExpression::CaseInsensitiveOption);
    if (css.contains('(') || css.contains('@'))
        css.remove('\\').replace(scheme, "none:");
}

bool liesWithin(const Path& file, const Path& folder) {
    const Path relative = file.lexically_relative(canonicalPath(folder));
    return !folder.empty() && !relative.empty() && *relative.begin() != "..";
}

class Sealer {
public:
    explicit Sealer(const Art& art) : art_(art) {}

    /// `home` is the folder that relative links start from.
    void seal(SvgNode& element, const Path& home, int depth) {
        const QString kind = element.localName();
        std::erase_if(element.children, [&](const SvgNode& child) {
            return child.localName() == "include" || (kind == "style" && !child.name.isEmpty());
        });
        for (auto [name, value] : element.attributes.asKeyValueRange()) {
            if (name != "href" && !name.endsWith(":href"))
                disarmStyle(value);
            else if (kind != "a" && !value.isEmpty() && !error)
                value = embed(value.trimmed(), home, depth);
        }
        if (kind == "style") {
            SvgNode sheet;
            for (const SvgNode& run : element.children)
                sheet.text += run.text;
            disarmStyle(sheet.text);
            element.children = {sheet};
        }
        for (SvgNode& child : element.children)
            seal(child, home, depth);
    }

    std::vector<Problem> warnings;
    std::optional<Problem> error;
    std::vector<Path> linkedFiles;

private:
    QString leaveOut(Code code, const QString& link, const Text& cause) {
        warn({code,
              Core::tr("The drawing “%1” is shown without “%2”: %3.")
                  .arg(utf8(art_.file), link.left(80).toStdString(), cause),
              Severity::Warning});
        return {};
    }

    void warn(const Problem& warning) {
        if (std::ranges::find(warnings, warning) == warnings.end())
            warnings.push_back(warning);
    }

    QString refuse(const Text& cause) {
        error = undecodable(art_.file, cause, Code::Limit);
        return {};
    }

    /// What is to stand in the link's place; empty if nothing may.
    QString embed(const QString& link, const Path& home, int depth) {
        const QString target = link.section('#', 0, 0);
        if (target.isEmpty())
            return link;
        const QString fragment = link.mid(target.size());
        if (depth == deepestLink || ++linkCount_ > greatestLinkCount)
            return refuse(Core::tr("it has more than %1 links, or they lead more than %2 deep")
                              .arg(greatestLinkCount, deepestLink));
        if (target.startsWith("data:", Qt::CaseInsensitive)) {
            const QString header = target.section(',', 0, 0);
            QByteArray bytes = QByteArray::fromPercentEncoding(target.mid(header.size() + 1).toUtf8());
            if (header.endsWith(";base64", Qt::CaseInsensitive))
                bytes = QByteArray::fromBase64(bytes);
            return embedContent(bytes.toStdString(), header, fragment, home, depth);
        }

        const QUrl url(target);
        const bool isLocalUrl = url.isLocalFile() && url.host().isEmpty();
        if (!isLocalUrl && (isUrl(target.toStdString()) || target.startsWith("//") || target.startsWith("\\\\")))
            return leaveOut(Code::RemoteReference, link, Core::tr("Playset never fetches a URL"));
        const Path named = canonicalPath(resolveReference(home, isLocalUrl ? url.toLocalFile().toStdString()
                                                                           : decodePercents(target.toStdString())));
        const FoundFile found =
            liesWithin(named, art_.folder) ? findFile(named).value_or(FoundFile{named, {}}) : FoundFile{named, {}};
        const Path file = canonicalPath(found.path);
        if (!liesWithin(file, art_.folder))
            return leaveOut(Code::RemoteReference, link,
                            Core::tr("it lies outside the folder “%1”").arg(utf8(art_.folder)));
        const auto bytes = readFile(file, limits::documentBytes);
        if (!bytes)
            return leaveOut(Code::MissingTexture, link, Core::tr("it is missing, or cannot be read"));
        if (const auto& warning = found.caseWarning)
            warn(*warning);
        linkedFiles.push_back(file);
        return embedContent(*bytes, link, fragment, file.parent_path(), depth);
    }

    QString embedContent(const std::string& bytes, const QString& name, const QString& fragment, const Path& home,
                         int depth) {
        embeddedBytes_ += bytes.size();
        if (embeddedBytes_ > limits::documentBytes)
            return refuse(Core::tr("its images take more than %1 MiB").arg(limits::documentBytes >> 20));
        const auto rasterSize = imageSize(bytes);
        const auto svg = rasterSize ? std::nullopt : readSvgRoot(decodeText(bytes));
        const glm::dvec2 size =
            svg ? svg->size().value_or(glm::dvec2(0)) : glm::dvec2(rasterSize.value_or(glm::uvec2(0)));
        if (std::max(size.x, size.y) > limits::imageSide)
            return refuse(Core::tr("it holds an image of %1 × %2 pixels, but a side may have %3 at most")
                              .arg(size.x, size.y, limits::imageSide));
        if (rasterSize && bytes.starts_with("RIFF"))
            return dataUrl("image/png", asPng(bytes));
        if (rasterSize)
            return dataUrl(bytes.starts_with("\x89PNG") ? "image/png" : "image/jpeg", bytes);
        if (!svg)
            return leaveOut(Code::MissingTexture, name, Core::tr("it is not an SVG, PNG, JPEG or WebP image"));
        auto root = parseSvg(bytes);
        if (!root)
            return root.error().code == Code::Limit ? refuse(root.error().message)
                                                    : leaveOut(Code::MissingTexture, name, root.error().message);
        seal(*root, home, depth + 1);
        return dataUrl("image/svg+xml", root->markup()) + fragment;
    }

    const Art& art_;
    int linkCount_ = 0;
    std::uintmax_t embeddedBytes_ = 0;
};

} // namespace

tl::expected<SealedSvg, Problem> sealSvg(const Art& art) {
    auto root = parseSvg(art.bytes);
    if (!root)
        return tl::make_unexpected(undecodable(art.file, root.error().message, root.error().code));
    Sealer sealer(art);
    sealer.seal(*root, art.file.parent_path(), 0);
    if (sealer.error)
        return tl::make_unexpected(*sealer.error);
    pinSize(*root, art.size);
    return SealedSvg{std::move(*root), std::move(sealer.warnings), std::move(sealer.linkedFiles)};
}

Problem undecodable(const Path& file, const Text& cause, Code code) {
    return {code, Core::tr("The drawing “%1” cannot be shown: %2.").arg(utf8(file), cause)};
}

} // namespace playset
