#include "widgets/set_tab/set_tab.h"

#include "core/workspace/qt_text.h"
#include "core/workspace/set_edits.h"
#include "widgets/library_tab/checks_table.h"
#include "widgets/set_tab/set_outliner.h"
#include "widgets/set_tab/set_timeline.h"
#include "widgets/set_tab/set_view.h"

namespace playset {

SetTab::SetTab(Editor& editor, ResourceId id)
    : Tab(editor, id), checks_(std::make_unique<ChecksTable>(
                           *this, [this](const Indices& clips, const ClipStep& step) { repairClips(clips, step); })),
      outliner_(std::make_unique<SetOutliner>(*this)), timeline_(std::make_unique<SetTimeline>(*this)),
      view_(std::make_unique<SetView>(*this)) {
    connect(timeline_.get(), &TimelineModel::positionChanged, view_.get(), &ViewportContent::changed);
    addClipCommands();
    addEventCommands();
    addPreviewCommands();
    addLibraryCommands();
    buildInspector();
    if (selection().items.empty())
        select({{0}, {}});
}

SetTab::~SetTab() = default;

QWidget& SetTab::outliner() const {
    return *outliner_;
}

ViewportContent& SetTab::view() const {
    return *view_;
}

TimelineModel& SetTab::timeline() const {
    return *timeline_;
}

QWidget* SetTab::checks() const {
    return checks_.get();
}

const AnimSet& SetTab::definition() const {
    // Undoing its creation removes the set a moment before the tab closes.
    static const AnimSet gone;
    const auto* set = project().get<AnimSet>(id());
    return set != nullptr ? *set : gone;
}

std::optional<std::size_t> SetTab::currentIndex() const {
    const Indices& items = workspace().selection(id()).items;
    return !items.empty() && *items.begin() < definition().clips.size() ? std::optional(*items.begin()) : std::nullopt;
}

const Mapping* SetTab::current() const {
    const auto index = currentIndex();
    return index ? &definition().clips[*index] : nullptr;
}

const Clip* SetTab::currentSource() const {
    return current() != nullptr ? sourceClip(*current(), model_.get()) : nullptr;
}

std::shared_ptr<const MotionCheck> SetTab::currentCheck() const {
    return checks_->checkOf(currentIndex());
}

Selection SetTab::withinBounds(Selection selection) const {
    const SharedList<Mapping>& clips = definition().clips;
    selection.items = below(selection.items, clips.size());
    selection.keys = below(selection.keys, selection.items.empty() ? 0 : clips[*selection.items.begin()].events.size());
    return selection;
}

bool SetTab::selectAt(const std::vector<std::string>& steps) {
    if (steps.empty() || steps[0] != "clips")
        return false;
    const auto clip = indexAt(steps, 1);
    const auto event = indexAt(steps, 3);
    if (clip)
        select({{*clip}, event ? Indices{*event} : Indices()});
    outliner_->showClips();
    return steps.size() == 1 || (steps.size() == 3 && steps[2] == "events");
}

void SetTab::selectNode(std::optional<std::size_t> node) {
    if (std::exchange(selectedNode_, node) != node)
        refresh();
}

Transition SetTab::transition() const {
    const SharedList<Mapping>& clips = definition().clips;
    const auto isMapped = [&](const std::string& source) {
        return clips.indexWhere([&](const Mapping& clip) { return clip.source == source; }).has_value();
    };
    Transition result = transition_;
    if (clips.empty())
        return result;
    const Indices items = selection().items;
    const std::size_t first = currentIndex().value_or(0);
    if (!isMapped(result.from))
        result.from = clips[first].source;
    if (!isMapped(result.to))
        result.to = clips[items.size() > 1 ? *std::next(items.begin()) : (first + 1) % clips.size()].source;
    return result;
}

void SetTab::setTransition(const Transition& transition) {
    transition_ = transition;
    refresh();
}

void SetTab::showClip() {
    showsTransition_ = false;
    refresh();
}

void SetTab::showTransition() {
    const SharedList<Mapping>& clips = definition().clips;
    if (const Indices items = selection().items; items.size() == 2)
        transition_ = {clips[*items.begin()].source, clips[*items.rbegin()].source, transition_.sync, std::nullopt};
    transition_ = transition();
    // The blend that shapes the transition is that of the clip it goes into.
    const auto into = clips.indexWhere([&](const Mapping& clip) { return clip.source == transition_.to; });
    select({{into.value_or(0)}, {}});
    showsTransition_ = true;
    refresh();
    timeline_->stop();
    timeline_->play();
}

void SetTab::updatePreview() {
    if (const auto& set = preparation().set)
        preview_.use(set);
    else if (const auto& library = preparation().library; !library || hasErrors(preparation().diagnostics))
        timeline_->pause();
    const auto& model = preview_.set() && !preparation().model ? preview_.set()->model : preparation().model;
    if (model != model_) {
        model_ = model;
        selectedNode_.reset();
        boneTravel_ = model ? measureBoneTravel(*model) : std::vector<BoneTravel>();
        suggestedRoot_ = model ? suggestRootBone(*model) : std::nullopt;
    }
    if (!preparation().set)
        return;
    const Mapping* clip = current();
    if (showsTransition_)
        preview_.show(transition());
    else if (clip != nullptr)
        preview_.show(clip->source, timeline_->playing());
}

void SetTab::refreshParts() {
    updatePreview();
    std::vector<ChecksTable::Subject> subjects;
    for (const Mapping& clip : definition().clips)
        subjects.push_back({qt(clip.alias), clip.mode == PlayMode::Loop});
    checks_->refresh(subjects);
    outliner_->refresh();
    timeline_->refresh();
    Q_EMIT view_->changed();
}

void SetTab::edit(const QString& label, const std::function<AnimSet(AnimSet, Selection&)>& change,
                  Gesture gesture) const {
    editDefinition<AnimSet>(label, change, gesture);
}

void SetTab::editEvents(const QString& label, const std::function<Mapping(Mapping, Indices&, double)>& change,
                        Gesture gesture) const {
    const auto changeSet = [&](AnimSet set, Selection& selection) {
        if (selection.items.empty())
            return set;
        const std::size_t index = *selection.items.begin();
        const Clip* source = sourceClip(set.clips[index], model_.get());
        set.clips.set(index, change(set.clips[index], selection.keys, source != nullptr ? source->ticks() : 0));
        return set;
    };
    edit(label, changeSet, gesture);
}

void SetTab::renameClip(std::size_t clip, const QString& alias) const {
    const std::string name = alias.toStdString();
    const AnimSet& set = definition();
    // Such a mistake is otherwise let in, but here it would merge the uses of two aliases for good.
    if (const auto namesake = set.findAlias(name); (name.empty() || (namesake && namesake != clip)) &&
                                                   !findAliasUses(project(), id(), set.clips[clip].alias).empty()) {
        editor().say(tr("“%1” is in use, so its new alias must be one that is not empty and not taken.")
                         .arg(QString::fromStdString(set.clips[clip].alias)));
        outliner_->refresh();
        return;
    }
    workspace().edit(tr("Rename Clip"), id(),
                     [&](const Project& project, Selection&) { return renameAlias(project, id(), clip, name); });
}

void SetTab::moveSelectedClips(std::size_t before) const {
    edit(tr("Reorder Clips"), [before](AnimSet set, Selection& selection) {
        const std::size_t place = std::min(before, set.clips.size());
        return moveClips(std::move(set), selection.items, place);
    });
}

void SetTab::addEventAt(double tick) const {
    if (currentSource() == nullptr)
        return;
    editEvents(tr("Add Event"), [tick](Mapping clip, Indices& events, double length) {
        // Footsteps come in pairs, so a new event starts out with the name of the last.
        std::string name = clip.events.empty() ? "event" : clip.events[clip.events.size() - 1].name;
        events = {clip.events.size()};
        return addEvent(std::move(clip), std::move(name), tick, length);
    });
}

} // namespace playset
