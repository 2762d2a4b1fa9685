#pragma once

#include "core/cutout/part_edits.h"
#include "widgets/timeline/curve_sheet.h"

namespace playset {

class CutoutTab;
class SpokenLine;

/// The animation on show. Its curves are that animation's tracks, in their order.
class CutoutTimeline : public CurveSheet {
    Q_OBJECT

public:
    explicit CutoutTimeline(CutoutTab& tab);

    void refresh();
    /// Plays over and over until it is paused, so that settings can be tuned by eye.
    void rehearse();
    /// It has the first rows in Animate mode, and plays over the animation.
    [[nodiscard]] SpokenLine& line() const { return *line_; }
    void deleteSelected();

    [[nodiscard]] QString placeholder() const override { return {}; }
    [[nodiscard]] double length() const override { return length_; }
    [[nodiscard]] double reach() const override;
    [[nodiscard]] double framesPerSecond() const override;

    [[nodiscard]] Selection selection() const override;
    void selectKeys(const Selection& selection) override;
    void editKeys(const QString& label, const std::function<void(CurveSet&)>& change, Gesture gesture) override;
    void editWave(std::size_t curve, const SineWave& wave, Gesture gesture) override;
    void cancelMove() override;
    void paintBehind(QPainter& painter, std::size_t row, const TimelineLayout& layout) const override;
    void showMenu(std::size_t row, double frame, const QPoint& global) override;

    [[nodiscard]] double position() const override { return frame_; }
    void seek(double frame) override;
    [[nodiscard]] bool canPlay() const override;

protected:
    [[nodiscard]] std::vector<TimelineKey> ownKeys(std::size_t row) const override;
    void addOwnKey(std::size_t row, double frame) override;
    void chooseGroup(std::size_t group, Qt::KeyboardModifiers modifiers) override;
    void retimeKeys(const QString& label, const Retiming& retiming, Gesture gesture) override;
    void insertTime(double frame, double length) override;

    void begin() override;
    bool advance(double seconds) override;
    void rewind() override;

private:
    [[nodiscard]] std::vector<SharedCurve> curvesOf(const CutoutAnimation& animation) const;
    [[nodiscard]] SheetCurve describeTrack(const CutoutTrack& track, SharedCurve curve) const;
    [[nodiscard]] std::optional<CutoutPart> partOf(const CutoutTarget& target) const;
    [[nodiscard]] FrameRange playedRange() const;
    void settle();
    void attachLine();
    /// Brings the line up to date, makes room for it, and keeps the loop range on it unless that has been moved.
    void followLine(bool isAnotherAnimation);
    [[nodiscard]] bool isLineRow(std::size_t row) const;
    /// One step that changes the selected keys of the tracks and the selected cues.
    void editKeysAndCues(const QString& label, const std::function<void(CurveSet&)>& change,
                         const std::function<Cutout(Cutout, Indices&)>& changeCues, Gesture gesture);

    CutoutTab& tab_;
    SpokenLine* line_ = nullptr;
    double lineFrames_ = 0;
    /// As they were before the drag, if one is going on: the curve editor knows its curves by their addresses.
    std::vector<SharedCurve> settled_;
    /// Nothing in Setup mode.
    std::optional<std::size_t> animation_;
    double frame_ = 0;
    double length_ = 1;
    bool isRehearsing_ = false;
    /// What is left of the pause between two rehearsals of an animation that does not loop.
    double restSeconds_ = 0;
};

} // namespace playset
