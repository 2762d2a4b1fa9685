#include "core/export/glb_export.h"

#include "core/base/encoding.h"
#include "core/base/limits.h"
#include "core/export/glb_plan.h"
#include "core/export/sources.h"
#include "core/export/staging.h"

namespace playset {

namespace {

/// Of the progress; writing has the rest.
constexpr double planningShare = 0.7;

struct PlannedFile {
    Path path;
    std::span<const ExportedClip> clips;
};

/// Cut between letters, since a file's whole name may have 255 bytes.
std::string shortened(std::string name) {
    constexpr std::size_t longest = 100;
    std::size_t length = std::min(name.size(), longest);
    while (length < name.size() && !startsLetter(name[length]))
        --length;
    name.resize(length);
    return name;
}

std::vector<PlannedFile> filesOf(const GlbContent& content, const Path& output, bool filePerClip) {
    if (!filePerClip || content.clips.empty())
        return {{output, content.clips}};
    std::vector<PlannedFile> files;
    std::set<std::string> taken;
    for (const ExportedClip& exported : content.clips) {
        // Names that differ in letter case alone are one file on many systems.
        const std::string name = freeName(asFileName(shortened(validUtf8(exported.clip.name()))),
                                          [&](const std::string& wanted) { return taken.contains(foldCase(wanted)); });
        taken.insert(foldCase(name));
        files.push_back(
            {output.parent_path() / pathFromUtf8(utf8(output.stem()) + "@" + name + utf8(output.extension())),
             std::span(&exported, 1)});
    }
    return files;
}

void checkJob(const GlbJob& job, const Reporter& reporter) {
    if (!job.output.empty() && extensionOf(job.output) != ".glb")
        reporter.error(Code::UnknownFormat, Core::tr("The name of an exported model must end in “.glb”."));
    if (!std::isfinite(job.options.reduceMetres) || job.options.reduceMetres < 0)
        reporter.error(Code::OutOfRange, Core::tr("The tolerance of key reduction must be 0 or more."));
    if (job.options.untilSeconds && !(*job.options.untilSeconds >= 0))
        reporter.error(Code::OutOfRange, Core::tr("A scene cannot end before time 0."));
}

class Exporter {
public:
    Exporter(const GlbJob& job, bool writes) : job_(job), writes_(writes) {}

    GlbResult run() && {
        const Reporter reporter(result_.diagnostics, job_.output);
        checkJob(job_, reporter);
        if (writes_ && job_.output.empty())
            reporter.error(Code::UnwritableFile, Core::tr("The export has no file name."));
        try {
            const auto plan = reporter.failed() ? std::nullopt
                                                : planGlb(
                                                      job_, [this](double done) { report(planningShare * done); },
                                                      result_.diagnostics);
            if (plan)
                write(*plan, reporter);
        } catch (const std::filesystem::filesystem_error& error) {
            const Path failed = staging_ ? staging_->current() : job_.output;
            Reporter(result_.diagnostics, failed).report(unwritable(failed, error.code()));
        } catch (const std::bad_alloc&) {
            reporter.error(Code::Limit, Core::tr("There is not enough memory for the export."));
        }
        removeRepeats(result_.diagnostics);
        return reporter.failed() ? GlbResult{std::move(result_.diagnostics), {}} : std::move(result_);
    }

private:
    /// A second try at baking starts over, but a progress bar does not.
    void report(double fraction) {
        reported_ = std::max(reported_, fraction);
        if (job_.progress)
            job_.progress(reported_);
    }

    void add(const Project& sources, const Path& path, std::string_view bytes) {
        result_.files.push_back({path, bytes.size()});
        // What is only measured may have no name yet.
        if (const auto refusal = job_.output.empty() ? std::nullopt : checkReplaceable(sources, path))
            Reporter(result_.diagnostics, path).report(*refusal);
        else if (staging_)
            staging_->add(path.filename(), bytes);
    }

    void write(const GlbPlan& plan, const Reporter& reporter) {
        // The folder alone is resolved, so that the sidecar goes beside the name that was given.
        const Path folder = canonicalPath(job_.output.has_parent_path() ? job_.output.parent_path() : ".");
        const std::vector<PlannedFile> files =
            filesOf(plan.content, folder / job_.output.filename(), job_.options.filePerClip);
        if (writes_)
            staging_.emplace(folder);
        for (std::size_t i = 0; i < files.size() && !reporter.failed() && !job_.cancellation.requested(); ++i) {
            const AssembledGlb glb = assembleGlb(plan.content, files[i].clips, plan.origins, job_.options);
            if (!glb.bytes) {
                reporter.error(Code::Limit, Core::tr("The export is larger than the 4 GiB that a GLB file can have."));
                return;
            }
            add(plan.project, files[i].path, *glb.bytes);
            add(plan.project, sidecarOf(files[i].path), glb.sidecar);
            report(planningShare +
                   ((1 - planningShare) * static_cast<double>(i + 1) / static_cast<double>(files.size())));
        }
        for (const auto& [name, bytes] : job_.extraFiles)
            add(plan.project, folder / name.filename(), bytes);
        for (const ExportedClip& exported : plan.content.clips) {
            result_.largestErrorMetres = std::max(result_.largestErrorMetres, exported.errorMetres);
            for (const auto& track : exported.clip.tracks())
                result_.keys += track->keyCount();
        }
        if (job_.cancellation.requested())
            reporter.report(exportCancelled());
        if (staging_ && !reporter.failed())
            staging_->commit();
    }

    const GlbJob& job_;
    bool writes_;
    GlbResult result_;
    std::optional<Staging> staging_;
    double reported_ = 0;
};

} // namespace

std::size_t GlbResult::bytes() const {
    std::size_t sum = 0;
    for (const GlbFile& file : files)
        sum += file.bytes;
    return sum;
}

GlbResult exportGlb(const GlbJob& job) {
    return Exporter(job, true).run();
}

GlbResult measureGlb(const GlbJob& job) {
    return Exporter(job, false).run();
}

Path sidecarOf(const Path& glb) {
    return Path(glb).replace_extension(".playset.json");
}

} // namespace playset
