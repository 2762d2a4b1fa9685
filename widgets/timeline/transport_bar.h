#pragma once

#include "widgets/timeline/timeline_view.h"

class QComboBox;
class QLabel;

namespace playset {

/// The playback buttons and the time, and the commands behind them.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Actions& actions, const std::function<void()>& fitView);

    void setModel(TimelineModel* model);
    [[nodiscard]] const Commands& commands() const { return commands_; }

private:
    void addCommands(const std::function<void()>& fitView);
    void goTo(double frame);
    void goToKey(int direction);
    void showTime();
    void showPlaying();

    Actions& actions_;
    QPointer<TimelineModel> model_;
    Commands commands_;
    QComboBox* rate_;
    QLabel* time_;
};

} // namespace playset
