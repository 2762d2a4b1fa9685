#include "tests/support/rigs.h"

#include "tests/support/checks.h"

namespace playset::test {

SharedTrack makeTrack(std::size_t node, Property property, std::vector<float> times, std::vector<float> values,
                      Interpolation interpolation) {
    const std::size_t width = values.size() / times.size();
    return std::make_shared<const Track>(Track{node, property, interpolation, width,
                                               std::make_shared<const std::vector<float>>(std::move(times)),
                                               std::move(values)});
}

SharedTrack yawTrack(std::size_t node, const std::vector<double>& degrees) {
    std::vector<float> times;
    std::vector<float> values;
    for (const double angle : degrees) {
        times.push_back(static_cast<float>(times.size()) / static_cast<float>(degrees.size() - 1));
        const auto half = static_cast<float>(glm::radians(angle) / 2);
        values.insert(values.end(), {0, std::sin(half), 0, std::cos(half)});
    }
    return makeTrack(node, Property::Rotation, times, values);
}

std::size_t appendNode(Model& model, Node node, const Transform& rest) {
    model.parentsFirst.push_back(model.nodes.size());
    model.nodes.push_back(std::move(node));
    model.rest.locals.push_back(rest);
    return model.parentsFirst.back();
}

Model walkerModel() {
    Model model;
    appendNode(model, {.name = "Armature"});
    appendNode(model, {.name = "Hips", .parent = Armature, .isJoint = true}, {{0, 1, 0}});
    appendNode(model, {.name = "Head", .parent = Hips, .isJoint = true});
    appendNode(model, {.name = "Hat", .parent = Head});
    constexpr Property moves = Property::Translation;
    model.clips = {
        {"Walk", 60, {makeTrack(Hips, moves, {0, 0.5F, 1}, {0, 1, 0, 0, 1.2F, 1, 0, 1, 2})}},
        {"Run", 60, {makeTrack(Hips, moves, {0, 0.5F}, {0, 1, 0, 0, 1, 3})}},
        {"Curve", 60, {makeTrack(Hips, moves, {0, 1}, {0, 1, 0, 0, 1, 1}), yawTrack(Hips, {0, 90, 180, 270})}},
        {"Nod", 60, {makeTrack(Head, moves, {0, 2}, {0, 0, 0, 12, 0, 0})}},
        {"Held", 60, {makeTrack(Head, moves, {0}, {5, 0, 0})}},
    };
    return model;
}

std::shared_ptr<const Model> walker() {
    static const auto model = std::make_shared<const Model>(walkerModel());
    return model;
}

Verdict<PreparedSet> judgeSet(const std::string& definition, const std::shared_ptr<const Model>& model) {
    Verdict<PreparedSet> verdict;
    verdict.value = prepareSet(readAnimSet(jsonOf(definition)), model, Reporter(verdict.diagnostics, {}));
    return verdict;
}

std::shared_ptr<const PreparedSet> setOf(const std::string& clips, const std::string& rootMotion,
                                         const std::shared_ptr<const Model>& model) {
    const auto verdict = judgeSet("{'model': 'm', 'clips': [" + clips + "], 'rootMotion': " + rootMotion + "}", model);
    if (!verdict.diagnostics.empty())
        throw std::invalid_argument(describe(verdict.diagnostics.front()));
    return verdict.value;
}

std::string takeEventNames(SetPlayer& player) {
    std::string names;
    while (const auto event = player.events().pop())
        names += (names.empty() ? "" : " ") + event->name;
    return names;
}

} // namespace playset::test
