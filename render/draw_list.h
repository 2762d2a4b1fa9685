#pragma once

#include "render/gpu_model.h"
#include "render/viewpoint.h"

namespace playset {

/// Whether a transform turns triangles inside out. A skin's joints may disagree.
enum class Mirroring : std::uint8_t { None, All, Mixed };

/// One primitive of one node, posed.
struct DrawItem {
    const Primitive* primitive = nullptr;
    const GpuPrimitive* gpu = nullptr;
    const GpuMaterial* material = nullptr;

    bool skinned = false;
    /// To draw space, unless skinned.
    glm::mat4 matrix{1};
    /// Where the skin's joints and the morph targets in use begin, among the list's rows.
    int firstJointRow = 0;
    int firstMorphRow = 0;
    int morphCount = 0;

    /// In draw space. It holds every vertex, with room to spare.
    Bounds bounds;
    Mirroring mirroring = Mirroring::None;
    bool inView = false;
    bool outlined = false;
};

/// A frame's models, worked out once for all the passes. It points into the frame and the cache.
struct DrawList {
    DrawList(const Frame& frame, const Viewpoint& viewpoint, ModelCache& cache);

    struct Ghost {
        Colour tint;
        std::vector<DrawItem> items;
    };

    /// For each of the frame's models that is no ghost.
    std::vector<std::vector<DrawItem>> models;
    std::vector<Ghost> ghosts;
    /// Three for each joint: the top of its matrix. One for each morph target in use: its index and weight.
    std::vector<glm::vec4> rows;
};

} // namespace playset
