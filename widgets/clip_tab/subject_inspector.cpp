#include "core/model/optics_fields.h"
#include "core/rig/fields.h"
#include "core/rig/subject_edits.h"
#include "widgets/clip_tab/clip_tab.h"
#include "widgets/clip_tab/clip_timeline.h"
#include "widgets/common/controls.h"
#include "widgets/tab/model_display.h"
#include "widgets/tab/optics_rows.h"

namespace playset {

namespace {

using Kind = Subject::Kind;

/// The selected subjects' records, of those kinds whose records are a `Record`.
template <class Record>
Records<Record> recordsOf(const ClipTab& tab, const std::function<bool(const Subject&)>& matches) {
    const auto chosen = [&tab, matches] {
        Subjects subjects = tab.subjects();
        std::erase_if(subjects, std::not_fn(matches));
        return subjects;
    };
    const auto selected = [&tab, chosen] {
        std::vector<typename Records<Record>::Located> records;
        for (const Subject& subject : chosen())
            records.push_back({static_cast<const Record*>(recordOf(tab.definition(), subject)), pointerOf(subject)});
        return records;
    };
    const auto edit = [&tab, chosen](const QString& label, const std::function<void(Record&)>& change,
                                     Gesture gesture) {
        const auto changeClip = [&](RigClip clip, Selection&) {
            for (const Subject& subject : chosen())
                updateRecord(clip, subject, change);
            return clip;
        };
        tab.edit(label, changeClip, gesture);
    };
    return {selected, edit};
}

template <class... Kinds>
std::function<bool(const Subject&)> ofKind(Kinds... kinds) {
    return [=](const Subject& subject) { return ((subject.kind == kinds) || ...); };
}

bool isPart(const Subject& subject) {
    return subject.kind == Kind::Piece && subject.piece && subject.piece->part;
}

template <class Record>
Form::Condition anyOf(const Records<Record>& records) {
    return [records] { return records.count() > 0; };
}

/// What the part or chain could follow without following itself.
std::vector<Choice> leaderChoices(const ClipTab& tab) {
    std::vector<Choice> choices{{"", ClipTab::tr("Nothing")}};
    const Subject subject = tab.soleSubject().value_or(Subject());
    if (!subject.piece) {
        for (const std::string& path : tab.definition().piecePaths())
            choices.push_back({path, qt(path)});
        return choices;
    }
    const RigObject& object = tab.definition().objects[subject.piece->object];
    for (std::size_t part = 0; part < object.parts.size(); ++part) {
        std::optional link = part;
        // The count ends a cycle, which a clip with errors may have.
        for (std::size_t climbed = 0; link && link != subject.piece->part && climbed < object.parts.size(); ++climbed)
            link = object.leaderOf(*link);
        if (!link)
            choices.push_back({object.parts[part].name, qt(object.parts[part].name)});
    }
    return choices;
}

/// It keeps its place in the world. While there are errors there is no world, and only the name changes.
Editable<std::string> leaderField(const ClipTab& tab, const Editable<std::optional<std::string>>& field) {
    const Editable<std::string> plain = emptyIfAbsent(field);
    return setBy<std::string>(plain, [&tab, plain](const std::string& name) {
        const auto subject = tab.soleSubject();
        if (!subject || !tab.canPose()) {
            plain.set(name);
            return;
        }
        tab.editPrepared(changeLabel(plain.info), [&](const PreparedRig& start, Selection& selection) {
            selection.curveKeys.clear();
            return setLeader(start, start.clip, *subject, name.empty() ? std::nullopt : std::optional(name),
                             tab.frame());
        });
    });
}

void addPlacementRows(Form& form, const ClipTab& tab) {
    const auto placed = recordsOf<Placed>(tab, [&tab](const Subject& subject) {
        return subject.kind != Kind::Bone && subject.kind != Kind::Pole && !tab.movesByKeys(subject);
    });
    form.add(placed[fields::placedPosition]).shownIf = anyOf(placed);
    form.add(placed[fields::placedRotation].as(
                 toEulerDegrees,
                 [](glm::dquat& rotation, const glm::dvec3& degrees) { rotation = fromEulerDegrees(degrees); }))
        .shownIf = anyOf(placed);
    form.add(placed[fields::placedScale]).shownIf = [&tab, placed] {
        return placed.count() > 0 && std::ranges::any_of(tab.subjects(), ofKind(Kind::Piece, Kind::Prop));
    };
    const auto chains = recordsOf<IkChain>(
        tab, [&tab](const Subject& subject) { return subject.isChain() && !tab.movesByKeys(subject); });
    form.add(chains[fields::chainPole]).shownIf = anyOf(chains);
    form.addSlider(chains[fields::chainInfluence]).shownIf = anyOf(chains);
}

void addMarkerSection(Form& form, const ClipTab& tab) {
    const auto places = [&tab] { return below(tab.selection().keys, ClipTimeline::firstPropId); };
    const auto selected = [&tab, places] {
        std::vector<Records<RigMarker>::Located> records;
        for (const std::size_t index : places())
            records.push_back({&tab.definition().markers[index], "/markers/" + std::to_string(index)});
        return records;
    };
    const auto edit = [&tab, places](const QString& label, const std::function<void(RigMarker&)>& change,
                                     Gesture gesture) {
        const auto changeClip = [&](RigClip clip, Selection&) {
            updateAll(clip.markers, places(), change);
            return clip;
        };
        tab.edit(label, changeClip, gesture);
    };
    const Records<RigMarker> markers{selected, edit};
    form.addSection([] { return ClipTab::tr("Marker"); }, "props#markers", anyOf(markers));
    form.add(markers[fields::markerName]);
    form.add(markers[fields::markerFrame]);
    form.add(markers[fields::markerNote]);
}

} // namespace

std::vector<Choice> ClipTab::boneChoices(bool withParts) const {
    std::vector<Choice> choices;
    if (rig() == nullptr)
        return choices;
    if (std::exchange(boneNamesOf_, rig()->model) != rig()->model) {
        boneNames_.clear();
        for (const std::size_t node : rig()->model->parentsFirst)
            if (!rig()->model->nodes[node].name.empty())
                boneNames_.push_back(rig()->model->boneReference(node));
    }
    for (const std::string& name : boneNames_)
        choices.push_back({name, qt(name)});
    for (const PieceIndex& piece : withParts ? rig()->clip.pieces() : std::vector<PieceIndex>())
        for (std::size_t node = 0; rig()->modelOf(piece) && node < rig()->modelOf(piece)->nodes.size(); ++node)
            choices.push_back({rig()->boneName({piece, node}), qt(rig()->boneName({piece, node}))});
    return choices;
}

std::vector<Choice> ClipTab::modelChoices() const {
    std::vector<Choice> choices;
    for (const AssetEntry& entry : project().fileOf(id()).assets)
        if (entry.kind == AssetKind::Model)
            choices.push_back({entry.alias, qt(entry.alias)});
    return choices;
}

void ClipTab::addSubjectSections() {
    Form& form = inspector();
    const Actions& actions = editor().actions();
    addMarkerSection(form, *this);

    const auto named = recordsOf<Placed>(*this, [](const Subject& subject) { return subject.kind != Kind::Bone; });
    const auto title = [this] {
        const std::array titles{QString(),    tr("Object"),   tr("Attached prop"), tr("Light"),
                                tr("Camera"), tr("IK chain"), tr("IK chain")};
        const auto subject = soleSubject();
        if (!subject)
            return tr("Selection");
        return isPart(*subject) ? tr("Part") : titles.at(static_cast<std::size_t>(subject->kind));
    };
    const auto isSole = [this](const Form::Condition& also) { return [=, this] { return soleSubject() && also(); }; };
    const auto orNone = [](std::vector<Choice> choices) {
        choices.insert(choices.begin(), {"", tr("None")});
        return choices;
    };
    form.addSection(title, "props", anyOf(named));
    form.add(setBy<std::string>(
                 named[fields::placedName],
                 [this](const std::string& name) { renameTo(soleSubject().value_or(Subject()), qt(name)); }))
        .shownIf = isSole(anyOf(named));

    const auto pieces = recordsOf<Piece>(*this, ofKind(Kind::Piece, Kind::Prop));
    form.add(emptyIfAbsent(pieces[fields::pieceModel]), [=, this] { return orNone(modelChoices()); }).shownIf =
        anyOf(pieces);
    const auto parts = recordsOf<RigPart>(*this, isPart);
    form.add(leaderField(*this, parts[fields::partFollows]), [this] { return leaderChoices(*this); }).shownIf =
        isSole(anyOf(parts));

    const auto props = recordsOf<AttachedProp>(*this, ofKind(Kind::Prop));
    form.add(emptyIfAbsent(props[fields::propBone]), [=, this] { return orNone(boneChoices(true)); }).shownIf =
        anyOf(props);
    form.add(props[fields::propFollows]).shownIf = anyOf(props);
    form.add(props[fields::propStart]).shownIf = anyOf(props);
    form.add(props[fields::propEnd]).shownIf = anyOf(props);

    const auto chains = recordsOf<IkChain>(*this, ofKind(Kind::Chain, Kind::Pole));
    Form::Row& end = form.add(chains[fields::chainBone], [this] { return boneChoices(false); });
    end.shownIf = anyOf(chains);
    end.beneath = [this, chains] {
        const auto bone = rig() != nullptr ? rig()->findBone(chains.first()->bone).value_or(BoneIndex()) : BoneIndex();
        const auto limb = rig() != nullptr && !bone.piece && !rig()->model->nodes.empty()
                              ? limbEndingIn(*rig()->model, bone.node)
                              : std::nullopt;
        return limb ? tr("Bends %1 and %2")
                          .arg(nodeName(*rig()->model, limb->upper), nodeName(*rig()->model, limb->middle))
                    : QString();
    };
    form.add(leaderField(*this, chains[fields::chainFollows]), [this] { return leaderChoices(*this); }).shownIf =
        isSole(anyOf(chains));
    form.add(chains[fields::chainAims]).shownIf = anyOf(chains);

    const auto fixtures = recordsOf<Fixture>(*this, ofKind(Kind::Light, Kind::Camera));
    form.add(fixtures[fields::fixtureEnabled]).shownIf = anyOf(fixtures);
    form.add(fixtures[fields::fixtureExported]).shownIf = anyOf(fixtures);
    addLightRows(form, fixtures.parts(&Fixture::light, "light"));
    addCameraRows(form, fixtures.parts(&Fixture::camera, "camera"));
    addPlacementRows(form, *this);
    form.addButtons({actions[ActionId::ChooseModel], actions[ActionId::AddPart]});
    form.addButtons({actions[ActionId::LookThrough]}).shownIf = anyOf(fixtures.parts(&Fixture::camera, "camera"));
}

} // namespace playset
