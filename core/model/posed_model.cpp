#include "core/model/posed_model.h"

namespace playset {
namespace {

/// How far along the ray it meets the triangle, from either side.
std::optional<float> intersect(const Ray& ray, const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
    const glm::dvec3 direction = ray.direction;
    const glm::dvec3 across = glm::cross(direction, c - a);
    const double determinant = glm::dot(b - a, across);
    if (determinant == 0)
        return std::nullopt;
    const glm::dvec3 offset = glm::dvec3(ray.origin) - a;
    const glm::dvec3 lifted = glm::cross(offset, b - a);
    const double u = glm::dot(offset, across) / determinant;
    const double v = glm::dot(direction, lifted) / determinant;
    const double distance = glm::dot(c - a, lifted) / determinant;
    if (u < 0 || v < 0 || u + v > 1 || !(distance >= 0))
        return std::nullopt;
    return static_cast<float>(distance);
}

} // namespace

PosedModel::PosedModel(std::shared_ptr<const Model> source, const Pose& pose, const glm::mat4& where)
    : model(std::move(source)), matrices(computeMatrices(*model, pose)), weights(pose.weights), placement(where) {}

std::vector<std::size_t> PosedModel::meshNodes() const {
    std::vector<std::size_t> nodes;
    for (std::size_t i = 0; i < model->nodes.size(); ++i)
        if (model->nodes[i].mesh && !hiddenNodes.contains(i))
            nodes.push_back(i);
    return nodes;
}

const Mesh& PosedModel::meshOf(std::size_t node) const {
    static const Mesh none;
    const auto& mesh = model->nodes[node].mesh;
    return mesh ? model->meshes[*mesh] : none;
}

const Skin* PosedModel::skinOf(std::size_t node, const Primitive& primitive) const {
    const auto& skin = model->nodes[node].skin;
    return skin && !primitive.influenceSets.empty() ? &model->skins[*skin] : nullptr;
}

std::vector<glm::vec3> PosedModel::vertices(std::size_t node, const Primitive& primitive) const {
    std::vector<glm::vec3> positions = primitive.positions;
    for (std::size_t target = 0; target < primitive.morphTargets.size(); ++target) {
        const float weight = weights[model->nodes[node].firstWeight + target];
        const auto& offsets = primitive.morphTargets[target].positions;
        for (std::size_t i = 0; i < offsets.size() && weight != 0; ++i)
            positions[i] += offsets[i] * weight;
    }
    const Skin* skin = skinOf(node, primitive);
    if (skin == nullptr) {
        const glm::mat4 world = worldMatrix(node);
        for (glm::vec3& position : positions)
            position = world * glm::vec4(position, 1);
        return positions;
    }
    std::vector<glm::mat4> joints;
    computeSkinningMatrices(*skin, matrices, joints);
    for (std::size_t i = 0; i < positions.size(); ++i) {
        glm::vec4 skinned(0);
        for (const auto& set : primitive.influenceSets)
            for (int k = 0; k < 4; ++k)
                if (const float weight = set[i].weights[k]; weight != 0)
                    skinned += joints[set[i].joints[static_cast<std::size_t>(k)]] * glm::vec4(positions[i], 1) * weight;
        positions[i] = placement * glm::vec4(glm::vec3(skinned), 1);
    }
    return positions;
}

Bounds PosedModel::meshBounds(std::size_t node) const {
    Bounds bounds;
    for (const Primitive& primitive : meshOf(node).primitives)
        for (const glm::vec3& position : vertices(node, primitive))
            bounds.include(position);
    return bounds;
}

Bounds PosedModel::meshBounds() const {
    Bounds bounds;
    for (const std::size_t node : meshNodes())
        bounds.include(meshBounds(node));
    return bounds;
}

Bounds PosedModel::visibleBounds() const {
    Bounds bounds = meshBounds();
    if (bounds.empty())
        for (std::size_t node = 0; node < matrices.size(); ++node)
            bounds.include(worldPosition(node));
    return bounds;
}

std::optional<PosedModel::Hit> PosedModel::pick(const Ray& ray) const {
    std::optional<Hit> nearest;
    for (const std::size_t node : meshNodes()) {
        for (const Primitive& primitive : meshOf(node).primitives) {
            if (primitive.topology != Topology::Triangles)
                continue;
            const auto points = vertices(node, primitive);
            const auto& corners = primitive.indices;
            for (std::size_t i = 0; i + 2 < corners.size(); i += 3) {
                const auto distance =
                    intersect(ray, points[corners[i]], points[corners[i + 1]], points[corners[i + 2]]);
                if (distance && (!nearest || *distance < nearest->distance))
                    nearest = Hit{node, *distance};
            }
        }
    }
    return nearest;
}

void computeSkinningMatrices(const Skin& skin, const NodeMatrices& matrices, std::vector<glm::mat4>& result) {
    result.resize(skin.joints.size());
    for (std::size_t i = 0; i < skin.joints.size(); ++i)
        result[i] = matrices[skin.joints[i]] * skin.inverseBindMatrices[i];
}

} // namespace playset
