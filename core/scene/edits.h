#pragma once

#include "core/base/indices.h"
#include "core/scene/prepared_scene.h"

/// Each takes a scene and gives the next. An `Indices&` is the selection, which then holds what the edit made.
namespace playset {

/// From an entity's old name, or path through prefabs, to its new one.
using EntityRenames = std::map<std::string, std::string>;

/// What becomes of a path: "squad/leader" follows a renaming of "squad".
std::string renamedPath(const std::string& path, const EntityRenames& renames);
/// Parents and targets follow. The entities' own names are left.
Scene withReferencesRenamed(Scene scene, const EntityRenames& renames);

std::string freeEntityName(const Scene& scene, const std::string& wanted);
/// For each entity, the one above it: its parent, or the prefab that holds its parent.
std::vector<std::optional<std::size_t>> authoredParents(const Scene& scene);
Indices withDescendants(const Scene& scene, const Indices& entities);
/// Leaves out those that move with another of them.
Indices topmostOf(const Scene& scene, const Indices& entities);

/// Those whose target is one of the entities, or lies in one.
Indices actionsOn(const Scene& scene, const Indices& entities);

/// Appends it under a name that is free.
Scene addEntity(Scene scene, Entity entity, Indices& added);
/// With their descendants, and the actions on any of them.
Scene removeEntities(Scene scene, const Indices& entities);
Scene duplicateEntities(Scene scene, Indices& entities);

/// Where entities stand before anything plays. `prepared`, if any, knows those inside prefabs.
class AuthoredLayout {
public:
    AuthoredLayout(const Scene& scene, const PreparedScene* prepared);

    /// The identity for none, or for an unknown name.
    [[nodiscard]] glm::dmat4 worldMatrix(const std::optional<std::string>& name) const;
    /// Gives the entity a new parent, and the transform that keeps it where it is in the world.
    void rehang(Entity& entity, const std::optional<std::string>& parent, const glm::dmat4& parentMatrix) const;

private:
    struct Link {
        std::optional<std::string> parent;
        glm::dmat4 local;
    };
    std::map<std::string, Link> links_;
};

/// They stay where they are in the world. One that would become its own ancestor is left.
Scene reparent(Scene scene, const Indices& entities, const std::optional<std::string>& parent,
               const AuthoredLayout& layout);

/// A gizmo's drag, in the world: scale and rotation are about the pivot.
struct Manipulation {
    glm::dvec3 pivot{0};
    glm::dvec3 translation{0};
    glm::dquat rotation{1, 0, 0, 0};
    /// Along `scaleAxes`. Each entity takes it on its own nearest axes, since a transform cannot shear.
    glm::dvec3 scale{1};
    glm::dquat scaleAxes{1, 0, 0, 0};
};

/// The same transform if its parent is scaled flat.
Placement manipulated(Placement local, const glm::dmat4& parent, const Manipulation& change);
/// Keeps what their transforms, and the sets for them, do to the stage.
Scene makeTwoDimensional(Scene scene, const Indices& entities);
Scene manipulate(Scene scene, const Indices& entities, const Manipulation& change, const AuthoredLayout& layout);

Scene addAction(Scene scene, Action action, Indices& added);
/// Together, stopping where the earliest meets 0. One that waits changes its delay, unless its source moves too.
Scene moveActions(Scene scene, const Indices& actions, double seconds);
Scene removeActions(Scene scene, const Indices& actions);
/// Appends copies, with ids of their own, so that the earliest starts at `seconds`.
Scene pasteActions(Scene scene, const std::vector<Action>& actions, double seconds, Indices& added);
/// Drops the fields that the new kind does not have.
void changeKind(Action& action, ActionKind kind, const std::string& aliasIfNone);

} // namespace playset
