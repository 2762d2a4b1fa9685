#include "widgets/scene_tab/layer_inspector.h"

#include "core/scene/fields.h"
#include "core/scene/layer_action.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/scene_tab/layer_actions.h"
#include "widgets/scene_tab/mask_dialog.h"

#include <QAction>

namespace playset {
namespace {

using Entities = std::function<std::vector<Choice>()>;

std::string pointerTo(std::size_t action) {
    return "/timeline/" + std::to_string(action);
}

void editLayers(const SceneTab& tab, const QString& label, const std::function<void(Action&)>& change,
                Gesture gesture) {
    const auto changeScene = [&](Scene scene, const Selection& selection) {
        for (const std::size_t index : selection.keys)
            scene = withLayerSpelledOut(std::move(scene), index);
        updateAll(scene.timeline, selection.keys, change);
        return scene;
    };
    tab.edit(label, changeScene, gesture);
}

Records<LayerSettings> selectedSettings(const SceneTab& tab) {
    const auto selected = [&tab] {
        std::vector<Records<LayerSettings>::Located> all;
        for (const std::size_t index : tab.selection().keys)
            all.push_back({&settingsInEffect(tab.definition(), index), pointerTo(index)});
        return all;
    };
    const auto edit = [&tab](const QString& label, const std::function<void(LayerSettings&)>& change, Gesture gesture) {
        const auto changeAction = [&](Action& action) {
            LayerSettings settings = action.layer.value_or(LayerSettings());
            change(settings);
            setLayerSettings(action, std::move(settings));
        };
        editLayers(tab, label, changeAction, gesture);
    };
    return {selected, edit};
}

/// That of the first selected action.
ResourceId clipOf(const SceneTab& tab, const Records<Action>& actions) {
    const Action* action = actions.first();
    const ResourceId id =
        action != nullptr ? tab.project().resourceOf(tab.id(), action->clip.value_or("")) : ResourceId::None;
    return tab.project().get<RigClip>(id) != nullptr ? id : ResourceId::None;
}

void addClipRows(Form& form, const Records<Action>& actions, const SceneTab& tab) {
    const auto clips = [&tab] {
        std::vector<Choice> choices;
        for (const AssetEntry& entry : availableClips(tab))
            choices.push_back(tab.assetChoice(entry));
        return choices;
    };
    Editable<std::string> clip = emptyIfAbsent(actions[fields::actionClip]);
    clip.change = [&tab](const std::function<void(std::string&)>& change, Gesture) {
        std::string chosen;
        change(chosen);
        for (const AssetEntry& entry : availableClips(tab))
            if (tab.assetChoice(entry).value == chosen)
                return chooseLayerClip(tab, entry);
    };
    form.add(clip, clips);
    const auto open = [actions, &tab] { tab.editor().openTab(clipOf(tab, actions)); };
    form.addButton(SceneTab::tr("Edit Clip"), SceneTab::tr("Open the clip in its own tab."), clip.info.helpTopic, open,
                   "clip")
        .shownIf = [actions, &tab] { return clipOf(tab, actions) != ResourceId::None; };
}

std::vector<MaskDialog::Skeleton> skeletonsOf(const SceneTab& tab, const Records<Action>& actions) {
    const ResourceId clip = clipOf(tab, actions);
    const auto rig = clip != ResourceId::None ? tab.workspace().preparation(clip).rig : nullptr;
    const PreparedEntity* character = tab.findPrepared(actions.first()->target);
    std::vector<MaskDialog::Skeleton> skeletons;
    if (character != nullptr && character->model)
        skeletons.push_back({"", character->model});
    else if (rig)
        skeletons.push_back({"", rig->model});
    for (const PieceIndex& piece : rig ? rig->clip.pieces() : std::vector<PieceIndex>())
        if (const auto model = rig->modelOf(piece); model && !model->skins.empty())
            skeletons.push_back({rig->clip.pathOf(piece), model});
    return skeletons;
}

void addMaskRows(Form& form, const Records<Action>& actions, const SceneTab& tab, const Form::Condition& blends) {
    const Editable<Names> mask = selectedSettings(tab)[fields::layerMask];
    Form::Row& row = form.addText(qt(mask.info.label), [mask] {
        const auto names = mask.common();
        if (!names || names->empty())
            return names ? SceneTab::tr("Every keyed bone") : SceneTab::tr("mixed");
        QStringList shown;
        for (const std::string& name : *names)
            shown.append(qt(name));
        return shown.join(", ");
    });
    row.pointers = [mask] {
        Names all = mask.pointers();
        const std::vector<Names> masks = mask.values();
        for (std::size_t action = 0; action < masks.size(); ++action)
            for (std::size_t i = 0; i < masks[action].size(); ++i)
                all.push_back(all[action] + "/" + std::to_string(i));
        return all;
    };
    // A mask that has no effect may still have a warning to cure.
    row.shownIf = [=, &tab] {
        return blends() ||
               std::ranges::any_of(mask.pointers(), [&](const auto& at) { return tab.severityAt(at).has_value(); });
    };
    const auto choose = [=, &tab] {
        MaskDialog dialog(tab.editor().dialogParent(), skeletonsOf(tab, actions), mask.values().front());
        if (dialog.exec() == QDialog::Accepted)
            mask.set(dialog.tickedBones());
    };
    form.addButton(SceneTab::tr("Choose Bones…"), qt(mask.info.hint), mask.info.helpTopic, choose, "filter").shownIf =
        row.shownIf;
}

/// A form's rows are built once, so each stands for whichever name has its place.
constexpr std::size_t partRows = 32;

/// The clip's objects, the names that the first selected action binds, and the other parts, which are the first to go
/// without a row.
Names partNames(const SceneTab& tab, const Records<Action>& actions) {
    const auto* clip = tab.project().get<RigClip>(clipOf(tab, actions));
    Names names;
    const auto add = [&](const std::string& name) {
        if (std::ranges::count(names, name) == 0)
            names.push_back(name);
    };
    for (const RigObject& object : clip != nullptr ? clip->objects : SharedList<RigObject>())
        add(object.name);
    for (const auto& [name, entity] : partsInEffect(tab.definition(), *tab.selection().keys.begin()))
        add(name);
    std::ranges::for_each(clip != nullptr ? clip->piecePaths() : Names(), add);
    if (names.size() <= partRows)
        std::ranges::sort(names);
    return names;
}

Editable<std::string> boundEntity(const SceneTab& tab, const std::function<std::string()>& name) {
    using Binding = std::pair<std::string, std::string>;
    const auto values = [name, &tab] {
        Names all;
        for (const std::size_t index : tab.selection().keys) {
            const auto& parts = partsInEffect(tab.definition(), index);
            const auto bound = std::ranges::find(parts, name(), &Binding::first);
            all.push_back(bound != parts.end() ? bound->second : "");
        }
        return all;
    };
    const auto change = [name, &tab](const std::function<void(std::string&)>& alter, Gesture gesture) {
        const auto bind = [&, part = name()](Action& action) {
            auto bound = std::ranges::find(action.parts, part, &Binding::first);
            if (bound == action.parts.end())
                bound = action.parts.emplace(bound, part, "");
            alter(bound->second);
            if (bound->second.empty())
                action.parts.erase(bound);
            action.kept.release("parts");
        };
        editLayers(tab, SceneTab::tr("Bind Part"), bind, gesture);
    };
    const auto pointers = [name, &tab] {
        Names all;
        for (const std::size_t index : tab.selection().keys)
            all.push_back(pointerTo(index) + "/parts" + pointerStep(name()));
        return all;
    };
    return {{.key = "parts",
             .label = Core::tr("Part"),
             .hint = Core::tr("The entity that the clip moves under this name."),
             .helpTopic = "layers#parts"},
            values,
            change,
            pointers};
}

void addPartsSection(Form& form, const Records<Action>& actions, const SceneTab& tab, const Entities& entities,
                     const Form::Condition& areLayers) {
    const auto names = std::make_shared<Names>();
    form.addSection([] { return SceneTab::tr("Parts"); }, "layers#parts",
                    [=, &tab] { return areLayers() && !(*names = partNames(tab, actions)).empty(); });
    for (std::size_t i = 0; i < partRows; ++i) {
        const auto name = [names, i] { return names->at(i); };
        const auto choices = [=, &tab] {
            const auto* clip = tab.project().get<RigClip>(clipOf(tab, actions));
            const auto piece = clip != nullptr ? PieceNames(*clip).find(name()) : std::nullopt;
            std::vector<Choice> all = entities();
            all.insert(all.begin(), {"", piece && piece->part ? SceneTab::tr("By name") : SceneTab::tr("None")});
            return all;
        };
        Form::Row& row = form.add(boundEntity(tab, name), choices);
        row.shownIf = [names, i] { return i < names->size(); };
        row.refresh = [&row, name, showChoices = row.refresh] {
            row.label->setText(row.label->fontMetrics().elidedText(qt(name()), Qt::ElideLeft, 110));
            row.control->setAccessibleName(qt(name()));
            showChoices();
        };
    }
    form.addText({}, [] { return SceneTab::tr("The clip has more parts, which can be bound on the Source page."); })
        .shownIf = [names] { return names->size() > partRows; };
}

} // namespace

void addLayerChoice(Form& form, const Records<Action>& actions, const SceneTab& tab) {
    const auto layers = [actions, &tab] {
        const Action& own = *actions.first();
        std::vector<Choice> choices{
            {"", own.kind == ActionKind::Remove ? SceneTab::tr("None: the entity") : SceneTab::tr("None: the set")}};
        for (const Action& action : tab.definition().timeline)
            if (const std::string clip = action.clip.value_or("");
                action.kind == ActionKind::Layer && action.target == own.target &&
                std::ranges::count(choices, clip, &Choice::value) == 0)
                choices.push_back({clip, qt(clip)});
        return choices;
    };
    form.add(emptyIfAbsent(actions[fields::actionClip]), layers).shownIf = [actions, layers] {
        return std::ranges::all_of(actions.selected(),
                                   [](const auto& each) {
                                       return each.record->canNameLayer() && each.record->kind != ActionKind::Layer;
                                   }) &&
               (actions.first()->clip || actions.first()->kept.holds("clip") || layers().size() > 1);
    };
}

void addLayerSections(Form& form, const Records<Action>& actions, const SceneTab& tab, const Entities& entities) {
    const Records<LayerSettings> settings = selectedSettings(tab);
    const auto areLayers = [kinds = actions[fields::actionKind]] { return kinds.common() == ActionKind::Layer; };
    const auto blends = [modes = settings[fields::layerMode]] { return modes.common() != LayerMode::Exclusive; };
    form.addSection([] { return SceneTab::tr("Layer"); }, "layers#in-a-scene", areLayers);
    addClipRows(form, actions, tab);
    form.add(settings[fields::layerMode]);
    form.add(settings[fields::layerLoop]);
    for (const auto* field : {&fields::layerWeight, &fields::layerBlendIn, &fields::layerBlendOut}) {
        const Editable<double> number = settings[*field];
        Form::Row& row = field == &fields::layerWeight ? form.addSlider(number) : form.add(number);
        row.shownIf = [=, &tab] { return blends() || tab.severityAt(number.pointers().front()); };
    }
    addMaskRows(form, actions, tab, blends);
    form.add(actions[fields::actionPlays]);
    form.add(actions[fields::actionRestart]);
    addPartsSection(form, actions, tab, entities, areLayers);
}

} // namespace playset
