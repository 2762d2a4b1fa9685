#pragma once

#include "core/rig/layer_player.h"
#include "core/scene/layer_lookup.h"

namespace playset {

/// One rig clip that is enabled on one character: its clock, what its names mean there, and what it has put up.
/// Every call that takes the tree needs the character to be alive in it.
class Layer {
public:
    /// Puts up the clip's exported lights and cameras, and its props. It does not play yet.
    Layer(EntityTree& tree, EntityId character, std::string name, LayerPlayer player, PartBindings parts);

    /// Looks every name up afresh.
    void play(EntityTree& tree);
    void pause() { player_.pause(); }
    void stop(EntityTree& tree);
    /// Places the parts, even while the layer has faded out.
    void seek(EntityTree& tree, double frame);
    /// To frame 0, whose markers will fire again.
    void rewind(EntityTree& tree);
    void finishFade(EntityTree& tree);
    /// Paused on that frame and fully faded in, whatever it was doing.
    void hold(EntityTree& tree, double frame);
    void retune(EntityTree& tree, LayerSettings settings, PartBindings parts);
    /// Hands back the bones, and takes down what this layer put up. Parts stay where they are.
    void disable(EntityTree& tree);

    /// For a step that the entities have already taken. Returns for how many of the units the layer showed.
    double advance(EntityTree& tree, double units);
    void placeParts(EntityTree& tree) const;
    /// Needs the final pose, and so comes after every layer's step.
    void placeProps(EntityTree& tree) const;

    /// For a copy of its entities. It lets go of those that have no twin.
    void moveTo(const std::map<EntityId, EntityId>& twins);

    [[nodiscard]] EntityId character() const { return character_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const LayerPlayer& player() const { return player_; }
    [[nodiscard]] const PartBindings& parts() const { return parts_; }
    [[nodiscard]] std::uint64_t turn() const { return turn_; }
    /// In the clip's order.
    [[nodiscard]] const std::vector<EntityId>& props() const { return props_; }
    /// The lights, then the cameras.
    [[nodiscard]] const std::vector<EntityId>& fixtures() const { return fixtures_; }

private:
    struct Skeleton {
        EntityId entity = 0;
        std::shared_ptr<const RigBinding> binding;
    };
    struct DrivenPart {
        EntityId entity = 0;
        const TargetTracks* tracks = nullptr;
    };
    struct Follower {
        EntityId entity = 0;
        EntityId owner = 0;
        std::size_t object = 0;
        std::size_t part = 0;
    };
    struct Socket {
        std::optional<LayerLookup::Bone> bone;
        /// In its skeleton, for a prop that does not follow.
        glm::dmat4 atStart{1};
    };

    void spawn(EntityTree& tree);
    void bind(EntityTree& tree);
    void bindSkeletons(EntityTree& tree, const LayerLookup& lookup);
    void bindParts(EntityTree& tree, const LayerLookup& lookup);
    void bindProps(EntityTree& tree, const LayerLookup& lookup);
    void releaseBones(EntityTree& tree) const;
    void poseBones(EntityTree& tree) const;
    void show(EntityTree& tree) const;

    EntityId character_;
    std::string name_;
    LayerPlayer player_;
    PartBindings parts_;
    std::uint64_t turn_;
    std::vector<Skeleton> skeletons_;
    std::vector<DrivenPart> drivenParts_;
    /// Those nearest the top of the world first.
    std::vector<Follower> followers_;
    std::vector<Socket> sockets_;
    std::vector<EntityId> props_;
    std::vector<EntityId> fixtures_;
};

/// Takes the layers through a step that their entities have already taken.
void advanceLayers(EntityTree& tree, std::vector<Layer*> layers, double units);

glm::dmat4 worldMatrixIn(EntityTree& tree, std::optional<EntityId> entity);

} // namespace playset
