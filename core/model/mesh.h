#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace playset {

/// Still encoded, as PNG, JPEG or WebP: only the renderer decodes.
struct Image {
    std::string name;
    std::string bytes;
};

enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

struct TextureUse {
    std::size_t image = 0;
    std::size_t uvSet = 0;
    glm::mat3 uvTransform{1};
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool nearest = false;
};

enum class TextureSlot : std::uint8_t { BaseColour, MetallicRoughness, Normal, Occlusion, Emissive };
inline constexpr std::size_t textureSlotCount = 5;

enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

/// glTF's metallic-roughness material. Colours are linear. The defaults are the neutral material.
struct Material {
    glm::vec4 baseColour{0.6F, 0.6F, 0.6F, 1};
    glm::vec3 emissive{0};
    float metallic = 0;
    float roughness = 0.7F;
    float normalScale = 1;
    float occlusionStrength = 1;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
    bool doubleSided = false;
    bool unlit = false;
    std::array<std::optional<TextureUse>, textureSlotCount> textures;
};

/// Offsets per vertex. Either list may be empty.
struct MorphTarget {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
};

/// Four joints of a vertex, as indices into its skin.
struct Influences {
    std::array<std::uint16_t, 4> joints{};
    glm::vec4 weights{0};
};

enum class Topology : std::uint8_t { Points, Lines, Triangles };

/// Every list of vertex data is empty or as long as `positions`, and every index is in range.
struct Primitive {
    Topology topology = Topology::Triangles;
    std::vector<std::uint32_t> indices;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec4> colours;
    std::array<std::vector<glm::vec2>, 2> uvs;
    /// Up to two sets. A vertex's weights add up to 1 over all sets.
    std::vector<std::vector<Influences>> influenceSets;
    std::vector<MorphTarget> morphTargets;
    std::optional<std::size_t> material;
};

struct Mesh {
    std::vector<Primitive> primitives;
    /// One per morph target.
    std::vector<float> restWeights;
    /// Likewise; empty where the file gives none.
    std::vector<std::string> morphNames;
};

} // namespace playset
