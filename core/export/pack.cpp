#include "core/export/pack.h"

#include "core/assets/loading.h"
#include "core/assets/preparer.h"
#include "core/export/pack_layout.h"
#include "core/export/sources.h"

namespace playset {
namespace fs = std::filesystem;
namespace {

void checkDestinations(const PackLayout& layout, const Path& folder, const PackOptions& options, PackResult& result) {
    std::vector<Path> existing;
    for (const PackedFile& file : layout.files()) {
        const Path path = folder / file.name;
        std::error_code error;
        if (!fs::exists(path, error))
            continue;
        existing.push_back(path);
        const Reporter reporter(result.diagnostics, path);
        if (std::ranges::any_of(layout.sources(),
                                [&](const Path& source) { return fs::equivalent(source, path, error); }))
            reporter.error(Code::UnwritableFile,
                           Core::tr("“%1” is one of the files being packed. Choose another folder.").arg(utf8(path)));
        else if (const auto problem = isModelPath(path) ? std::nullopt : checkNotNewer(path))
            reporter.report(*problem);
    }
    if (options.replaceExisting || hasErrors(result.diagnostics))
        return;
    for (const Path& path : existing)
        Reporter(result.diagnostics, path)
            .error(Code::UnwritableFile, Core::tr("“%1” already exists.").arg(utf8(path)));
    result.inTheWay = std::move(existing);
}

Diagnostics verdictOn(const Project& project, ResourceId root, const PackOptions& options) {
    Diagnostics verdict = Preparer().prepare(project, root).diagnostics;
    if (options.checkArt)
        append(verdict, options.checkArt(project, root));
    return verdict;
}

/// `addTop` puts the first file into the layout.
PackResult packLoaded(const Project& project, Diagnostics verdict, const Path& given, const PackOptions& options,
                      const std::function<void(PackLayout&)>& addTop) {
    Path folder = canonicalPath(given);
    if (!folder.has_filename())
        folder = folder.parent_path();
    PackResult result{std::move(verdict), {}, {}};
    if (options.cancellation.requested())
        result.diagnostics = {{{Code::Cancelled, Core::tr("Packing was cancelled.")}, folder, {}}};
    if (hasErrors(result.diagnostics))
        return result;
    PackLayout layout(project, folder, result.diagnostics);
    addTop(layout);
    checkDestinations(layout, folder, options, result);
    if (!hasErrors(result.diagnostics))
        writeFolder(folder, layout.files(), options, result.diagnostics);
    if (!hasErrors(result.diagnostics))
        for (const PackedFile& file : layout.files())
            result.files.push_back(folder / file.name);
    return result;
}

} // namespace

PackResult pack(Project project, ResourceId id, const Path& folder, const PackOptions& options) {
    const ResourceId root = project.ownerOf(id);
    if (root == ResourceId::None)
        return {{{{Code::UnknownAsset, Core::tr("The file to pack is no longer open.")}, {}, {}}}, {}, {}};
    forgetStaleLoads(project);
    loadInto(project, {}, options.cancellation);
    return packLoaded(project, verdictOn(project, root, options), folder, options,
                      [&](PackLayout& layout) { layout.addDocument(root, options.nameIfUntitled); });
}

PackResult pack(const Path& file, const Path& folder, const PackOptions& options) {
    const OpenedFile opened = openFile(file, options.cancellation);
    Diagnostics verdict = loadDiagnostics(file, opened.loaded);
    append(verdict, verdictOn(opened.project, opened.root, options));
    return packLoaded(opened.project, std::move(verdict), folder, options, [&](PackLayout& layout) {
        if (opened.loaded.model)
            layout.addModel(opened.loaded);
        else
            layout.addDocument(opened.root, {});
    });
}

} // namespace playset
