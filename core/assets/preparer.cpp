#include "core/assets/preparer.h"

#include "core/assets/media.h"
#include "core/base/limits.h"
#include "core/library/prepared_library.h"

#include <numeric>
#include <set>

namespace playset {

/// One walk over a resource and its dependencies, each of which is visited and reported once.
class Preparer::Pass {
public:
    Pass(const Project& project, std::map<ResourceId, Remembered>& remembered, Effort effort)
        : project_(project), remembered_(remembered), effort_(effort) {}

    Diagnostics diagnostics;

    const Preparation& prepare(ResourceId id) {
        if (const auto done = prepared_.find(id); done != prepared_.end())
            return done->second;
        chain_.push_back(id);
        const ResourceId owner = project_.ownerOf(id);
        const File& file = *project_.files.at(owner);
        const Reporter top(diagnostics, project_.pathOf(id), owner);
        if (id == owner) {
            if (const auto origin = project_.origins.find(id); origin != project_.origins.end())
                append(diagnostics, origin->second.diagnostics);
            file.kept.report(top);
        }
        ResolvedAssets assets = resolveAssets(id, owner, top.at("assets"));
        chain_.pop_back();
        const Preparation& result = prepareDefinition(id, std::move(assets));
        append(diagnostics, result.diagnostics);
        Preparation& prepared = prepared_[id] = result;
        if (const auto* set = project_.get<AnimSet>(id))
            prepared.library = libraryOf(id, set->model);
        if (const auto* clip = project_.get<RigClip>(id))
            prepared.library = libraryOf(id, clip->model);
        return prepared;
    }

private:
    /// A file answers for all its assets; an embedded resource, for those that it uses.
    ResolvedAssets resolveAssets(ResourceId id, ResourceId owner, const Reporter& place) {
        const auto& entries = project_.files.at(owner)->assets;
        const auto [places, isNew] = assetPlaces_.try_emplace(owner);
        for (std::size_t i = 0; isNew && i < entries.size(); ++i)
            places->second.emplace(entries[i].alias, i);
        std::set<std::size_t> used;
        bool lacksOne = false;
        for (const std::string& alias : assetsUsedBy(*project_.resource(id))) {
            const auto found = places->second.find(alias);
            lacksOne = lacksOne || found == places->second.end();
            if (found != places->second.end())
                used.insert(found->second);
        }
        std::vector visited(used.begin(), used.end());
        if (id == owner) {
            visited.resize(entries.size());
            std::iota(visited.begin(), visited.end(), 0);
        }
        ResolvedAssets assets;
        for (const std::size_t i : visited)
            if (ResolvedAsset asset = resolve(entries[i], place.at(entries[i].alias)); used.contains(i))
                assets[entries[i].alias] = std::move(asset);
        // The others are only for suggesting a name.
        for (std::size_t i = 0; (lacksOne || id == owner) && i < entries.size(); ++i)
            assets.try_emplace(entries[i].alias);
        return assets;
    }

    const Preparation& prepareDefinition(ResourceId id, ResolvedAssets assets) {
        Remembered& entry = remembered_[id];
        const auto& resource = project_.resources.at(id);
        const Path file = project_.pathOf(id);
        const std::string pointer = project_.definitionPointer(id);
        const auto* cutout = project_.get<Cutout>(id);
        const auto* scene = project_.get<Scene>(id);
        ArtFiles art = cutout != nullptr ? artFilesOf(project_, *cutout) : ArtFiles();
        SpeechFiles speech = scene != nullptr ? speechFilesOf(project_, *scene) : SpeechFiles();
        for (const auto& [path, found] : speech)
            if (const Loaded& loaded = project_.loaded.at(path); loaded.media == MediaKind::Cues)
                append(diagnostics, loaded.diagnostics);
        if (entry.resource == resource && entry.assets == assets && entry.file == file && entry.pointer == pointer &&
            entry.art == art && entry.speech == speech)
            return entry.result;
        entry = {resource,          std::move(assets), file, pointer, {}, entry.lastGoodSet, std::move(art),
                 std::move(speech), entry.lastLibrary};
        Reporter place(entry.result.diagnostics, file, id);
        if (project_.isEmbedded(id))
            place = place.at("assets").at(project_.embeddedAlias(id));
        if (kindOf(*resource).hasEnvelope)
            place = place.at("definition");
        const auto buildIt = [&]<class Definition>(const Definition& definition) {
            if constexpr (std::is_same_v<Definition, ClipLibrary>)
                buildLibrary(id, definition, place, entry);
            else
                build(definition, place, entry);
        };
        std::visit(buildIt, *resource);
        return entry.result;
    }

