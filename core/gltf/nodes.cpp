#include "core/gltf/sections.h"

#include <glm/gtc/type_ptr.hpp>

#include <set>

namespace playset::gltf {
namespace {

Transform readTransform(const Entry& entry) {
    if (const Json* matrix = entry.find("matrix")) {
        if (matrix->array() == nullptr || matrix->array()->size() != 16)
            entry.reject("matrix", Core::tr("a list of %1 numbers that each fit 32 bits").arg(16));
        else if (const std::vector<float> numbers = entry.numbers("matrix"); !numbers.empty())
            return narrow(decompose(glm::make_mat4(numbers.data())));
    }
    Transform transform;
    transform.translation = entry.get<glm::vec3>("translation").value_or(transform.translation);
    const glm::quat rotation = entry.get<glm::quat>("rotation").value_or(transform.rotation);
    if (rotation == glm::quat(0, 0, 0, 0))
        entry.reporter()
            .at("rotation")
            .error(Code::OutOfRange, Core::tr("A rotation cannot be all zeros. None is [0, 0, 0, 1]."));
    transform.rotation = normalised(rotation);
    transform.scale = entry.get<glm::vec3>("scale").value_or(transform.scale);
    return transform;
}

Skin readSkin(const Entry& entry, Accessors& accessors, std::size_t nodeCount) {
    Skin skin;
    skin.joints = entry.indices("joints", nodeCount);
    // Stand-ins for the joints just reported, so that meshes are not blamed for a short skin too.
    if (const Json* listed = entry.find("joints"); listed != nullptr && listed->array() != nullptr && nodeCount > 0)
        skin.joints.resize(listed->array()->size());
    skin.inverseBindMatrices.assign(skin.joints.size(), glm::mat4(1));
    constexpr const char* key = "inverseBindMatrices";
    const auto accessor = entry.find(key) != nullptr ? accessors.indexIn(entry, key) : std::nullopt;
    const auto numbers = accessor ? accessors.numbers(*accessor) : std::nullopt;
    if (!numbers || !checkShape(*numbers, 16, entry, key) || !checkFinite(*numbers, entry, key))
        return skin;
    if (numbers->count() < skin.joints.size())
        entry.damaged(key, Core::tr("The skin has %1 joints, but only %n inverse bind matrices.",
                                    "The skin has %1 joints, but only 1 inverse bind matrix.", numbers->count())
                               .arg(skin.joints.size()));
    for (std::size_t i = 0; i < std::min(numbers->count(), skin.joints.size()); ++i)
        skin.inverseBindMatrices[i] = glm::make_mat4(&numbers->values[16 * i]);
    return skin;
}

void linkHierarchy(const std::vector<Entry>& entries, Model& model) {
    std::vector<std::vector<std::size_t>> children(entries.size());
    for (std::size_t parent = 0; parent < entries.size(); ++parent) {
        for (const std::size_t child : entries[parent].indices("children", entries.size())) {
            if (model.nodes[child].parent) {
                entries[parent].damaged("children", Core::tr("Node %1 has more than one parent.").arg(child));
                continue;
            }
            model.nodes[child].parent = parent;
            children[parent].push_back(child);
        }
    }
    std::vector<std::size_t> pending;
    for (std::size_t node = entries.size(); node-- > 0;)
        if (!model.nodes[node].parent)
            pending.push_back(node);
    std::vector<bool> reached(entries.size());
    while (!pending.empty()) {
        const std::size_t node = pending.back();
        pending.pop_back();
        reached[node] = true;
        model.parentsFirst.push_back(node);
        pending.insert(pending.end(), children[node].rbegin(), children[node].rend());
    }
    // What no root reaches hangs from a cycle. Climbing from there meets a node for the second time.
    for (std::size_t start = 0; start < entries.size(); ++start) {
        std::vector<std::size_t> climbed;
        std::size_t node = start;
        for (; !reached[node]; node = model.nodes[node].parent.value_or(node)) {
            reached[node] = true;
            climbed.push_back(node);
        }
        if (std::ranges::find(climbed, node) != climbed.end())
            entries[climbed.back()].reporter().error(
                Code::Cycle, Core::tr("Node %1, “%2”, is its own ancestor: the nodes' children form a cycle.")
                                 .arg(climbed.back(), model.nodes[climbed.back()].name));
    }
}

void readWeights(const Entry& entry, Node& node, std::size_t mesh, Accessors& accessors, Model& model) {
    const std::vector<float>& defaults = model.meshes[mesh].restWeights;
    if (!accessors.storage().reserve(4.0 * static_cast<double>(defaults.size()), entry.reporter()))
        return;
    std::vector<float> weights = entry.find("weights") != nullptr ? entry.numbers("weights") : defaults;
    weights.resize(defaults.size());
    node.firstWeight = model.rest.weights.size();
    node.weightCount = weights.size();
    model.rest.weights.insert(model.rest.weights.end(), weights.begin(), weights.end());
}

/// Which entries of its skin a mesh weights.
std::set<std::size_t> weightedJoints(const Mesh& mesh) {
    std::vector<bool> isWeighted(std::size_t{1} << 16);
    std::set<std::size_t> joints;
    for (const Primitive& primitive : mesh.primitives)
        for (const auto& set : primitive.influenceSets)
            for (const Influences& four : set)
                for (std::size_t i = 0; i < 4; ++i)
                    if (four.weights[static_cast<int>(i)] > 0 && !isWeighted[four.joints[i]]) {
                        isWeighted[four.joints[i]] = true;
                        joints.insert(four.joints[i]);
                    }
    return joints;
}

void markJoints(const std::vector<Entry>& entries, Model& model) {
    for (const Skin& skin : model.skins)
        for (const std::size_t joint : skin.joints)
            model.nodes[joint].isJoint = true;
    std::set<std::pair<std::size_t, std::size_t>> checked;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Node& node = model.nodes[i];
        if (!node.mesh || !node.skin)
            continue;
        const std::size_t mesh = *node.mesh;
        const std::size_t skin = *node.skin;
        if (!checked.emplace(mesh, skin).second)
            continue;
        const std::vector<std::size_t>& joints = model.skins[skin].joints;
        for (const std::size_t joint : weightedJoints(model.meshes[mesh])) {
            if (joint >= joints.size()) {
                entries[i].damaged(
                    "skin",
                    Core::tr("The mesh is weighted to joint %1, but the skin has only %2.").arg(joint, joints.size()));
                break;
            }
            model.nodes[joints[joint]].deforms = true;
        }
    }
}

/// Only the default scene is shown. The other nodes stay, so that indices remain the file's.
void hideOtherScenes(const Entry& root, Model& model) {
    const std::vector<Entry> scenes = root.list("scenes");
    const std::size_t chosen = root.index("scene", scenes.size()).value_or(0);
    if (scenes.empty())
        return;
    std::vector<bool> shown(model.nodes.size());
    for (const std::size_t node : scenes[chosen].indices("nodes", model.nodes.size()))
        shown[node] = true;
    for (const std::size_t node : model.parentsFirst) {
        const auto parent = model.nodes[node].parent;
        shown[node] = shown[node] || (parent && shown[*parent]);
        if (!shown[node])
            model.nodes[node].mesh.reset();
    }
}

} // namespace

void readNodes(const Entry& root, Accessors& accessors, Model& model) {
    const std::vector<Entry> entries = root.list("nodes");
    for (const Entry& skin : root.list("skins"))
        model.skins.push_back(readSkin(skin, accessors, entries.size()));
    for (const Entry& entry : entries) {
        Node node;
        node.name = entry.get<std::string>("name").value_or("");
        node.mesh = entry.index("mesh", model.meshes.size());
        node.skin = entry.index("skin", model.skins.size());
        if (const auto mesh = node.mesh)
            readWeights(entry, node, *mesh, accessors, model);
        model.nodes.push_back(std::move(node));
        model.rest.locals.push_back(readTransform(entry));
    }
    linkHierarchy(entries, model);
    markJoints(entries, model);
    hideOtherScenes(root, model);
}

} // namespace playset::gltf
