#include "widgets/cutout_tab/cutout_tab.h"
#include "widgets/cutout_tab/cutout_timeline.h"
#include "widgets/speech/spoken_line.h"

namespace playset {

void CutoutTimeline::attachLine() {
    line_ = new SpokenLine(tab_, *this);
    line_->setParent(this);
    connect(line_, &SpokenLine::loaded, this, [this] {
        pause();
        seek(0);
        followLine(true);
        Q_EMIT subjectChanged();
    });
}

void CutoutTimeline::followLine(bool isAnotherAnimation) {
    line_->refresh(tab_.shown());
    const double frames = tab_.isAnimating() ? std::min(std::ceil(line_->seconds() * framesPerSecond()), 1e9) : 0;
    const double before = std::exchange(lineFrames_, frames);
    length_ = std::max(length_, frames);
    const bool wasOnLine = loopRange().value_or(FrameRange()) == FrameRange{0, before};
    if (isAnotherAnimation || (frames != before && wasOnLine))
        setLoopRange(FrameRange{0, frames});
}

bool CutoutTimeline::isLineRow(std::size_t row) const {
    return tab_.isAnimating() && row < line_->rows().size();
}

std::vector<TimelineKey> CutoutTimeline::ownKeys(std::size_t row) const {
    return row == 0 ? line_->keys() : std::vector<TimelineKey>();
}

void CutoutTimeline::addOwnKey(std::size_t /*row*/, double frame) {
    line_->addCueAt(frame);
}

void CutoutTimeline::paintBehind(QPainter& painter, std::size_t row, const TimelineLayout& layout) const {
    if (isLineRow(row))
        line_->paintBehind(painter, row, layout);
}

void CutoutTimeline::showMenu(std::size_t row, double frame, const QPoint& global) {
    if (isLineRow(row))
        line_->showMenu(frame, global);
    else
        CurveSheet::showMenu(row, frame, global);
}

void CutoutTimeline::deleteSelected() {
    const auto cues = [this](Cutout cutout, Indices& removed) { return line_->without(std::move(cutout), removed); };
    editKeysAndCues(selection().curveKeys.empty() ? tr("Delete Cues") : tr("Delete Keys"), &CurveSet::erase, cues,
                    Gesture::Finished);
}

} // namespace playset