    static void build(const AnimSet& set, const Reporter& place, Remembered& entry) {
        if (!set.kept.holds("model"))
            entry.result.model = findAnimatedModel(entry.assets, set.model, place.at("model"));
        entry.result.set = prepareSet(set, entry.result.model, place, entry.lastGoodSet.get());
        if (entry.result.set)
            entry.lastGoodSet = entry.result.set;
    }

    static void build(const RigClip& clip, const Reporter& place, Remembered& entry) {
        if (const auto own = entry.assets.find(clip.model); own != entry.assets.end())
            entry.result.model = own->second.model;
        entry.result.rig = prepareRig(clip, std::bind_front(findModel, std::cref(entry.assets)), place);
    }

    static void build(const Scene& scene, const Reporter& place, Remembered& entry) {
        entry.result.scene = prepareScene(scene, entry.assets, place, entry.speech);
    }

    static void build(const Cutout& cutout, const Reporter& place, Remembered& entry) {
        entry.result.cutout = prepareCutout(cutout, entry.art, place);
    }

    /// Null unless the alias names a library, which this pass has prepared.
    [[nodiscard]] std::shared_ptr<const PreparedLibrary> libraryOf(ResourceId user, const std::string& alias) const {
        const auto found = prepared_.find(project_.resourceOf(user, alias));
        const bool isLibrary = found != prepared_.end() && project_.get<ClipLibrary>(found->first) != nullptr;
        return isLibrary ? found->second.library : nullptr;
    }

    void buildLibrary(ResourceId id, const ClipLibrary& definition, const Reporter& place, Remembered& entry) const {
        const auto findSource = [&](const std::string& alias, const Reporter& at) -> ClipSource {
            const ResolvedAsset* asset = findAsset(entry.assets, alias, at);
            if (asset != nullptr && asset->rig)
                return {asset->rig->model, asset->rig};
            if (asset != nullptr && !asset->model)
                at.error(Code::WrongAssetKind, Core::tr("The asset “%1” is not a model or a rig clip.").arg(alias));
            const auto inner = libraryOf(id, alias);
            return {asset != nullptr ? asset->model : nullptr, nullptr, inner ? inner->fileModel : nullptr};
        };
        auto library = planLibrary(definition, findSource, place, entry.lastLibrary.get());
        if (!library)
            return;
        if (effort_ == Effort::Complete)
            library = computeLibrary(library);
        reportFailedSteps(*library, place);
        const auto hasSource = [](const PreparedLibraryClip& clip) { return clip.recipe.has_value(); };
        entry.result.model = library->model;
        entry.result.isSoundLibrary =
            library->model && !place.failed() && std::ranges::all_of(library->clips, hasSource);
        entry.result.library = entry.lastLibrary = std::move(library);
    }

    [[nodiscard]] ResolvedAsset resolveImage(const AssetEntry& entry, const Reporter& place) const {
        const Loaded* loaded = project_.loadedFor(entry);
        const FoundArt found = loaded != nullptr ? artIn(std::get<Path>(entry.location), *loaded) : FoundArt();
        if (found.problem)
            place.at("path").report(*found.problem);
        return {.image = found.art};
    }

