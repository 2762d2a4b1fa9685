#pragma once

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/base/transform.h"
#include "core/model/clip.h"
#include "core/model/mesh.h"

namespace playset {

struct Node {
    std::string name;
    std::optional<std::size_t> parent;
    std::optional<std::size_t> mesh;
    std::optional<std::size_t> skin;
    /// Where this node's morph weights lie in a pose.
    std::size_t firstWeight = 0;
    std::size_t weightCount = 0;
    bool isJoint = false;
    /// Whether some vertex is weighted to it. Control and IK bones are joints that are not.
    bool deforms = false;
};

struct Skin {
    std::vector<std::size_t> joints;
    std::vector<glm::mat4> inverseBindMatrices;
};

/// A parent-space transform per node, and the morph weights of all nodes in one list.
struct Pose {
    std::vector<Transform> locals;
    std::vector<float> weights;
};

/// Everything read from a model file. Nodes keep the file's order, and every index is in range.
struct Model {
    std::vector<Node> nodes;
    /// Every node, each after its parent.
    std::vector<std::size_t> parentsFirst;
    Pose rest;
    std::vector<Mesh> meshes;
    std::vector<Skin> skins;
    std::vector<Material> materials;
    std::vector<Image> images;
    std::vector<Clip> clips;
    /// The buffers and textures that were read from beside the model's own file.
    std::vector<Path> companionFiles;

    [[nodiscard]] Names clipNames() const;
    [[nodiscard]] Names nodeNames() const;
    /// Names need not be unique, so there may be several.
    [[nodiscard]] std::vector<std::size_t> clipsNamed(std::string_view name) const;
    /// The one clip with that name; otherwise the problem, with the names that would do.
    [[nodiscard]] tl::expected<std::size_t, Problem> findClip(std::string_view name) const;

    /// The names from the top down, joined by slashes.
    [[nodiscard]] std::string nodePath(std::size_t node) const;
    /// The one node with that name, or whose path ends so. A joint wins over plain nodes.
    [[nodiscard]] tl::expected<std::size_t, Problem> findBone(std::string_view reference) const;
    /// The shortest end of the node's path that `findBone` resolves to it.
    [[nodiscard]] std::string boneReference(std::size_t node) const;
    /// For each node, whether some clip has a track for it.
    [[nodiscard]] std::vector<bool> animatedNodes() const;
};

} // namespace playset
