#include "render/draw_list.h"

#include <glm/ext/matrix_transform.hpp>

namespace playset {
namespace {

struct PosedSkin {
    int firstRow = 0;
    std::vector<glm::mat4> joints;
};

bool mirrors(const glm::mat4& matrix) {
    return glm::determinant(glm::dmat3(matrix)) < 0;
}

/// The box around `box` once morphs have added `morphReach` to it and `matrix` has moved it.
Bounds posedBounds(const Bounds& box, const Bounds& morphReach, const glm::mat4& matrix) {
    const Bounds morphed{box.min + morphReach.min, box.max + morphReach.max};
    const glm::vec3 size = morphed.max - morphed.min;
    const glm::vec3 centre = matrix * glm::vec4(morphed.centre(), 1);
    const glm::vec3 half =
        (glm::abs(matrix[0]) * size.x + glm::abs(matrix[1]) * size.y + glm::abs(matrix[2]) * size.z) / 2.F;
    return {centre - half, centre + half};
}

/// Turns one posed model into items, adding to the frame's rows as it goes.
class ItemMaker {
public:
    ItemMaker(const PosedModel& posed, const Viewpoint& viewpoint, std::vector<glm::vec4>& rows)
        : posed_(posed), toDrawSpace_(glm::translate(glm::dmat4(1), -viewpoint.eye) * glm::dmat4(posed.placement)),
          rows_(rows) {}

    DrawItem make(std::size_t node, const Primitive& primitive, const GpuPrimitive& gpu) {
        DrawItem item{&primitive, &gpu};
        const Bounds morphReach = addMorphs(item, posed_.model->nodes[node].firstWeight);
        if (const Skin* skin = posed_.skinOf(node, primitive)) {
            placeBySkin(item, pose(*skin), morphReach);
        } else {
            item.matrix = toDrawSpace_ * glm::dmat4(posed_.matrices[node]);
            item.bounds = posedBounds(gpu.bounds, morphReach, item.matrix);
            item.mirroring = mirrors(item.matrix) ? Mirroring::All : Mirroring::None;
        }
        return item;
    }

private:
    /// Returns a box around every offset that the morphs can add up to.
    Bounds addMorphs(DrawItem& item, std::size_t firstWeight) {
        Bounds sum{glm::vec3(0), glm::vec3(0)};
        item.firstMorphRow = static_cast<int>(rows_.size());
        for (std::size_t target = 0; target < item.gpu->morphReaches.size(); ++target) {
            const float weight = posed_.weights[firstWeight + target];
            if (weight == 0)
                continue;
            rows_.emplace_back(target, weight, 0, 0);
            ++item.morphCount;
            const Bounds& reach = item.gpu->morphReaches[target];
            sum.min += glm::min(reach.min * weight, reach.max * weight);
            sum.max += glm::max(reach.min * weight, reach.max * weight);
        }
        return sum;
    }

    const PosedSkin& pose(const Skin& skin) {
        const auto [entry, isNew] = skins_.try_emplace(&skin, PosedSkin{static_cast<int>(rows_.size())});
        for (std::size_t i = 0; isNew && i < skin.joints.size(); ++i) {
            const glm::mat4 matrix =
                toDrawSpace_ * glm::dmat4(posed_.matrices[skin.joints[i]]) * glm::dmat4(skin.inverseBindMatrices[i]);
            entry->second.joints.push_back(matrix);
            const glm::mat4 byRows = glm::transpose(matrix);
            rows_.insert(rows_.end(), {byRows[0], byRows[1], byRows[2]});
        }
        return entry->second;
    }

    /// A vertex is a mean of where its joints would each put it, so their boxes together hold it.
    static void placeBySkin(DrawItem& item, const PosedSkin& skin, const Bounds& morphReach) {
        item.skinned = true;
        item.firstJointRow = skin.firstRow;
        std::size_t mirrored = 0;
        for (const auto& [joint, bounds] : item.gpu->jointReaches) {
            item.bounds.include(posedBounds(bounds, morphReach, skin.joints[joint]));
            mirrored += mirrors(skin.joints[joint]) ? 1 : 0;
        }
        if (mirrored > 0)
            item.mirroring = mirrored == item.gpu->jointReaches.size() ? Mirroring::All : Mirroring::Mixed;
    }

    const PosedModel& posed_;
    glm::dmat4 toDrawSpace_;
    std::vector<glm::vec4>& rows_;
    std::map<const Skin*, PosedSkin> skins_;
};

} // namespace

DrawList::DrawList(const Frame& frame, const Viewpoint& viewpoint, ModelCache& cache) {
    for (const auto& [posed, outlinedNodes, ghost] : frame.models) {
        const Model& model = *posed.model;
        const GpuModel& gpu = cache.find(posed.model);
        ItemMaker maker(posed, viewpoint, rows);
        std::vector<DrawItem>& items = ghost ? ghosts.emplace_back(Ghost{*ghost}).items : models.emplace_back();
        for (const std::size_t node : posed.meshNodes()) {
            const std::optional<std::size_t> mesh = model.nodes[node].mesh;
            for (std::size_t i = 0; mesh && i < gpu.meshes[*mesh].size(); ++i) {
                const Primitive& primitive = model.meshes[*mesh].primitives[i];
                DrawItem item = maker.make(node, primitive, gpu.meshes[*mesh][i]);
                if (primitive.indices.empty() || !std::isfinite(item.bounds.radius()))
                    continue;
                item.material = &gpu.materials[primitive.material.value_or(model.materials.size())];
                item.inView = viewpoint.maySee(item.bounds);
                item.outlined = outlinedNodes.contains(node);
                items.push_back(item);
            }
        }
    }
}

} // namespace playset
