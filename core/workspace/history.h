#pragma once

#include "core/assets/document.h"
#include "core/base/indices.h"

#include <QString>

namespace playset {

/// What is selected in a tab: clips or entities, and on its timeline, events or actions.
struct Selection {
    Indices items;
    Indices keys;

    bool operator==(const Selection&) const = default;
};

struct HistoryEntry {
    QString label;
    ResourceId tab = ResourceId::None;
    Selection selectionBefore;
    Selection selectionAfter;
    /// The values that it touched, and nothing else.
    Documents before;
    Documents after;
};

/// One line of steps across all tabs. Those before `position` are done; the others can be redone.
class History {
public:
    /// Forgets what could have been redone.
    void push(HistoryEntry entry) {
        entries_.resize(position_++);
        entries_.push_back(std::move(entry));
    }

    const HistoryEntry& stepBack() { return entries_.at(--position_); }
    const HistoryEntry& stepForward() { return entries_.at(position_++); }

    [[nodiscard]] bool canUndo() const { return position_ > 0; }
    [[nodiscard]] bool canRedo() const { return position_ < entries_.size(); }
    [[nodiscard]] std::size_t position() const { return position_; }
    [[nodiscard]] const std::vector<HistoryEntry>& entries() const { return entries_; }

private:
    std::vector<HistoryEntry> entries_;
    std::size_t position_ = 0;
};

} // namespace playset
