#pragma once

#include "core/scene/edits.h"
#include "widgets/viewport/viewport_content.h"

namespace playset {

/// Handles that move, rotate or scale whatever stands at `origin`. It has the same size on screen at any distance.
struct Gizmo {
    enum class Mode : std::uint8_t { Move, Rotate, Scale };

    struct Handle {
        enum class Kind : std::uint8_t { Axis, Plane, Centre };

        Kind kind = Kind::Centre;
        /// The axis, or the plane's normal.
        int axis = 0;

        bool operator==(const Handle&) const = default;
    };

    Mode mode = Mode::Move;
    glm::vec3 origin{0};
    glm::quat orientation{1, 0, 0, 0};

    /// Its centre moves across the view and not over the ground, and an outer ring turns about the line of sight.
    bool followsView = false;
    /// On the 2D stage, where it turns about Z alone. It needs `followsView`.
    bool isFlat = false;

    static constexpr float sizePixels = 84;

    [[nodiscard]] glm::vec3 direction(int axis) const { return glm::mat3_cast(orientation)[axis]; }
    [[nodiscard]] float size(const View& view) const { return sizePixels * view.unitsPerPixel(origin); }

    void draw(Overlay& overlay, const View& view, std::optional<Handle> lit) const;
    [[nodiscard]] std::optional<Handle> handleAt(const Pointer& pointer) const;
};

/// One drag of a handle.
class GizmoDrag {
public:
    GizmoDrag(const Gizmo& gizmo, Gizmo::Handle handle, const Pointer& start);

    /// The whole change since the drag began. Snapping is to steps that suit the zoom, to 15°, and to tenths.
    Manipulation update(const Pointer& pointer, bool snap);
    [[nodiscard]] Gizmo::Handle handle() const { return handle_; }

private:
    [[nodiscard]] glm::dvec3 translation(const Pointer& pointer, bool snap) const;
    double angle(const Pointer& pointer);
    [[nodiscard]] double factor(const Pointer& pointer) const;

    Gizmo gizmo_;
    Gizmo::Handle handle_;
    Pointer start_;
    double angle_ = 0;
};

/// Where the ray meets the plane, if it does so in front and not at a graze.
std::optional<glm::vec3> intersectPlane(const Ray& ray, const glm::vec3& point, const glm::vec3& normal);

} // namespace playset
