#include "widgets/cutout_tab/cutout_selection.h"

namespace playset {

namespace {

using Kind = CutoutPart::Kind;

/// An item is a list and a place in it. These lists follow those of `Kind`.
enum class Extra : std::uint8_t { Animating = 8, Animation, Skin, Entry, Track };

constexpr unsigned placeBits = 24;

template <class List>
std::size_t itemOf(List list, std::size_t place) {
    return (static_cast<std::size_t>(list) << placeBits) | place;
}

std::optional<std::size_t> placeIn(const Indices& items, Extra list, std::size_t size) {
    const auto found = items.lower_bound(itemOf(list, 0));
    const bool isThere = found != items.end() && *found - itemOf(list, 0) < size;
    return isThere ? std::optional(*found - itemOf(list, 0)) : std::nullopt;
}

} // namespace

CutoutSelection CutoutSelection::in(const Selection& selection, const Cutout& cutout) {
    const Indices& items = selection.items;
    const std::array sizes{cutout.bones.size(), cutout.slotList.size(), cutout.skins.size(), cutout.swapSets.size(),
                           cutout.animations.size()};
    CutoutSelection chosen;
    for (const std::size_t item : items)
        if (const std::size_t list = item >> placeBits; list < sizes.size() && item - itemOf(list, 0) < sizes.at(list))
            chosen.parts.insert({static_cast<Kind>(list), item - itemOf(list, 0)});
    chosen.isAnimating = placeIn(items, Extra::Animating, 1).has_value();
    chosen.animation = placeIn(items, Extra::Animation, cutout.animations.size()).value_or(0);
    chosen.skin = placeIn(items, Extra::Skin, cutout.skins.size());
    chosen.entry = placeIn(items, Extra::Entry, std::size_t{1} << placeBits);
    if (!cutout.animations.empty())
        chosen.track = placeIn(items, Extra::Track, cutout.animations[chosen.animation].tracks.size());
    return chosen;
}

void CutoutSelection::putInto(Selection& selection) const {
    if (!isAnimating || !selection.items.contains(itemOf(Extra::Animation, animation))) {
        selection.keys.clear();
        selection.curveKeys.clear();
        selection.loosePose.reset();
    }
    selection.items = {itemOf(Extra::Animation, animation)};
    for (const CutoutPart& part : parts)
        selection.items.insert(itemOf(part.kind, part.index));
    if (isAnimating)
        selection.items.insert(itemOf(Extra::Animating, 0));
    for (const auto& [list, place] :
         {std::pair(Extra::Skin, skin), std::pair(Extra::Entry, entry), std::pair(Extra::Track, track)})
        if (place)
            selection.items.insert(itemOf(list, *place));
}

void CutoutSelection::choose(const CutoutPart& part) {
    parts = {part};
    entry.reset();
    track.reset();
    if (part.kind == Kind::Skin)
        skin = part.index;
    if (part.kind == Kind::Animation)
        animation = part.index;
    if (part.kind != Kind::Bone && part.kind != Kind::Slot)
        isAnimating = part.kind == Kind::Animation;
}

std::optional<std::size_t> CutoutSelection::sole(Kind kind) const {
    return parts.size() == 1 && parts.begin()->kind == kind ? std::optional(parts.begin()->index) : std::nullopt;
}

const CutoutChanges& LooseCutoutPose::in(const Selection& selection, double frame) {
    static const CutoutChanges none;
    const auto* loose = dynamic_cast<const LooseCutoutPose*>(selection.loosePose.get());
    return loose != nullptr && loose->frame == frame ? loose->changes : none;
}

void LooseCutoutPose::put(Selection& selection, double frame, CutoutChanges changes) {
    if (changes == in(selection, frame))
        return;
    const auto loose = changes.empty() ? nullptr : std::make_shared<LooseCutoutPose>();
    if (loose) {
        loose->frame = frame;
        loose->changes = std::move(changes);
    }
    selection.loosePose = loose;
}

} // namespace playset
