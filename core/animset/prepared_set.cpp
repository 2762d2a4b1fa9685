#include "core/animset/prepared_set.h"

#include "core/animset/fields.h"
#include "core/base/limits.h"

#include <set>

namespace playset {
namespace {

void checkEvent(const ClipEvent& event, const Clip* clip, const Reporter& place) {
    event.kept.report(place);
    checkName(event, fields::eventName, place);
    if (!checkRange(fields::eventTime.info, event.time, place) || event.kept.holds(fields::eventUnit.info.key))
        return;
    if (event.unit == EventUnit::Normalized && event.time > 1)
        place.at("time").error(
            Code::OutOfRange,
            Core::tr("The event “%1” is at %2, but a normalized time is from 0 to 1.").arg(event.name, event.time));
    else if (event.unit == EventUnit::Frames && clip != nullptr &&
             event.time > clip->ticks() + tickTolerance(clip->ticks()))
        place.at("time").error(Code::OutOfRange,
                               Core::tr("The event “%1” is at frame %2, but the clip “%3” ends at frame %4.")
                                   .arg(event.name, event.time, clip->name(), clip->ticks()));
}

class SetChecker {
public:
    SetChecker(const Model* model, Reporter definition) : model_(model), definition_(std::move(definition)) {}

    /// Each mapping's clip, or null where it has none.
    std::vector<const Clip*> checkClips(const AnimSet& set) {
        const Reporter list = definition_.at("clips");
        if (set.clips.empty() && !set.kept.holds("clips"))
            list.error(Code::OutOfRange, Core::tr("A set needs at least one clip."));
        if (set.clips.size() > limits::setClips)
            list.error(Code::Limit,
                       Core::tr("The set has %1 clips, but the limit is %2.").arg(set.clips.size(), limits::setClips));
        std::vector<const Clip*> clips;
        std::size_t eventCount = 0;
        for (const Mapping& mapping : set.clips) {
            clips.push_back(checkMapping(mapping, list.at(clips.size())));
            eventCount += mapping.events.size();
        }
        if (eventCount > limits::setEvents)
            list.error(Code::Limit,
                       Core::tr("The set has %1 events, but the limit is %2.").arg(eventCount, limits::setEvents));
        return clips;
    }

    [[nodiscard]] RootBone checkRootMotion(const RootMotion& root) const {
        const Reporter place = definition_.at("rootMotion");
        root.kept.report(place);
        if (root.mode == RootMotionMode::None && !root.kept.holds(fields::rootMode.info.key)) {
            for (const auto& [key, isGiven] :
                 {std::pair("bone", root.bone.has_value()), std::pair("vertical", root.vertical.has_value()),
                  std::pair("yaw", root.yaw.has_value())})
                if (isGiven)
                    place.at(key).error(Code::ConflictingFields,
                                        Core::tr("Root motion “none” takes no “%1”. Remove it, or set the mode to "
                                                 "“extract” or “apply”.")
                                            .arg(key));
            return {};
        }
        if (!root.bone && root.mode != RootMotionMode::None && !root.kept.holds(fields::rootBone.info.key))
            place.at("bone").error(
                Code::MissingField,
                Core::tr("Root motion “%1” needs the bone that travels.").arg(nameOf(root.mode).spelling));
        const std::size_t node = root.bone && model_ != nullptr ? checkBone(*root.bone, place.at("bone")) : 0;
        return {node, root.takesVertical(), root.takesYaw()};
    }

private:
    const Clip* checkMapping(const Mapping& mapping, const Reporter& place) {
        mapping.kept.report(place);
        if (checkName(mapping, fields::alias, place) && !aliases_.insert(mapping.alias).second)
            place.at("alias").error(Code::DuplicateName,
                                    Core::tr("The alias “%1” is used twice. Rename one.").arg(mapping.alias));
        const Clip* clip =
            checkName(mapping, fields::source, place) ? checkSource(mapping, place.at("source")) : nullptr;
        checkRange(fields::speed.info, mapping.speed, place);
        checkRange(fields::blend.info, mapping.blend, place);
        const Reporter events = place.at("events");
        if (mapping.events.size() > limits::clipEvents)
            events.error(Code::Limit, Core::tr("“%1” has %2 events, but the limit for a clip is %3.")
                                          .arg(mapping.alias, mapping.events.size(), limits::clipEvents));
        for (std::size_t i = 0; i < mapping.events.size(); ++i)
            checkEvent(mapping.events[i], clip, events.at(i));
        return clip;
    }

