#pragma once

#include "widgets/scene_tab/scene_tab.h"

namespace playset {

/// Those that the action gives, or else those that its layer already has by then.
const LayerSettings& settingsInEffect(const Scene& scene, std::size_t action);
const std::vector<std::pair<std::string, std::string>>& partsInEffect(const Scene& scene, std::size_t action);
/// Has the action give them itself, so that one of them can change and the others stay.
Scene withLayerSpelledOut(Scene scene, std::size_t action);

/// The scene's clip assets, then the other open clips.
std::vector<AssetEntry> availableClips(const SceneTab& tab);
/// Starts the clip on the entity. Its objects are bound to the entities of the same names.
void addLayerAt(const SceneTab& tab, const AssetEntry& clip, const std::string& target, double seconds);
/// Stops the layer if it is playing by then, and otherwise plays it.
void addLayerControlAt(const SceneTab& tab, const std::string& clip, const std::string& target, double seconds);
/// For the selected actions. The scene lists the clip if it did not.
void chooseLayerClip(const SceneTab& tab, const AssetEntry& clip);

} // namespace playset
