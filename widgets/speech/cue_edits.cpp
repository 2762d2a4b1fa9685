#include "widgets/speech/cue_edits.h"

#include <cmath>

namespace playset {
namespace {

constexpr double lastShapeSeconds = 0.1;

/// Downward, so that a cue that is put on a frame shows on that frame.
double toMilliseconds(double seconds) {
    return std::floor((std::max(seconds, 0.0) * 1000) + 1e-6) / 1000;
}

LipSync withCues(LipSync line, const std::vector<MouthCue>& cues, Indices& selected) {
    std::map<double, std::size_t> byStart;
    for (std::size_t i = 0; i < cues.size(); ++i)
        if (const auto [entry, isNew] = byStart.try_emplace(cues[i].start, i);
            !isNew && (selected.contains(i) || !selected.contains(entry->second)))
            entry->second = i;
    const Indices before = std::exchange(selected, {});
    line.cues.clear();
    for (const auto& [start, index] : byStart) {
        if (before.contains(index))
            selected.insert(line.cues.size());
        if (!line.cues.empty())
            line.cues.back().end = start;
        line.cues.push_back(cues[index]);
    }
    if (line.cues.empty() || line.cues.back().end > line.cues.back().start)
        return line;
    MouthCue& last = line.cues.back();
    if (last.shape == MouthShape::X && line.cues.size() > 1 && line.cues[line.cues.size() - 2].shape != MouthShape::X)
        line.cues.pop_back();
    else
        last.end = toMilliseconds(last.start + lastShapeSeconds);
    return line;
}

} // namespace

std::vector<MouthCue> shownCues(const LipSync& line) {
    std::vector<MouthCue> cues = line.cues;
    if (!cues.empty() && cues.back().shape != MouthShape::X)
        cues.push_back({line.duration(), line.duration(), MouthShape::X});
    return cues;
}

LipSync retimeCues(LipSync line, Indices& cues, const Retiming& retiming, double framesPerSecond) {
    const std::vector<MouthCue> before = shownCues(line);
    std::vector<MouthCue> all = before;
    for (const std::size_t index : cues) {
        MouthCue& cue = all.at(index);
        if (const double seconds = retiming(cue.start * framesPerSecond) / framesPerSecond;
            std::abs(seconds - cue.start) > 1e-9) {
            cue.end = toMilliseconds(toMilliseconds(seconds) + cue.end - cue.start);
            cue.start = toMilliseconds(seconds);
        }
    }
    return all == before ? line : withCues(std::move(line), all, cues);
}

LipSync addCue(LipSync line, double seconds, MouthShape shape, Indices& added) {
    std::vector<MouthCue> all = shownCues(line);
    added = {all.size()};
    all.push_back({toMilliseconds(seconds), toMilliseconds(seconds), shape});
    return withCues(std::move(line), all, added);
}

LipSync reshapeCues(LipSync line, Indices& cues, MouthShape shape) {
    std::vector<MouthCue> all = shownCues(line);
    for (const std::size_t index : cues)
        all.at(index).shape = shape;
    return withCues(std::move(line), all, cues);
}

LipSync removeCues(LipSync line, Indices& cues) {
    std::vector<MouthCue> all = shownCues(line);
    const Indices removed = std::exchange(cues, {});
    for (const std::size_t index : std::views::reverse(removed))
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
    return withCues(std::move(line), all, cues);
}

} // namespace playset
