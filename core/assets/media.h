#pragma once

#include "core/assets/project.h"
#include "core/scene/prepared_scene.h"

/// Drawings, cue files and sounds: what resources name by path, and `image` assets.
namespace playset {

struct MediaUse {
    MediaKind kind = MediaKind::Art;
    /// An SVG loads nothing from outside it.
    Path folder;
};

using MediaUses = std::map<Path, MediaUse>;

/// Of every open file. A path that is also named as a model or a document is left out.
MediaUses mediaUses(const Project& project);

/// By its extension.
bool isArtPath(const Path& path);

/// Reads the file that `loaded` has found.
void loadMedia(const MediaUse& use, Loaded& loaded);

/// What the project has of a cutout's art, and of a scene's cues and sounds.
ArtFiles artFilesOf(const Project& project, const Cutout& cutout);
SpeechFiles speechFilesOf(const Project& project, const Scene& scene);
/// The drawing that was found at that path, or why there is none.
FoundArt artIn(const Path& path, const Loaded& loaded);

/// The same resource, naming its art, cues and sounds elsewhere.
Resource withMediaMoved(const Resource& resource, const std::function<Path(const Path&)>& newPath);

} // namespace playset
