#include "core/cutout/defaults.h"

#include "core/cutout/idle.h"

namespace playset {
namespace {

/// Each attachment's name, and its file under `parts` without the extension. The first is shown at rest.
using Drawings = std::vector<std::pair<std::string, std::string>>;

struct Part {
    std::string slot;
    const char* bone = "";
    double drawOrder = 0;
    glm::dvec2 anchor{0.5};
    Drawings drawings;
};

std::vector<Part> defaultParts() {
    const auto body = [](const char* name, double drawOrder, double anchorY) {
        return Part{name, name, drawOrder, {0.5, anchorY}, {{name, name}}};
    };
    const auto face = [](const char* name, double drawOrder, Drawings drawings) {
        return Part{name, headBoneName, drawOrder, {0.5, 0.5}, std::move(drawings)};
    };
    Drawings mouths;
    for (const char shape : std::string_view("xabcdefgh"))
        mouths.emplace_back(std::string("mouth_") + shape, std::string("mouth/mouth_") + shape);
    return {body("leg_l", 0, 0),
            body("leg_r", 0, 0),
            body("torso", 1, 1),
            body("arm_l", 2, 0),
            body("arm_r", 2, 0),
            body("head", 4, 0.78),
            face("left_eye", 6, {{"open", "eye_l_open"}, {"closed", "eye_l_closed"}}),
            face("right_eye", 6, {{"open", "eye_r_open"}, {"closed", "eye_r_closed"}}),
            face("mouth", 7, mouths),
            face("left_brow", 8, {{"brow_l", "brow_l"}}),
            face("right_brow", 8, {{"brow_r", "brow_r"}})};
}

} // namespace

const std::map<std::string, glm::dvec2>& defaultFaceOffsets() {
    static const std::map<std::string, glm::dvec2> offsets{{"left_eye", {-41.6, -17.8}},
                                                           {"right_eye", {41.6, -17.8}},
                                                           {"mouth", {0, 41.6}},
                                                           {"left_brow", {-41.6, -53.4}},
                                                           {"right_brow", {41.6, -53.4}}};
    return offsets;
}

Cutout defaultCutout(std::string name, const Path& folder) {
    Cutout cutout{std::move(name)};
    cutout.bones = {{"root", std::nullopt, 512, 980}, {"torso", "root", 0, -300},   {"head", "torso", 0, -260},
                    {"arm_l", "torso", -90, -240},    {"arm_r", "torso", 90, -240}, {"leg_l", "root", -50, -10},
                    {"leg_r", "root", 50, -10}};
    CutoutSkin skin{defaultSkinName};
    for (const Part& part : defaultParts()) {
        cutout.slotList.append({part.slot, part.bone, part.drawOrder, part.drawings.front().first});
        const auto& offsets = defaultFaceOffsets();
        const glm::dvec2 offset = offsets.contains(part.slot) ? offsets.at(part.slot) : glm::dvec2(0);
        SkinSlot slot{part.slot};
        for (const auto& [attachment, file] : part.drawings)
            slot.attachments.append(
                {attachment, resolveReference(folder, "parts/" + file + ".svg"), part.anchor, offset.x, offset.y});
        skin.slotList.append(std::move(slot));
    }
    cutout.skins = {skin};
    SwapSet visemes{visemeSet};
    for (const char shape : std::string_view("ABCDEFGHX"))
        visemes.keys.append({std::string(1, shape), std::string("mouth_") + static_cast<char>(shape - 'A' + 'a')});
    cutout.swapSets = {visemes, SwapSet{eyelidSet, {SwapKey{"OPEN", "open"}, SwapKey{"CLOSED", "closed"}}}};
    cutout.animations = {breathAnimation({.hasOwnPeriods = false}), blinkAnimation()};
    return cutout;
}

} // namespace playset
