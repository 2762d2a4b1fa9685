#pragma once

#include "core/scene/world_entity.h"

namespace playset {

/// From a clip's name for an object, or for one of its parts, to the entity that it moves.
using PartBindings = std::map<std::string, EntityId, std::less<>>;

/// Finds what a rig clip's names mean around one character. A name that nothing answers to gives nothing.
class LayerLookup {
public:
    LayerLookup(EntityTree& tree, EntityId character, const PartBindings& parts)
        : tree_(tree), character_(character), parts_(parts) {}

    /// A bound name, or "object/part" for the nearest entity of that name beneath what is bound.
    [[nodiscard]] std::optional<EntityId> findPart(std::string_view path) const;

    struct Bone {
        EntityId entity = 0;
        std::size_t node = 0;
    };
    /// "object/bone", longest object first; last, the whole name in the character.
    [[nodiscard]] std::optional<Bone> findBone(std::string_view path) const;

    /// The entity and all beneath it, nearest first. What layers have put up is left out.
    [[nodiscard]] std::vector<EntityId> family(EntityId top) const;

private:
    [[nodiscard]] std::optional<EntityId> findBound(std::string_view name) const;
    [[nodiscard]] std::optional<EntityId> findChild(EntityId parent, std::string_view name) const;
    [[nodiscard]] std::optional<Bone> findBoneIn(EntityId top, std::string_view name) const;

    EntityTree& tree_;
    EntityId character_;
    const PartBindings& parts_;
};

} // namespace playset
