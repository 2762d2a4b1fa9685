#pragma once

#include "core/rig/subject.h"
#include "widgets/timeline/curve_sheet.h"

namespace playset {

class ClipTab;

/// A rig clip's markers, props and tracks. Its curves are the clip's tracks, in their order.
class ClipTimeline : public CurveSheet {
    Q_OBJECT

public:
    /// A marker's id is its place in the list, and a prop's is counted from here.
    static constexpr std::size_t firstPropId = std::size_t{1} << 40;

    explicit ClipTimeline(ClipTab& tab);

    void refresh();
    void addMarker(double frame);
    void deleteSelected();

    [[nodiscard]] QString placeholder() const override { return {}; }
    [[nodiscard]] double length() const override { return length_; }
    [[nodiscard]] double reach() const override;
    [[nodiscard]] double framesPerSecond() const override;

    [[nodiscard]] Selection selection() const override;
    void selectKeys(const Selection& selection) override;
    void editKeys(const QString& label, const std::function<void(CurveSet&)>& change, Gesture gesture) override;
    void cancelMove() override;
    void renameKey(std::size_t key, const QString& name) override;

    [[nodiscard]] double position() const override;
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
    [[nodiscard]] SheetCurve describeTrack(const RigTrack& track, const std::optional<Subject>& subject) const;
    [[nodiscard]] FrameRange playedRange() const;
    void settle();

    ClipTab& tab_;
    /// Of each group; nothing where its name does not resolve.
    std::vector<std::optional<Subject>> subjects_;
    double length_ = 1;
    double playedSeconds_ = 0;
};

/// The name that the mesh gives a morph target, or its number.
QString morphName(const Model& model, std::size_t node, std::size_t target);

} // namespace playset
