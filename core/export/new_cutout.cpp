#include "core/export/new_cutout.h"

#include "core/cutout/starter.h"
#include "core/export/folder_writer.h"

namespace playset {

Diagnostics writeNewCutout(const Path& folder) {
    Path place = canonicalPath(folder);
    if (!place.has_filename())
        place = place.parent_path();
    Diagnostics diagnostics;
    // The descriptor is first, so that it arrives after its art.
    std::vector<PackedFile> files{{cutoutFileName, {}}};
    for (auto& [name, bytes] : starterFiles()) {
        if (name != cutoutFileName) {
            files.push_back({pathFromUtf8(name), std::move(bytes)});
            continue;
        }
        Cutout cutout = readCutout(parseJson(bytes, Reporter(diagnostics, place)).value_or(Json()), place);
        if (place.has_filename())
            cutout.name = utf8(place.filename());
        files.front().content = writeDefinition(cutout, place).pretty();
    }
    for (const PackedFile& file : files) {
        const Path path = place / file.name;
        if (std::error_code error; std::filesystem::exists(std::filesystem::symlink_status(path, error))) {
            Reporter(diagnostics, path)
                .error(Code::UnwritableFile,
                       Core::tr("“%1” already exists, and a new character replaces nothing. Choose another folder.")
                           .arg(utf8(path)));
            return diagnostics;
        }
    }
    writeFolder(place, files, {}, diagnostics);
    return diagnostics;
}

} // namespace playset
