#include "core/assets/document.h"
#include "core/runtime/asset_data.h"

namespace playset::runtime {
namespace {

static_assert(static_cast<int>(AssetKind::Model) == static_cast<int>(playset::AssetKind::Model));
static_assert(static_cast<int>(AssetKind::Scene) == static_cast<int>(playset::AssetKind::Scene));
static_assert(static_cast<int>(AssetKind::AnimationSet) == static_cast<int>(playset::AssetKind::AnimSet));
static_assert(static_cast<int>(AssetKind::Image) == static_cast<int>(playset::AssetKind::Image));
static_assert(static_cast<int>(AssetKind::Cutout) == static_cast<int>(playset::AssetKind::Cutout));
static_assert(static_cast<int>(AssetKind::RigClip) == static_cast<int>(playset::AssetKind::Clip));

} // namespace

std::vector<Diagnostic> detail::published(const Diagnostics& diagnostics) {
    std::vector<Diagnostic> list;
    for (const playset::Diagnostic& diagnostic : diagnostics)
        list.push_back({diagnostic.severity == playset::Severity::Error ? Severity::Error : Severity::Warning,
                        spelling(diagnostic.code), diagnostic.message.str(), diagnostic.file, diagnostic.pointer});
    return list;
}

Error detail::errorOf(const Diagnostics& diagnostics) {
    std::vector<Diagnostic> list = published(diagnostics);
    const Diagnostic first = *std::ranges::find(list, Severity::Error, &Diagnostic::severity);
    return {first.code, first.message, std::move(list)};
}

Error detail::errorOf(Code code, const Text& message) {
    return errorOf({{{code, message}, {}, {}}});
}

Error detail::staleHandle() {
    // Only a program can make this mistake, so it is not among the codes of files.
    const Diagnostic stale{Severity::Error, "stale-handle", "The entity or layer no longer exists.", {}, {}};
    return {stale.code, stale.message, {stale}};
}

AssetKind Asset::kind() const {
    if (data_->value.cutout)
        return AssetKind::Cutout;
    if (data_->value.image)
        return AssetKind::Image;
    if (data_->value.set)
        return AssetKind::AnimationSet;
    if (data_->value.rig)
        return AssetKind::RigClip;
    return data_->value.scene ? AssetKind::Scene : AssetKind::Model;
}

std::vector<Diagnostic> Asset::warnings() const {
    return detail::published(data_->warnings);
}

std::vector<std::string> Asset::aliases() const {
    return data_->value.set ? data_->value.set->aliases() : Names();
}

std::shared_ptr<const ModelInfo> Asset::model() const {
    return data_->infoOf(data_->model().get());
}

std::optional<RigClipInfo> Asset::rigClip() const {
    const auto& rig = data_->value.rig;
    if (!rig)
        return std::nullopt;
    return RigClipInfo{data_->name, rig->clip.fps, rig->lastFrame, Seconds(rig->seconds()), rig->clip.piecePaths()};
}

Result<Asset> Asset::dependency(std::string_view alias) const {
    if (const auto found = data_->dependencies.find(alias); found != data_->dependencies.end())
        return detail::Access::asset({found->second, data_->infos, {}, {}, found->first});
    Names known;
    for (const auto& [name, value] : data_->dependencies)
        known.push_back(name);
    return detail::errorOf(Code::UnknownAsset,
                           Core::tr("The file lists no asset “%1”. %2").arg(alias, suggestName(alias, known)));
}

} // namespace playset::runtime
