#include "core/workspace/motion_print.h"

#include "core/model/pose.h"

namespace playset {
namespace {

/// A prime, so that the samples do not all fall on one phase of a repeated stride.
constexpr int intervals = 23;
/// A turn counts as the motion of a point this far out, as a share of the model's size.
constexpr float lever = 0.25F;

template <class Visit>
void forEachSample(const Model& model, const Clip& clip, const Visit& visit) {
    ClipSampler sampler(model, clip);
    for (int i = 0; i <= intervals; ++i)
        visit(sampler.sample(clip.seconds() * i / intervals));
}

glm::vec3 direction(const glm::vec3& axis) {
    const float length = glm::length(axis);
    return length > 0 ? axis / length : axis;
}

} // namespace

void MotionPrint::add(const Model& model, const Clip& clip, std::span<const std::size_t> nodes, float size) {
    NodeMatrices matrices;
    forEachSample(model, clip, [&](const Pose& pose) {
        computeMatrices(model, pose, matrices);
        for (const std::size_t node : nodes) {
            const glm::mat4& matrix = matrices[node];
            samples_.insert(samples_.end(),
                            {glm::vec3(matrix[3]) / size, direction(matrix[0]) * lever, direction(matrix[1]) * lever});
        }
    });
}

void MotionPrint::addMorphWeights(const Model& model, const Clip& clip) {
    forEachSample(model, clip, [&](const Pose& pose) {
        for (const float weight : pose.weights)
            samples_.emplace_back(weight, 0, 0);
    });
}

std::optional<double> MotionPrint::distanceTo(const MotionPrint& other) const {
    if (samples_.empty() || samples_.size() != other.samples_.size())
        return std::nullopt;
    double sum = 0;
    for (std::size_t i = 0; i < samples_.size(); ++i) {
        const glm::vec3 difference = samples_[i] - other.samples_[i];
        sum += glm::dot(difference, difference);
    }
    return std::sqrt(sum / static_cast<double>(samples_.size()));
}

float MotionPrint::sizeOf(const Model& model) {
    Bounds bounds;
    for (const glm::mat4& matrix : computeMatrices(model, model.rest))
        bounds.include(glm::vec3(matrix[3]));
    return !bounds.empty() && bounds.radius() > 0 ? 2 * bounds.radius() : 1;
}

} // namespace playset
