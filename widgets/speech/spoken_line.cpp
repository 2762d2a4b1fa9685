#include "widgets/speech/spoken_line.h"

#include "core/cutout/posing.h"
#include "render/drawing.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/timeline/timeline_layout.h"

#include <QPainter>

namespace playset {
namespace {

constexpr std::size_t soundRow = 1;

std::shared_ptr<const Art> mouthArt(const PreparedCutout& cutout, MouthShape shape) {
    if (const SwapKey* key = findNamed(cutout.visemes, nameOf(shape).spelling))
        for (const CutoutNode& node : cutout.nodes)
            if (const auto attachment = node.findAttachment(key->attachment))
                return node.attachments[*attachment].art;
    return nullptr;
}

/// On a light plate, since most mouths are dark lines.
QIcon mouthIcon(const Art& art) {
    QPixmap plate(84, 63);
    plate.fill(Qt::transparent);
    QPainter painter(&plate);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(246, 232, 214));
    painter.drawRoundedRect(plate.rect(), 10, 10);
    const QImage mouth = artThumbnail(art, 2 * plate.width());
    QRect place({}, mouth.size().scaled(plate.size(), Qt::KeepAspectRatio));
    place.moveCenter(plate.rect().center());
    painter.drawImage(place, mouth);
    painter.end();
    return {plate};
}

} // namespace

SpokenLine::SpokenLine(Tab& tab, TimelineModel& timeline)
    : tab_(tab), timeline_(timeline), soundtrack_(tab.editor(), timeline) {
    connect(&soundtrack_, &Soundtrack::changed, this, [this] {
        if (tab_.project().resource(tab_.id()) != nullptr)
            tab_.refresh();
    });
}

Path SpokenLine::folder() const {
    return tab_.project().pathOf(tab_.id()).parent_path();
}

void SpokenLine::refresh(const std::shared_ptr<const PreparedCutout>& cutout) {
    const auto* definition = tab_.project().get<Cutout>(tab_.id());
    const auto stored = storedLineOf(definition != nullptr ? *definition : Cutout(), folder());
    fault_ = stored ? QString() : qt(stored.error());
    line_ = stored.value_or(std::nullopt);
    shown_ = line_ ? shownCues(line_->cues) : std::vector<MouthCue>();
    cutout_ = cutout;
    std::vector<Soundtrack::Use> sounds;
    if (line_ && !line_->soundFile.empty())
        sounds.push_back({.file = line_->soundFile, .row = soundRow});
    soundtrack_.setUses(std::move(sounds));
    prepareMouths();
}

void SpokenLine::prepareMouths() {
    speech_ = nullptr;
    missingShapes_.clear();
    if (!line_ || !cutout_)
        return;
    Diagnostics warnings;
    speech_ = prepareSpeech(*cutout_, line_->cues, Reporter(warnings, {}));
    if (!warnings.empty())
        missingShapes_ = qt(warnings.front().message);
    for (const auto& name : enumNames(MouthShape{})) {
        auto& [art, picture] = mouths_[name.value];
        if (const auto now = mouthArt(*cutout_, name.value); std::exchange(art, now) != now)
            picture = now ? mouthIcon(*now) : QIcon();
    }
}

double SpokenLine::seconds() const {
    return line_ ? std::max(line_->cues.duration(), soundtrack_.end()) : 0;
}

CutoutPose SpokenLine::poseOver(const PreparedCutout& cutout, const PreparedAnimation& animation,
                                double seconds) const {
    // Only in motion, since at rest a key may be set past the animation's end.
    const bool repeats = line_ && timeline_.playing() && animation.loop && animation.duration > 0;
    CutoutPose pose = poseAt(cutout, animation, repeats ? std::fmod(seconds, animation.duration) : seconds);
    if (!line_ || shown_.empty())
        return pose;
    Diagnostics saidAlready;
    const auto speech =
        &cutout == cutout_.get() ? speech_ : prepareSpeech(cutout, line_->cues, Reporter(saidAlready, {}));
    for (const SwapChannel& channel : speech->swaps)
        applyChannel(cutout, channel, seconds + 1e-9, pose);
    return pose;
}

std::vector<TimelineRow> SpokenLine::rows() const {
    if (!line_)
        return {};
    std::vector<TimelineRow> all{
        {tr("Lip-sync"), "speech", TimelineRow::Style::Keys, true, true, false, tr("Double-click to add a mouth cue")}};
    if (const Path& sound = line_->soundFile; !sound.empty())
        all.push_back(
            {.label = qt(sound.filename()), .icon = "sound", .addable = true, .hint = soundtrack_.problemOf(sound)});
    return all;
}

