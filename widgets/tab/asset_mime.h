#pragma once

#include "core/assets/document.h"

#include <QMimeData>

namespace playset {

/// An asset on its way from the Assets panel to a scene.
class AssetMime : public QMimeData {
public:
    static constexpr const char* format = "application/x-playset-asset";

    explicit AssetMime(AssetEntry dragged) : entry(std::move(dragged)) { setData(format, {}); }

    /// Null if the data are something else.
    static const AssetEntry* entryOf(const QMimeData& data) {
        const auto* asset = dynamic_cast<const AssetMime*>(&data);
        return asset != nullptr ? &asset->entry : nullptr;
    }

    AssetEntry entry;
};

} // namespace playset
