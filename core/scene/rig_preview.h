#pragma once

#include "core/rig/subject.h"
#include "core/scene/world.h"

namespace playset {

/// What runs beneath a clip that is being previewed, and how the clip is laid over it.
struct Underlay {
    /// Bound to the clip's model. Without one, the rest pose is beneath.
    std::shared_ptr<const PreparedSet> set;
    std::string alias;
    LayerSettings settings;

    bool operator==(const Underlay&) const = default;
};

/// A rig clip's own world: its character, with every object and part bound, played by the layer that a game would use.
/// The character stays at the origin, and is entity 0. Time goes on past the clip's end, where its pose holds.
class RigPreview {
public:
    /// The alias of the clip's own events.
    static constexpr const char* layerName = "(this clip)";

    /// Keeps the frame, and what runs beneath keeps its place.
    void use(std::shared_ptr<const PreparedRig> rig, const Underlay& underlay);
    /// Fully faded in, so that what is posed is seen. Nothing fires.
    void seek(double frame);
    /// Plays from here. From frame 0, the clip fades in.
    void start();
    /// Returns the events that fired. Once a clip that does not loop has faded out, it is played again after a rest.
    std::vector<WorldEvent> advance(double seconds);

    [[nodiscard]] const std::shared_ptr<const PreparedRig>& rig() const { return rig_; }
    [[nodiscard]] const Underlay& underlay() const { return underlay_; }
    [[nodiscard]] double frame() const { return frame_; }
    [[nodiscard]] World& world() { return world_; }

    /// The entity that is the subject, or has it as a bone.
    [[nodiscard]] std::optional<std::size_t> entityOf(const Subject& subject) const;
    /// The piece or prop that the entity is; for the character, nothing.
    [[nodiscard]] std::optional<Subject> subjectAt(std::size_t entity) const;
    /// As shown. The parent's is that of the space that the subject is placed and keyed in.
    [[nodiscard]] glm::dmat4 worldMatrix(const Subject& subject);
    [[nodiscard]] glm::dmat4 parentMatrix(const Subject& subject);
    /// What an overlay takes the place of. Under the other modes, keys count from the rest pose.
    [[nodiscard]] std::optional<Pose> poseBeneath() const;
    /// The character's bones that the layer takes.
    [[nodiscard]] Indices drivenNodes() const;

private:
    void build();
    [[nodiscard]] Layer& layer() { return *world_.findLayer(0, layerName); }

    std::shared_ptr<const PreparedRig> rig_;
    Underlay underlay_;
    World world_;
    std::map<PieceIndex, std::size_t> pieces_;
    double frame_ = 0;
    double restedSeconds_ = 0;
};

} // namespace playset
