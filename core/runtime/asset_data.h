#pragma once

#include "core/scene/prepared_scene.h"

#include <playset/runtime.h>

namespace playset::runtime::detail {

using ModelInfos = std::map<const Model*, std::shared_ptr<const ModelInfo>>;

struct AssetData {
    /// Exactly one of its values is set.
    ResolvedAsset value;
    /// Of every model that was loaded with it.
    std::shared_ptr<const ModelInfos> infos;
    Diagnostics warnings;
    std::map<std::string, ResolvedAsset, std::less<>> dependencies;
    /// What its layers are called.
    std::string name;

    [[nodiscard]] std::shared_ptr<const Model> model() const {
        if (value.rig)
            return value.rig->model;
        return value.set ? value.set->model : value.model;
    }
    [[nodiscard]] std::shared_ptr<const ModelInfo> infoOf(const Model* model) const {
        return model != nullptr ? infos->at(model) : nullptr;
    }
};

/// The way into the public handles, which show games nothing of what they hold.
struct Access {
    static Asset asset(AssetData data) { return Asset(std::make_shared<const AssetData>(std::move(data))); }
    static const AssetData& data(const Asset& asset) { return *asset.data_; }
    static Entity entity(std::weak_ptr<Instance> instance) { return Entity(std::move(instance)); }
    static std::shared_ptr<Instance> instance(const Entity& entity) { return entity.instance_.lock(); }
};

std::vector<Diagnostic> published(const Diagnostics& diagnostics);
/// There must be an error among them.
Error errorOf(const Diagnostics& diagnostics);
Error errorOf(Code code, const Text& message);
Error staleHandle();

} // namespace playset::runtime::detail
