#include "core/assets/media.h"

#include "core/base/limits.h"

namespace playset {
namespace {

/// The character's folder; for art that lies outside it, the art's own.
Path folderFor(const Path& art, const Path& descriptor) {
    const Path relative = art.lexically_relative(descriptor.parent_path());
    return descriptor.empty() || relative.empty() || *relative.begin() == ".." ? art.parent_path()
                                                                               : descriptor.parent_path();
}

} // namespace

MediaUses mediaUses(const Project& project) {
    MediaUses uses;
    for (const auto& [id, resource] : project.resources) {
        if (const auto* cutout = std::get_if<Cutout>(resource.get())) {
            const Path descriptor = project.pathOf(id);
            for (const Path& path : artPaths(*cutout))
                uses.try_emplace(path, MediaUse{MediaKind::Art, folderFor(path, descriptor)});
        } else if (const auto* scene = std::get_if<Scene>(resource.get())) {
            for (const Action& action : scene->timeline) {
                if (action.kind == ActionKind::Say) {
                    uses.try_emplace(action.cues, MediaUse{MediaKind::Cues, {}});
                    uses.try_emplace(action.audio, MediaUse{MediaKind::Sound, {}});
                }
            }
        }
    }
    std::vector<Path> others{Path()};
    for (const auto& [root, file] : project.files) {
        for (const AssetEntry& entry : file->assets) {
            const auto* path = std::get_if<Path>(&entry.location);
            if (path != nullptr && entry.kind == AssetKind::Image)
                uses.try_emplace(*path, MediaUse{MediaKind::Art, path->parent_path()});
            else if (path != nullptr)
                others.push_back(*path);
        }
    }
    for (const Path& path : others)
        uses.erase(path);
    return uses;
}

bool isArtPath(const Path& path) {
    constexpr std::array<std::string_view, 5> extensions{".svg", ".png", ".jpg", ".jpeg", ".webp"};
    return std::ranges::count(extensions, extensionOf(path)) > 0;
}

void loadMedia(const MediaUse& use, Loaded& loaded) {
    const Reporter reporter(loaded.diagnostics, loaded.actual);
    if (use.kind == MediaKind::Art) {
        if (auto art = readArt(loaded.actual, canonicalPath(use.folder)))
            loaded.art = std::move(*art);
        else
            reporter.report(art.error());
    } else if (use.kind == MediaKind::Cues) {
        const auto bytes = readFile(loaded.actual, limits::documentBytes);
        if (!bytes)
            reporter.report(bytes.error());
        else if (auto line = readLipSync(*bytes, reporter))
            loaded.cues = std::make_shared<const LipSync>(std::move(*line));
    } else if (std::error_code error; !std::filesystem::is_regular_file(loaded.actual, error)) {
        loaded.finding =
            Problem{Code::UnreadableFile, Core::tr("The sound “%1” is not a file.").arg(utf8(loaded.actual))};
        loaded.actual.clear();
    }
}

FoundArt artIn(const Path& path, const Loaded& loaded) {
    if (loaded.art || loaded.actual.empty())
        return {loaded.art, loaded.finding};
    if (loaded.media == MediaKind::Art && !loaded.diagnostics.empty())
        return {nullptr, static_cast<const Problem&>(loaded.diagnostics.front())};
    return {nullptr, Problem{Code::WrongAssetKind, Core::tr("The file “%1” is not a drawing.").arg(utf8(path))}};
}

ArtFiles artFilesOf(const Project& project, const Cutout& cutout) {
    ArtFiles files;
    for (const Path& path : artPaths(cutout))
        if (const auto loaded = project.loaded.find(path); loaded != project.loaded.end())
            files[path] = artIn(path, loaded->second);
    return files;
}

SpeechFiles speechFilesOf(const Project& project, const Scene& scene) {
    SpeechFiles files;
    for (const Action& action : scene.timeline) {
        if (action.kind != ActionKind::Say)
            continue;
        if (const auto sound = project.loaded.find(action.audio); sound != project.loaded.end())
            files.try_emplace(action.audio, SpeechFile{sound->second.actual, nullptr, sound->second.finding});
        const auto cues = project.loaded.find(action.cues);
        if (cues == project.loaded.end())
            continue;
        const Loaded& loaded = cues->second;
        SpeechFile& file = files[action.cues] = {loaded.actual, loaded.cues, loaded.finding};
        if (loaded.media != MediaKind::Cues && !loaded.actual.empty())
            file.finding =
                Problem{Code::WrongAssetKind, Core::tr("The file “%1” holds no mouth cues.").arg(utf8(action.cues))};
    }
    return files;
}

Resource withMediaMoved(const Resource& resource, const std::function<Path(const Path&)>& newPath) {
    if (const auto* cutout = std::get_if<Cutout>(&resource))
        return withArtMoved(*cutout, newPath);
    Resource moved = resource;
    auto* scene = std::get_if<Scene>(&moved);
    for (std::size_t i = 0; scene != nullptr && i < scene->timeline.size(); ++i) {
        if (scene->timeline[i].kind != ActionKind::Say)
            continue;
        scene->timeline.update(i, [&](Action& action) {
            for (Path* path : {&action.cues, &action.audio})
                if (!path->empty())
                    *path = newPath(*path);
        });
    }
    return moved;
}

} // namespace playset
