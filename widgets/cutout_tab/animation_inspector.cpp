#include "core/base/geometry.h"
#include "core/cutout/defaults.h"
#include "core/cutout/fields.h"
#include "core/cutout/idle_edits.h"
#include "widgets/common/controls.h"
#include "widgets/cutout_tab/cutout_inspector.h"
#include "widgets/cutout_tab/cutout_tab.h"
#include "widgets/cutout_tab/cutout_view.h"

namespace playset {

namespace {

namespace field = fields::cutout;
using Kind = CutoutPart::Kind;

constexpr FieldInfo slider(Phrase label, Phrase hint, const char* helpTopic, double min, double max, double step) {
    return {.label = label, .hint = hint, .helpTopic = helpTopic, .min = min, .max = max, .step = step};
}

/// A setting that is read from the animation's tracks, and written back into them.
template <class Options, class Value>
Editable<Value> settingOf(CutoutTab& tab, const FieldInfo& info, Value Options::*member,
                          std::optional<Options> (*read)(const CutoutAnimation&),
                          CutoutAnimation (*write)(CutoutAnimation, const Options&)) {
    const auto change = [=, &tab](const std::function<void(Value&)>& alter, Gesture gesture) {
        const auto apply = [&](CutoutAnimation& animation) {
            if (auto options = read(animation)) {
                alter((*options).*member);
                animation = write(animation, *options);
            }
        };
        tab.editAnimation(changeLabel(info), apply, gesture);
    };
    return {info, [=, &tab] { return std::vector{read(tab.animation()).value_or(Options()).*member}; }, change};
}

/// One number of the selected bone's pose, at the playhead.
Editable<double> poseOf(CutoutTab& tab, BoneProperty property, std::optional<Phrase> label = std::nullopt) {
    const bool isScale = property == BoneProperty::ScaleX || property == BoneProperty::ScaleY;
    const FieldInfo info{.label = label.value_or(nameOf(property).label),
                         .hint = isScale
                                     ? Core::tr("The bone's scale at this frame. 1 is the size that it is drawn at.")
                                     : Core::tr("What the animation adds to the bone's rest at this frame."),
                         .helpTopic = "cutouts#keying",
                         .step = isScale ? 0.05 : 1};
    const auto bone = [&tab]() -> const CutoutBone& { return tab.definition().bones[tab.soleBone().value_or(0)]; };
    // A track holds what it adds to the rest, but a scale reads as a factor in every animation program.
    const auto base = [=, &tab] {
        const double rest = property == BoneProperty::ScaleX ? bone().scaleX : bone().scaleY;
        return !isScale ? 0.0 : (tab.definition().restRotation ? rest : 1.0);
    };
    const auto read = [=, &tab] { return base() + tab.deviation(bone().name, property); };
    const auto change = [=, &tab](const std::function<void(double&)>& alter, Gesture gesture) {
        double value = read();
        alter(value);
        CutoutChanges changes;
        changes.bones[{bone().name, property}] = isScale ? roundedTo(value - base(), 9) : value;
        tab.pose(changeLabel(info), changes, gesture);
    };
    return {info, [read] { return std::vector{read()}; }, change};
}

/// The chosen track, and the sines of the selected bone.
std::vector<std::size_t> listedTracks(const CutoutTab& tab) {
    std::vector<std::size_t> listed;
    const auto bone = tab.soleBone();
    const auto& tracks = tab.animation().tracks;
    for (std::size_t i = 0; i < tracks.size() && tab.isAnimating(); ++i)
        if (tab.chosen().track == i ||
            (bone && tracks[i].type == TrackType::Sine && tracks[i].target.name == tab.definition().bones[*bone].name))
            listed.push_back(i);
    return listed;
}

/// The animation's own settings give way to those of a part.
bool showsAnimation(const CutoutTab& tab) {
    return tab.isAnimating() && !tab.soleBone() && !tab.soleSlot();
}

} // namespace

void CutoutInspector::addPoseSections() const {
    CutoutTab& tab = tab_;
    const auto bone = [&tab] { return tab.definition().bones[tab.soleBone().value_or(0)].name; };
    const auto isBuilt = [&tab] {
        const auto slot = tab.isCurrent() ? tab.soleSlot() : std::nullopt;
        return slot && tab.shown()->nodeOfSlot[*slot];
    };
    const auto canMove = [=] { return isBuilt() || bone() == rootBoneName; };
    form_.addSection([bone] { return tr("Pose of “%1”").arg(qt(bone())); }, "cutouts#keying",
                     [&tab] { return tab.isAnimating() && tab.soleBone(); });
    using enum BoneProperty;
    const auto isKeyable = [=, &tab](BoneProperty property) {
        return canMove() && !isDrivenBySine(tab.animation(), bone(), property);
    };
    // A number that a sine drives is left out, and the other of its pair then has a row to itself.
    const auto addPair = [&](Phrase label, BoneProperty x, BoneProperty y) {
        const std::vector axes{poseOf(tab, x, label), poseOf(tab, y, label)};
        form_.addAxes(axes.front().info, axes).shownIf = [=] { return isKeyable(x) && isKeyable(y); };
        form_.add(poseOf(tab, x)).shownIf = [=] { return isKeyable(x) && !isKeyable(y); };
        form_.add(poseOf(tab, y)).shownIf = [=] { return !isKeyable(x) && isKeyable(y); };
    };
    addPair(field::boneX.info.label, X, Y);
    form_.add(poseOf(tab, Rotation)).shownIf = [=] { return isKeyable(Rotation); };
    addPair(field::boneScaleX.info.label, ScaleX, ScaleY);
    form_.addButtons({tab.editor().actions()[ActionId::AddSine]}).shownIf = canMove;
    form_
        .addText({},
                 [] { return tr("This bone draws nothing, so there is nothing to move. Give it art in Setup mode."); })
        .shownIf = [canMove] { return !canMove(); };

    const auto slot = [&tab] { return tab.soleSlot().value_or(0); };
    const auto all = [&tab, slot] { return attachmentsOf(tab.definition(), tab.skin(), slot()); };
    form_.addSection([] { return tr("Attachment"); }, "cutouts#keying",
                     [=, &tab] { return tab.isAnimating() && isBuilt() && (all().size() > 1 || !tab.soleBone()); });
    auto* grid = new ThumbnailGrid(tr("Attachments"), tr("Click to show this drawing from the playhead on."),
                                   "cutouts#keying", [=, &tab](std::size_t index) {
                                       CutoutChanges changes;
                                       changes.attachments[tab.definition().slotList[slot()].name] = all()[index].name;
                                       tab.pose(tr("Swap Attachment"), changes);
                                   });
    form_
        .addRow(
            {}, grid,
            [=, &tab] {
                std::vector<ThumbnailGrid::Tile> tiles;
                for (const Attachment& each : all())
                    tiles.push_back({qt(each.name), tab.thumbnail(tab.definition().slotList[slot()].name, each.name)});
                grid->showTiles(tiles, tab.shownAttachment(slot()));
            })
        .beneath = [&tab] {
        return tab.soleBone() ? QString() : tr("To move this slot too, give it a bone in Setup mode.");
    };

    for (std::size_t nth = 0; nth < enumNames(BoneProperty{}).size(); ++nth) {
        addTrackSection([&tab, nth] {
            const std::vector<std::size_t> listed = listedTracks(tab);
            return nth < listed.size() ? std::optional(listed[nth]) : std::nullopt;
        });
    }
}

void CutoutInspector::addTrackSection(const Place& track) const {
    CutoutTab& tab = tab_;
    const auto selected = [&tab, track] {
        std::vector<Records<CutoutTrack>::Located> found;
        if (const auto index = track())
            found.push_back({&tab.animation().tracks[*index],
                             "/animations" + pointerStep(tab.animation().name) + "/tracks/" + std::to_string(*index)});
        return found;
    };
    const auto edit = [&tab, track](const QString& label, const std::function<void(CutoutTrack&)>& change,
                                    Gesture gesture) {
        if (const auto index = track())
            tab.editAnimation(
                label, [&](CutoutAnimation& animation) { animation.tracks.update(*index, change); }, gesture);
    };
    const Records<CutoutTrack> tracks{selected, edit};
    const auto isWave = [tracks] {
        return tracks.first()->type == TrackType::Sine && tracks.first()->target.boneProperty();
    };
    const auto isChosen = [&tab, track] { return tab.chosen().track == track(); };
    form_.addSection([isWave] { return isWave() ? tr("Sine") : tr("Track"); }, "cutouts#sines",
                     [track] { return track().has_value(); });
    form_
        .add(tracks[field::trackTarget].as(
            [](const CutoutTarget& target) { return target.spelling(); },
            [](CutoutTarget& target, const std::string& text) { target = CutoutTarget::parse(text); }))
        .shownIf = isChosen;
    form_.add(tracks[field::trackType]).shownIf = isChosen;
    Editable<BoneProperty> property = tracks[field::trackTarget].as(
        [](const CutoutTarget& target) { return target.boneProperty().value_or(BoneProperty::X); },
        [](CutoutTarget& target, BoneProperty seen) { target = CutoutTarget::ofBone(target.name, seen); });
    property.info.label = Core::tr("Moves");
    form_.add(property).shownIf = [=] { return isWave() && !isChosen(); };
    form_.add(tracks[field::amplitude]).shownIf = isWave;
    form_
        .add(tracks[field::period].as(
            [&tab](const std::optional<double>& period) { return period.value_or(tab.animation().duration); },
            [](std::optional<double>& period, double seen) { period = seen; }))
        .shownIf = isWave;
    form_.add(tracks[field::phase]).shownIf = isWave;
    form_.addButtons({tab.editor().actions()[ActionId::BakeToKeys]}).shownIf = [&tab, track] {
        return track() == listedTracks(tab).back();
    };
    form_.addButton(
        tr("Remove Track"), tr("Take this track out of the animation"), "cutouts#tracks",
        [&tab, track] {
            if (const auto index = track())
                tab.editAnimation(tr("Remove Track"),
                                  [&](CutoutAnimation& animation) { animation.tracks.erase(*index); });
        },
        "remove");
}

void CutoutInspector::addBreathSection() const {
    constexpr const char* topic = "cutouts#breath-and-blink";
    CutoutTab& tab = tab_;
    const auto setting = [&tab](const FieldInfo& info, auto member) {
        return settingOf(tab, info, member, breathOf, withBreath);
    };
    const auto shifts = [&tab] { return breathOf(tab.animation()).value_or(BreathOptions()).includesWeightShift; };
    form_.addSection([] { return tr("Breath"); }, topic,
                     [&tab] { return showsAnimation(tab) && breathOf(tab.animation()); });
    form_.addSlider(setting(slider(Core::tr("Seconds"), Core::tr("How long one breath takes."), topic, 1, 10, 0.1),
                            &BreathOptions::periodSeconds));
    form_.addSlider(
        setting(slider(Core::tr("Depth"), Core::tr("How far the torso rises and falls."), topic, 0, 20, 0.1),
                &BreathOptions::amplitude));
    form_
        .addSlider(setting(slider(Core::tr("Head tilt"), Core::tr("In degrees, each way."), topic, 0, 10, 0.1),
                           &BreathOptions::headTiltDegrees))
        .shownIf = [&tab] { return indexOfName(tab.definition().bones, headBoneName).has_value(); };
    form_.add(setting(
        {.label = Core::tr("Weight shift"), .hint = Core::tr("Sway slowly from side to side."), .helpTopic = topic},
        &BreathOptions::includesWeightShift));
    form_
        .addSlider(
            setting(slider(Core::tr("Sway"), Core::tr("How far the torso goes to each side."), topic, 0, 20, 0.1),
                    &BreathOptions::weightShiftAmplitude))
        .shownIf = shifts;
    form_
        .addSlider(setting(slider(Core::tr("Sway time"),
                                  Core::tr("Seconds for one sway. It gives way a little, so that the loop closes."),
                                  topic, 1, 16, 0.1),
                           &BreathOptions::weightShiftPeriodSeconds))
        .shownIf = shifts;
}

void CutoutInspector::addBlinkSection() const {
    constexpr const char* topic = "cutouts#breath-and-blink";
    CutoutTab& tab = tab_;
    form_.addSection([] { return tr("Blink"); }, topic,
                     [&tab] { return showsAnimation(tab) && blinkOf(tab.animation()); });
    form_.addSlider(settingOf(
        tab, slider(Core::tr("Closed for"), Core::tr("Seconds for which the eyes stay shut."), topic, 0.02, 1, 0.01),
        &BlinkOptions::closureSeconds, blinkOf, withBlink));
    form_.addSlider(
        settingOf(tab,
                  slider(Core::tr("Length"), Core::tr("Seconds for the whole blink, with the closure in its middle."),
                         topic, 0.02, 1, 0.01),
                  &BlinkOptions::durationSeconds, blinkOf, withBlink));
}

void CutoutInspector::addAnimationSections(CutoutView& view) const {
    CutoutTab& tab = tab_;
    const Place place = [&tab] { return tab.chosen().animation; };
    const auto animations = records(&Cutout::animations, "animations", place);
    form_.addSection([] { return tr("Animation"); }, "cutouts#animations", [&tab] { return showsAnimation(tab); });
    addName(animations[field::animationName], Kind::Animation, place);
    form_.add(animations[field::duration]);
    form_.add(animations[field::loop]);
    addBreathSection();
    addBlinkSection();

    constexpr const char* topic = "cutouts#onion-skins";
    const auto redraw = [&view] { Q_EMIT view.changed(); };
    form_.addSection([] { return tr("Onion skins"); }, topic,
                     [&tab] { return tab.isAnimating() && tab.editor().actions().isOn(ActionId::OnionSkins); });
    form_.add(viewSetting(
        slider(Core::tr("Each side"), Core::tr("How many poses show before and after the playhead."), topic, 1, 6, 1),
        view.onionCount, redraw));
    form_.add(viewSetting(slider(Core::tr("Spacing"), Core::tr("The frames between them."), topic, 1, 120, 1),
                          view.onionSpacingFrames, redraw));
}

} // namespace playset
