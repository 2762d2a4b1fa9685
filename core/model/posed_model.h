#pragma once

#include "core/model/pose.h"

#include <set>

namespace playset {

struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0, 0, -1};
};

/// A model in one pose at one place: what is drawn, framed and picked.
struct PosedModel {
    std::shared_ptr<const Model> model;
    NodeMatrices matrices;
    std::vector<float> weights;
    glm::mat4 placement{1};
    /// Nodes whose meshes are left out.
    std::set<std::size_t> hiddenNodes;

    PosedModel(std::shared_ptr<const Model> source, const Pose& pose, const glm::mat4& where = glm::mat4(1));

    [[nodiscard]] glm::mat4 worldMatrix(std::size_t node) const { return placement * matrices[node]; }
    [[nodiscard]] glm::vec3 worldPosition(std::size_t node) const { return placement * matrices[node][3]; }
    /// The nodes that show a mesh.
    [[nodiscard]] std::vector<std::size_t> meshNodes() const;
    [[nodiscard]] const Mesh& meshOf(std::size_t node) const;
    /// The skin that deforms that primitive of the node, if any.
    [[nodiscard]] const Skin* skinOf(std::size_t node, const Primitive& primitive) const;

    /// World positions after morphing and skinning.
    [[nodiscard]] std::vector<glm::vec3> vertices(std::size_t node, const Primitive& primitive) const;
    [[nodiscard]] Bounds meshBounds(std::size_t node) const;
    /// Of every vertex; empty without meshes.
    [[nodiscard]] Bounds meshBounds() const;
    /// Of the meshes, or else of the nodes, so that there is always something to frame.
    [[nodiscard]] Bounds visibleBounds() const;

    struct Hit {
        std::size_t node = 0;
        float distance = 0;
    };
    /// The nearest triangle along the ray.
    [[nodiscard]] std::optional<Hit> pick(const Ray& ray) const;
};

/// For each joint of the skin, the matrix from bind space to the space of `matrices`.
void computeSkinningMatrices(const Skin& skin, const NodeMatrices& matrices, std::vector<glm::mat4>& result);

} // namespace playset
