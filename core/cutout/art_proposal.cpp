#include "core/cutout/art_plan.h"
#include "core/cutout/body_parts.h"
#include "core/cutout/defaults.h"
#include "core/cutout/part_edits.h"
#include "core/cutout/rules.h"

#include <set>

namespace playset {
namespace {

SharedList<Attachment> existingIn(const Cutout& cutout, const std::string& slot) {
    const SkinSlot* entry = findNamed(activeSkin(cutout).slotList, slot);
    return entry != nullptr ? entry->attachments : SharedList<Attachment>();
}

/// A name that says no part is read together with its folder's, or with the slot that it was given to.
PartName identify(const PlannedArt& drawing, const Cutout& into, const std::optional<std::string>& slot) {
    PartName name = parsePartName(drawing.name);
    if (name.part == nullptr && parsePartName(drawing.group).part != nullptr)
        name = parsePartName(drawing.group + ' ' + drawing.name);
    if (indexOfName(into.slotList, drawing.name))
        return {name.part, name.side, {}, drawing.name};
    if (!slot || indexOfName(into.slotList, name.slot))
        return name;
    const PartName owner = parsePartName(*slot);
    if (name.part == nullptr)
        return {owner.part, owner.side, name.slot, *slot};
    if (name.part == owner.part ? name.side == 0 : existingIn(into, *slot).empty())
        name.slot = *slot;
    return name;
}

/// Such as "cape_calm" and "cape_blown".
void joinUnknownVariants(std::vector<PartName>& names) {
    const auto stemOf = [](const PartName& name) {
        const std::size_t last = name.slot.rfind('_');
        const bool isPlain = name.part == nullptr && name.variant.empty() && last != std::string::npos;
        // Sides, layers and numbers are parts that show together.
        const bool isVariant = isPlain && parsePartName("arm" + name.slot.substr(last)).slot == "arm" &&
                               name.slot.find_first_of("0123456789") == std::string::npos;
        return isVariant ? name.slot.substr(0, last) : std::string();
    };
    std::map<std::string, int> counts;
    for (const PartName& name : names)
        ++counts[stemOf(name)];
    for (PartName& name : names)
        if (const std::string stem = stemOf(name); !stem.empty() && counts[stem] > 1)
            name = {nullptr, 0, name.slot.substr(stem.size() + 1), stem};
}

void nameAttachment(PlannedArt& drawing, const PartName& name, const Cutout& into, bool isSwapped) {
    const std::string kind = name.part != nullptr ? name.part->name : name.slot;
    const SharedList<Attachment> existing = existingIn(into, name.slot);
    drawing.slot = name.slot.empty() ? "part" : name.slot;
    if (kind == "eye" && (name.variant.empty() || name.variant == "open" || name.variant == "closed")) {
        drawing.attachment = name.variant.empty() ? "open" : name.variant;
        drawing.swapSet = eyelidSet;
        drawing.swapKey = swapKeyFor({}, drawing.attachment);
        return;
    }
    // With its kind in its name, a hand that is "open" is not taken for an eye.
    drawing.attachment = name.variant.empty() ? drawing.slot : kind + '_' + name.variant;
    if (indexOfName(existing, name.variant))
        drawing.attachment = name.variant;
    if (!isSwapped && existing.empty())
        return;
    const auto sets = existing.empty() ? std::vector<const SwapSet*>() : setsCovering(into, {{0, existing[0].name}});
    const bool isShape =
        name.variant.size() == 1 && std::string_view("abcdefghx").find(name.variant) != std::string::npos;
    if (kind == "mouth" && (isShape || sets.empty()))
        drawing.swapSet = visemeSet;
    else if (!sets.empty() || isSwapped)
        drawing.swapSet = sets.empty() ? kind : sets.front()->name;
    if (!drawing.swapSet.empty())
        drawing.swapKey = swapKeyFor({}, name.variant.empty() ? drawing.attachment : name.variant);
}

} // namespace

std::vector<PlannedArt> proposeParts(std::vector<PlannedArt> drawings, const Cutout& into,
                                     const std::optional<std::string>& slot) {
    std::vector<PartName> names;
    names.reserve(drawings.size());
    for (const PlannedArt& drawing : drawings)
        names.push_back(identify(drawing, into, slot));
    joinUnknownVariants(names);
    std::map<std::string, int> perSlot;
    for (const PartName& name : names)
        ++perSlot[name.slot];
    // Parts that were all exported on the whole page lie where they were drawn.
    const bool sharePage =
        perSlot.size() > 2 &&
        std::ranges::count(drawings, drawings.front().size, &PlannedArt::size) == std::ssize(drawings) &&
        std::ranges::any_of(drawings, [](const PlannedArt& each) { return each.painted.w - each.painted.y < 0.5; });
    std::set<std::pair<std::string, std::string>> taken;
    for (std::size_t i = 0; i < drawings.size(); ++i) {
        PlannedArt& drawing = drawings[i];
        nameAttachment(drawing, names[i], into, perSlot[names[i].slot] > 1);
        while (!taken.emplace(drawing.slot, drawing.attachment).second) {
            drawing.attachment += "_2";
            drawing.swapKey += drawing.swapKey.empty() ? "" : "_2";
        }
        if (sharePage && !drawing.corner)
            drawing.corner = glm::dvec2(0);
    }
    return drawings;
}

std::optional<Text> faultOfPlan(const std::vector<PlannedArt>& plan) {
    std::set<std::pair<std::string, std::string>> taken;
    for (const PlannedArt& drawing : plan) {
        if (drawing.slot.empty() || drawing.attachment.empty())
            return Core::tr("“%1” needs a slot and an attachment name.").arg(drawing.name);
        if (drawing.slot.find_first_of("./") != std::string::npos)
            return Core::tr("The slot “%1” cannot have “.” or “/” in its name.").arg(drawing.slot);
        if (!taken.emplace(drawing.slot, drawing.attachment).second)
            return Core::tr("The slot “%1” has two attachments called “%2”.").arg(drawing.slot, drawing.attachment);
    }
    return plan.empty() ? std::optional<Text>(Core::tr("Tick at least one drawing.")) : std::nullopt;
}

} // namespace playset
