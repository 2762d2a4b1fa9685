#include "widgets/scene_tab/scene_timeline.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/scene_tab/layer_actions.h"

namespace playset {
namespace {

QString labelOf(const Action& action) {
    if (action.kind == ActionKind::Layer)
        return qt(action.clip.value_or(""));
    return action.kind == ActionKind::Play ? qt(action.alias) : qt(nameOf(action.kind).label);
}

} // namespace

std::map<SceneTimeline::Channel, std::size_t> SceneTimeline::buildRows() {
    std::map<std::string, std::size_t> entityOrder;
    std::set<Channel> channels;
    const auto add = [&](const std::string& target, const std::optional<std::string>& clip) {
        entityOrder.try_emplace(target, entityOrder.size());
        channels.insert({{target, std::nullopt}, {target, clip}});
    };
    if (const ScenePlayer* player = tab_.player())
        for (const PreparedEntity& entity : player->scene()->entities)
            if (entity.set)
                add(entity.name, std::nullopt);
    const std::size_t withSets = entityOrder.size();
    for (const Action& action : tab_.definition().timeline)
        add(action.target, action.clip);
    channels_.assign(channels.begin(), channels.end());
    std::ranges::stable_sort(channels_, {}, [&](const Channel& channel) { return entityOrder.at(channel.first); });

    rows_.clear();
    keys_.assign(channels_.size(), {});
    std::map<Channel, std::size_t> rowOf;
    for (const Channel& channel : channels_) {
        const auto& [target, clip] = channel;
        rowOf[channel] = rows_.size();
        rows_.push_back({qt(clip.value_or(target)), clip ? "clip" : "model", TimelineRow::Style::Bars, true, true,
                         false,
                         entityOrder.at(target) < withSets ? tr("Double-click here to play a clip") : QString()});
        rows_.back().indented = clip.has_value();
    }
    return rowOf;
}

void SceneTimeline::refresh() {
    const std::map<Channel, std::size_t> rowOf = buildRows();
    const auto& prepared = tab_.preparation().scene;
    const std::vector<ActionSpan> spans = prepared ? actionSpans(*prepared) : std::vector<ActionSpan>();
    seconds_ = prepared ? sceneSeconds(*prepared) : seconds_;
    const SharedList<Action>& timeline = tab_.definition().timeline;
    for (std::size_t i = 0; i < timeline.size(); ++i) {
        const Action& action = timeline[i];
        const ActionSpan span = i < spans.size() ? spans[i] : ActionSpan();
        seconds_ = std::max(seconds_, std::min(action.atSeconds, 1e9));
        keys_[rowOf.at({action.target, action.clip})].push_back(
            {i, action.atSeconds * unitsPerSecond, labelOf(action), std::min(span.end, seconds_) * unitsPerSecond,
             span.fade * unitsPerSecond, span.lap * unitsPerSecond,
             tab_.severityAt("/timeline/" + std::to_string(i)) == Severity::Error});
    }
    Q_EMIT contentChanged();
}

std::vector<TimelineKey> SceneTimeline::keys(std::size_t row, double /*from*/, double /*to*/) const {
    return keys_.at(row);
}

QString SceneTimeline::placeholder() const {
    return tr("Characters that have a set get a row here.\nRight-click one and choose Animation Set, then drag the set "
              "from Assets onto it.");
}

Selection SceneTimeline::selection() const {
    return tab_.selection();
}

void SceneTimeline::selectKeys(const Selection& selection) {
    tab_.select({selection.keys.empty() ? tab_.selection().items : Indices(), selection.keys});
}

void SceneTimeline::moveKeys(double frames, Gesture gesture) {
    const auto move = [frames](Scene scene, const Selection& selection) {
        return moveActions(std::move(scene), selection.keys, frames / unitsPerSecond);
    };
    tab_.edit(tr("Move Actions"), move, gesture);
}

void SceneTimeline::cancelMove() {
    tab_.workspace().cancelGesture();
}

void SceneTimeline::addKey(std::size_t row, double frame) {
    // A copy, since the edit builds the rows again.
    addActionOn(Channel(channels_.at(row)), frame);
}

void SceneTimeline::addActionOn(const Channel& channel, double frame) const {
    if (const auto& clip = channel.second)
        addLayerControlAt(tab_, *clip, channel.first, frame / unitsPerSecond);
    else
        tab_.addActionAt(channel.first, frame / unitsPerSecond);
}

void SceneTimeline::showMenu(std::size_t row, double frame, const QPoint& global) {
    using enum ActionId;
    auto* menu = new QMenu(tab_.editor().dialogParent());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("play"), tr("Add Action Here"), this,
                    [this, channel = channels_.at(row), frame] { addActionOn(channel, frame); });
    tab_.editor().actions().fill(*menu, {{Duplicate, Delete}, {Copy, Paste}, {SnapToFrames, FitTimeline}});
    menu->popup(global);
}

double SceneTimeline::position() const {
    return tab_.player() != nullptr ? tab_.player()->seconds() * unitsPerSecond : 0;
}

void SceneTimeline::seek(double frame) {
    if (!canPlay())
        return;
    tab_.replayTo(frame / unitsPerSecond);
    Q_EMIT positionChanged();
}

bool SceneTimeline::canPlay() const {
    return tab_.preparation().scene && !rows_.empty();
}

void SceneTimeline::begin() {
    if (position() >= length() - 1e-6)
        rewind();
}

bool SceneTimeline::advance(double seconds) {
    ScenePlayer& player = *tab_.player();
    player.advanceTo(std::min(player.seconds() + seconds, seconds_));
    for (const WorldEvent& event : player.world().takeEvents())
        tab_.editor().log(
            {event.atUnits / unitsPerSecond, qt(player.world()[event.entity].name), qt(event.alias), qt(event.name)});
    if (player.seconds() < seconds_ - 1e-6)
        return true;
    const bool repeats = tab_.editor().actions().isOn(ActionId::Repeat);
    if (repeats)
        rewind();
    return repeats;
}

void SceneTimeline::rewind() {
    tab_.replayTo(0);
}

} // namespace playset
