#include "widgets/cutout_tab/cutout_inspector.h"

#include "core/cutout/fields.h"
#include "core/cutout/rig_edits.h"
#include "widgets/common/controls.h"
#include "widgets/cutout_tab/cutout_tab.h"
#include "widgets/inspector/choices.h"

namespace playset {

namespace {

namespace field = fields::cutout;
using Kind = CutoutPart::Kind;

template <class Vector>
Editable<double> componentOf(const Editable<Vector>& whole, int axis, Phrase label) {
    Editable<double> part = whole.as([axis](const Vector& vector) { return vector[axis]; },
                                     [axis](Vector& vector, double value) { vector[axis] = value; });
    part.info.label = label;
    return part;
}

template <class Part>
Records<Part> recordsAt(CutoutTab& tab, SharedList<Part> Cutout::*list, const char* key,
                        const std::function<Indices()>& places) {
    const auto selected = [=, &tab] {
        std::vector<typename Records<Part>::Located> found;
        for (const std::size_t index : places()) {
            const Part& part = (tab.definition().*list)[index];
            const bool isList = std::is_same_v<Part, CutoutBone> || std::is_same_v<Part, CutoutSlot>;
            found.push_back({&part, pointerStep(key) + pointerStep(isList ? std::to_string(index) : part.name)});
        }
        return found;
    };
    const auto edit = [=, &tab](const QString& label, const std::function<void(Part&)>& change, Gesture gesture) {
        const auto apply = [&](Cutout cutout, CutoutSelection&) {
            updateAll(cutout.*list, places(), change);
            return cutout;
        };
        tab.edit(label, apply, gesture);
    };
    return {selected, edit};
}

void addRestRows(Form& form, const CutoutTab& tab, const Records<CutoutBone>& bones) {
    const auto hasBones = [bones] { return bones.count() > 0; };
    const auto hasRestPose = [=, &tab] { return hasBones() && tab.definition().restRotation; };
    form.addAxes(field::boneX.info, {bones[field::boneX], bones[field::boneY]}).shownIf = hasBones;
    form.add(bones[field::boneRotation]).shownIf = hasRestPose;
    form.addAxes(field::boneScaleX.info, {bones[field::boneScaleX], bones[field::boneScaleY]}).shownIf = hasRestPose;
}

void addSeveralSection(Form& form, CutoutTab& tab) {
    const auto places = [&tab] {
        Indices all;
        const CutoutSelection chosen = tab.chosen();
        for (const CutoutPart& part : chosen.parts)
            if (const auto bone = chosen.isAnimating ? std::nullopt : tab.boneOf(part))
                all.insert(*bone);
        return all;
    };
    form.addSection([&tab] { return CutoutInspector::tr("%1 parts").arg(tab.chosen().parts.size()); }, "cutouts#bones",
                    [&tab] { return tab.chosen().parts.size() > 1; });
    addRestRows(form, tab, recordsAt(tab, &Cutout::bones, "bones", places));
    form.addText({}, [] {
        return CutoutInspector::tr("Drag them together in the viewport, or select one to see all its settings.");
    });
}

} // namespace

CutoutInspector::CutoutInspector(CutoutTab& tab) : tab_(tab), form_(tab.inspector()) {}

template <class Part>
Records<Part> CutoutInspector::records(SharedList<Part> Cutout::*list, const char* key, const Place& place) const {
    return recordsAt(tab_, list, key, [place] {
        const auto index = place();
        return index ? Indices{*index} : Indices();
    });
}

template Records<CutoutSkin> CutoutInspector::records(SharedList<CutoutSkin> Cutout::*, const char*,
                                                      const Place&) const;
template Records<SwapSet> CutoutInspector::records(SharedList<SwapSet> Cutout::*, const char*, const Place&) const;
template Records<CutoutAnimation> CutoutInspector::records(SharedList<CutoutAnimation> Cutout::*, const char*,
                                                           const Place&) const;

void CutoutInspector::addName(const Editable<std::string>& name, Kind kind, const Place& place) const {
    form_.add(setBy<std::string>(name, [&tab = tab_, kind, place](const std::string& text) {
        if (const auto index = place())
            tab.rename({kind, *index}, qt(text).trimmed());
    }));
}

void CutoutInspector::addRigSections() const {
    addSeveralSection(form_, tab_);
    addBoneSection();
    addSlotSection();
    addAttachmentSection();
}

void CutoutInspector::addBoneSection() const {
    CutoutTab& tab = tab_;
    const Place bone = [&tab] { return tab.isAnimating() ? std::nullopt : tab.chosen().sole(Kind::Bone); };
    const auto bones = records(&Cutout::bones, "bones", bone);
    form_.addSection([] { return tr("Bone"); }, "cutouts#bones", [bone] { return bone().has_value(); });
    addName(bones[field::boneName], Kind::Bone, bone);
    const auto reparent = [&tab, bone](const std::string& name) {
        tab.edit(tr("Change Parent"), [&](const Cutout& cutout, CutoutSelection&) {
            return reparentBone(cutout, bone().value_or(0), indexOfName(cutout.bones, name));
        });
    };
    form_.add(setBy<std::string>(emptyIfAbsent(bones[field::boneParent]), reparent),
              [&tab] { return choicesOf(namesIn(tab.definition().bones), tr("None")); });
    addRestRows(form_, tab, bones);
    form_.addButtons({tab.editor().actions()[ActionId::AddSlot]}).shownIf = [&tab] { return !tab.soleSlot(); };
}

void CutoutInspector::addSlotSection() const {
    CutoutTab& tab = tab_;
    const Place slot = [&tab] { return tab.isAnimating() ? std::nullopt : tab.soleSlot(); };
    const auto all = [&tab, slot] { return attachmentsOf(tab.definition(), tab.skin(), slot().value_or(0)); };
    const auto selected = records(&Cutout::slotList, "slots", slot);
    form_.addSection([] { return tr("Slot"); }, "cutouts#slots",
                     [&tab] { return !tab.isAnimating() && tab.chosen().sole(Kind::Slot); });
    addName(selected[field::slotName], Kind::Slot, slot);
    const auto rehang = [&tab, slot](const std::string& name) {
        tab.edit(changeLabel(field::slotBone.info), [&](const Cutout& cutout, CutoutSelection&) {
            const auto bone = indexOfName(cutout.bones, name);
            return bone ? moveSlotToBone(cutout, slot().value_or(0), *bone) : cutout;
        });
    };
    form_.add(setBy<std::string>(selected[field::slotBone], rehang),
              [&tab] { return choicesOf(namesIn(tab.definition().bones)); });
    form_.add(selected[field::slotOrder]);
    const auto giveBone = [&tab, slot] {
        tab.edit(tr("Give It a Bone"), [&](const Cutout& cutout, CutoutSelection& current) {
            current.choose({Kind::Bone, cutout.bones.size()});
            return giveSlotABone(cutout, slot().value_or(0));
        });
    };
    form_
        .addButton(tr("Give It a Bone"), tr("Only a slot with a bone of its own can be moved by an animation"),
                   "cutouts#slots", giveBone, "add-bone")
        .shownIf = [&tab] { return !tab.soleBone(); };

    form_.addSection([] { return tr("Art"); }, "cutouts#attachments", [slot] { return slot().has_value(); });
    auto* grid =
        new ThumbnailGrid(tr("Attachments"), tr("Click to show and edit only this drawing, and again for all."),
                          "cutouts#attachments", [&tab](std::size_t index) {
                              tab.choose([index](CutoutSelection& next) {
                                  next.entry = next.entry != index ? std::optional(index) : std::nullopt;
                              });
                          });
    form_
        .addRow({}, grid,
                [=, &tab] {
                    std::vector<ThumbnailGrid::Tile> tiles;
                    for (const Attachment& attachment : all())
                        tiles.push_back({qt(attachment.name), tab.thumbnail(selected.first()->name, attachment.name)});
                    grid->showTiles(tiles, tab.chosen().entry);
                })
        .beneath = [all] {
        return all().empty() ? tr("Nothing is drawn here yet. Add art, or drop a drawing on the canvas.") : QString();
    };
    Editable<std::string> atRest = emptyIfAbsent(selected[field::slotAttachment]);
    atRest.info.label = Core::tr("At rest");
    form_.add(atRest, [all] { return choicesOf(namesIn(all()), tr("The first")); }).shownIf = [=] {
        const auto& named = selected.first()->attachment;
        return all().size() > 1 || (named && !indexOfName(all(), *named));
    };
    form_.addButtons({tab.editor().actions()[ActionId::AddArt]});
}

void CutoutInspector::addCharacterSection() const {
    CutoutTab& tab = tab_;
    const Records<Cutout> character{
        [&tab] {
            return std::vector<Records<Cutout>::Located>{{&tab.definition(), ""}};
        },
        [&tab](const QString& label, const std::function<void(Cutout&)>& change, Gesture gesture) {
            const auto apply = [&](Cutout cutout, CutoutSelection&) {
                change(cutout);
                return cutout;
            };
            tab.edit(label, apply, gesture);
        }};
    form_.addSection([] { return tr("Character"); }, "cutouts#character",
                     [&tab] { return !tab.isAnimating() && tab.chosen().parts.empty(); });
    form_.add(character[field::name]);
    form_.add(character[field::faceOverlay]);
    form_.add(character[field::nesting]);
    form_.add(character[field::restRotation]);
    form_.add(componentOf(character[field::viewBox], 2, Core::tr("Box width")));
    form_.add(componentOf(character[field::viewBox], 3, Core::tr("Box height")));
    const auto middle = [&tab] { return tab.shown() ? tab.shown()->origin : glm::dvec2(0); };
    using Origin = std::optional<glm::dvec2>;
    const auto hasOrigin = [&tab] { return tab.definition().origin.has_value(); };
    Editable<bool> stated = character[field::origin].as(
        [](const Origin& origin) { return origin.has_value(); },
        [middle](Origin& origin, bool isStated) { origin = isStated ? Origin(middle()) : std::nullopt; });
    stated.info.label = Core::tr("Own origin");
    form_.add(stated);
    form_.add(withFallback(character[field::origin], glm::dvec2(0))).shownIf = hasOrigin;
    form_.addText({}, [] { return tr("Click a part to edit it, or drop drawings on the canvas to add them."); });
    form_.addSection([] { return Tab::tr("File"); }, "files#saving",
                     [&tab] { return !tab.isAnimating() && tab.chosen().parts.empty(); });
    form_.addText({}, [&tab] { return describeScope(tab.project(), tab.id()).section('\n', 0, 0); });
}

} // namespace playset
