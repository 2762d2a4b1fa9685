#include "widgets/scene_tab/stage_inspector.h"

#include "core/scene/draw_order.h"
#include "core/scene/fields.h"
#include "core/scene/motion_fields.h"
#include "core/scene/stage_fields.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/scene_tab/scene_timeline.h"
#include "widgets/scene_tab/stage_actions.h"
#include "widgets/speech/line_files.h"

#include <QPushButton>

namespace playset {
namespace {

constexpr FieldInfo positionInfo{.label = Core::tr("Position"),
                                 .hint =
                                     Core::tr("In pixels from the parent, or from the stage's top left. Y is down."),
                                 .helpTopic = "stage#placing",
                                 .step = 1};
constexpr FieldInfo scaleInfo{.label = Core::tr("Scale"),
                              .hint = Core::tr("Relative to the parent. Below 0, it mirrors."),
                              .helpTopic = "stage#placing",
                              .step = 0.01};
constexpr FieldInfo animationInfo{.label = Core::tr("Animation"),
                                  .hint = Core::tr("Which of the cutout's animations plays."),
                                  .helpTopic = "stage#playing-animations"};
constexpr FieldInfo timedInfo{.label = Core::tr("Timed"),
                              .hint = Core::tr("Give the play a duration of its own."),
                              .helpTopic = "stage#playing-animations"};

Editable<glm::dvec2> onStage(const Editable<glm::dvec3>& field, const FieldInfo& info) {
    return describedAs(field, info)
        .as([](const glm::dvec3& vector) { return glm::dvec2(vector); },
            [](glm::dvec3& vector, const glm::dvec2& seen) {
                vector = {seen, vector.z};
            });
}

/// A button that shows the file's name, and one that takes an optional file away.
Form::Row& addFile(Form& form, const Editable<Path>& field, const std::function<void()>& choose) {
    auto* holder = new QWidget;
    QHBoxLayout* line = toolRow(0);
    holder->setLayout(line);
    auto* button = new QPushButton(icon("folder"), {});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setStyleSheet("text-align: left;");
    describeControl(button, qt(field.info.label), qt(field.info.hint), field.info.helpTopic);
    QObject::connect(button, &QPushButton::clicked, &form, choose);
    auto* clear = new QToolButton;
    clear->setIcon(icon("close"));
    describeControl(clear, SceneTab::tr("Remove %1").arg(qt(field.info.label)), {}, field.info.helpTopic);
    QObject::connect(clear, &QToolButton::clicked, &form, [field] { field.set({}); });
    line->addWidget(button, 1);
    line->addWidget(clear);
    holder->setFocusProxy(button);
    Form::Row& row = form.addRow(qt(field.info.label), holder, [=] {
        const std::optional<Path> path = field.common();
        const QString name = path ? plainMenuText(qt(path->filename())) : Form::tr("mixed");
        button->setText(name.isEmpty() ? SceneTab::tr("Choose…") : name);
        clear->setVisible(!field.info.required && !name.isEmpty());
    });
    row.pointers = field.pointers;
    return row;
}

std::vector<Choice> aliasesOfKind(const SceneTab& tab, AssetKind kind) {
    std::vector<Choice> choices;
    for (const AssetEntry& entry : tab.project().fileOf(tab.id()).assets)
        if (entry.kind == kind)
            choices.push_back({entry.alias, qt(entry.alias)});
    return choices;
}

Form::Row& addDrawOrder(Form& form, const SceneTab& tab) {
    auto* holder = new QWidget;
    QHBoxLayout* line = toolRow(0);
    line->setSpacing(4);
    holder->setLayout(line);
    for (const bool later : {false, true}) {
        QAction* action = tab.editor().actions()[later ? ActionId::MoveDown : ActionId::MoveUp];
        auto* button = new QToolButton;
        button->setText(later ? SceneTab::tr("Forward") : SceneTab::tr("Back"));
        button->setProperty("framed", true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumHeight(24);
        button->setFocusPolicy(Qt::TabFocus);
        button->setEnabled(action->isEnabled());
        describeControl(button, later ? SceneTab::tr("Bring Forward") : SceneTab::tr("Send Back"), action->toolTip(),
                        "stage#draw-order");
        QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
        QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        line->addWidget(button, 1);
    }
    Form::Row& row = form.addRow(SceneTab::tr("Order"), holder, [] {});
    row.beneath = [&tab] {
        const Indices selected = tab.selection().items;
        if (selected.size() != 1)
            return QString();
        const std::vector<std::size_t> siblings = siblingsOf(tab.definition(), *selected.begin());
        return SceneTab::tr("%1 of %2, from the back")
            .arg(std::ranges::find(siblings, *selected.begin()) - siblings.begin() + 1)
            .arg(siblings.size());
    };
    return row;
}

void addPlayRows(Form& form, const SceneTab& tab, const Records<Action>& actions) {
    const auto plays = [actions, &tab] {
        return actions[fields::actionKind].common() == ActionKind::Play && areForCutouts(tab, actions);
    };
    const auto cutout = [actions, &tab] { return tab.findPrepared(actions.first()->target)->cutout; };
    const auto animations = [cutout] {
        std::vector<Choice> choices;
        for (const std::string& name : cutout()->animationNames())
            choices.push_back({name, qt(name)});
        return choices;
    };
    form.add(describedAs(actions[fields::actionAlias], animationInfo), animations).shownIf = plays;
    form.add(withFallback(actions[fields::playSpeed], 1.0)).shownIf = plays;
    const auto loop = actions[fields::playLoop].as(
        [](std::optional<bool> loops) { return loops ? std::to_string(*loops ? 1 : 0) : std::string(); },
        [](std::optional<bool>& loops, const std::string& seen) {
            loops = seen.empty() ? std::nullopt : std::optional(seen == "1");
        });
    const auto loopChoices = [] {
        return std::vector<Choice>{
            {"", SceneTab::tr("As the animation")}, {"1", SceneTab::tr("Loop")}, {"0", SceneTab::tr("Once")}};
    };
    form.add(loop, loopChoices).shownIf = plays;
    const Editable<std::optional<double>> duration = actions[fields::playDuration];
    const auto ownSeconds = [actions, cutout] {
        const auto animation = cutout()->findAnimation(actions.first()->alias);
        return animation ? animation->duration : 1;
    };
    Editable<bool> timed = duration.as([](const std::optional<double>& seconds) { return seconds.has_value(); },
                                       [ownSeconds](std::optional<double>& seconds, bool isTimed) {
                                           seconds =
                                               isTimed ? std::optional(seconds.value_or(ownSeconds())) : std::nullopt;
                                       });
    timed.pointers = {};
    form.add(describedAs(timed, timedInfo)).shownIf = plays;
    form.add(withFallback(duration, 0.0)).shownIf = [=] { return plays() && timed.common() == true; };
}

} // namespace

bool areAll2d(const Records<Entity>& entities) {
    return std::ranges::all_of(entities.selected(), [](const auto& each) { return each.record->is2d; });
}

bool areForCutouts(const SceneTab& tab, const Records<Action>& actions) {
    return std::ranges::all_of(actions.selected(), [&](const auto& each) {
        const PreparedEntity* entity = tab.findPrepared(each.record->target);
        return entity != nullptr && entity->cutout;
    });
}

void addStageSection(Form& form, const SceneTab& tab) {
    const auto edit = [&tab](const QString& label, const std::function<void(StageSize&)>& change, Gesture gesture) {
        const auto changeScene = [&](Scene scene, const Selection&) {
            change(scene.stage);
            return scene;
        };
        tab.edit(label, changeScene, gesture);
    };
    const Records<StageSize> stage{
        [&tab] {
            return std::vector<Records<StageSize>::Located>{{&tab.definition().stage, "/stage"}};
        },
        edit};
    form.addSection([] { return SceneTab::tr("Stage"); }, "stage#the-frame",
                    [&tab] {
                        const Scene& scene = tab.definition();
                        return tab.selection() == Selection() && (tab.view().isFlat() || scene.stage != StageSize() ||
                                                                  std::ranges::any_of(scene.entities, &Entity::is2d));
                    });
    form.add(withFallback(stage[fields::stageWidth], StageSize().pixels().x));
    form.add(withFallback(stage[fields::stageHeight], StageSize().pixels().y));
}

void addStageTransformRows(Form& form, const SceneTab& tab, const Records<Entity>& entities) {
    const auto is2d = [entities] { return areAll2d(entities); };
    form.add(onStage(entities[fields::position], positionInfo)).shownIf = is2d;
    form.add(entities[fields::angle]).shownIf = is2d;
    form.add(onStage(entities[fields::scale], scaleInfo)).shownIf = is2d;
    form.addSlider(entities[fields::opacity]).shownIf = is2d;
    addDrawOrder(form, tab).shownIf = is2d;

    const auto holds2dIn3d = [entities, &tab] {
        return std::ranges::all_of(entities.selected(), [&](const auto& each) {
            const Entity& entity = *each.record;
            const AssetEntry* prefab =
                entity.prefab ? tab.project().fileOf(tab.id()).findAsset(entity.prefab->asset) : nullptr;
            return !entity.is2d && !entity.model && !entity.light && !entity.camera && prefab != nullptr &&
                   isStageAsset(tab.project(), *prefab);
        });
    };
    const auto flatten = [&tab] {
        tab.edit(SceneTab::tr("Make 2D"), [](Scene scene, const Selection& selection) {
            return makeTwoDimensional(std::move(scene), selection.items);
        });
    };
    Form::Row& offer =
        form.addButton(SceneTab::tr("Make 2D"), SceneTab::tr("Give it a position in pixels, an angle and an opacity"),
                       "stage#placing", flatten, "stage");
    offer.shownIf = holds2dIn3d;
    offer.beneath = [] {
        return SceneTab::tr(
            "All that this prefab holds is 2D, but it is itself 3D, so a motion would run on the ground.");
    };
}

void addCutoutActionRows(Form& form, const SceneTab& tab, const Records<Action>& actions) {
    addPlayRows(form, tab, actions);
    const auto says = [actions] { return actions[fields::actionKind].common() == ActionKind::Say; };
    const auto chooseCues = [actions, &form] {
        const Path cues = LineDialogs::chooseCues(&form).value_or(Path());
        const auto change = [&](Action& action) {
            // A sound that came with the old cues goes with them.
            if (action.audio.empty() || action.audio == soundBeside(action.cues))
                fields::sayAudio.set(action, soundBeside(canonicalPath(cues)));
            fields::sayCues.set(action, canonicalPath(cues));
        };
        if (!cues.empty())
            actions.edit(changeLabel(fields::sayCues.info), change, Gesture::Finished);
    };
    addFile(form, actions[fields::sayCues], chooseCues).shownIf = says;
    Form::Row& sound = addFile(form, actions[fields::sayAudio], [actions, &form] {
        if (const auto file = LineDialogs::chooseSound(&form))
            actions[fields::sayAudio].set(canonicalPath(*file));
    });
    sound.shownIf = says;
    sound.beneath = [actions, &tab] {
        return static_cast<SceneTimeline&>(tab.timeline()).soundProblem(canonicalPath(actions.first()->audio));
    };
}

void addStageComponentSections(Form& form, const SceneTab& tab, const Records<Entity>& entities) {
    const Actions& actions = tab.editor().actions();
    const auto cutouts = entities.parts(&Entity::cutout, "cutout");
    form.addSection([] { return SceneTab::tr("Cutout"); }, "stage#images-and-cutouts",
                    [cutouts] { return cutouts.count() > 0; });
    form.add(cutouts[fields::cutoutAsset], [&tab] { return aliasesOfKind(tab, AssetKind::Cutout); });
    form.add(cutouts[fields::cutoutBlink]);
    form.addButtons({actions[ActionId::EditCutout], actions[ActionId::AddAction], actions[ActionId::LoadCues]});

    const auto sprites = entities.parts(&Entity::sprite, "sprite");
    form.addSection([] { return SceneTab::tr("Sprite"); }, "stage#images-and-cutouts",
                    [sprites] { return sprites.count() > 0; });
    form.add(sprites[fields::spriteAsset], [&tab] { return aliasesOfKind(tab, AssetKind::Image); });
    form.add(sprites[fields::spriteAlign]);
}

} // namespace playset