    ResolvedAsset resolve(const AssetEntry& entry, const Reporter& place) {
        entry.kept.report(place);
        entry.keptOptions.report(place.at("options"));
        if (entry.kept.holds("kind"))
            return {};
        if (entry.kind == AssetKind::Image)
            return resolveImage(entry, place);
        const ResourceId id = project_.resourceOf(entry);
        const Loaded* loaded = project_.loadedFor(entry);
        if (loaded != nullptr && (id == ResourceId::None || !loaded->failed())) {
            if (const auto& finding = loaded->finding)
                place.at("path").report(*finding);
            append(diagnostics, loaded->diagnostics);
        }
        if (id != ResourceId::None)
            return isOfKind(entry, kindOf(*project_.resource(id)).kind, place) ? resolveResource(id, entry, place)
                                                                               : ResolvedAsset();
        if (loaded != nullptr && loaded->model && isOfKind(entry, AssetKind::Model, place))
            return {loaded->model, nullptr, nullptr, entry.animated};
        if (loaded != nullptr && loaded->media && !loaded->failed())
            place.at("path").error(Code::WrongAssetKind,
                                   Core::tr("The file of “%1” is a drawing, a cue file or a sound.").arg(entry.alias));
        return {};
    }

    static bool isOfKind(const AssetEntry& entry, AssetKind actual, const Reporter& place) {
        if (entry.kind != actual)
            place.at("kind").error(Code::WrongAssetKind,
                                   Core::tr("The asset “%1” is listed as “%2”, but its file is of kind “%3”.")
                                       .arg(entry.alias, nameOf(entry.kind).spelling, nameOf(actual).spelling));
        return entry.kind == actual;
    }

    ResolvedAsset resolveResource(ResourceId id, const AssetEntry& entry, const Reporter& place) {
        if (const auto loop = std::ranges::find(chain_, id); loop != chain_.end()) {
            std::string names;
            for (auto link = loop; link != chain_.end(); ++link)
                names += nameInChain(*link) + " → ";
            place.error(Code::Cycle,
                        Core::tr("The files depend on each other in a cycle: %1.").arg(names + nameInChain(id)));
            return {};
        }
        // The exact limit is the scene's to check. This one only keeps an endless chain off the stack.
        if (chain_.size() > 4 * limits::prefabNesting) {
            place.error(Code::Limit,
                        Core::tr("Prefabs are nested deeper than the limit of %1.").arg(limits::prefabNesting));
            return {};
        }
        const Preparation& result = prepare(id);
        // With errors, the clips that it has can still be shown. While it loads, those that it lacks are no mistake.
        if (entry.kind == AssetKind::Model)
            return {result.isSoundLibrary || hasErrors(diagnostics) ? result.model : nullptr, nullptr, nullptr,
                    entry.animated};
        return {nullptr, result.set, result.scene, false, result.rig, result.cutout};
    }

    [[nodiscard]] std::string nameInChain(ResourceId id) const {
        const std::string file = utf8(project_.pathOf(id).filename());
        return project_.isEmbedded(id) ? file + ":" + project_.embeddedAlias(id) : file;
    }

    const Project& project_;
    std::map<ResourceId, Remembered>& remembered_;
    Effort effort_;
    std::map<ResourceId, Preparation> prepared_;
    std::vector<ResourceId> chain_;
    std::map<ResourceId, std::map<std::string_view, std::size_t>> assetPlaces_;
};

Preparation Preparer::prepare(const Project& project, ResourceId id) {
    std::erase_if(remembered_, [&](const auto& entry) { return !project.resources.contains(entry.first); });
    if (project.ownerOf(id) == ResourceId::None)
        return {};
    Pass pass(project, remembered_, effort_);
    Preparation result = pass.prepare(id);
    result.diagnostics = std::move(pass.diagnostics);
    removeRepeats(result.diagnostics);
    if (hasErrors(result.diagnostics)) {
        result.set = nullptr;
        result.scene = nullptr;
        result.rig = nullptr;
        result.cutout = nullptr;
        result.isSoundLibrary = false;
    }
    return result;
}

std::map<ResourceId, std::shared_ptr<const PreparedLibrary>> Preparer::pendingLibraries() const {
    std::map<ResourceId, std::shared_ptr<const PreparedLibrary>> pending;
    for (const auto& [id, entry] : remembered_)
        if (entry.result.library && entry.result.library->isPending())
            pending[id] = entry.result.library;
    return pending;
}

void Preparer::adoptLibrary(ResourceId id, std::shared_ptr<const PreparedLibrary> computed) {
    if (pendingLibraries().contains(id))
        remembered_[id] = {.lastLibrary = std::move(computed)};
}

} // namespace playset
