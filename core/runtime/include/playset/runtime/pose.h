#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

/// Plain values, in glTF's convention: metres, Y up, right-handed.
namespace playset::runtime {

/// Scales, then rotates, then translates.
template <class Real>
struct BasicTransform {
    std::array<Real, 3> translation{0, 0, 0};
    /// A unit quaternion: x, y, z, w.
    std::array<Real, 4> rotation{0, 0, 0, 1};
    std::array<Real, 3> scale{1, 1, 1};

    bool operator==(const BasicTransform&) const = default;
};

/// Of an entity, which may gather root motion for hours.
using Transform = BasicTransform<double>;
using NodeTransform = BasicTransform<float>;

/// Column-major, for column vectors: the translation is in elements 12 to 14.
using Matrix = std::array<float, 16>;

/// What a model holds. Nodes and skins have the indices that they have in its glTF file.
struct ModelInfo {
    struct Node {
        std::string name;
        std::optional<std::size_t> parent;
        std::optional<std::size_t> skin;
        /// Where its morph weights lie in `Pose::morphWeights`.
        std::size_t firstWeight = 0;
        std::size_t weightCount = 0;
    };

    struct Skin {
        /// Nodes.
        std::vector<std::size_t> joints;
    };

    struct Clip {
        std::string name;
        double ticks = 0;
        double ticksPerSecond = 0;
    };

    /// From which a renderer reads the meshes and materials.
    std::filesystem::path file;
    std::vector<Node> nodes;
    std::vector<Skin> skins;
    std::vector<Clip> clips;
};

/// A model at one moment. Keep one and fill it on every frame, so that its memory is used again.
struct Pose {
    /// For each node, relative to its parent.
    std::vector<NodeTransform> locals;
    /// For each node, from its space to the entity's.
    std::vector<Matrix> matrices;
    std::vector<float> morphWeights;
    /// For each skin and each of its joints, from bind space to the entity's space.
    std::vector<std::vector<Matrix>> skinningMatrices;
};

} // namespace playset::runtime
