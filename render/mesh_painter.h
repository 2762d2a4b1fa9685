#pragma once

#include "render/draw_list.h"
#include "render/lighting.h"

namespace playset {

/// Draws items, each with a shader that holds only what it needs. Depth, blending and culling are the caller's.
class MeshPainter {
public:
    /// Must come before drawing any of the list's items.
    void load(const DrawList& list);

    void drawShaded(const DrawItem& item, const glm::mat4& toClip, const Lighting& lighting);
    /// In white. A blended material counts only where its alpha is at least `blendCutoff`.
    void drawSilhouette(const DrawItem& item, const glm::mat4& toClip, float blendCutoff);
    /// The darkness that it casts on the ground, as shadow_caster.frag describes.
    void drawShadow(const DrawItem& item, const glm::mat4& toClip);
    /// In one tint, lit from the eye, whose backward direction is `toEye`. It covers what the silhouette does.
    void drawGhost(const DrawItem& item, const glm::mat4& toClip, float blendCutoff, const Colour& tint,
                   const glm::vec3& toEye);

private:
    enum class Purpose : std::uint8_t { Shaded, Silhouette, Shadow, Ghost };

    struct Variant {
        Purpose purpose = Purpose::Shaded;
        std::size_t influenceSets = 0;
        bool morphs = false;
        bool morphsNormals = false;
        bool lit = false;
        bool normals = false;
        bool colours = false;
        AlphaMode alphaMode = AlphaMode::Opaque;
        std::array<bool, textureSlotCount> maps{};
        std::optional<std::size_t> lampCount;

        auto operator<=>(const Variant&) const = default;
        [[nodiscard]] std::string defines() const;
    };

    static Variant variantFor(const DrawItem& item, Purpose purpose);
    /// Puts the variant's program to use, with the item's pose and material.
    gl::Program& prepare(const DrawItem& item, const Variant& variant, const glm::mat4& toClip);
    /// The same for a purpose that cannot blend, and so cuts a blended material off.
    gl::Program& prepareCutOff(const DrawItem& item, Purpose purpose, const glm::mat4& toClip, float blendCutoff);

    std::map<Variant, gl::Program> programs_;
    gl::Table poseRows_;
};

} // namespace playset
