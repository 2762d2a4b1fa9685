#pragma once

#include "core/cutout/play_problem.h"
#include "core/model/art.h"

namespace playset {

/// What came of looking for a drawing. A problem beside the art is a mere warning.
struct FoundArt {
    std::shared_ptr<const Art> art;
    std::optional<Problem> problem;

    bool operator==(const FoundArt&) const = default;
};

/// By the attachment's path. A file that nobody has looked for is taken to be there.
using ArtFiles = std::map<Path, FoundArt>;

/// The skin that is drawn: "default", else the first, else an empty one.
const CutoutSkin& activeSkin(const Cutout& cutout);

/// The sets whose values include the attachment of every frame.
std::vector<const SwapSet*> setsCovering(const Cutout& cutout, const SwapFrames& frames);
/// The smallest key that gives the attachment; empty if none does.
std::string swapKeyOf(const SwapSet& set, std::string_view attachment);

/// The facts of a rig, stated once for the builder, the validator and the player. Bones and slots go by their place
/// in the descriptor. It answers for a descriptor with errors too. Both arguments must outlive it.
class CutoutRules {
public:
    CutoutRules(const Cutout& cutout, const ArtFiles& art);

    [[nodiscard]] const Cutout& cutout() const { return *cutout_; }
    [[nodiscard]] std::optional<std::size_t> findBone(std::string_view name) const;
    [[nodiscard]] std::optional<std::size_t> findSlot(std::string_view name) const;

    /// None for a bone at the top, under an unknown parent, or where a cycle was cut.
    [[nodiscard]] std::optional<std::size_t> boneParent(std::size_t bone) const { return bones_[bone].parent; }
    /// The sum of x and y up its parents.
    [[nodiscard]] glm::dvec2 bonePosition(std::size_t bone) const { return bones_[bone].position; }
    /// Each cycle of parents, as its bones from child to parent.
    [[nodiscard]] const std::vector<std::vector<std::size_t>>& cycles() const { return cycles_; }
    /// The stated one, else the middle of the bones' bounding box.
    [[nodiscard]] glm::dvec2 origin() const;

    /// The slot that is the bone: on it, and named like it.
    [[nodiscard]] std::optional<std::size_t> primarySlot(std::size_t bone) const { return bones_[bone].primarySlot; }
    /// The slot that what lies on the bone nests under: its primary slot or, nesting along bones, an ancestor's.
    [[nodiscard]] std::optional<std::size_t> carrierSlot(std::size_t bone) const { return bones_[bone].carrierSlot; }
    /// None for a direct child of the character.
    [[nodiscard]] std::optional<std::size_t> slotParent(std::size_t slot) const;
    /// Such as "head/left_eye".
    [[nodiscard]] std::string nodePath(std::size_t slot) const;
    /// Whether it is part of a face that the head's drawing already has.
    [[nodiscard]] bool isSuppressed(std::size_t slot) const;

    /// In the active skin.
    [[nodiscard]] const SharedList<Attachment>& attachments(std::size_t slot) const { return attachments_[slot]; }
    /// Among those, the one shown at rest: the named one, else the first.
    [[nodiscard]] std::optional<std::size_t> drawnAttachment(std::size_t slot) const;
    /// Null if the file was not looked for.
    [[nodiscard]] const FoundArt* findArt(const Attachment& attachment) const;
    /// Nothing if the art is there, or may be.
    [[nodiscard]] std::optional<Text> whyArtIsMissing(const Attachment& attachment) const;

    /// What keeps this slot from being built, whatever its parents do.
    [[nodiscard]] std::optional<PlayProblem> ownObstacle(std::size_t slot) const;
    /// Nothing if the slot has a node.
    [[nodiscard]] std::optional<PlayProblem> whyNotBuilt(std::string_view slot) const;

private:
    struct BoneFacts {
        std::optional<std::size_t> parent;
        glm::dvec2 position{0};
        std::optional<std::size_t> primarySlot;
        std::optional<std::size_t> carrierSlot;
    };

    void placeBones();

    const Cutout* cutout_;
    const ArtFiles* art_;
    std::map<std::string_view, std::size_t> boneNames_;
    std::map<std::string_view, std::size_t> slotNames_;
    std::vector<BoneFacts> bones_;
    std::vector<std::vector<std::size_t>> cycles_;
    std::vector<SharedList<Attachment>> attachments_;
};

} // namespace playset
