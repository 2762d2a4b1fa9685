#pragma once

#include "core/import/riganim_record.h"
#include "core/model/model.h"
#include "core/rig/rig_clip.h"

#include <set>

namespace playset::riganim {

/// Finds the model's bones by the file's names for them.
class BoneMatcher {
public:
    /// `keyed` are the names of all bone tracks. A bone that one of them names exactly is open to no other.
    BoneMatcher(const Model& model, const Names& keyed);

    /// The name for the clip to use. One that matches nothing stays as it is, and is listed with a warning.
    std::string match(const std::string& name, const Reporter& place);
    [[nodiscard]] const Names& unmatched() const { return unmatched_; }

private:
    [[nodiscard]] std::optional<std::size_t> findLoosely(const std::string& name) const;

    const Model& model_;
    std::multimap<std::string, std::size_t> nodesByLooseName_;
    std::set<std::size_t> taken_;
    std::map<std::string, std::string> matches_;
    Names unmatched_;
};

/// One of the file's tracks, which key a whole transform.
struct SourceTrack {
    Target target;
    Curve translation{3};
    Curve rotation{4, true};
    Curve scale{3};
    Reporter place;
};

/// Those with keys, at most one for each target.
std::vector<SourceTrack> readTracks(const Record& file);

/// Where the keys show a skeleton of other proportions, has each bone start from its place in `model`.
void fitBoneLengths(std::vector<SourceTrack>& tracks, const Model& model, const Reporter& place);

} // namespace playset::riganim
