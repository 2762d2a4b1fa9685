#pragma once

#include "core/scene/rig_preview.h"
#include "widgets/inspector/form.h"

namespace playset {

/// What the animator has chosen to run beneath a clip. It is a setting of the tab, and in no file.
class LayerPreview {
public:
    explicit LayerPreview(Workspace& workspace) : workspace_(workspace) {}

    bool isOn = false;
    /// One of `sets`.
    std::string set;
    std::string alias;
    LayerSettings settings{LayerMode::Overlay};

    /// The open sets that fit the model, then the model's own clips.
    [[nodiscard]] std::vector<Choice> sets(const std::shared_ptr<const Model>& model) const;
    /// None for the model's own clips.
    [[nodiscard]] ResourceId setId() const;
    [[nodiscard]] Names aliases() const { return bound_ ? bound_->aliases() : Names(); }
    [[nodiscard]] bool usesMask() const { return isOn && settings.mode != LayerMode::Exclusive; }

    /// Where the set or alias has gone, or was never chosen, it picks one that runs or walks.
    Underlay underlay(const std::shared_ptr<const Model>& model);

private:
    Workspace& workspace_;
    /// What `bound_` was made from. The set is null for the model's own clips.
    std::pair<std::shared_ptr<const PreparedSet>, std::shared_ptr<const Model>> source_;
    std::shared_ptr<const PreparedSet> bound_;
};

} // namespace playset
