#pragma once

#include "core/animset/animset.h"
#include "core/animset/events.h"
#include "core/animset/root_motion.h"

namespace playset {

struct PreparedClip {
    std::string alias;
    const Clip* clip = nullptr;
    PlayMode mode = PlayMode::Loop;
    double speed = 1;
    double blendUnits = 0;
    MarkerList markers;
    /// Null without root motion.
    std::shared_ptr<const RootCurve> root;
};

/// A set that has passed every rule, with its names resolved. Its clips are in the authored order.
struct PreparedSet {
    std::shared_ptr<const Model> model;
    std::vector<std::shared_ptr<const PreparedClip>> clips;
    RootMotionMode rootMode = RootMotionMode::None;
    RootBone rootBone;

    [[nodiscard]] Names aliases() const;
    /// Null if there is none.
    [[nodiscard]] std::shared_ptr<const PreparedClip> findAlias(std::string_view alias) const;
    /// The root motion that this set's settings give in any clip of its model.
    [[nodiscard]] std::shared_ptr<const RootCurve> makeRootCurve(const Clip& clip) const;
};

/// Reports every problem of the definition, and gives null if one is an error. Without a model, it checks what it
/// can. Root curves are taken from `previous` where the model and bone are the same, so it can run on every drag.
std::shared_ptr<const PreparedSet> prepareSet(const AnimSet& set, const std::shared_ptr<const Model>& model,
                                              const Reporter& definition, const PreparedSet* previous = nullptr);

/// The same set over another model's own clips. That needs each source clip's name and length, and the full path of
/// each node that it animates, to match; otherwise the mismatches are reported and the result is null.
std::shared_ptr<const PreparedSet> bindSet(const std::shared_ptr<const PreparedSet>& set,
                                           const std::shared_ptr<const Model>& target, const Reporter& reporter);

} // namespace playset
