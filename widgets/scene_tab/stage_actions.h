#pragma once

#include "widgets/scene_tab/scene_tab.h"

namespace playset {

/// An image, a cutout, or a prefab of nothing but 2D entities.
bool isStageAsset(const Project& project, const AssetEntry& asset);
/// An image, a cutout's descriptor, or a folder that holds one.
bool isStageFile(const Path& path);
/// The scene's own entities that the 2D view is for: the 2D ones, and prefabs that hold only those.
Indices stageEntities(SceneTab& tab);

/// Without a position, near the middle of the stage, where nothing else stands.
void addToStage(const SceneTab& tab, const AssetEntry& asset, std::optional<glm::dvec2> position);
void addFileToStage(SceneTab& tab, const Path& path, std::optional<glm::dvec2> position);

/// Plays that animation, or else the first that the timeline does not play on this cutout yet.
void addPlayAt(const SceneTab& tab, const std::string& target, double seconds, const std::string& animation = {});
/// From a cue file or a sound. The other of the two is looked for beside it.
void addSayAt(const SceneTab& tab, const std::string& target, double seconds, const Path& file);
/// Asks for the cue file.
void askForSayAt(const SceneTab& tab, const std::string& target, double seconds);

/// Edit Cutout, Load Lip-Sync, Move Up and Move Down.
void addStageCommands(SceneTab& tab, Commands& commands);

} // namespace playset