    const Clip* checkSource(const Mapping& mapping, const Reporter& place) {
        if (const auto [first, isNew] = aliasOfSource_.try_emplace(mapping.source, mapping.alias); !isNew)
            place.error(Code::DuplicateName,
                        Core::tr("The clip “%1” is already played as “%2”. A clip can have one alias only.")
                            .arg(mapping.source, first->second));
        if (model_ == nullptr)
            return nullptr;
        const auto index = model_->findClip(mapping.source);
        if (!index)
            place.report(index.error());
        return index ? &model_->clips[*index] : nullptr;
    }

    [[nodiscard]] std::size_t checkBone(const std::string& bone, const Reporter& place) const {
        const auto node = model_->findBone(bone);
        if (!node)
            place.report(node.error());
        else if (!model_->animatedNodes()[*node])
            place.error(
                Code::BoneNotAnimated,
                playset::Core::tr("No clip has a track for the bone “%1”. Choose a bone that is animated.").arg(bone));
        return node.value_or(0);
    }

    const Model* model_;
    Reporter definition_;
    std::set<std::string> aliases_;
    std::map<std::string, std::string> aliasOfSource_;
};

MarkerList markersOf(const Mapping& mapping, double lengthTicks) {
    std::vector<Marker> markers;
    for (const ClipEvent& event : mapping.events)
        markers.push_back({event.name, event.tick(lengthTicks), markers.size()});
    return {std::move(markers), lengthTicks};
}

} // namespace

Names PreparedSet::aliases() const {
    Names names;
    for (const auto& clip : clips)
        names.push_back(clip->alias);
    return names;
}

std::shared_ptr<const PreparedClip> PreparedSet::findAlias(std::string_view alias) const {
    const auto found = std::ranges::find_if(clips, [&](const auto& clip) { return clip->alias == alias; });
    return found != clips.end() ? *found : nullptr;
}

std::shared_ptr<const RootCurve> PreparedSet::makeRootCurve(const Clip& clip) const {
    return rootMode != RootMotionMode::None ? std::make_shared<const RootCurve>(*model, clip, rootBone) : nullptr;
}

std::shared_ptr<const PreparedSet> prepareSet(const AnimSet& set, const std::shared_ptr<const Model>& model,
                                              const Reporter& definition, const PreparedSet* previous) {
    set.kept.report(definition);
    SetChecker checker(model.get(), definition);
    const std::vector<const Clip*> clips = checker.checkClips(set);
    auto prepared = std::make_shared<PreparedSet>(
        PreparedSet{model, {}, set.rootMotion.mode, checker.checkRootMotion(set.rootMotion)});
    if (!model || definition.failed())
        return nullptr;

    std::map<const Clip*, std::shared_ptr<const RootCurve>> curves;
    if (previous != nullptr && previous->model == model && previous->rootBone == prepared->rootBone &&
        prepared->rootMode != RootMotionMode::None)
        for (const auto& clip : previous->clips)
            curves[clip->clip] = clip->root;
    for (std::size_t i = 0; i < clips.size(); ++i) {
        const Mapping& mapping = set.clips[i];
        const auto& reused = curves[clips[i]];
        prepared->clips.push_back(std::make_shared<const PreparedClip>(
            PreparedClip{mapping.alias, clips[i], mapping.mode, mapping.speed, mapping.blend,
                         markersOf(mapping, clips[i]->ticks()), reused ? reused : prepared->makeRootCurve(*clips[i])}));
    }
    return prepared;
}

} // namespace playset
