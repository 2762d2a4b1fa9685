#include "core/cutout/fields.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/cutout_tab/art_import.h"
#include "widgets/cutout_tab/cutout_inspector.h"
#include "widgets/cutout_tab/cutout_tab.h"

namespace playset {

namespace {

namespace field = fields::cutout;
using Kind = CutoutPart::Kind;

constexpr FieldInfo attachmentName{.label = Core::tr("Name"),
                                   .hint = Core::tr("What tracks and swap sets call this drawing."),
                                   .helpTopic = "cutouts#attachments"};
constexpr FieldInfo keyName{.label = Core::tr("Key"),
                            .hint = Core::tr("What lip-sync, blinks and games ask this set for."),
                            .helpTopic = "cutouts#swap-sets"};
constexpr FieldInfo keyAttachment{.label = Core::tr("Shows"),
                                  .hint = Core::tr("The attachment that the key stands for."),
                                  .helpTopic = "cutouts#swap-sets"};

/// The one on the canvas, of the selected slot.
Records<Attachment> shownAttachments(CutoutTab& tab) {
    const auto selected = [&tab] {
        std::vector<Records<Attachment>::Located> found;
        const auto slot = tab.isAnimating() ? std::nullopt : tab.soleSlot();
        if (const auto index = slot ? tab.shownAttachment(*slot) : std::nullopt; slot && index) {
            const CutoutSkin& skin = tab.definition().skins[tab.skin()];
            const SkinSlot& entry = *findNamed(skin.slotList, tab.definition().slotList[*slot].name);
            found.push_back({&entry.attachments[*index], "/skins" + pointerStep(skin.name) + "/slots" +
                                                             pointerStep(entry.name) +
                                                             pointerStep(entry.attachments[*index].name)});
        }
        return found;
    };
    const auto edit = [&tab](const QString& label, const std::function<void(Attachment&)>& change, Gesture gesture) {
        const auto slot = tab.soleSlot();
        const auto index = slot ? tab.shownAttachment(*slot) : std::nullopt;
        const auto apply = [&](const Cutout& cutout, CutoutSelection&) {
            if (!slot || !index)
                return cutout;
            SharedList<Attachment> all = attachmentsOf(cutout, tab.skin(), *slot);
            all.update(*index, change);
            return withAttachments(cutout, tab.skin(), *slot, all);
        };
        tab.edit(label, apply, gesture);
    };
    return {selected, edit};
}

/// Zero stands for the drawing's own.
Editable<double> sizeOf(const Editable<std::optional<double>>& size) {
    return size.as(
        [](const std::optional<double>& value) { return value.value_or(0); },
        [](std::optional<double>& value, double seen) { value = seen != 0 ? std::optional(seen) : std::nullopt; });
}

Names attachmentNames(const CutoutSkin& skin) {
    std::set<std::string> names;
    for (const SkinSlot& slot : skin.slotList)
        for (const Attachment& attachment : slot.attachments)
            names.insert(attachment.name);
    return {names.begin(), names.end()};
}

} // namespace

void CutoutInspector::addAttachmentSection() const {
    CutoutTab& tab = tab_;
    const Records<Attachment> shown = shownAttachments(tab);
    form_.addSection([shown] { return tr("Attachment “%1”").arg(qt(shown.first()->name)); }, "cutouts#attachments",
                     [shown] { return shown.count() > 0; });
    const Editable<std::string> name{attachmentName, [shown] { return Names{shown.first()->name}; }};
    form_.add(setBy<std::string>(name, [&tab, shown](const std::string& text) {
        tab.edit(tr("Rename"), [&](const Cutout& cutout, CutoutSelection&) -> CutoutEdit {
            if (shown.count() == 0)
                return cutout;
            return renameAttachment(cutout, tab.soleSlot().value_or(0), shown.first()->name, text);
        });
    }));
    const auto folder = [&tab] { return tab.project().pathOf(tab.id()).parent_path(); };
    const auto replace = [&tab, shown, folder] {
        const auto file = Dialogs::chooseFile(tab.editor().dialogParent(), tr("Choose a Drawing"), ArtImport::filter());
        if (!file)
            return;
        if (const auto inside = ArtImport::bringIn(*file, folder()))
            shown[field::attachmentPath].set(*inside);
        else
            tab.editor().say(qt(inside.error()));
    };
    Form::Row& file = form_.addButton(tr("Drawing file"), tr("Use another file for this attachment"),
                                      "cutouts#attachments", replace, "image");
    file.pointers = shown[field::attachmentPath].pointers;
    file.refresh = [=, button = static_cast<QToolButton*>(file.control)] {
        button->setText(plainMenuText(qt(makeReference(folder(), shown.first()->path))) + QChar(0x2026));
    };
    form_.add(shown[field::attachmentAnchor]);
    form_.addAxes(field::attachmentX.info, {shown[field::attachmentX], shown[field::attachmentY]});
    for (const auto* size : {&field::attachmentWidth, &field::attachmentHeight})
        form_.add(sizeOf(shown[*size])).beside = [shown, size] {
            return size->of(*shown.first()) ? QString() : tr("automatic");
        };
    form_.addButton(
        tr("Remove Attachment"), tr("Take this drawing out of the skin. Its file stays."), "cutouts#attachments",
        [&tab] {
            const std::size_t slot = tab.soleSlot().value_or(0);
            tab.edit(tr("Remove Attachment"),
                     [&, index = tab.shownAttachment(slot)](const Cutout& cutout, CutoutSelection& current) {
                         current.entry.reset();
                         return index ? removeAttachment(cutout, tab.skin(), slot, *index) : cutout;
                     });
        },
        "remove");
}

void CutoutInspector::addSkinSections() const {
    CutoutTab& tab = tab_;
    const Place skin = [&tab] { return tab.chosen().sole(Kind::Skin); };
    const auto skins = records(&Cutout::skins, "skins", skin);
    form_.addSection([] { return tr("Skin"); }, "cutouts#skins", [skin] { return skin().has_value(); });
    addName(skins[field::skinName], Kind::Skin, skin);
    form_
        .addButton(
            tr("Draw This Skin"), tr("Make it the one that scenes and games show"), "cutouts#skins",
            [&tab] {
                tab.edit(tr("Draw This Skin"), [&](const Cutout& cutout, CutoutSelection& current) {
                    current.choose({Kind::Skin, 0});
                    return makeSkinActive(cutout, tab.skin());
                });
            },
            "skin")
        .shownIf = [&tab] { return tab.skin() != activeSkinIndex(tab.definition()); };
    auto* grid = new ThumbnailGrid(tr("Slots of the skin"), tr("Click to change this slot's art in this skin."),
                                   "cutouts#skins", [&tab](std::size_t slot) {
                                       tab.selectParts({{Kind::Slot, slot}});
                                   });
    form_.addRow({}, grid, [&tab, grid] {
        std::vector<ThumbnailGrid::Tile> tiles;
        for (const CutoutSlot& slot : tab.definition().slotList) {
            const SharedList<Attachment> all = attachmentsOf(tab.definition(), tab.skin(), tiles.size());
            const std::size_t drawn = indexOfName(all, slot.attachment.value_or("")).value_or(0);
            tiles.push_back({qt(slot.name), tab.thumbnail(slot.name, all.empty() ? "" : all[drawn].name)});
        }
        grid->showTiles(tiles, std::nullopt);
    });
    addSwapSetSection();
}

void CutoutInspector::addSwapSetSection() const {
    CutoutTab& tab = tab_;
    const Place place = [&tab] { return tab.chosen().sole(Kind::SwapSet); };
    const auto sets = records(&Cutout::swapSets, "asset_sets", place);
    const auto key = [&tab] { return tab.chosen().entry.value_or(0); };
    const auto hasKey = [=] { return sets.count() > 0 && key() < sets.first()->keys.size(); };
    const auto names = [&tab] { return attachmentNames(tab.definition().skins[tab.skin()]); };
    form_.addSection([] { return tr("Swap set"); }, "cutouts#swap-sets", [place] { return place().has_value(); });
    addName(sets[field::swapSetName], Kind::SwapSet, place);
    auto* grid = new ThumbnailGrid(
        tr("Keys of the set"), tr("Click to edit this key."), "cutouts#swap-sets",
        [&tab](std::size_t index) { tab.choose([index](CutoutSelection& next) { next.entry = index; }); });
    form_
        .addRow({}, grid,
                [=, &tab] {
                    std::vector<ThumbnailGrid::Tile> tiles;
                    for (const SwapKey& each : sets.first()->keys)
                        tiles.push_back({qt(each.name), tab.thumbnail({}, each.attachment)});
                    grid->showTiles(tiles, key());
                })
        .beneath = [sets] {
        return sets.first()->keys.empty() ? tr("Add a key for each drawing that takes the others' place.") : QString();
    };
    const auto textOf = [=, &tab](const FieldInfo& info, std::string SwapKey::*member) {
        return setBy<std::string>(
            {info, [=] { return Names{sets.first()->keys[key()].*member}; }}, [=, &tab](const std::string& text) {
                if (!hasKey())
                    return;
                if (member == &SwapKey::name &&
                    (text.empty() || indexOfName(sets.first()->keys, text).value_or(key()) != key())) {
                    tab.editor().say(tr("Each key of a set needs a name of its own."));
                    tab.refresh();
                    return;
                }
                const auto change = [&](SwapSet& set) {
                    set.keys.update(key(), [&](SwapKey& each) { each.*member = text; });
                };
                sets.edit(changeLabel(info), change, Gesture::Finished);
            });
    };
    form_.add(textOf(keyName, &SwapKey::name)).shownIf = hasKey;
    form_
        .add(textOf(keyAttachment, &SwapKey::attachment),
             [names] {
                 std::vector<Choice> choices;
                 for (const std::string& name : names())
                     choices.push_back({name, qt(name)});
                 return choices;
             })
        .shownIf = hasKey;
    form_.addButton(
        tr("Add Key"), tr("Add a key to this set"), "cutouts#swap-sets",
        [=, &tab] {
            tab.edit(tr("Add Key"), [&](Cutout cutout, CutoutSelection& current) {
                const Names all = names();
                const auto loose = std::ranges::find_if(all, [&](const std::string& name) {
                    return setsCovering(cutout, {{0, name}}).empty();
                });
                const std::string attachment = loose != all.end() ? *loose : "key";
                cutout.swapSets.update(place().value_or(0), [&](SwapSet& set) {
                    current.entry = set.keys.size();
                    set.kept.whole.reset();
                    set.keys.append({swapKeyFor(set, attachment), attachment});
                });
                return cutout;
            });
        },
        "add");
    form_
        .addButton(
            tr("Remove Key"), tr("Take the selected key out of this set"), "cutouts#swap-sets",
            [=] {
                sets.edit(
                    tr("Remove Key"), [&](SwapSet& set) { set.keys.erase(key()); }, Gesture::Finished);
            },
            "remove")
        .shownIf = hasKey;
}

} // namespace playset
