#include "widgets/timeline/transport_bar.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"

#include <QComboBox>

namespace playset {

TransportBar::TransportBar(Actions& actions, const std::function<void()>& fitView)
    : actions_(actions), rate_(new QComboBox), time_(plainLabel({}, true)) {
    using enum ActionId;
    QHBoxLayout* row = toolRow(2);
    setLayout(row);
    for (const ActionId id : {GoToStart, StepBack, PlayPause, StepForward, GoToEnd, Stop, Repeat})
        row->addWidget(actionButton(actions[id]));
    for (const double rate : {0.1, 0.25, 0.5, 1.0, 2.0})
        rate_->addItem(displayNumber(rate) + "×", rate);
    describeControl(rate_, tr("Preview rate"), tr("Slows or hastens the preview. It is not saved."),
                    "timeline#transport");
    rate_->setFocusPolicy(Qt::TabFocus);
    row->addWidget(rate_);
    time_->setAlignment(Qt::AlignCenter);
    time_->setFixedWidth(fontMetrics().horizontalAdvance(tr("frame %1 · %2").arg("0000.0", displaySeconds(88.88))));
    row->addWidget(time_);
    for (const ActionId id : {SnapToFrames, TimeInSeconds, FitTimeline})
        row->addWidget(actionButton(actions[id]));
    connect(rate_, &QComboBox::activated, this, [this] { model_->setRate(rate_->currentData().toDouble()); });
    addCommands(fitView);
    setModel(nullptr);
}

void TransportBar::addCommands(const std::function<void()>& fitView) {
    using enum ActionId;
    const auto usable = [this] { return model_ && model_->canPlay(); };
    commands_[PlayPause] = {[this] { model_->playing() ? model_->pause() : model_->play(); }, usable};
    commands_[Stop] = {[this] { model_->stop(); }, [this] { return !model_.isNull(); }};
    commands_[GoToStart] = {[this] { goTo(0); }, usable};
    commands_[GoToEnd] = {[this] { goTo(model_->length()); }, usable};
    commands_[StepBack] = {[this] { goTo(std::ceil(model_->position() - 1e-3) - 1); }, usable};
    commands_[StepForward] = {[this] { goTo(std::floor(model_->position() + 1e-3) + 1); }, usable};
    commands_[PreviousKey] = {[this] { goToKey(-1); }, usable};
    commands_[NextKey] = {[this] { goToKey(1); }, usable};
    commands_[FitTimeline] = {fitView, [this] { return !model_.isNull(); }};
}

void TransportBar::setModel(TimelineModel* model) {
    if (model_)
        model_->disconnect(this);
    model_ = model;
    rate_->setEnabled(model != nullptr);
    rate_->setCurrentIndex(rate_->findData(model != nullptr ? model->rate() : 1.0));
    if (model != nullptr) {
        connect(model, &TimelineModel::positionChanged, this, &TransportBar::showTime);
        connect(model, &TimelineModel::contentChanged, this, &TransportBar::showTime);
        connect(model, &TimelineModel::playingChanged, this, &TransportBar::showPlaying);
    }
    showTime();
    showPlaying();
}

void TransportBar::goTo(double frame) {
    model_->pause();
    model_->seek(std::clamp(frame, 0.0, model_->reach()));
}

void TransportBar::goToKey(int direction) {
    if (const auto frame = model_->adjacentKey(direction))
        goTo(*frame);
}

void TransportBar::showTime() {
    const double frame = model_ ? model_->position() : 0;
    time_->setText(tr("frame %1 · %2")
                       .arg(displayNumber(frame, model_ && model_->playing() ? 0 : 1),
                            displaySeconds(model_ ? frame / model_->framesPerSecond() : 0)));
}

void TransportBar::showPlaying() {
    actions_[ActionId::PlayPause]->setIcon(icon(model_ && model_->playing() ? "pause" : "play", &Theme::text));
    actions_.refresh();
}

} // namespace playset
