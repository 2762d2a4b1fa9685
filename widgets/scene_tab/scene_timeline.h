#pragma once

#include "core/scene/action_spans.h"
#include "widgets/timeline/timeline_model.h"

namespace playset {

class SceneTab;

/// A row for each entity that has a set or an action, and beneath it one for each of its layers.
/// Actions are bars. A frame is an update unit.
class SceneTimeline : public TimelineModel {
    Q_OBJECT

public:
    explicit SceneTimeline(SceneTab& tab) : tab_(tab) {}

    void refresh();

    [[nodiscard]] std::vector<TimelineRow> rows() const override { return rows_; }
    [[nodiscard]] std::vector<TimelineKey> keys(std::size_t row, double from, double to) const override;
    [[nodiscard]] QString placeholder() const override;
    [[nodiscard]] double length() const override { return seconds_ * unitsPerSecond; }
    [[nodiscard]] double framesPerSecond() const override { return unitsPerSecond; }

    [[nodiscard]] Selection selection() const override;
    void selectKeys(const Selection& selection) override;
    void moveKeys(double frames, Gesture gesture) override;
    void cancelMove() override;
    void addKey(std::size_t row, double frame) override;
    void showMenu(std::size_t row, double frame, const QPoint& global) override;

    [[nodiscard]] double position() const override;
    void seek(double frame) override;
    [[nodiscard]] bool canPlay() const override;

protected:
    void begin() override;
    bool advance(double seconds) override;
    void rewind() override;

private:
    /// An entity, and the clip if the row is a layer's.
    using Channel = std::pair<std::string, std::optional<std::string>>;

    /// Gives the row of each channel.
    std::map<Channel, std::size_t> buildRows();
    void addActionOn(const Channel& channel, double frame) const;

    SceneTab& tab_;
    std::vector<TimelineRow> rows_;
    std::vector<Channel> channels_;
    std::vector<std::vector<TimelineKey>> keys_;
    double seconds_ = 8;
};

} // namespace playset
