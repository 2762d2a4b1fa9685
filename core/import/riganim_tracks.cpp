#include "core/import/riganim_tracks.h"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

namespace playset::riganim {

namespace {

/// "Upper_Arm.R" and "upperarm r" are both "upperarmr".
std::string looseName(std::string_view name) {
    std::string loose;
    for (const char letter : name)
        if (std::string_view(" _-.:").find(letter) == std::string_view::npos)
            loose += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return loose;
}

Ease easeOf(const Record& key) {
    static const Names spellings{"Smooth", "Linear", "Stepped", "EaseIn", "EaseOut", "Cubic", "Monotone"};
    using enum Ease;
    return std::array{Smooth, Linear, Step, EaseIn, EaseOut, Cubic, Monotone}.at(
        key.choice("Interpolation", spellings));
}

void readKeys(const Record& record, SourceTrack& track) {
    const std::vector<Record> keys = record.list("Keyframes");
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(keys.size());
    for (const Record& key : keys)
        order.emplace_back(key.number("Frame", 0), order.size());
    if (!std::ranges::is_sorted(order))
        record.place()
            .at("Keyframes")
            .warning(Code::OutOfRange,
                     Core::tr("The keys of “%1” are out of order, and have been sorted.").arg(track.target.name));
    std::ranges::sort(order);
    for (std::size_t i = 0; i < order.size(); ++i) {
        const auto [frame, index] = order[i];
        const Record& key = keys[index];
        if (i + 1 < order.size() && order[i + 1].first - frame < sameFrame) {
            key.place().warning(Code::ConflictingFields,
                                Core::tr("“%1” has another key on frame %2, which takes the place of this one.")
                                    .arg(track.target.name, frame));
            continue;
        }
        const Record local = key.record("Local");
        const Ease ease = easeOf(key);
        const glm::dvec3 position = local.position("Position");
        const glm::dvec3 scale = local.scale("Scale");
        track.translation.append(frame, {glm::value_ptr(position), 3}, ease);
        track.rotation.append(frame, xyzwOf(local.rotation("Rotation")), ease);
        track.scale.append(frame, {glm::value_ptr(scale), 3}, ease);
    }
}

glm::dvec3 positionAt(const Curve& curve, std::size_t key) {
    return glm::make_vec3(curve.value(key).data());
}

bool isSamePlace(const glm::dvec3& first, const glm::dvec3& second) {
    return glm::distance(first, second) <= 0.001;
}

bool staysPut(const Curve& curve) {
    for (std::size_t key = 1; key < curve.size(); ++key)
        if (!isSamePlace(positionAt(curve, key), positionAt(curve, 0)))
            return false;
    return true;
}

} // namespace

BoneMatcher::BoneMatcher(const Model& model, const Names& keyed) : model_(model) {
    for (std::size_t node = 0; node < model.nodes.size(); ++node)
        nodesByLooseName_.emplace(looseName(model.nodes[node].name), node);
    for (const std::string& name : keyed)
        if (const auto node = model.findBone(name))
            taken_.insert(*node);
}

std::optional<std::size_t> BoneMatcher::findLoosely(const std::string& name) const {
    std::vector<std::size_t> nodes;
    for (auto [entry, end] = nodesByLooseName_.equal_range(looseName(name)); entry != end; ++entry)
        nodes.push_back(entry->second);
    const auto isJoint = [this](std::size_t node) { return model_.nodes[node].isJoint; };
    if (std::ranges::any_of(nodes, isJoint))
        std::erase_if(nodes, std::not_fn(isJoint));
    return nodes.size() == 1 && !taken_.contains(nodes.front()) ? std::optional(nodes.front()) : std::nullopt;
}

std::string BoneMatcher::match(const std::string& name, const Reporter& place) {
    const auto [entry, isNew] = matches_.try_emplace(name, name);
    if (!isNew || model_.findBone(name))
        return entry->second;
    if (const auto node = findLoosely(name)) {
        taken_.insert(*node);
        return entry->second = model_.boneReference(*node);
    }
    unmatched_.push_back(name);
    place.warning(Code::UnknownName,
                  Core::tr("No bone of the model matches “%1”. It is kept, and can be relinked.").arg(name));
    return name;
}

std::vector<SourceTrack> readTracks(const Record& file) {
    std::vector<SourceTrack> tracks;
    std::map<Target, std::size_t> places;
    for (const Record& record : file.list("BoneTracks")) {
        const auto kind = record.value<std::string>("Target", "Bone");
        SourceTrack track{.target = {kind == "Part" ? TargetKind::Part : TargetKind::Bone, record.text("BoneName")},
                          .place = record.place()};
        if (kind != "Bone" && kind != "Part") {
            record.place().at("Target").warning(
                Code::Unsupported, Core::tr("Only bones and parts can be keyed, so the %1 track of “%2” is left out.")
                                       .arg(kind, track.target.name));
            continue;
        }
        readKeys(record, track);
        if (track.translation.empty())
            continue;
        if (track.target.name.empty()) {
            record.place().at("BoneName").warning(Code::EmptyName, Core::tr("A track without a name is left out."));
        } else if (const auto [earlier, isNew] = places.try_emplace(track.target, tracks.size()); isNew) {
            tracks.push_back(std::move(track));
        } else {
            tracks[earlier->second].place.warning(
                Code::DuplicateName,
                Core::tr("“%1” has a later track, which takes the place of this one.").arg(track.target.name));
            tracks[earlier->second] = std::move(track);
        }
    }
    return tracks;
}

void fitBoneLengths(std::vector<SourceTrack>& tracks, const Model& model, const Reporter& place) {
    std::vector<std::pair<Curve*, glm::dvec3>> rests;
    Names misfits;
    for (SourceTrack& track : tracks) {
        const auto node = model.findBone(track.target.name);
        if (track.target.kind != TargetKind::Bone || !node)
            continue;
        const glm::dvec3 rest = model.rest.locals[*node].translation;
        rests.emplace_back(&track.translation, rest);
        // The file has no rest pose, but a bone that never slides shows where that had it.
        if (staysPut(track.translation) && !isSamePlace(positionAt(track.translation, 0), rest))
            misfits.push_back(track.target.name);
    }
    if (misfits.empty())
        return;
    for (const auto& [curve, rest] : rests) {
        const glm::dvec3 shift = rest - positionAt(*curve, 0);
        for (std::size_t i = 0; i < curve->values.size(); ++i)
            curve->values[i] = tidy(curve->values[i] + shift[static_cast<int>(i % 3)]);
    }
    place.warning(Code::SetDoesNotFit,
                  Core::tr("The clip was keyed on a skeleton of other proportions; compare %1. The model keeps its own "
                           "bone lengths. Rotations are as keyed, so check bones whose axes differ.")
                      .arg(listNames(misfits)));
}

} // namespace playset::riganim
