#include "render/gpu_model.h"

#include "render/textures.h"

#include <algorithm>

namespace playset {
namespace {

// As in mesh.vert.
constexpr GLuint positionLocation = 0;
constexpr GLuint normalLocation = 1;
constexpr GLuint colourLocation = 2;
constexpr GLuint firstUvLocation = 3;
constexpr GLuint firstInfluenceLocation = 5;

template <class Vector>
void addAttribute(GpuPrimitive& gpu, GLuint location, const std::vector<Vector>& values) {
    if (values.empty())
        return;
    gl::fill(GL_ARRAY_BUFFER, gpu.buffers.emplace_back(), values, GL_STATIC_DRAW);
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, Vector::length(), GL_FLOAT, GL_FALSE, sizeof(Vector), nullptr);
}

void addInfluences(GpuPrimitive& gpu, const Primitive& primitive) {
    std::map<std::size_t, Bounds> reaches;
    GLuint location = firstInfluenceLocation;
    for (const std::vector<Influences>& set : primitive.influenceSets) {
        gl::fill(GL_ARRAY_BUFFER, gpu.buffers.emplace_back(), set, GL_STATIC_DRAW);
        glEnableVertexAttribArray(location);
        glVertexAttribIPointer(location++, 4, GL_UNSIGNED_SHORT, sizeof(Influences), nullptr);
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, 4, GL_FLOAT, GL_FALSE, sizeof(Influences),
                              gl::fieldOffset(offsetof(Influences, weights)));
        for (std::size_t vertex = 0; vertex < set.size(); ++vertex)
            for (int k = 0; k < 4; ++k)
                if (set[vertex].weights[k] != 0)
                    reaches[set[vertex].joints[static_cast<std::size_t>(k)]].include(primitive.positions[vertex]);
    }
    for (const auto& [joint, bounds] : reaches)
        gpu.jointReaches.push_back({joint, bounds});
}

void addMorphs(GpuPrimitive& gpu, const Primitive& primitive) {
    const std::vector<MorphTarget>& targets = primitive.morphTargets;
    if (targets.empty())
        return;
    gpu.morphsNormals = !primitive.normals.empty() &&
                        std::ranges::any_of(targets, [](const MorphTarget& target) { return !target.normals.empty(); });
    const std::size_t stride = gpu.morphsNormals ? 2 : 1;
    std::vector<glm::vec4> rows(targets.size() * primitive.positions.size() * stride, glm::vec4(0));
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const std::size_t first = i * primitive.positions.size() * stride;
        Bounds reach{glm::vec3(0), glm::vec3(0)};
        for (std::size_t vertex = 0; vertex < targets[i].positions.size(); ++vertex) {
            rows[first + (vertex * stride)] = {targets[i].positions[vertex], 0};
            reach.include(targets[i].positions[vertex]);
        }
        for (std::size_t vertex = 0; gpu.morphsNormals && vertex < targets[i].normals.size(); ++vertex)
            rows[first + (vertex * stride) + 1] = {targets[i].normals[vertex], 0};
        gpu.morphReaches.push_back(reach);
    }
    gpu.morphOffsets.emplace().assign(rows, GL_STATIC_DRAW);
}

GpuPrimitive upload(const Primitive& primitive) {
    GpuPrimitive gpu;
    glBindVertexArray(gpu.vertexArray);
    gl::fill(GL_ELEMENT_ARRAY_BUFFER, gpu.buffers.emplace_back(), primitive.indices, GL_STATIC_DRAW);
    addAttribute(gpu, positionLocation, primitive.positions);
    addAttribute(gpu, normalLocation, primitive.normals);
    addAttribute(gpu, colourLocation, primitive.colours);
    addAttribute(gpu, firstUvLocation, primitive.uvs[0]);
    addAttribute(gpu, firstUvLocation + 1, primitive.uvs[1]);
    addInfluences(gpu, primitive);
    addMorphs(gpu, primitive);
    for (const glm::vec3& position : primitive.positions)
        gpu.bounds.include(position);
    return gpu;
}

/// Factors that a texture was meant to scale are usually 1, which alone would give glowing white metal.
void neutralise(Material& material, TextureSlot slot) {
    const Material neutral;
    if (slot == TextureSlot::BaseColour) {
        material.baseColour *= neutral.baseColour;
    } else if (slot == TextureSlot::MetallicRoughness) {
        material.metallic = neutral.metallic;
        material.roughness = neutral.roughness;
    } else if (slot == TextureSlot::Emissive) {
        material.emissive = neutral.emissive;
    }
}

} // namespace

GpuModel::GpuModel(const Model& model) {
    for (const Material& material : model.materials) {
        GpuMaterial& gpu = materials.emplace_back(GpuMaterial{material});
        for (std::size_t slot = 0; slot < textureSlotCount; ++slot) {
            const std::optional<TextureUse>& use = material.textures[slot];
            if (!use)
                continue;
            if (!textures.contains(use->image))
                textures.emplace(use->image, uploadImage(model.images[use->image]));
            if (const auto& texture = textures.at(use->image))
                gpu.maps[slot] = {*use, *texture, makeSampler(*use)};
            else
                neutralise(gpu.values, static_cast<TextureSlot>(slot));
        }
    }
    materials.emplace_back();
    for (const Mesh& mesh : model.meshes) {
        std::vector<GpuPrimitive>& primitives = meshes.emplace_back();
        for (const Primitive& primitive : mesh.primitives)
            primitives.push_back(upload(primitive));
    }
}

const GpuModel& ModelCache::find(const std::shared_ptr<const Model>& model) {
    return models_.try_emplace(model, *model).first->second;
}

void ModelCache::dropUnused() {
    std::erase_if(models_, [](const auto& entry) { return entry.first.expired(); });
}

} // namespace playset
