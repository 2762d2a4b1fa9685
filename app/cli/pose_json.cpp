#include "app/cli/pose_json.h"

#include "core/base/codec.h"

namespace playset::cli {

Json nodesJson(const Model& model, const Pose& pose, const glm::dmat4& placement) {
    const NodeMatrices matrices = computeMatrices(model, pose);
    Json::Array nodes;
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        const glm::mat4 world = placement * glm::dmat4(matrices[i]);
        Json::Array numbers;
        for (int element = 0; element < 16; ++element)
            numbers.emplace_back(world[element / 4][element % 4]);
        const Node& node = model.nodes[i];
        Json::Object fields{{"name", node.name},
                            {"index", i},
                            {"translation", toJson(pose.locals[i].translation)},
                            {"rotation", toJson(normalised(pose.locals[i].rotation))},
                            {"scale", toJson(pose.locals[i].scale)},
                            {"world", std::move(numbers)}};
        if (node.weightCount > 0) {
            const auto weights = std::span(pose.weights).subspan(node.firstWeight, node.weightCount);
            fields.emplace_back("weights", Json::Array(weights.begin(), weights.end()));
        }
        nodes.emplace_back(std::move(fields));
    }
    return nodes;
}

} // namespace playset::cli
