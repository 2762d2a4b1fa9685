#include "render/mesh_painter.h"

namespace playset {
namespace {

// Texture units. The material's maps take those before.
constexpr int poseUnit = textureSlotCount;
constexpr int morphUnit = textureSlotCount + 1;

/// What the shaders call the parts of one texture slot.
struct SlotNames {
    const char* define;
    const char* sampler;
    const char* uvTransform;
    const char* uvSet;
};

constexpr std::array<SlotNames, textureSlotCount> slotNames{{
    {"BASE_COLOUR_MAP", "baseColourMap", "uvTransforms[0]", "uvSets[0]"},
    {"METALLIC_ROUGHNESS_MAP", "metallicRoughnessMap", "uvTransforms[1]", "uvSets[1]"},
    {"NORMAL_MAP", "normalMap", "uvTransforms[2]", "uvSets[2]"},
    {"OCCLUSION_MAP", "occlusionMap", "uvTransforms[3]", "uvSets[3]"},
    {"EMISSIVE_MAP", "emissiveMap", "uvTransforms[4]", "uvSets[4]"},
}};

void submit(const DrawItem& item) {
    constexpr std::array<GLenum, 3> modes{GL_POINTS, GL_LINES, GL_TRIANGLES};
    glBindVertexArray(item.gpu->vertexArray);
    glDrawElements(modes[static_cast<std::size_t>(item.primitive->topology)],
                   static_cast<GLsizei>(item.primitive->indices.size()), GL_UNSIGNED_INT, nullptr);
}

void applyPose(gl::Program& program, const DrawItem& item) {
    program.set("poseRows", poseUnit);
    if (item.skinned)
        program.set("firstJointRow", item.firstJointRow);
    else
        program.set("nodeMatrix", item.matrix);
    if (const auto& offsets = item.gpu->morphOffsets) {
        offsets->bind(morphUnit);
        program.set("morphOffsets", morphUnit);
        program.set("firstMorphRow", item.firstMorphRow);
        program.set("morphCount", item.morphCount);
        program.set("vertexCount", static_cast<int>(item.primitive->positions.size()));
    }
}

} // namespace

std::string MeshPainter::Variant::defines() const {
    std::string text;
    const auto define = [&](const char* name, auto value) {
        text += std::string("#define ") + name + ' ' + std::to_string(static_cast<int>(value)) + '\n';
    };
    define("INFLUENCE_SETS", influenceSets);
    define("MORPHS", morphs);
    define("MORPHS_NORMALS", morphsNormals);
    define("LIT", lit);
    define("NORMALS", normals);
    define("COLOURS", colours);
    define("ALPHA_MASK", alphaMode == AlphaMode::Mask);
    define("ALPHA_BLEND", alphaMode == AlphaMode::Blend);
    define("STUDIO", !lampCount);
    define("LAMP_COUNT", lampCount.value_or(0));
    for (std::size_t slot = 0; slot < textureSlotCount; ++slot)
        define(slotNames[slot].define, maps[slot]);
    return text;
}

MeshPainter::Variant MeshPainter::variantFor(const DrawItem& item, Purpose purpose) {
    const Primitive& primitive = *item.primitive;
    const Material& material = item.material->values;
    const bool hasSurface = primitive.topology == Topology::Triangles || !primitive.normals.empty();
    const bool needsColour = purpose == Purpose::Shaded || material.alphaMode != AlphaMode::Opaque;

    Variant variant{purpose};
    variant.influenceSets = item.skinned ? primitive.influenceSets.size() : 0;
    // Even while every weight is 0, so that playback never stops to compile.
    variant.morphs = item.gpu->morphOffsets.has_value();
    variant.morphsNormals = item.gpu->morphsNormals;
    variant.lit = purpose == Purpose::Shaded && hasSurface && !material.unlit;
    variant.normals = (variant.lit || purpose == Purpose::Ghost) && !primitive.normals.empty();
    variant.colours = needsColour && !primitive.colours.empty();
    variant.alphaMode = material.alphaMode;
    for (std::size_t slot = 0; slot < textureSlotCount; ++slot) {
        const bool needed = static_cast<TextureSlot>(slot) == TextureSlot::BaseColour ? needsColour : variant.lit;
        variant.maps[slot] = needed && item.material->maps[slot];
    }
    return variant;
}

gl::Program& MeshPainter::prepare(const DrawItem& item, const Variant& variant, const glm::mat4& toClip) {
    constexpr std::array fragmentFiles{"shaded.frag", "silhouette.frag", "shadow_caster.frag", "ghost.frag"};
    auto found = programs_.find(variant);
    if (found == programs_.end()) {
        const char* fragmentFile = fragmentFiles[static_cast<std::size_t>(variant.purpose)];
        found = programs_.try_emplace(variant, "mesh.vert", fragmentFile, variant.defines()).first;
    }
    gl::Program& program = found->second;
    program.use();
    program.set("toClip", toClip);
    applyPose(program, item);

    program.set("baseColour", item.material->values.baseColour);
    program.set("alphaCutoff", item.material->values.alphaCutoff);
    for (GLuint slot = 0; slot < textureSlotCount; ++slot) {
        const auto& map = item.material->maps[slot];
        if (!map || !variant.maps[slot])
            continue;
        gl::bindTexture(slot, map->texture, map->sampler);
        program.set(slotNames[slot].sampler, static_cast<int>(slot));
        program.set(slotNames[slot].uvTransform, map->use.uvTransform);
        program.set(slotNames[slot].uvSet, static_cast<int>(map->use.uvSet));
    }
    return program;
}

void MeshPainter::load(const DrawList& list) {
    if (list.rows.empty())
        return;
    poseRows_.assign(list.rows, GL_STREAM_DRAW);
    poseRows_.bind(poseUnit);
}

void MeshPainter::drawShaded(const DrawItem& item, const glm::mat4& toClip, const Lighting& lighting) {
    Variant variant = variantFor(item, Purpose::Shaded);
    if (variant.lit)
        variant.lampCount = lighting.lampCount();
    gl::Program& program = prepare(item, variant, toClip);
    if (variant.lit) {
        const Material& material = item.material->values;
        program.set("emissive", material.emissive);
        program.set("metallic", material.metallic);
        program.set("roughness", material.roughness);
        program.set("normalScale", material.normalScale);
        program.set("occlusionStrength", material.occlusionStrength);
        lighting.apply(program);
    }
    submit(item);
}

gl::Program& MeshPainter::prepareCutOff(const DrawItem& item, Purpose purpose, const glm::mat4& toClip,
                                        float blendCutoff) {
    Variant variant = variantFor(item, purpose);
    const bool blends = variant.alphaMode == AlphaMode::Blend;
    if (blends)
        variant.alphaMode = AlphaMode::Mask;
    gl::Program& program = prepare(item, variant, toClip);
    if (blends)
        program.set("alphaCutoff", blendCutoff);
    return program;
}

void MeshPainter::drawSilhouette(const DrawItem& item, const glm::mat4& toClip, float blendCutoff) {
    prepareCutOff(item, Purpose::Silhouette, toClip, blendCutoff);
    submit(item);
}

void MeshPainter::drawGhost(const DrawItem& item, const glm::mat4& toClip, float blendCutoff, const Colour& tint,
                            const glm::vec3& toEye) {
    gl::Program& program = prepareCutOff(item, Purpose::Ghost, toClip, blendCutoff);
    program.set("ghostTint", tint);
    program.set("toEye", toEye);
    submit(item);
}

void MeshPainter::drawShadow(const DrawItem& item, const glm::mat4& toClip) {
    prepare(item, variantFor(item, Purpose::Shadow), toClip);
    submit(item);
}

} // namespace playset
