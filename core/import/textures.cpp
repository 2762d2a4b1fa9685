#include "core/import/textures.h"

#include "core/base/encoding.h"
#include "core/base/limits.h"
#include "core/import/child_process.h"
#include "core/import/child_status.h"
#include "core/model/image_size.h"

#include <algorithm>
#include <map>
#include <set>

namespace playset {

namespace {

constexpr std::array<std::string_view, 7> pictureExtensions{".png", ".jpg", ".jpeg", ".webp", ".tga", ".bmp", ".pcx"};

/// The path as it is named, then ever shorter ends of it, then the folders that exporters make; best first.
std::vector<Path> placesOf(const Path& model, std::string reference) {
    const Path folder = model.parent_path();
    if (reference.starts_with("file://"))
        reference.erase(0, std::string_view("file://").size());
    std::ranges::replace(reference, '\\', '/');
    std::vector<Path> places;
    for (const std::string& spelling : {reference, decodePercents(reference)}) {
        // Two slashes start a path on another machine, which is not to be contacted.
        if (!spelling.starts_with("//"))
            places.push_back(resolveReference(folder, spelling));
        for (std::size_t slash = spelling.find('/'); slash != std::string::npos; slash = spelling.find('/', slash + 1))
            if (!spelling.substr(slash + 1).starts_with('/'))
                places.push_back(resolveReference(folder, spelling.substr(slash + 1)));
        const Path name = pathFromUtf8(spelling).filename();
        for (const Path& usual :
             {Path("textures"), Path(model.filename()).replace_extension(".fbm"), Path("../textures")})
            places.push_back((folder / usual / name).lexically_normal());
    }
    return places;
}

/// Textures are often converted after the model was saved.
std::vector<Path> withOtherExtensions(const std::vector<Path>& places) {
    std::vector<Path> all = places;
    for (const std::string_view extension : pictureExtensions)
        for (Path place : places)
            all.push_back(place.replace_extension(extension));
    return all;
}

/// Whether a PNG has an alpha channel, or a colour that is transparent.
bool mayBeTransparent(std::string_view bytes) {
    constexpr std::size_t colourTypeAt = 25;
    return bytes.starts_with("\x89PNG") && bytes.size() > colourTypeAt &&
           ((bytes[colourTypeAt] & 4) != 0 || bytes.find("tRNS") < bytes.find("IDAT"));
}

class TextureFinder {
public:
    TextureFinder(Model& model, Reporter reporter, Cancellation cancellation)
        : model_(model), reporter_(std::move(reporter)), cancellation_(std::move(cancellation)) {}

    std::optional<std::size_t> imageFor(const WantedTexture& texture) {
        const auto [known, isNew] = images_.try_emplace(texture.reference);
        if (!isNew)
            return known->second;
        auto bytes = texture.embedded.empty() ? fetch(texture.reference) : convert(texture.embedded);
        if (!bytes) {
            const Problem& problem = bytes.error();
            if (problem.code == Code::Limit) {
                reporter_.error(
                    Code::Limit,
                    Core::tr("The texture “%1” is past a limit. %2").arg(texture.reference, problem.message));
                return std::nullopt;
            }
            reporter_.warning(problem.code == Code::RemoteReference ? problem.code : Code::MissingTexture,
                              Core::tr("The texture “%1” is left out. %2").arg(texture.reference, problem.message));
            return std::nullopt;
        }
        model_.images.push_back({utf8(resolveReference({}, texture.reference).stem()), std::move(*bytes)});
        return known->second = model_.images.size() - 1;
    }

