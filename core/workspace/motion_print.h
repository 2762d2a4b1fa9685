#pragma once

#include "core/model/model.h"

#include <span>

namespace playset {

/// Where some nodes are, and how they are turned, at even fractions of a clip. It tells clips and bones apart by what
/// they do, whatever their names and lengths.
class MotionPrint {
public:
    /// `size` is the distance in the model that counts as 1.
    void add(const Model& model, const Clip& clip, std::span<const std::size_t> nodes, float size);
    void addMorphWeights(const Model& model, const Clip& clip);

    /// The root mean square of the differences. Nothing unless both were sampled alike.
    [[nodiscard]] std::optional<double> distanceTo(const MotionPrint& other) const;

    /// The extent of the model's nodes at rest, or 1 if they have none.
    static float sizeOf(const Model& model);

private:
    std::vector<glm::vec3> samples_;
};

} // namespace playset
