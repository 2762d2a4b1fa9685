#pragma once

#include "core/assets/project.h"
#include "core/scene/prepared_scene.h"

namespace playset {

/// The one verdict on a resource. The editor, the command line and games play nothing else.
struct Preparation {
    /// Of the resource and everything that it depends on.
    Diagnostics diagnostics;
    /// The one of the resource's kind, unless there is an error or a dependency is still loading.
    std::shared_ptr<const PreparedSet> set;
    std::shared_ptr<const PreparedScene> scene;
    std::shared_ptr<const PreparedRig> rig;
    /// The model of a set or a rig clip, even while that has errors.
    std::shared_ptr<const Model> model;
    std::shared_ptr<const PreparedCutout> cutout;

    [[nodiscard]] bool isPlayable() const { return set || scene || rig || cutout; }
};

/// Remembers its results, so that a resource whose values and assets are unchanged gives the same pointer again.
class Preparer {
public:
    Preparation prepare(const Project& project, ResourceId id);

private:
    class Pass;

    struct Remembered {
        std::shared_ptr<const Resource> resource;
        ResolvedAssets assets;
        Path file;
        std::string pointer;
        /// Its diagnostics are those of the definition alone.
        Preparation result;
        std::shared_ptr<const PreparedSet> lastGoodSet;
        ArtFiles art;
        SpeechFiles speech;
    };

    std::map<ResourceId, Remembered> remembered_;
};

} // namespace playset