    std::vector<Path> takeAwaited() { return std::move(awaited_); }

private:
    tl::expected<std::string, Problem> fetch(const std::string& reference) {
        if (isUrl(reference) && !reference.starts_with("file://"))
            return tl::make_unexpected(remoteReference(reference));
        std::optional<Problem> firstFailure;
        std::set<Path> tried;
        for (const Path& place : withOtherExtensions(placesOf(reporter_.file(), reference))) {
            const auto found = findFile(place);
            std::error_code error;
            if (!found || !std::filesystem::is_regular_file(found->path, error) || !tried.insert(found->path).second)
                continue;
            auto bytes = readFile(found->path, limits::modelBytes).and_then([this](std::string read) {
                return convert(std::move(read));
            });
            if (bytes) {
                model_.companionFiles.push_back(found->path);
                // The usual folders are our guesses, so their letter case is not the model's mistake.
                if (found->caseWarning && (found->path.filename() != place.filename() ||
                                           place == resolveReference(reporter_.file().parent_path(), reference)))
                    reporter_.report(*found->caseWarning);
                return bytes;
            }
            awaited_.push_back(found->path);
            if (bytes.error().code == Code::Limit)
                return bytes;
            firstFailure = firstFailure.value_or(bytes.error());
        }
        awaited_.push_back(reporter_.file().parent_path() / resolveReference({}, reference).filename());
        return tl::make_unexpected(firstFailure.value_or(
            Problem{Code::MissingTexture, Core::tr("It was not found. Put it beside the model.")}));
    }

    [[nodiscard]] tl::expected<std::string, Problem> convert(std::string bytes) const {
        if (const auto size = imageSize(bytes)) {
            if (std::max(size->x, size->y) <= limits::imageSide)
                return bytes;
            return tl::make_unexpected(
                Problem{Code::Limit, Core::tr("The texture is %1 × %2 pixels, but a side may have %3 at most.")
                                         .arg(size->x, size->y, limits::imageSide)});
        }
        // Run-length coding makes large pictures small files.
        constexpr std::size_t largePicture = std::size_t{16} << 20;
        return runChild(pictureTask, bytes, childLimitsFor(std::max(bytes.size(), largePicture)), cancellation_)
            .map_error([](Problem problem) {
                if (problem.code == Code::DamagedModel)
                    problem.message = Core::tr("It is not a sound PNG, JPEG, WebP, TGA, BMP, PCX, GIF or PSD picture.");
                return problem;
            });
    }

    Model& model_;
    Reporter reporter_;
    Cancellation cancellation_;
    std::map<std::string, std::optional<std::size_t>> images_;
    std::vector<Path> awaited_;
};

} // namespace

std::vector<Path> attachTextures(ImportedModel& imported, const Reporter& reporter, const Cancellation& cancellation) {
    Model& model = imported.model;
    TextureFinder finder(model, reporter, cancellation);
    for (const WantedTexture& texture : imported.textures) {
        if (cancellation.requested())
            break;
        Material& material = model.materials[texture.material];
        const bool isColour = texture.slot == TextureSlot::BaseColour;
        if (const auto image = finder.imageFor(texture)) {
            material.textures.at(static_cast<std::size_t>(texture.slot)) =
                TextureUse{.image = *image, .wrapU = texture.wrapU, .wrapV = texture.wrapV};
            if (isColour && material.alphaMode == AlphaMode::Opaque && mayBeTransparent(model.images[*image].bytes))
                material.alphaMode = AlphaMode::Mask;
        } else if (isColour) {
            material.baseColour = {glm::vec3(Material().baseColour), material.baseColour.a};
        } else if (texture.slot == TextureSlot::Emissive) {
            material.emissive = glm::vec3(0);
        }
    }
    return finder.takeAwaited();
}

std::optional<Path> pictureNamedLike(const Path& model) {
    const std::string stem = foldCase(utf8(model.stem()));
    std::set<Path> pictures;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(model.parent_path(), error), end; !error && entry != end;
         entry.increment(error))
        if (foldCase(utf8(entry->path().stem())).starts_with(stem) &&
            std::ranges::count(pictureExtensions, extensionOf(entry->path())) > 0)
            pictures.insert(entry->path());
    return pictures.empty() ? std::nullopt : std::optional(*pictures.begin());
}

} // namespace playset
