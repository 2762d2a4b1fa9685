#include "widgets/scene_tab/stage_actions.h"

#include "core/assets/media.h"
#include "core/scene/draw_order.h"
#include "core/workspace/qt_text.h"
#include "widgets/speech/line_files.h"

#include <QPointer>

namespace playset {
namespace {

glm::dvec2 freeStagePosition(const Scene& scene) {
    const glm::dvec2 size = scene.stage.pixels();
    for (const double across : {0.5, 0.65, 0.35, 0.8, 0.2}) {
        const glm::dvec2 place = glm::round(size * glm::dvec2(across, 0.5));
        if (!scene.entities.indexWhere([&](const Entity& entity) { return glm::dvec2(entity.position) == place; }))
            return place;
    }
    return glm::round(size / 2.0);
}

void appendAction(const SceneTab& tab, const QString& label, const Action& action) {
    tab.edit(label, [&](Scene scene, Selection& selection) {
        selection = {};
        return addAction(std::move(scene), action, selection.keys);
    });
}

} // namespace

bool isStageAsset(const Project& project, const AssetEntry& asset) {
    if (const auto* prefab = project.get<Scene>(project.resourceOf(asset)))
        return !prefab->entities.empty() && std::ranges::all_of(prefab->entities, &Entity::is2d);
    return asset.kind == AssetKind::Image || asset.kind == AssetKind::Cutout;
}

bool isStageFile(const Path& path) {
    std::error_code error;
    return isArtPath(path) || path.filename() == cutoutFileName ||
           std::filesystem::exists(path / cutoutFileName, error);
}

Indices stageEntities(SceneTab& tab) {
    const SharedList<Entity>& entities = tab.definition().entities;
    std::map<std::size_t, bool> holdsOnly2d;
    if (const ScenePlayer* player = tab.player())
        for (const PreparedEntity& inner : player->scene()->entities)
            if (inner.isFromPrefab)
                holdsOnly2d.try_emplace(inner.authored, true).first->second &= inner.is2d;
    Indices found;
    for (std::size_t i = 0; i < entities.size(); ++i)
        if (entities[i].is2d || (entities[i].prefab && holdsOnly2d[i]))
            found.insert(found.end(), i);
    return found;
}

void addToStage(const SceneTab& tab, const AssetEntry& asset, std::optional<glm::dvec2> position) {
    if (tab.project().resourceOf(asset) == tab.id()) {
        tab.editor().say(SceneTab::tr("A scene cannot be placed in itself."));
        return;
    }
    const glm::dvec3 place(position.value_or(freeStagePosition(tab.definition())), 0);
    const auto add = [&](const Project& project, Selection& selection) {
        selection = {};
        Documents changes = addInstance(project, tab.id(), asset, place, selection.items);
        Scene scene = std::get<Scene>(*changes.resources.at(tab.id()));
        updateAll(scene.entities, selection.items, [](Entity& entity) { entity.is2d = true; });
        changes.put(tab.id(), Resource(std::move(scene)));
        return changes;
    };
    tab.workspace().edit(SceneTab::tr("Add %1").arg(qt(asset.alias)), tab.id(), add);
}

void addFileToStage(SceneTab& tab, const Path& path, std::optional<glm::dvec2> position) {
    if (!isArtPath(path)) {
        tab.editor().loadAsset(path, [open = QPointer(&tab), position](const AssetEntry& asset) {
            if (open)
                addToStage(*open, asset, position);
        });
    } else if (const auto art = readArt(path, path.parent_path())) {
        addToStage(tab, imageEntry(canonicalPath(path)), position);
    } else {
        tab.editor().say(qt(art.error().message));
    }
}

void addPlayAt(const SceneTab& tab, const std::string& target, double seconds, const std::string& animation) {
    const PreparedEntity* entity = tab.findPrepared(target);
    const Names names = entity != nullptr && entity->cutout ? entity->cutout->animationNames() : Names();
    if (names.empty()) {
        tab.editor().say(SceneTab::tr("“%1” has no animation to play.").arg(qt(target)));
        return;
    }
    const auto rank = [&](const std::string& name) {
        const auto plays = std::ranges::count_if(tab.definition().timeline, [&](const Action& other) {
            return other.kind == ActionKind::Play && other.target == target && other.alias == name;
        });
        return std::pair(!entity->cutout->playProblems(name).empty(), plays);
    };
    const std::string name = animation.empty() ? *std::ranges::min_element(names, {}, rank) : animation;
    appendAction(tab, SceneTab::tr("Add Action"), {ActionKind::Play, seconds, target, name});
}

void addSayAt(const SceneTab& tab, const std::string& target, double seconds, const Path& file) {
    Action action{ActionKind::Say, seconds, target};
    const Path path = canonicalPath(file);
    action.cues = isSoundPath(path) ? cuesBeside(path) : path;
    action.audio = isSoundPath(path) ? path : soundBeside(path);
    if (action.cues.empty())
        tab.editor().say(SceneTab::tr("“%1” has no cue file of its name beside it, so the mouth has nothing to follow.")
                             .arg(qt(path.filename())));
    else if (const auto cues = readCueFile(action.cues); !cues)
        tab.editor().say(qt(cues.error()));
    else
        appendAction(tab, SceneTab::tr("Add Line"), action);
}

void askForSayAt(const SceneTab& tab, const std::string& target, double seconds) {
    if (const auto file = LineDialogs::chooseCues(tab.editor().dialogParent()))
        addSayAt(tab, target, seconds, *file);
}

void addStageCommands(SceneTab& tab, Commands& commands) {
    const auto cutout = [&tab] {
        const Entity* entity = tab.soleEntity();
        return entity != nullptr && entity->cutout ? tab.project().resourceOf(tab.id(), entity->cutout->asset)
                                                   : ResourceId::None;
    };
    const auto hasCutout = [=] { return cutout() != ResourceId::None; };
    commands[ActionId::EditCutout] = {[=, &tab] { tab.editor().openTab(cutout()); }, hasCutout};
    const auto say = [&tab] { askForSayAt(tab, std::string(tab.soleEntity()->name), tab.playheadSeconds()); };
    commands[ActionId::LoadCues] = {say, hasCutout};
    for (const bool later : {false, true}) {
        const auto move = [=, &tab] {
            tab.edit(later ? SceneTab::tr("Move Down") : SceneTab::tr("Move Up"),
                     [later](const Scene& scene, Selection& selection) {
                         const auto passed = siblingToPass(scene, selection.items, later);
                         return passed ? listBeside(scene, selection.items, *passed, later) : scene;
                     });
        };
        commands[later ? ActionId::MoveDown : ActionId::MoveUp] = {
            move, [=, &tab] { return siblingToPass(tab.definition(), tab.selection().items, later).has_value(); }};
    }
}

} // namespace playset
