#pragma once

#include "core/model/model.h"
#include "render/gl_objects.h"

#include <map>

namespace playset {

struct GpuMaterial {
    struct Map {
        TextureUse use;
        GLuint texture = 0;
        gl::Sampler sampler;
    };

    /// With neutral values where a texture could not be decoded.
    Material values;
    std::array<std::optional<Map>, textureSlotCount> maps;
};

struct GpuPrimitive {
    /// A box in bind space around the vertices that one joint moves.
    struct JointReach {
        std::size_t joint = 0;
        Bounds bounds;
    };

    gl::VertexArray vertexArray;
    std::vector<gl::Buffer> buffers;
    /// For each target and each vertex, a position offset, and then a normal offset if `morphsNormals`.
    std::optional<gl::Table> morphOffsets;
    bool morphsNormals = false;

    // With these, a pose is bounded without visiting its vertices.
    Bounds bounds;
    std::vector<JointReach> jointReaches;
    /// For each target, a box around its offsets.
    std::vector<Bounds> morphReaches;
};

/// What OpenGL holds of a model. It refers to nothing in the model, which may go first.
struct GpuModel {
    explicit GpuModel(const Model& model);

    std::map<std::size_t, std::optional<gl::Texture>> textures;
    /// The model's own, and then the neutral one.
    std::vector<GpuMaterial> materials;
    std::vector<std::vector<GpuPrimitive>> meshes;
};

class ModelCache {
public:
    /// Uploads the model if it is new. The result lasts as long as the model does.
    const GpuModel& find(const std::shared_ptr<const Model>& model);
    void dropUnused();

private:
    std::map<std::weak_ptr<const Model>, GpuModel, std::owner_less<>> models_;
};

} // namespace playset