std::vector<TimelineKey> SpokenLine::keys() const {
    std::vector<TimelineKey> keys;
    for (const MouthCue& cue : shown_) {
        const auto mouth = mouths_.find(cue.shape);
        const QIcon picture = mouth != mouths_.end() ? mouth->second.second : QIcon();
        keys.push_back({.id = keys.size(),
                        .frame = cue.start * timeline_.framesPerSecond(),
                        .label = nameOf(cue.shape).spelling,
                        .faulty = picture.isNull(),
                        .ease = Ease::Step,
                        .picture = picture});
    }
    return keys;
}

void SpokenLine::paintBehind(QPainter& painter, std::size_t row, const TimelineLayout& layout) const {
    // With less room than the most, the timeline leaves a key's picture out.
    constexpr double leastRoom = 19;
    constexpr double mostRoom = 41;
    soundtrack_.paint(painter, row, layout);
    const std::vector<TimelineKey> cues = keys();
    const QRectF lane = layout.rowRect(row);
    painter.setPen(theme().text);
    for (std::size_t i = 0; i < cues.size(); ++i) {
        const double x = layout.xOf(cues[i].frame);
        const double room = i + 1 < cues.size() ? layout.xOf(cues[i + 1].frame) - x : lane.width();
        if (x < 0 || x > lane.right())
            continue;
        if (row == soundRow)
            painter.fillRect(QRectF(std::round(x), lane.top(), 1, lane.height()), withAlpha(theme().text, 0.3));
        else if (room > leastRoom && (room <= mostRoom || cues[i].faulty))
            painter.drawText(QRectF(x + 7, lane.top(), room, lane.height()), Qt::AlignVCenter, cues[i].label);
    }
}

void SpokenLine::showMenu(double frame, const QPoint& global) {
    using enum ActionId;
    auto* menu = new QMenu(tab_.editor().dialogParent());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addShapes = [&](const QString& title, const std::function<void(MouthShape)>& choose) {
        QMenu* shapes = menu->addMenu(title);
        for (const auto& name : enumNames(MouthShape{}))
            shapes->addAction(mouths_[name.value].second, qt(name.label), this,
                              [choose, shape = name.value] { choose(shape); });
    };
    if (!tab_.selection().keys.empty())
        addShapes(tr("Change Mouth"), [this](MouthShape shape) {
            editCues(tr("Change Mouth"),
                     [shape](const LipSync& line, Indices& cues) { return reshapeCues(line, cues, shape); });
        });
    addShapes(tr("Add Cue Here"), [this, frame](MouthShape shape) { addCueAt(frame, shape); });
    const Actions::Groups forCues{{Delete, SnapKeys}};
    tab_.editor().actions().fill(*menu, tab_.selection().keys.empty() ? Actions::Groups() : forCues);
    tab_.editor().actions().fill(*menu, {{LoadCues, LoadSound, SaveCues, ClearLine}});
    menu->popup(global);
}

Cutout SpokenLine::withCuesChanged(Cutout cutout, Indices& cues, const Change& change) const {
    // Not `line_`, which during a drag is the outcome of its last position.
    const auto before = storedLineOf(cutout, folder()).value_or(std::nullopt);
    if (!before)
        return cutout;
    StoredLine after = *before;
    cues = below(cues, shownCues(after.cues).size());
    after.cues = change(after.cues, cues);
    return after == *before ? cutout : withStoredLine(cutout, after, folder()).value_or(cutout);
}

void SpokenLine::editCues(const QString& label, const Change& change, Gesture gesture) const {
    const auto changeCutout = [&](const Cutout& cutout, Selection& selection) {
        selection.curveKeys.clear();
        return withCuesChanged(cutout, selection.keys, change);
    };
    tab_.workspace().editResource<Cutout>(label, tab_.id(), changeCutout, gesture);
}

void SpokenLine::addCueAt(double frame, MouthShape shape) {
    editCues(tr("Add Cue"), [&](const LipSync& line, Indices& cues) {
        return addCue(line, frame / timeline_.framesPerSecond(), shape, cues);
    });
}

Cutout SpokenLine::retimed(Cutout cutout, Indices& cues, const Retiming& retiming) const {
    const double pace = timeline_.framesPerSecond();
    const auto change = [&](const LipSync& line, Indices& moved) {
        const std::vector<MouthCue> all = shownCues(line);
        if (moved.empty())
            return line;
        const Retiming kept =
            retiming.keptFromZero(all[*moved.begin()].start * pace, all[*moved.rbegin()].start * pace);
        return retimeCues(line, moved, kept, pace);
    };
    return cues.empty() ? cutout : withCuesChanged(std::move(cutout), cues, change);
}

Cutout SpokenLine::without(Cutout cutout, Indices& cues) const {
    return cues.empty() ? cutout : withCuesChanged(std::move(cutout), cues, removeCues);
}

} // namespace playset
