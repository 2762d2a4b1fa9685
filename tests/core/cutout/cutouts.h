#pragma once

#include "core/cutout/defaults.h"
#include "core/cutout/prepared_cutout.h"
#include "tests/support/checks.h"

namespace playset::test {

/// Stage pixels to one unit of the default view box.
inline constexpr double unitPixels = 345.0 / 1024;

/// The default character, but for these fields.
inline Cutout cutoutWith(const std::string& fields = "") {
    return readCutout(jsonOf("{'name': 'maya'" + (fields.empty() ? "" : ", " + fields) + "}"), "/maya");
}

/// Its one animation, `test`, loops over 2 seconds.
inline std::string animationOf(const std::string& tracks) {
    return "'animations': {'test': {'duration': 2, 'tracks': [" + tracks + "]}}";
}

/// Every drawing is there, 100 by 50 pixels, but for the files of these names.
inline ArtFiles artOf(const Cutout& cutout, const Names& missing = {}) {
    ArtFiles files;
    for (const Path& path : artPaths(cutout))
        if (std::ranges::count(missing, utf8(path.filename())) == 0)
            files[path].art = std::make_shared<const Art>(Art{.file = path, .size = {100, 50}});
        else
            files[path].problem = Problem{Code::MissingFile, "No " + utf8(path)};
    return files;
}

inline Verdict<PreparedCutout> judge(const Cutout& cutout, const Names& missing = {}) {
    Verdict<PreparedCutout> verdict;
    verdict.value = prepareCutout(cutout, artOf(cutout, missing), Reporter(verdict.diagnostics, {}));
    return verdict;
}

inline const CutoutNodePose& nodeIn(const PreparedCutout& cutout, const CutoutPose& pose, std::string_view path) {
    return pose.at(cutout.findNode(path).value());
}

inline std::string shownBy(const PreparedCutout& cutout, const CutoutPose& pose, std::string_view path) {
    return cutout.nodes[cutout.findNode(path).value()].attachments.at(nodeIn(cutout, pose, path).attachment).name;
}

inline std::string joined(const Names& names) {
    std::string text;
    for (const std::string& name : names)
        text += (text.empty() ? "" : " ") + name;
    return text;
}

} // namespace playset::test
