#include "core/assets/loading.h"

#include "core/assets/companions.h"
#include "core/assets/importer.h"
#include "core/assets/media.h"
#include "core/base/limits.h"
#include "core/gltf/container.h"
#include "core/gltf/gltf.h"

#include <set>

namespace playset {
namespace {

constexpr std::array<std::string_view, 6> otherModelExtensions{".fbx", ".dae", ".bvh", ".x", ".b3d", ".md2"};

ModelImporter modelImporter = nullptr;

void importOtherModel(Loaded& loaded, const Cancellation& cancellation) {
    if (modelImporter == nullptr) {
        Reporter(loaded.diagnostics, loaded.actual)
            .error(
                Code::Unsupported,
                Core::tr("The runtime library reads no %1 files. “playset pack” turns them into files that it reads.")
                    .arg(extensionOf(loaded.actual)));
        return;
    }
    ImportResult result = modelImporter(loaded.actual, cancellation);
    loaded.model = std::move(result.value);
    loaded.diagnostics = std::move(result.diagnostics);
    if (loaded.model)
        std::ranges::copy(loaded.model->companionFiles, std::back_inserter(result.awaited));
    for (const Path& companion : result.awaited)
        loaded.sources[companion] = stampOf(companion);
}

void stampCompanions(Loaded& loaded) {
    if (loaded.model)
        for (const Path& companion : loaded.model->companionFiles)
            loaded.sources[companion] = stampOf(companion);
    // Only a model with something amiss is worth a second reading, for the files that it waits for.
    if (loaded.diagnostics.empty())
        return;
    if (const auto bytes = readFile(loaded.actual, limits::modelBytes))
        for (const auto& [uri, companion] : listCompanions(*bytes, loaded.actual))
            loaded.sources[companion.path] = stampOf(companion.path);
}

void loadModel(const Project& project, Loaded& loaded, const Cancellation& cancellation) {
    for (const auto& [path, other] : project.loaded) {
        if (other.actual == loaded.actual && areCurrent(other.sources)) {
            loaded.sources.insert(other.sources.begin(), other.sources.end());
            loaded.model = other.model;
            loaded.diagnostics = other.diagnostics;
            return;
        }
    }
    if (!isGltfPath(loaded.actual)) {
        importOtherModel(loaded, cancellation);
        return;
    }
    Verdict<Model> verdict = readGltf(loaded.actual, cancellation);
    loaded.model = std::move(verdict.value);
    loaded.diagnostics = std::move(verdict.diagnostics);
    if (!cancellation.requested())
        stampCompanions(loaded);
}

void loadDocument(Project& project, Loaded& loaded) {
    if (project.findFile(loaded.actual) != ResourceId::None)
        return;
    if (const std::string extension = extensionOf(loaded.actual);
        isArtPath(loaded.actual) || extension == ".wav" || extension == ".tsv") {
        Reporter(loaded.diagnostics, loaded.actual)
            .error(Code::UnknownFormat, Core::tr("A drawing, a sound or a cue file is not opened by itself, but with "
                                                 "the scene or cutout that uses it."));
        return;
    }
    auto [document, origin] = readStoredDocument(loaded.actual);
    if (!document) {
        loaded.diagnostics = std::move(origin.diagnostics);
        return;
    }
    project.apply(document->values);
    project.origins[document->root] = std::move(origin);
}

/// A cutout may be named by its folder.
tl::expected<FoundFile, Problem> findDocument(const Path& path) {
    auto found = findFile(path);
    std::error_code error;
    if (!found || !std::filesystem::is_directory(found->path, error))
        return found;
    const auto descriptor = findFile(path / cutoutFileName);
    return descriptor ? descriptor : found;
}

void loadPath(Project& project, const Path& path, const MediaUses& media, const Cancellation& cancellation) {
    Loaded loaded;
    if (media.contains(path))
        loaded.media = media.at(path).kind;
    // Stamped before reading, so that a change meanwhile shows as one.
    loaded.sources[path] = stampOf(path);
    if (const auto found = loaded.media ? findFile(path) : findDocument(path)) {
        loaded.actual = found->path;
        loaded.sources.try_emplace(loaded.actual, stampOf(loaded.actual));
        loaded.finding = found->caseWarning;
        try {
            if (loaded.media)
                loadMedia(media.at(path), loaded);
            else if (isModelPath(loaded.actual))
                loadModel(project, loaded, cancellation);
            else
                loadDocument(project, loaded);
        } catch (const std::bad_alloc&) {
            Reporter(loaded.diagnostics, loaded.actual)
                .error(Code::Limit, Core::tr("There is not enough memory to read the file."));
        }
    } else {
        loaded.finding = found.error();
    }
    project.loaded[path] = std::move(loaded);
}

/// A document that was read may since have been embedded, closed or saved elsewhere, and is then read again.
bool isKnown(const Project& project, const Path& path) {
    const auto found = project.loaded.find(path);
    if (found == project.loaded.end())
        return false;
    const Loaded& loaded = found->second;
    return loaded.model || loaded.media || loaded.failed() || project.findFile(loaded.actual) != ResourceId::None;
}

} // namespace

void setModelImporter(ModelImporter importer) {
    modelImporter = importer;
}

bool isModelPath(const Path& path) {
    return isGltfPath(path) || std::ranges::count(otherModelExtensions, extensionOf(path)) > 0;
}

std::vector<Path> missingDependencies(const Project& project) {
    std::set<Path> paths;
    for (const auto& [root, file] : project.files) {
        for (const AssetEntry& entry : file->assets) {
            const auto* path = std::get_if<Path>(&entry.location);
            const bool isReadable = entry.kind == AssetKind::Model || findResourceKind(entry.kind) != nullptr;
            if (path != nullptr && isReadable && !isKnown(project, *path))
                paths.insert(*path);
        }
    }
    for (const auto& [path, use] : mediaUses(project))
        if (!isKnown(project, path))
            paths.insert(path);
    return {paths.begin(), paths.end()};
}

void loadInto(Project& project, std::vector<Path> paths, const Cancellation& cancellation) {
    do {
        const MediaUses media = mediaUses(project);
        for (const Path& path : paths)
            if (!cancellation.requested() && !isKnown(project, path))
                loadPath(project, path, media, cancellation);
        paths = missingDependencies(project);
    } while (!paths.empty() && !cancellation.requested());
}

StoredDocument readStoredDocument(const Path& actual) {
    StoredDocument stored{std::nullopt, {actual, {}}};
    const Reporter reporter(stored.origin.diagnostics, actual);
    if (const auto bytes = readFile(actual, limits::documentBytes)) {
        stored.origin.fingerprint = fingerprintOf(*bytes);
        stored.document = readDocument(*bytes, reporter);
    } else {
        reporter.report(bytes.error());
    }
    return stored;
}

Loaded cancelledLoad() {
    return {{}, Problem{Code::Cancelled, Core::tr("Loading was cancelled.")}, nullptr, {}};
}

void adoptLoaded(Project& project, const Project& before, const Project& after) {
    for (const auto& [path, loaded] : after.loaded)
        if (!isKnown(before, path) && !isKnown(project, path))
            project.loaded[path] = loaded;
    for (const auto& [root, file] : after.files) {
        if (before.files.contains(root) || project.findFile(after.pathOf(root)) != ResourceId::None)
            continue;
        project.files[root] = file;
        project.origins[root] = after.origins.at(root);
        for (const ResourceId id : after.resourcesIn(root))
            project.resources[id] = after.resources.at(id);
    }
}

OpenedFile openFile(const Path& path, const Cancellation& cancellation) {
    OpenedFile opened;
    loadInto(opened.project, {path}, cancellation);
    opened.loaded = opened.project.loaded[path];
    if (cancellation.requested())
        opened.loaded = cancelledLoad();
    opened.root = opened.project.findFile(opened.loaded.actual);
    return opened;
}

Diagnostics loadDiagnostics(const Path& path, const Loaded& loaded) {
    Diagnostics diagnostics;
    if (loaded.finding)
        Reporter(diagnostics, path).report(*loaded.finding);
    append(diagnostics, loaded.diagnostics);
    return diagnostics;
}

} // namespace playset
