#include "widgets/clip_tab/clip_timeline.h"

#include "core/rig/fields.h"
#include "core/rig/track_edits.h"
#include "core/workspace/qt_text.h"
#include "widgets/actions/keymap.h"
#include "widgets/clip_tab/clip_tab.h"
#include "widgets/common/theme.h"

namespace playset {

namespace {

/// What a clip without keys offers to scrub through and play.
constexpr double blankFrames = 52;

/// Bones as they nest, then everything else, then the names that are missing.
std::pair<std::size_t, std::size_t> rankOf(const std::optional<Subject>& subject,
                                           const std::vector<std::size_t>& nodeRanks) {
    if (!subject)
        return {2, 0};
    if (subject->kind != Subject::Kind::Bone || subject->piece)
        return {1, subject->id()};
    return {0, nodeRanks.at(subject->index)};
}

void eraseSelected(RigClip& clip, const Indices& ids) {
    for (const std::size_t id : std::views::reverse(ids)) {
        if (id < ClipTimeline::firstPropId)
            clip.markers.erase(id);
        else
            clip.props.erase(id - ClipTimeline::firstPropId);
    }
}

} // namespace

QString morphName(const Model& model, std::size_t node, std::size_t target) {
    const auto& mesh = model.nodes[node].mesh;
    const bool isNamed =
        mesh && target < model.meshes[*mesh].morphNames.size() && !model.meshes[*mesh].morphNames[target].empty();
    return isNamed ? qt(model.meshes[*mesh].morphNames[target]) : ClipTimeline::tr("Morph %1").arg(target);
}

ClipTimeline::ClipTimeline(ClipTab& tab) : CurveSheet(tab.editor().actions()), tab_(tab) {
    connect(this, &TimelineModel::playingChanged, this, &ClipTimeline::settle);
}

SheetCurve ClipTimeline::describeTrack(const RigTrack& track, const std::optional<Subject>& subject) const {
    SheetCurve described{track.curve, qt(nameOf(track.property).label)};
    const std::size_t count = track.curve->isQuaternion ? 3 : track.curve->width;
    for (std::size_t i = track.axis.value_or(0); i < track.axis.value_or(0) + count; ++i) {
        if (track.property == RigProperty::Weights) {
            const auto model =
                subject && subject->kind == Subject::Kind::Bone ? tab_.rig()->modelOf(subject->piece) : nullptr;
            described.channels.emplace_back(subject && model ? morphName(*model, subject->index, i)
                                                             : tr("Morph %1").arg(i),
                                            QColor::fromHsv(static_cast<int>((i * 67 + 285) % 360), 130, 215));
        } else if (track.property == RigProperty::Influence) {
            described.channels.emplace_back(described.label, theme().event);
        } else {
            // Shades tell a position's X from a rotation's.
            const int lightness = aspectOf(track.property) == RigProperty::Rotation
                                      ? 100
                                      : (track.property == RigProperty::Scale ? 70 : 125);
            described.channels.emplace_back(described.label + ' ' + QChar('X' + static_cast<int>(i)),
                                            axisColour(static_cast<int>(i)).lighter(lightness));
        }
    }
    if (track.axis)
        described.label = described.channels.front().first;
    return described;
}

void ClipTimeline::refresh() {
    const RigClip& clip = tab_.definition();
    const PreparedRig* rig = tab_.rig();
    const Indices selected = tab_.selection().items;
    struct Gathered {
        std::optional<Subject> subject;
        SheetGroup group;
    };
    std::map<Target, Gathered> byTarget;
    std::vector<SheetCurve> curves;
    // Thousands of tracks have a handful of labels and colours between them.
    std::map<std::tuple<RigProperty, std::optional<std::size_t>, std::size_t, bool>, std::size_t> firstAlike;
    for (const RigTrack& track : clip.tracks) {
        const auto [entry, isNew] = byTarget.try_emplace(track.target);
        auto& [subject, group] = entry->second;
        if (isNew) {
            subject = rig != nullptr ? subjectOf(*rig, track.target) : std::nullopt;
            const bool isSelected =
                subject &&
                (selected.contains(subject->id()) ||
                 (subject->isChain() && selected.contains(Subject{Subject::Kind::Pole, subject->index}.id())));
            group = {qt(track.target.name), iconOfSubject(subject.value_or(Subject())), {}, isSelected};
        }
        group.faulty = group.faulty ||
                       (!tab_.diagnostics().empty() && tab_.severityAt("/tracks/" + std::to_string(curves.size())));
        group.curves.push_back(curves.size());
        const std::size_t alike =
            firstAlike
                .try_emplace({track.property, track.axis, track.curve->width, track.curve->isQuaternion}, curves.size())
                .first->second;
        const bool isKnown = alike < curves.size() && track.property != RigProperty::Weights;
        SheetCurve described = isKnown ? curves[alike] : describeTrack(track, subject);
        described.curve = track.curve;
        curves.push_back(std::move(described));
    }
    std::vector<std::size_t> nodeRanks(rig != nullptr ? rig->model->nodes.size() : 0);
    for (std::size_t rank = 0; rank < nodeRanks.size(); ++rank)
        nodeRanks[rig->model->parentsFirst[rank]] = rank;
    std::multimap<std::pair<std::size_t, std::size_t>, Gathered> ranked;
    for (auto& [target, gathered] : byTarget) {
        const auto rank = rankOf(gathered.subject, nodeRanks);
        ranked.emplace(rank, std::move(gathered));
    }
    std::vector<SheetGroup> groups;
    subjects_.clear();
    for (auto& [rank, gathered] : ranked) {
        subjects_.push_back(gathered.subject);
        groups.push_back(std::move(gathered.group));
    }

    std::vector<TimelineRow> own{{tr("Markers"), "event", TimelineRow::Style::Markers, true, true, true}};
    if (!clip.props.empty())
        own.push_back({tr("Props"), "prop", TimelineRow::Style::Bars, true});
    length_ = clip.lastKeyFrame() > 0 ? clip.lastKeyFrame() : std::min(clip.lastFrame(), blankFrames);
    show(std::move(own), std::move(groups), std::move(curves),
         tr("Click a bone and turn it, or press %1, to set the first key").arg(shortcutText(ActionId::KeySelected)));
}

double ClipTimeline::reach() const {
    return std::max(length_, std::min(tab_.definition().frameCount - 1, 1e9));
}

double ClipTimeline::framesPerSecond() const {
    return std::clamp(tab_.definition().fps, fields::rigFps.info.min, fields::rigFps.info.max);
}

std::vector<TimelineKey> ClipTimeline::ownKeys(std::size_t row) const {
    const RigClip& clip = tab_.definition();
    std::vector<TimelineKey> keys;
    for (std::size_t i = 0; i < (row == 0 ? clip.markers.size() : clip.props.size()); ++i) {
        if (row == 0)
            keys.push_back({i, clip.markers[i].frame, qt(clip.markers[i].name)});
        else
            keys.push_back({firstPropId + i, clip.props[i].startFrame, qt(clip.props[i].name), clip.props[i].endFrame});
        keys.back().faulty = tab_.severityAt((row == 0 ? "/markers/" : "/props/") + std::to_string(i)).has_value();
    }
    return keys;
}

Selection ClipTimeline::selection() const {
    return tab_.selection();
}

void ClipTimeline::selectKeys(const Selection& selection) {
    Selection next = tab_.selection();
    next.keys = selection.keys;
    next.curveKeys = selection.curveKeys;
    // A prop's bar stands for the prop.
    if (next.curveKeys.empty() && next.keys.size() == 1 && *next.keys.begin() >= firstPropId)
        next.items = {Subject{Subject::Kind::Prop, *next.keys.begin() - firstPropId}.id()};
    tab_.select(std::move(next));
}

void ClipTimeline::chooseGroup(std::size_t group, Qt::KeyboardModifiers modifiers) {
    if (const auto& subject = subjects_.at(group))
        tab_.selectSubjects({*subject}, modifiers);
}

void ClipTimeline::editKeys(const QString& label, const std::function<void(CurveSet&)>& change, Gesture gesture) {
    const auto changeClip = [&](RigClip clip, Selection& selection) {
        CurveSet curves = curvesOf(clip, selection.curveKeys);
        change(curves);
        return withCurves(std::move(clip), curves, selection.curveKeys);
    };
    tab_.edit(label, changeClip, gesture);
}

void ClipTimeline::retimeKeys(const QString& label, const Retiming& retiming, Gesture gesture) {
    const auto change = [&](RigClip clip, Selection& selection) {
        Indices props;
        for (auto id = selection.keys.lower_bound(firstPropId); id != selection.keys.end(); ++id)
            props.insert(*id - firstPropId);
        return retimeSelected(std::move(clip), retiming, selection.curveKeys, below(selection.keys, firstPropId),
                              props);
    };
    tab_.edit(label, change, gesture);
}

void ClipTimeline::deleteSelected() {
    tab_.edit(tr("Delete Keys"), [](RigClip clip, Selection& selection) {
        CurveSet curves = curvesOf(clip, selection.curveKeys);
        curves.erase();
        // A prop is more than a key, and goes only when it is meant alone.
        if (selection.curveKeys.empty() && selection.keys.size() == 1 && *selection.keys.begin() >= firstPropId)
            selection.items.clear();
        else
            selection.keys = below(selection.keys, firstPropId);
        eraseSelected(clip, std::exchange(selection.keys, {}));
        return withCurves(std::move(clip), curves, selection.curveKeys);
    });
}

void ClipTimeline::insertTime(double frame, double length) {
    tab_.edit(length > 0 ? tr("Insert Time") : tr("Remove Time"), [&](RigClip clip, Selection& selection) {
        selection = {selection.items};
        return playset::insertTime(std::move(clip), frame, length);
    });
}

void ClipTimeline::cancelMove() {
    tab_.workspace().cancelGesture();
}

void ClipTimeline::addMarker(double frame) {
    tab_.edit(tr("Add Marker"), [frame](RigClip clip, Selection& selection) {
        selection.curveKeys.clear();
        selection.keys = {clip.markers.size()};
        clip.kept.release("markers");
        clip.markers.append({clip.markers.empty() ? "marker" : clip.markers[clip.markers.size() - 1].name, frame});
        return clip;
    });
    // While it plays, the next press must place the next marker, and not type a letter of a name.
    if (!playing())
        Q_EMIT renameRequested(tab_.definition().markers.size() - 1);
}

void ClipTimeline::addOwnKey(std::size_t /*row*/, double frame) {
    addMarker(frame);
}

void ClipTimeline::renameKey(std::size_t key, const QString& name) {
    tab_.edit(tr("Rename Marker"), [&](RigClip clip, Selection&) {
        if (key < clip.markers.size())
            clip.markers.update(key, [&](RigMarker& marker) { fields::markerName.set(marker, name.toStdString()); });
        return clip;
    });
}

double ClipTimeline::position() const {
    return tab_.frame();
}

void ClipTimeline::seek(double frame) {
    if (!canPlay())
        return;
    tab_.preview().seek(frame);
    if (playing())
        tab_.preview().start();
    tab_.showFrame();
    Q_EMIT positionChanged();
}

void ClipTimeline::settle() {
    if (!canPlay())
        return;
    // Keys are set at the playhead, so it comes to rest on a whole frame.
    if (playing())
        tab_.showFrame();
    else
        seek(actions_.isOn(ActionId::SnapToFrames) && position() != length_ ? std::round(position()) : position());
}

bool ClipTimeline::canPlay() const {
    return tab_.canPose();
}

FrameRange ClipTimeline::playedRange() const {
    const FrameRange loop = loopRange().value_or(FrameRange{0, length_});
    return loop.first < length_ ? FrameRange{loop.first, std::min(loop.last, length_)} : FrameRange{0, length_};
}

void ClipTimeline::begin() {
    if (const FrameRange range = playedRange(); position() < range.first || position() >= range.last - sameFrame)
        tab_.preview().seek(range.first);
    tab_.preview().start();
}

bool ClipTimeline::advance(double seconds) {
    RigPreview& preview = tab_.preview();
    // A layer loops, or ends and fades, as it will in the game.
    const bool runsFree = tab_.layerPreview().isOn && !loopRange() && tab_.definition().lastKeyFrame() > 0;
    const FrameRange range = playedRange();
    const double secondsToEnd = runsFree ? seconds + 1 : std::max(range.last - position(), 0.0) / framesPerSecond();
    playedSeconds_ += seconds;
    for (const WorldEvent& event : preview.advance(std::min(seconds, secondsToEnd))) {
        tab_.editor().log({playedSeconds_, resourceName(tab_.project(), tab_.id()), qt(event.alias), qt(event.name)});
        if (event.alias == RigPreview::layerName)
            Q_EMIT fired(event.declared);
    }
    if (seconds < secondsToEnd)
        return true;
    if (!loopRange() && !tab_.layerPreview().isOn && !actions_.isOn(ActionId::Repeat))
        return false;
    preview.seek(range.first);
    preview.start();
    preview.advance(0);
    return true;
}

void ClipTimeline::rewind() {
    playedSeconds_ = 0;
    tab_.preview().seek(playedRange().first);
}

} // namespace playset
