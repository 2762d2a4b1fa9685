#include "core/model/model.h"

#include <algorithm>
#include <charconv>

namespace playset {
namespace {

/// Compares name by name from the node upward, since a name may itself hold a slash.
bool pathEndsWith(const Model& model, std::size_t node, std::string_view reference) {
    for (std::optional<std::size_t> current = node; current; current = model.nodes[*current].parent) {
        const std::string& name = model.nodes[*current].name;
        if (!reference.ends_with(name))
            return false;
        reference.remove_suffix(name.size());
        if (reference.empty())
            return true;
        if (!reference.ends_with('/'))
            return false;
        reference.remove_suffix(1);
    }
    // A leading slash anchors the path at the top.
    return reference.empty();
}

/// Rules out nearly every node by a length and two letters, since each track of a clip is looked for among them all.
bool couldEndWith(std::string_view reference, std::string_view name) {
    if (name.size() < reference.size())
        return reference[reference.size() - name.size() - 1] == '/';
    return name.size() == reference.size() && name.back() == reference.back() && name.front() == reference.front();
}

/// "#3" is the last resort for a node that has no name of its own.
std::optional<std::size_t> nodeIndexIn(std::string_view reference) {
    std::size_t index = 0;
    const char* end = reference.data() + reference.size();
    const bool isNumber = reference.size() > 1 && reference.front() == '#' &&
                          std::from_chars(&reference[1], end, index) == std::from_chars_result{end, {}};
    return isNumber ? std::optional(index) : std::nullopt;
}

} // namespace

Names Model::clipNames() const {
    Names names;
    for (const Clip& clip : clips)
        names.push_back(clip.name());
    return names;
}

Names Model::nodeNames() const {
    Names names;
    for (const Node& node : nodes)
        names.push_back(node.name);
    return names;
}

std::vector<std::size_t> Model::clipsNamed(std::string_view name) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < clips.size(); ++i)
        if (clips[i].name() == name)
            found.push_back(i);
    return found;
}

tl::expected<std::size_t, Problem> Model::findClip(std::string_view name) const {
    const auto found = clipsNamed(name);
    if (found.size() == 1)
        return found.front();
    if (found.empty())
        return tl::make_unexpected(Problem{
            Code::UnknownName, Core::tr("The model has no clip “%1”. %2").arg(name, suggestName(name, clipNames()))});
    return tl::make_unexpected(
        Problem{Code::AmbiguousName,
                Core::tr("The model has %1 clips called “%2”. Give them different names and export it again.")
                    .arg(found.size(), name)});
}

std::string Model::nodePath(std::size_t node) const {
    std::vector<const std::string*> names;
    for (std::optional<std::size_t> current = node; current; current = nodes[*current].parent)
        names.push_back(&nodes[*current].name);
    std::string path = *names.back();
    for (std::size_t i = names.size() - 1; i-- > 0;)
        path.append("/").append(*names[i]);
    return path;
}

tl::expected<std::size_t, Problem> Model::findBone(std::string_view reference) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < nodes.size() && !reference.empty(); ++i)
        if (couldEndWith(reference, nodes[i].name) && pathEndsWith(*this, i, reference))
            found.push_back(i);
    if (const auto index = found.empty() ? nodeIndexIn(reference) : std::nullopt; index && *index < nodes.size())
        return *index;
    const auto isJoint = [this](std::size_t node) { return nodes[node].isJoint; };
    if (std::ranges::any_of(found, isJoint))
        std::erase_if(found, std::not_fn(isJoint));
    if (found.size() == 1)
        return found.front();
    if (found.empty())
        return tl::make_unexpected(
            Problem{Code::UnknownName,
                    Core::tr("The model has no bone “%1”. %2").arg(reference, suggestName(reference, nodeNames()))});
    return tl::make_unexpected(
        Problem{Code::AmbiguousName, Core::tr("“%1” matches %2 bones, such as “%3” and “%4”. Give more of the path.")
                                         .arg(reference, found.size(), nodePath(found[0]), nodePath(found[1]))});
}

std::string Model::boneReference(std::size_t node) const {
    if (nodes[node].name.empty())
        return "#" + std::to_string(node);
    std::string reference = nodes[node].name;
    for (auto above = nodes[node].parent; findBone(reference) != node; above = nodes[*above].parent) {
        reference.insert(0, "/");
        if (!above)
            return findBone(reference) == node ? reference : "#" + std::to_string(node);
        reference.insert(0, nodes[*above].name);
    }
    return reference;
}

std::vector<bool> Model::animatedNodes() const {
    std::vector<bool> animated(nodes.size());
    for (const Clip& clip : clips)
        for (const auto& track : clip.tracks())
            animated[track->node] = true;
    return animated;
}

} // namespace playset
