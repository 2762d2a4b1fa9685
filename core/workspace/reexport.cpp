#include "core/workspace/reexport.h"

#include "core/animset/edits.h"

namespace playset {
namespace {

std::string relinked(const std::vector<Relink>& relinks, RelinkKind kind, const std::string& name) {
    for (const Relink& relink : relinks)
        if (relink.kind == kind && relink.from == name && !relink.to.empty())
            return relink.to;
    return name;
}

/// Returns how many events moved.
std::size_t rescale(Mapping& mapping, double oldTicks, double newTicks) {
    if (oldTicks <= 0 || std::abs(newTicks - oldTicks) <= tickTolerance(oldTicks))
        return 0;
    std::size_t moved = 0;
    for (std::size_t i = 0; i < mapping.events.size(); ++i) {
        const ClipEvent& event = mapping.events[i];
        // One past the old end was not placed in the old clip: it may be meant for the new one.
        if (event.unit != EventUnit::Frames || event.kept.holds("time") || event.time <= 0 ||
            event.time > oldTicks + tickTolerance(oldTicks))
            continue;
        // Lengths come from 32-bit keys, whose noise would otherwise turn frame 45 into 44.9999988.
        const double tick = std::min(std::round(event.time / oldTicks * newTicks * 1e4) / 1e4, newTicks);
        mapping.events.update(i, [&](ClipEvent& changed) { changed.time = tick; });
        ++moved;
    }
    return moved;
}

std::size_t mend(AnimSet& set, const Reexport& reexport, const std::vector<Relink>& relinks, bool rescaleEvents) {
    std::size_t moved = 0;
    for (std::size_t i = 0; i < set.clips.size(); ++i) {
        Mapping mapping = set.clips[i];
        const Clip* oldClip = sourceClip(mapping, reexport.before.get());
        mapping.source = relinked(relinks, RelinkKind::Clip, mapping.source);
        const Clip* newClip = sourceClip(mapping, reexport.after.get());
        if (rescaleEvents && oldClip != nullptr && newClip != nullptr)
            moved += rescale(mapping, oldClip->ticks(), newClip->ticks());
        if (mapping != set.clips[i])
            set.clips.set(i, std::move(mapping));
    }
    if (auto& bone = set.rootMotion.bone)
        bone = relinked(relinks, RelinkKind::RootBone, *bone);
    return moved;
}

} // namespace

std::vector<ResourceId> setsUsingModel(const Project& project, const Path& path) {
    std::vector<ResourceId> sets;
    for (const auto& [id, resource] : project.resources) {
        const auto* set = std::get_if<AnimSet>(resource.get());
        const AssetEntry* entry = set != nullptr ? project.fileOf(id).findAsset(set->model) : nullptr;
        const Loaded* loaded = entry != nullptr ? project.loadedFor(*entry) : nullptr;
        if (loaded != nullptr && loaded->actual == path)
            sets.push_back(id);
    }
    return sets;
}

Names relinkChoices(const Reexport& reexport, RelinkKind kind) {
    const Model& model = *reexport.after;
    Names names;
    if (kind == RelinkKind::Clip) {
        for (const Clip& clip : model.clips)
            if (model.clipsNamed(clip.name()).size() == 1)
                names.push_back(clip.name());
        return names;
    }
    const std::vector<bool> animated = model.animatedNodes();
    for (const std::size_t node : model.parentsFirst)
        if (animated[node])
            names.push_back(model.boneReference(node));
    return names;
}

std::size_t countEventsToRescale(const Project& project, const Reexport& reexport, const std::vector<Relink>& relinks) {
    std::size_t count = 0;
    for (const ResourceId id : setsUsingModel(project, reexport.path)) {
        AnimSet set = *project.get<AnimSet>(id);
        count += mend(set, reexport, relinks, true);
    }
    return count;
}

bool needsAttention(const Project& project, const Reexport& reexport) {
    return countEventsToRescale(project, reexport, {}) > 0 || !suggestRelinks(project, reexport).empty();
}

Documents applyReexport(const Project& project, const Reexport& reexport, const std::vector<Relink>& relinks,
                        bool rescaleEvents) {
    Documents changes;
    for (const ResourceId id : setsUsingModel(project, reexport.path)) {
        AnimSet set = *project.get<AnimSet>(id);
        mend(set, reexport, relinks, rescaleEvents);
        changes.put(id, Resource(std::move(set)));
    }
    return changes;
}

} // namespace playset
