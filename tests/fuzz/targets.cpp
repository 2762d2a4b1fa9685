#include "tests/fuzz/targets.h"

#include "core/assets/loading.h"
#include "core/assets/preparer.h"
#include "core/cutout/posing.h"
#include "core/gltf/gltf.h"
#include "core/import/md2.h"
#include "core/import/plain_text.h"
#include "core/import/riganim.h"
#include "core/import/text_formats.h"
#include "core/path/measured_path.h"
#include "core/path/path_text.h"
#include "core/scene/scene_player.h"
#include "core/scene/world_sprites.h"

#include <fstream>
#include <utility>

namespace playset::fuzz {
namespace {

struct Surroundings {
    Path folder;
    /// With the models, so that no run reads them again.
    Project project;
    std::shared_ptr<const Model> character;
    std::shared_ptr<const PreparedCutout> cutout;
};

Surroundings& surroundings() {
    static Surroundings instance;
    return instance;
}

void require(bool holds, const char* promise) {
    if (!holds)
        throw std::logic_error(promise);
}

void play(const std::shared_ptr<const Model>& model) {
    for (const Clip& clip : model->clips) {
        ClipSampler sampler(*model, clip);
        for (const double share : {0.4, 1.0})
            std::ignore = PosedModel(model, sampler.sample(clip.seconds() * share)).meshBounds();
    }
    std::ignore = PosedModel(model, model->rest).meshBounds();
}

void play(const std::shared_ptr<const PreparedSet>& set) {
    SetPlayer player(set);
    for (const auto& clip : set->clips) {
        player.play(clip->alias);
        player.advance(45);
        player.pose();
    }
}

void play(const std::shared_ptr<const PreparedRig>& rig) {
    const RigBinding binding(rig);
    Pose pose = rig->model->rest;
    for (const LayerMode mode : {LayerMode::Exclusive, LayerMode::Overlay, LayerMode::Additive})
        binding.layer(mode, rig->lastFrame * 0.4, 0.5, pose);
}

void play(const std::shared_ptr<const PreparedScene>& scene) {
    ScenePlayer player(scene);
    for (const double seconds : {0.3, 2.5, 12.0}) {
        player.advanceTo(seconds);
        player.world().takeEvents();
        spritesOf(player.world());
        for (std::size_t i = 0; i < player.world().size(); ++i)
            player.world()[i].pose();
    }
}

void play(const std::shared_ptr<const PreparedCutout>& cutout) {
    CutoutPlayer player(cutout, {BlinkMode::Random, "a"});
    for (const std::string& name : cutout->animationNames()) {
        if (cutout->playProblems(name).empty())
            player.play(cutout->findAnimation(name));
        player.advance(0.7);
        spritesOf(*cutout, player.pose());
    }
}

std::pair<Project, ResourceId> opened(const Path& path, std::string_view bytes) {
    std::ofstream(path, std::ios::binary) << bytes;
    Project project = surroundings().project;
    loadInto(project, {path});
    const ResourceId root = project.findFile(path);
    return {std::move(project), root};
}

bool readSaveAndPlay(const Path& path, std::string_view bytes) {
    const auto [project, root] = opened(path, bytes);
    if (root == ResourceId::None)
        return false;
    const Preparation prepared = Preparer().prepare(project, root);
    const std::string saved = writeDocument(project, root, path.parent_path());
    const auto [reopened, newRoot] = opened(path, saved);
    require(newRoot != ResourceId::None, "what was saved opens");
    require(writeDocument(reopened, newRoot, path.parent_path()) == saved, "saving again changes nothing");
    if (prepared.set)
        play(prepared.set);
    if (prepared.rig)
        play(prepared.rig);
    if (prepared.scene)
        play(prepared.scene);
    if (prepared.cutout)
        play(prepared.cutout);
    return prepared.isPlayable();
}

bool document(std::string_view bytes) {
    // An embedded resource's format comes later in the file than the file's own.
    const auto placeOf = [&](const ResourceKind& kind) {
        return kind.hasEnvelope ? bytes.find(kind.format) : std::string_view::npos;
    };
    const ResourceKind& kind = *std::ranges::min_element(resourceKinds(), {}, placeOf);
    return readSaveAndPlay(surroundings().folder / (std::string("input") + kind.extension), bytes);
}

bool descriptor(std::string_view bytes) {
    return readSaveAndPlay(surroundings().folder / "tansy" / "character.json", bytes);
}

bool gltf(std::string_view bytes) {
    const Verdict<Model> read = readGltf(bytes, surroundings().folder / "input.glb");
    if (read.value)
        play(read.value);
    return read.value != nullptr;
}

bool md2(std::string_view bytes) {
    Diagnostics diagnostics;
    auto read = readMd2(bytes, Reporter(diagnostics, surroundings().folder / "input.md2"));
    require(read.has_value() != hasErrors(diagnostics), "a refusal has its reason");
    if (read)
        play(std::make_shared<const Model>(std::move(read->model)));
    return read.has_value();
}

bool textModel(std::string_view bytes) {
    const std::string text = plainText(bytes);
    Diagnostics ignored;
    bool isSound = false;
    for (const char* extension : {".bvh", ".dae", ".fbx", ".x"}) {
        const TextFormat* format = findTextFormat(extension, "");
        const bool isTidy = format->tidy(text, Reporter(ignored, {})).has_value();
        const auto mistake = format->findMistake(text);
        require(!mistake || std::cmp_less_equal(mistake->line, std::ranges::count(text, '\n')),
                "an error lies in the text");
        isSound = isSound || (isTidy && !mistake);
    }
    return isSound;
}

void follow(const Figure& figure) {
    const MeasuredPath measured(figure);
    for (const double progress : {0.0, 0.37, 1.0}) {
        const glm::dvec2 point = measured.pointAt(progress) + measured.directionAt(progress);
        require(std::isfinite(point.x) && std::isfinite(point.y), "a follower has a place and a direction");
    }
    std::ignore = measured.between(0.2, 0.9);
}

bool path(std::string_view bytes) {
    if (const auto figures = readSvgPath(bytes))
        std::ranges::for_each(*figures, follow);
    const auto figure = readPath(bytes);
    if (!figure) {
        require(figure.error().offset <= bytes.size(), "an error lies in the text");
        return false;
    }
    require(readPath(writePath(*figure)) == *figure, "a path is written without loss");
    follow(*figure);
    return true;
}

bool cues(std::string_view bytes) {
    Diagnostics diagnostics;
    const Reporter reporter(diagnostics, {});
    const auto line = readLipSync(bytes, reporter);
    require(line.has_value() != hasErrors(diagnostics), "a refusal has its reason");
    if (!line)
        return false;
    require(readLipSync(writeLipSync(*line), reporter).has_value(), "what was saved opens");
    CutoutPlayer player(surroundings().cutout, {BlinkMode::Random, "a"});
    if (const auto speech = prepareSpeech(*surroundings().cutout, *line, reporter))
        player.say(speech);
    player.advance(line->duration() / 2);
    std::ignore = player.pose();
    return true;
}

bool riganim(std::string_view bytes) {
    Diagnostics diagnostics;
    const Reporter reporter(diagnostics, {});
    const auto& model = surroundings().character;
    const auto read = importRiganim(bytes, *model, "pip", reporter);
    require(read.has_value() != hasErrors(diagnostics), "a refusal has its reason");
    const auto findModel = [&](const std::string&, const Reporter&) { return model; };
    const auto rig = read ? prepareRig(readRigClip(writeDefinition(read->clip)), findModel, reporter) : nullptr;
    if (rig)
        play(rig);
    return rig != nullptr;
}

} // namespace

std::span<const Target> targets() {
    static constexpr std::array<Target, 8> all{{{"documents", document},
                                                {"descriptors", descriptor},
                                                {"gltf", gltf},
                                                {"md2", md2},
                                                {"text-models", textModel},
                                                {"paths", path},
                                                {"cues", cues},
                                                {"riganim", riganim}}};
    return all;
}

void workIn(const Path& samples) {
    Surroundings& made = surroundings() = {canonicalPath(samples)};
    loadInto(made.project, {made.folder / "pip.glb", made.folder / "door_leaf.glb"});
    made.character = made.project.loaded.at(made.folder / "pip.glb").model;
    const OpenedFile tansy = openFile(made.folder / "tansy" / "character.json");
    made.cutout = Preparer().prepare(tansy.project, tansy.root).cutout;
    require(made.character && made.cutout, "the samples are sound");
}

} // namespace playset::fuzz
