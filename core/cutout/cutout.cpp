#include "core/cutout/cutout.h"

#include <set>

namespace playset {

std::vector<Path> artPaths(const Cutout& cutout) {
    std::set<Path> paths;
    for (const CutoutSkin& skin : cutout.skins)
        for (const SkinSlot& slot : skin.slotList)
            for (const Attachment& attachment : slot.attachments)
                if (!attachment.path.empty())
                    paths.insert(attachment.path);
    return {paths.begin(), paths.end()};
}

Cutout withArtMoved(Cutout cutout, const std::function<Path(const Path&)>& newPath) {
    const auto updateEach = [](auto& list, const auto& change) {
        for (std::size_t i = 0; i < list.size(); ++i)
            list.update(i, change);
    };
    updateEach(cutout.skins, [&](CutoutSkin& skin) {
        updateEach(skin.slotList, [&](SkinSlot& slot) {
            updateEach(slot.attachments, [&](Attachment& attachment) {
                if (!attachment.path.empty())
                    attachment.path = newPath(attachment.path);
            });
        });
    });
    return cutout;
}

} // namespace playset
