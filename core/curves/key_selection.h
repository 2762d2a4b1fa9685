#pragma once

#include <algorithm>
#include <map>
#include <vector>

namespace playset {

/// From `first` up to, but not including, `end`.
struct KeyRange {
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] bool empty() const { return first >= end; }
    bool operator==(const KeyRange&) const = default;
};

/// Some of a curve's keys, as runs, so that selecting a million costs no more than selecting one.
class KeyRanges {
public:
    KeyRanges() = default;
    KeyRanges(const KeyRange& range) { add(range); }

    void add(KeyRange range) {
        if (range.empty())
            return;
        const auto from = std::ranges::lower_bound(runs_, range.first, {}, &KeyRange::end);
        const auto to = std::ranges::upper_bound(runs_, range.end, {}, &KeyRange::first);
        if (from != to)
            range = {std::min(range.first, from->first), std::max(range.end, std::prev(to)->end)};
        runs_.insert(runs_.erase(from, to), range);
    }

    void remove(const KeyRange& range) {
        if (range.empty())
            return;
        const auto from = std::ranges::upper_bound(runs_, range.first, {}, &KeyRange::end);
        const auto to = std::ranges::lower_bound(runs_, range.end, {}, &KeyRange::first);
        if (from == to)
            return;
        const KeyRange before{from->first, range.first};
        const KeyRange after{range.end, std::prev(to)->end};
        runs_.erase(from, to);
        add(before);
        add(after);
    }

    [[nodiscard]] bool touches(const KeyRange& range) const {
        const auto run = std::ranges::upper_bound(runs_, range.first, {}, &KeyRange::end);
        return !range.empty() && run != runs_.end() && run->first < range.end;
    }
    [[nodiscard]] bool contains(std::size_t key) const { return touches({key, key + 1}); }
    [[nodiscard]] bool empty() const { return runs_.empty(); }
    /// Ascending, with gaps between them.
    [[nodiscard]] const std::vector<KeyRange>& runs() const { return runs_; }

    template <class Visit>
    void forEach(const Visit& visit) const {
        for (const KeyRange& run : runs_)
            for (std::size_t key = run.first; key < run.end; ++key)
                visit(key);
    }

    bool operator==(const KeyRanges&) const = default;

private:
    std::vector<KeyRange> runs_;
};

/// By the curve's place in its list. No entry is empty.
using KeySelection = std::map<std::size_t, KeyRanges>;

inline std::size_t countKeys(const KeySelection& selection) {
    std::size_t count = 0;
    for (const auto& [curve, keys] : selection)
        for (const KeyRange& run : keys.runs())
            count += run.end - run.first;
    return count;
}

} // namespace playset
