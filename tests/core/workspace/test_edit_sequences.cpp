#include "core/animset/edits.h"
#include "core/workspace/missing_files.h"
#include "core/workspace/scene_edits.h"
#include "core/workspace/set_edits.h"
#include "tests/core/workspace/desk.h"

#include <rapidcheck.h>

using namespace playset;
using namespace playset::fixtures;

namespace {

/// An edit, and three choices that it makes among whatever is there by then.
using Step = std::array<unsigned, 4>;

rc::Gen<std::vector<Step>> anySteps() {
    return rc::gen::container<std::vector<Step>>(
        rc::gen::container<Step>(rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0U, 100'000U))));
}

template <class List>
auto pick(const List& list, unsigned choice) {
    return list[choice % list.size()];
}

std::string anyName(unsigned choice) {
    return pick(Names{"walk", "body", "moves", "a/b~", "größe \"2\"", "hero"}, choice);
}

template <class Definition>
std::vector<ResourceId> allOf(const Project& project) {
    std::vector<ResourceId> ids;
    for (const auto& [id, resource] : project.resources)
        if (std::holds_alternative<Definition>(*resource))
            ids.push_back(id);
    return ids;
}

std::vector<ResourceId> rootsOf(const Project& project) {
    std::vector<ResourceId> roots;
    roots.reserve(project.files.size());
    for (const auto& [root, file] : project.files)
        roots.push_back(root);
    return roots;
}

Documents changing(ResourceId id, Resource resource) {
    Documents changes;
    changes.put(id, std::move(resource));
    return changes;
}

Documents editSet(const Project& project, ResourceId id, const Step& step) {
    const auto [kind, which, first, second] = step;
    AnimSet set = *project.get<AnimSet>(id);
    if (set.clips.empty())
        return {};
    const std::size_t clip = first % set.clips.size();
    Indices clips{clip};
    const Mapping mapping = set.clips[clip];
    const Indices events = mapping.events.empty() ? Indices() : Indices{second % mapping.events.size()};
    switch (kind % 7) {
    case 0:
        return renameAlias(project, id, clip, anyName(second));
    case 1:
        return changing(id, removeClips(set, clips));
    case 2:
        return changing(id, moveClips(set, clips, second % (set.clips.size() + 1)));
    case 3:
        return changing(id, setRootMotionMode(set, static_cast<RootMotionMode>(second % 3), nullptr));
    case 4:
        set.clips.set(clip, addEvent(mapping, anyName(second), second / 997.0, 60));
        break;
    case 5:
        set.clips.set(clip, moveEvents(mapping, events, (second / 3000.0) - 10, 60));
        break;
    default:
        set.clips.set(clip, removeEvents(mapping, events));
    }
    return changing(id, std::move(set));
}

Documents editScene(const Project& project, ResourceId id, const Step& step) {
    const auto [kind, which, first, second] = step;
    const Scene& scene = *project.get<Scene>(id);
    Indices made;
    if (scene.entities.empty())
        return changing(id, addEntity(scene, {anyName(first)}, made));
    const std::size_t entity = first % scene.entities.size();
    Indices entities{entity};
    const Indices actions = scene.timeline.empty() ? Indices() : Indices{first % scene.timeline.size()};
    const std::string other = pick(scene.entities, second).name;
    const AuthoredLayout layout(scene, nullptr);
    const ResourceId root = pick(rootsOf(project), second);
    const AssetEntry asset = resourceEntry(project, root, "new");
    switch (kind % 11) {
    case 0:
        return changing(id, removeEntities(scene, entities));
    case 1:
        return changing(id, duplicateEntities(scene, entities));
    case 2:
        return changing(id, reparent(scene, entities, other, layout));
    case 3:
        return changing(id, manipulate(scene, entities, {{1, 0, 0}, {0, second / 7e3, 0}, yawRotation(first)}, layout));
    case 4:
        return changing(id, addAction(scene, {ActionKind::Play, second / 3e4, other, anyName(first)}, made));
    case 5:
        return changing(id, second % 2 == 0 ? removeActions(scene, actions) : moveActions(scene, actions, 0.1));
    case 6:
        return renameEntity(project, id, entity, anyName(second)).value_or(Documents());
    case 7:
        return capturePrefab(project, id, entities, anyName(second), layout);
    case 8:
        return expandPrefab(project, id, entity).value_or(Documents());
    case 9:
        return bindInstances(project, id, entities, project.get<AnimSet>(root) ? std::optional(asset) : std::nullopt);
    default:
        return addInstance(project, id, asset, {1, 2, 3}, made);
    }
}

Documents editFiles(const Project& project, ResourceId id, const Step& step, const Disk& disk) {
    const auto [kind, which, first, second] = step;
    const ResourceId root = project.ownerOf(id);
    const auto& assets = project.fileOf(root).assets;
    const std::string alias = assets.empty() ? "" : pick(assets, first).alias;
    switch (kind % 7) {
    case 0:
        return embedResource(project, root, project.ownerOf(pick(allOf<Scene>(project), first)), "new")
            .value_or(Documents());
    case 1:
        return extractResource(project, id);
    case 2:
        return renameAsset(project, root, alias, anyName(second)).value_or(Documents());
    case 3:
        return removeAsset(project, root, alias).value_or(Documents());
    case 4:
        return project.get<AnimSet>(id) ? changeSetModel(project, id, disk / "art/other.gltf") : Documents();
    case 5:
        return locateFile(project, disk / "walker.gltf", disk / "art/other.gltf");
    default:
        return project.get<AnimSet>(root) && project.pathOf(root).empty() ? removeFile(project, root) : Documents();
    }
}

/// Three files that use each other, with an embedded set, unknown fields and a rejected one among them.
struct EditRun : OpenFiles {
    EditRun() {
        disk.write("art/other.gltf", Walker().gltf());
        const std::string odd =
            replaced(embeddedSet("own"), "'alias': 'run'", "'alias': 'run', 'speed': 'fast', 'x': [1]");
        desk.openNow(disk.write(
            "levels/outer.scene",
            sceneText(modelAsset("body", "../walker.gltf") + ", " + odd + ", " +
                          fileAsset("squad", "scene", "../main.scene") + ", " +
                          fileAsset("moves", "animset", "../moves.animset"),
                      std::string(hero) +
                          ", {'name': 'a', 'prefab': {'asset': 'squad'}, 'note': 'kept'}, "
                          "{'name': 'b', 'parent': 'a', 'model': {'asset': 'body', 'animationSet': 'own'}}",
                      std::string(heroWalks) + ", {'action': 'play', 'at': 1, 'target': 'a/hero', 'name': 'run'}")));
    }

    void take(const Step& step) {
        const Project& project = desk.project();
        const unsigned family = step[0] / 1000 % 10;
        std::vector<ResourceId> ids = allOf<AnimSet>(project);
        std::ranges::copy(allOf<Scene>(project), std::back_inserter(ids));
        const ResourceId id = pick(ids, step[1]);
        if (family == 0)
            desk.travelTo(step[2] % (desk.history().entries().size() + 1));
        else if (family == 1 && !project.pathOf(id).empty())
            desk.discardChanges(project.ownerOf(id));
        else if (family < 6)
            desk.apply(id, editFiles(project, id, step, disk));
        else if (project.get<AnimSet>(id))
            desk.apply(id, editSet(project, id, step));
        else
            desk.apply(id, editScene(project, id, step));
        desk.settle();
    }

    [[nodiscard]] std::map<ResourceId, std::string> texts() const {
        std::map<ResourceId, std::string> all;
        for (const ResourceId root : rootsOf(desk.project()))
            all[root] = utf8(desk.project().pathOf(root)) + "\n" + desk.text(root);
        return all;
    }

    /// Embedding a file has its other users load it anew, so there may be more files than there were.
    void assertHolds(const std::map<ResourceId, std::string>& expected) const {
        auto now = texts();
        for (const auto& [root, text] : expected)
            RC_ASSERT(now[root] == text);
    }
};

} // namespace

class TestEditSequences : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=100 max_size=40");
    }

