#include "widgets/clip_tab/layer_preview.h"

#include "core/animset/edits.h"
#include "core/workspace/qt_text.h"
#include "widgets/clip_tab/clip_tab.h"

namespace playset {

namespace {

constexpr const char* ownClips = "0";

std::string likeliestAlias(const Names& aliases) {
    for (const char* word : {"run", "walk", "idle", ""})
        for (const std::string& alias : aliases)
            if (qt(alias).contains(word, Qt::CaseInsensitive))
                return alias;
    return {};
}

/// A set that leaves its travel in a bone would carry the character out of sight.
std::shared_ptr<const PreparedSet> inPlace(std::shared_ptr<const PreparedSet> set) {
    const auto root = set && set->rootMode == RootMotionMode::None ? suggestRootBone(*set->model) : std::nullopt;
    if (!root || root->distance == 0)
        return set;
    const auto held =
        std::make_shared<PreparedSet>(PreparedSet{set->model, {}, RootMotionMode::Extract, {root->node, false, false}});
    for (const auto& clip : set->clips) {
        PreparedClip own = *clip;
        own.root = held->makeRootCurve(*clip->clip);
        held->clips.push_back(std::make_shared<const PreparedClip>(std::move(own)));
    }
    return held;
}

} // namespace

std::vector<Choice> LayerPreview::sets(const std::shared_ptr<const Model>& model) const {
    std::vector<Choice> choices;
    const Project& project = workspace_.project();
    for (const auto& [id, resource] : project.resources) {
        const auto prepared = project.get<AnimSet>(id) != nullptr ? workspace_.preparation(id).set : nullptr;
        Diagnostics ignored;
        if (prepared && (prepared->model == model || bindSet(prepared, model, Reporter(ignored, {}))))
            choices.push_back({std::to_string(static_cast<unsigned long long>(id)), resourceName(project, id)});
    }
    choices.push_back({ownClips, ClipTab::tr("The model's own clips")});
    return choices;
}

ResourceId LayerPreview::setId() const {
    return ResourceId{qt(set).toULongLong()};
}

Underlay LayerPreview::underlay(const std::shared_ptr<const Model>& model) {
    if (!isOn)
        return {.settings = {.loop = false}};
    if (const std::vector<Choice> choices = sets(model); std::ranges::count(choices, set, &Choice::value) == 0)
        set = choices.front().value;
    const std::pair source(set != ownClips ? workspace_.preparation(setId()).set : nullptr, model);
    if (std::exchange(source_, source) != source) {
        Diagnostics ignored;
        const Reporter reporter(ignored, {});
        bound_ = inPlace(source.first ? bindSet(source.first, model, reporter)
                                      : prepareSet(newSet(*model, "model", reporter), model, reporter));
    }
    if (!bound_ || !bound_->findAlias(alias))
        alias = likeliestAlias(aliases());
    return {bound_, alias, settings};
}

} // namespace playset
