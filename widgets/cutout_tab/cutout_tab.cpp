#include "widgets/cutout_tab/cutout_tab.h"

#include "core/assets/media.h"
#include "core/cutout/defaults.h"
#include "core/cutout/posing.h"
#include "core/cutout/sketch.h"
#include "core/workspace/set_edits.h"
#include "widgets/common/controls.h"
#include "widgets/cutout_tab/cutout_inspector.h"
#include "widgets/cutout_tab/cutout_outliner.h"
#include "widgets/cutout_tab/cutout_timeline.h"
#include "widgets/cutout_tab/cutout_view.h"
#include "widgets/speech/spoken_line.h"

namespace playset {

namespace {

using Kind = CutoutPart::Kind;

} // namespace

CutoutTab::CutoutTab(Editor& editor, ResourceId id)
    : Tab(editor, id), timeline_(std::make_unique<CutoutTimeline>(*this)), view_(std::make_unique<CutoutView>(*this)),
      outliner_(std::make_unique<CutoutOutliner>(*this)) {
    connect(timeline_.get(), &TimelineModel::positionChanged, view_.get(), &ViewportContent::changed);
    addSetupCommands();
    addAnimationCommands();
    addKeyingCommands();
    addClipboardCommands();
    addSelectionCommands();
    timeline_->addCommands(commands_, editor.dialogParent());
    timeline_->line().addCommands(commands_);
    view_->addCommands(commands_);

    inspector().setProperty(helpTopicProperty, "cutouts");
    const CutoutInspector sections(*this);
    sections.addProblemSection();
    timeline_->addKeySection(inspector());
    timeline_->line().addCueSection(inspector());
    sections.addRigSections();
    sections.addPoseSections();
    sections.addSkinSections();
    timeline_->line().addLineSection(inspector(), [this] { return isAnimating(); });
    sections.addAnimationSections(*view_);
    sections.addCharacterSection();
    connect(&editor.actions(), &Actions::settingChanged, this, [this] {
        if (inspector().isVisible())
            refresh();
    });
}

CutoutTab::~CutoutTab() = default;

QWidget& CutoutTab::outliner() const {
    return *outliner_;
}

ViewportContent& CutoutTab::view() const {
    return *view_;
}

TimelineModel& CutoutTab::timeline() const {
    return *timeline_;
}

const Cutout& CutoutTab::definition() const {
    // Closing the file removes the character a moment before the tab goes.
    static const Cutout gone = defaultCutout({}, {});
    const auto* cutout = project().get<Cutout>(id());
    return cutout != nullptr ? *cutout : gone;
}

const CutoutAnimation& CutoutTab::animation() const {
    return definition().animations[chosen().animation];
}

std::vector<PlayProblem> CutoutTab::playProblems(std::size_t animation) const {
    const auto& prepared = preparation().cutout;
    return prepared ? prepared->animations.at(animation)->problems : std::vector<PlayProblem>();
}

CutoutPose CutoutTab::shownPose() const {
    return shownPoseAt(timeline_->position());
}

CutoutPose CutoutTab::shownPoseAt(double frame) const {
    const CutoutSelection current = chosen();
    if (current.isAnimating && current.animation < shown_->animations.size())
        return timeline_->line().poseOver(*shown_, *shown_->animations[current.animation],
                                          frame / cutoutFramesPerSecond);
    CutoutPose pose = shown_->rest;
    const auto slot = isCurrent() ? soleSlot() : std::nullopt;
    const auto node = slot ? shown_->nodeOfSlot[*slot] : std::nullopt;
    if (node && current.entry && *current.entry < shown_->nodes[*node].attachments.size())
        showAttachment(*shown_, *node, *current.entry, pose);
    return pose;
}

std::optional<std::size_t> CutoutTab::shownAttachment(std::size_t slot) const {
    if (const auto node = isCurrent() ? shown_->nodeOfSlot[slot] : std::nullopt)
        return shownPose()[*node].attachment;
    const SharedList<Attachment> all = attachmentsOf(definition(), skin(), slot);
    const auto named = indexOfName(all, definition().slotList[slot].attachment.value_or(""));
    const std::size_t index = chosen().entry.value_or(named.value_or(0));
    return index < all.size() ? std::optional(index) : std::nullopt;
}

void CutoutTab::updateShown() {
    const auto& prepared = preparation().cutout;
    if (!timeline_->canPlay() || !isAnimating())
        timeline_->pause();
    const CutoutChanges& loose = loosePose();
    const std::tuple source(prepared, skin(), loose.empty() ? nullptr : workspace().selection(id()).loosePose);
    if (!prepared && !hasBeenGood() && hasErrors(preparation().diagnostics))
        shown_ = sketchCutout(definition(), artFilesOf(project(), definition()));
    if (!prepared || std::exchange(shownFrom_, source) == source)
        return;
    shown_ = prepared;
    if (loose.empty() && skin() == activeSkinIndex(definition()))
        return;
    Cutout variant = definition();
    variant.skins = {definition().skins[skin()]};
    variant = keyChanges(std::move(variant), chosen().animation, loose, secondsOfFrame(timeline_->position()));
    Diagnostics unheard;
    if (auto other = prepareCutout(variant, artFilesOf(project(), variant), Reporter(unheard, {})))
        shown_ = std::move(other);
}

void CutoutTab::refreshParts() {
    updateShown();
    outliner_->refresh();
    timeline_->refresh();
    Q_EMIT view_->changed();
}

void CutoutTab::showFrame() {
    updateShown();
    inspector().refresh(diagnostics());
    editor().actions().refresh();
}

void CutoutTab::choose(const std::function<void(CutoutSelection&)>& change) const {
    CutoutSelection current = chosen();
    change(current);
    Selection next = selection();
    current.putInto(next);
    select(std::move(next));
}

void CutoutTab::selectParts(const std::set<CutoutPart>& parts, Qt::KeyboardModifiers modifiers) const {
    CutoutSelection current = chosen();
    std::set<CutoutPart> all;
    if (modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
        all = current.parts;
    for (const CutoutPart& part : parts)
        if (!modifiers.testFlag(Qt::ControlModifier) || all.erase(part) == 0)
            all.insert(part);
    if (all.size() == 1 && all != current.parts)
        current.choose(*all.begin());
    current.parts = std::move(all);
    current.track.reset();
    Selection next{.items = selection().items, .loosePose = selection().loosePose};
    current.putInto(next);
    select(std::move(next));
}

void CutoutTab::setAnimating(bool on) const {
    if (on == isAnimating())
        return;
    choose([on](CutoutSelection& next) {
        next.isAnimating = on;
        next.track.reset();
        next.entry.reset();
        std::erase_if(next.parts,
                      [](const CutoutPart& part) { return part.kind != Kind::Bone && part.kind != Kind::Slot; });
    });
}

std::optional<std::size_t> CutoutTab::boneOf(const CutoutPart& part) const {
    if (part.kind != Kind::Slot)
        return part.kind == Kind::Bone ? std::optional(part.index) : std::nullopt;
    const CutoutSlot& slot = definition().slotList[part.index];
    return slot.name == slot.bone ? indexOfName(definition().bones, slot.bone) : std::nullopt;
}

std::optional<std::size_t> CutoutTab::slotOf(const CutoutPart& part) const {
    if (part.kind != Kind::Bone)
        return part.kind == Kind::Slot ? std::optional(part.index) : std::nullopt;
    const std::string& name = definition().bones[part.index].name;
    return definition().slotList.indexWhere(
        [&](const CutoutSlot& slot) { return slot.name == name && slot.bone == name; });
}

std::optional<std::size_t> CutoutTab::soleBone() const {
    const std::set<CutoutPart> parts = chosen().parts;
    return parts.size() == 1 ? boneOf(*parts.begin()) : std::nullopt;
}

std::optional<std::size_t> CutoutTab::soleSlot() const {
    const std::set<CutoutPart> parts = chosen().parts;
    return parts.size() == 1 ? slotOf(*parts.begin()) : std::nullopt;
}

Selection CutoutTab::withinBounds(Selection selection) const {
    const Cutout& cutout = definition();
    const auto& tracks = cutout.animations[CutoutSelection::in(selection, cutout).animation].tracks;
    for (auto& [track, keys] : selection.curveKeys)
        keys.remove({track < tracks.size() ? std::max(tracks[track].curve.size(), tracks[track].swaps.size()) : 0,
                     TimelineKey::noId});
    if (!CutoutSelection::in(selection, cutout).isAnimating)
        selection.keys.clear();
    std::erase_if(selection.curveKeys, [](const auto& entry) { return entry.second.empty(); });
    return selection;
}

void CutoutTab::edit(const QString& label, const Change& change, Gesture gesture) const {
    QString refusal;
    const auto apply = [&](const Cutout& cutout, Selection& selection) {
        CutoutSelection current = CutoutSelection::in(selection, cutout);
        CutoutEdit changed = change(cutout, current);
        if (changed)
            current.putInto(selection);
        else
            refusal = qt(changed.error());
        return std::move(changed).value_or(cutout);
    };
    editDefinition<Cutout>(label, apply, gesture);
    if (!refusal.isEmpty())
        editor().say(refusal);
}

void CutoutTab::editKeyed(const QString& label, const std::function<Cutout(Cutout, std::size_t, Selection&)>& change,
                          Gesture gesture) const {
    const auto apply = [&](const Cutout& cutout, Selection& selection) {
        return change(cutout, CutoutSelection::in(selection, cutout).animation, selection);
    };
    editDefinition<Cutout>(label, apply, gesture);
}

void CutoutTab::editAnimation(const QString& label, const std::function<void(CutoutAnimation&)>& change,
                              Gesture gesture) const {
    const auto apply = [&](Cutout cutout, std::size_t animation, Selection& selection) {
        const std::size_t count = cutout.animations[animation].tracks.size();
        cutout.animations.update(animation, change);
        if (cutout.animations[animation].tracks.size() < count) {
            CutoutSelection current = CutoutSelection::in(selection, cutout);
            current.track.reset();
            current.putInto(selection);
            selection.curveKeys.clear();
        }
        return cutout;
    };
    editKeyed(label, apply, gesture);
}

void CutoutTab::rename(const CutoutPart& part, const QString& name) const {
    editor().tryEdit(tr("Rename"), id(), [&](const Project& project, Selection&) -> Refusable {
        const Cutout& cutout = *project.get<Cutout>(id());
        return renamePart(cutout, part, name.toStdString()).map([&](Cutout renamed) {
            Documents changes;
            if (part.kind == Kind::Animation)
                changes = renameAliasUses(project, id(), cutout.animations[part.index].name, name.toStdString());
            changes.put(id(), Resource(std::move(renamed)));
            return changes;
        });
    });
}

QIcon CutoutTab::thumbnail(const std::string& slot, const std::string& attachment) const {
    for (const SkinSlot& entry : definition().skins[skin()].slotList) {
        const Attachment* found =
            slot.empty() || entry.name == slot ? findNamed(entry.attachments, attachment) : nullptr;
        if (const auto loaded = found != nullptr ? project().loaded.find(found->path) : project().loaded.end();
            loaded != project().loaded.end())
            return thumbnails_.of(loaded->second.art);
    }
    return thumbnails_.of(nullptr);
}

void CutoutTab::showMenu(const QPoint& global) const {
    using enum ActionId;
    const Actions::Groups setup{
        {AddArt, AddSlot, BoneTool, PivotTool}, {AddSkin, AddSwapSet}, {ActionId::Frame, Rename, Duplicate, Delete}};
    const Actions::Groups animate{{KeySelected, ResetPose, CopyPose, Paste, PasteMirrored},
                                  {AddSine, BakeToKeys, ClearKeys},
                                  {AddAnimation, AddBreath, AddBlink},
                                  {ActionId::Frame, Rename, Duplicate, Delete}};
    editor().actions().popUp(global, isAnimating() ? animate : setup);
}

} // namespace playset