    void anyEditsUndoneGiveTheStartingBytes() {
        QVERIFY(rc::check([] {
            EditRun run;
            const auto start = run.texts();
            for (const Step& step : *anySteps())
                run.take(step);
            const auto end = run.texts();
            const std::size_t position = run.desk.history().position();
            run.desk.travelTo(0);
            run.assertHolds(start);
            RC_ASSERT(run.desk.dirtyFiles().empty());
            run.desk.travelTo(position);
            run.assertHolds(end);
        }));
    }

    void savingThenLoadingChangesNothing() {
        QVERIFY(rc::check([] {
            EditRun run;
            Desk& desk = run.desk;
            for (const Step& step : *anySteps())
                run.take(step);
            std::vector<SaveTarget> targets;
            for (const ResourceId root : rootsOf(desk.project())) {
                const Path path = desk.project().pathOf(root);
                const std::string name = "art/" + std::to_string(targets.size());
                const bool hasOwnPath = desk.project().findFile(path) == root;
                targets.push_back(
                    {root, hasOwnPath ? path : run.disk / (name + kindOf(*desk.project().resource(root)).extension)});
            }
            RC_ASSERT(summary(desk.save(targets)).empty());
            RC_ASSERT(desk.dirtyFiles().empty());
            Desk again;
            for (const auto& [root, path] : targets) {
                const ResourceId loaded = again.openNow(path);
                RC_ASSERT(again.text(loaded) == desk.text(root));
                RC_ASSERT(again.problems(loaded) == desk.problems(root));
            }
        }));
    }

    void recoveredWorkIsTheWorkThatWasUnsaved() {
        QVERIFY(rc::check([] {
            EditRun run;
            for (const Step& step : *anySteps())
                run.take(step);
            const UnsavedFiles unsaved = run.desk.copyLater(run.desk.withUntitledDependencies(run.desk.dirtyFiles()))();
            Desk again;
            const std::vector<ResourceId> roots = again.restore(unsaved);
            for (std::size_t i = 0; i < unsaved.size(); ++i) {
                RC_ASSERT(writeDocument(again.project(), roots.at(i), {}) == unsaved[i].text);
                for (const auto& [alias, place] : unsaved[i].links)
                    RC_ASSERT((again.project().resourceOf(roots[i], alias) == roots.at(place)));
            }
        }));
    }
};

QTEST_GUILESS_MAIN(TestEditSequences)
#include "test_edit_sequences.moc"
