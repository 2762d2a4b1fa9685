#include "core/workspace/workspace.h"

namespace playset {

const Preparation& Workspace::preparation(ResourceId id) {
    const auto [entry, isNew] = preparations_.try_emplace(id);
    if (isNew)
        entry->second = preparer_.prepare(project_, id);
    return entry->second;
}

void Workspace::notify() {
    preparations_.clear();
    loadDependencies();
    Q_EMIT changed();
}

void Workspace::takeBackGesture() {
    if (!gesture_)
        return;
    project_.apply(gesture_->before);
    selections_[gesture_->tab] = gesture_->selectionBefore;
    gesture_.reset();
}

void Workspace::edit(const QString& label, ResourceId tab, const Edit& edit, Gesture gesture) {
    takeBackGesture();
    HistoryEntry entry{label, tab, selection(tab), selection(tab), {}, {}};
    entry.after = edit(project_, entry.selectionAfter);
    entry.before = project_.apply(entry.after);
    selections_[tab] = entry.selectionAfter;
    if (gesture == Gesture::Ongoing)
        gesture_ = std::move(entry);
    else if (!entry.before.empty())
        history_.push(std::move(entry));
    notify();
}

void Workspace::cancelGesture() {
    if (!gesture_)
        return;
    takeBackGesture();
    notify();
}

void Workspace::undo() {
    if (history_.canUndo())
        travelTo(history_.position() - 1);
}

void Workspace::redo() {
    if (history_.canRedo())
        travelTo(history_.position() + 1);
}

void Workspace::travelTo(std::size_t position) {
    takeBackGesture();
    ResourceId tab = ResourceId::None;
    while (history_.position() != std::min(position, history_.entries().size())) {
        const bool back = history_.position() > position;
        const HistoryEntry& entry = back ? history_.stepBack() : history_.stepForward();
        project_.apply(back ? entry.before : entry.after);
        selections_[entry.tab] = back ? entry.selectionBefore : entry.selectionAfter;
        tab = entry.tab;
    }
    notify();
    if (project_.resources.contains(tab))
        Q_EMIT travelled(tab);
}

const Selection& Workspace::selection(ResourceId tab) const {
    static const Selection nothing;
    const auto found = selections_.find(tab);
    return found != selections_.end() ? found->second : nothing;
}

void Workspace::select(ResourceId tab, Selection selection) {
    if (selection == this->selection(tab))
        return;
    selections_[tab] = std::move(selection);
    Q_EMIT selectionChanged(tab);
}

const std::string* Workspace::sourceDraft(ResourceId root) const {
    const auto found = sourceDrafts_.find(root);
    return found != sourceDrafts_.end() ? &found->second : nullptr;
}

void Workspace::setSourceDraft(ResourceId root, std::optional<std::string> text) {
    if (text)
        sourceDrafts_[root] = std::move(*text);
    else if (sourceDrafts_.erase(root) == 0)
        return;
    notify();
}

} // namespace playset
