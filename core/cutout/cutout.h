#pragma once

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/base/shared_list.h"
#include "core/cutout/track.h"

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <map>

namespace playset {

inline constexpr const char* cutoutFileName = "character.json";
/// Of bones, and of slots. docs/limits.md gives the same figure.
inline constexpr std::size_t cutoutPartLimit = 4'096;

/// Lengths are in the units of the view box, with Y down.
struct CutoutBone {
    std::string name;
    std::optional<std::string> parent;
    double x = 0;
    double y = 0;
    double rotationDegrees = 0;
    double scaleX = 1;
    double scaleY = 1;
    Kept kept;

    [[nodiscard]] bool hasRestTransform() const { return rotationDegrees != 0 || scaleX != 1 || scaleY != 1; }
    bool operator==(const CutoutBone&) const = default;
};

/// A place on a bone that shows one drawing at a time.
struct CutoutSlot {
    std::string name;
    std::string bone;
    double drawOrder = 0;
    std::optional<std::string> attachment;
    Kept kept;

    bool operator==(const CutoutSlot&) const = default;
};

/// A drawing, and how it sits in its slot.
struct Attachment {
    std::string name;
    /// Absolute, and made relative on writing. Empty if it was rejected.
    Path path;
    glm::dvec2 anchor{0.5};
    double x = 0;
    double y = 0;
    std::optional<double> width;
    std::optional<double> height;
    Kept kept;

    bool operator==(const Attachment&) const = default;
};

/// The drawings that a skin has for the slot of that name.
struct SkinSlot {
    std::string name;
    SharedList<Attachment> attachments;
    Kept kept;

    bool operator==(const SkinSlot&) const = default;
};

struct CutoutSkin {
    std::string name;
    SharedList<SkinSlot> slotList;
    Kept kept;

    bool operator==(const CutoutSkin&) const = default;
};

struct SwapKey {
    std::string name;
    std::string attachment;

    bool operator==(const SwapKey&) const = default;
};

/// Attachments that take each other's place, such as the mouths.
struct SwapSet {
    std::string name;
    SharedList<SwapKey> keys;
    Kept kept;

    bool operator==(const SwapSet&) const = default;
};

struct CutoutAnimation {
    std::string name;
    double duration = 1; ///< Seconds.
    bool loop = true;
    SharedList<CutoutTrack> tracks;
    Kept kept;

    bool operator==(const CutoutAnimation&) const = default;
};

enum class Nesting : std::uint8_t { Flat, Bones };

constexpr auto enumNames(Nesting /*tag*/) {
    return std::array<EnumName<Nesting>, 2>{
        {{Nesting::Flat, "flat", Core::tr("Flat")}, {Nesting::Bones, "bones", Core::tr("Along the bones")}}};
}

/// Major, minor and patch.
using SchemaVersion = std::array<int, 3>;

/// A character as authored, mistakes included, with the defaults filled in and older versions migrated.
struct Cutout {
    std::string name;
    /// The least that it is saved as. Writing raises it where a later field is needed.
    SchemaVersion version{0, 3, 0};
    glm::dvec4 viewBox{0, 0, 1024, 1024};
    std::optional<glm::dvec2> origin;
    Nesting nesting = Nesting::Flat;
    /// Whether the bones' own rotation and scale count.
    bool restRotation = true;
    /// False where the face is part of the head's drawing.
    bool faceOverlay = true;
    SharedList<CutoutBone> bones;
    /// Not `slots`, which is a macro of Qt.
    SharedList<CutoutSlot> slotList;
    SharedList<CutoutSkin> skins;
    SharedList<SwapSet> swapSets;
    SharedList<CutoutAnimation> animations;
    Kept kept;

    bool operator==(const Cutout&) const = default;
};

/// For any list of a cutout but tracks.
template <class Part>
std::optional<std::size_t> indexOfName(const SharedList<Part>& parts, std::string_view name) {
    return parts.indexWhere([&](const Part& part) { return part.name == name; });
}

/// Null if there is none.
template <class Part>
const Part* findNamed(const SharedList<Part>& parts, std::string_view name) {
    const auto index = indexOfName(parts, name);
    return index ? &parts[*index] : nullptr;
}

template <class Part>
Names namesIn(const SharedList<Part>& parts) {
    Names names;
    for (const Part& part : parts)
        names.push_back(part.name);
    return names;
}

/// Never fails: mistakes are kept for `prepareCutout` to report. Art paths start from `folder`.
Cutout readCutout(const Json& descriptor, const Path& folder);
/// With art paths relative to `folder`, or as they are if that is empty.
Json writeDefinition(const Cutout& cutout, const Path& folder = {});
/// The problem, if the descriptor is of a later version than this program knows.
std::optional<Problem> newerCutoutVersion(const Json& descriptor);

/// The files of every skin, each once.
std::vector<Path> artPaths(const Cutout& cutout);
Cutout withArtMoved(Cutout cutout, const std::function<Path(const Path&)>& newPath);

/// A cutout names its art by path, and has no assets.
inline Names usedAssets(const Cutout& /*cutout*/) {
    return {};
}
inline Cutout withAssetsRenamed(Cutout cutout, const std::map<std::string, std::string>& /*newNames*/) {
    return cutout;
}

} // namespace playset
