#include "app/cli/command.h"

#include "core/rig/rig_binding.h"
#include "core/workspace/qt_text.h"

#include <charconv>

namespace playset::cli {

Status Console::report(const Diagnostics& diagnostics) const {
    for (const Diagnostic& diagnostic : diagnostics)
        err << describe(diagnostic, translateCore) << '\n';
    return hasErrors(diagnostics) ? Status::Failed : Status::Done;
}

Status Console::report(const Problem& problem, const Path& file) const {
    return report(Diagnostics{{problem, file, ""}});
}

std::optional<std::string> Arguments::text(std::string_view option) const {
    const auto found = options.find(option);
    return found != options.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<double> Arguments::number(std::string_view option) const {
    const auto given = text(option);
    if (!given)
        return std::nullopt;
    double value = 0;
    const char* end = given->data() + given->size();
    const auto [stop, error] = std::from_chars(given->data(), end, value);
    if (error != std::errc() || stop != end || !std::isfinite(value))
        throw UsageError{Core::tr("%1 needs a number such as 0.5, not “%2”.").arg(option, *given)};
    return value;
}

Input readInput(const Path& path) {
    Input input{openFile(path), {}};
    input.preparation = Preparer().prepare(input.opened.project, input.opened.root);
    if (input.opened.loaded.model)
        input.preparation.model = input.opened.loaded.model;
    Diagnostics diagnostics = loadDiagnostics(path, input.opened.loaded);
    append(diagnostics, input.preparation.diagnostics);
    input.preparation.diagnostics = std::move(diagnostics);
    return input;
}

std::optional<Problem> checkNotCompanion(const Input& input, const Path& output) {
    for (const auto& [path, loaded] : input.opened.project.loaded)
        if (loaded.media && loaded.actual == canonicalPath(output))
            return Problem{Code::UnwritableFile, Core::tr("The input uses this file, so it is not written over.")};
    for (const auto& [path, loaded] : input.opened.project.loaded)
        if (loaded.model && std::ranges::count(loaded.model->companionFiles, canonicalPath(output)) > 0)
            return Problem{Code::UnwritableFile, Core::tr("This file is part of the model “%1”.").arg(utf8(path))};
    return std::nullopt;
}

tl::expected<std::optional<std::size_t>, Problem> chosenClipIndex(const Arguments& arguments, std::size_t count) {
    const auto index = arguments.number("--clip-index");
    if (!index)
        return std::nullopt;
    if (arguments.has("--clip"))
        throw UsageError{Core::tr("Give --clip or --clip-index, but not both.")};
    if (*index < 0 || *index != std::trunc(*index))
        throw UsageError{Core::tr("--clip-index needs a whole number, 0 or more.")};
    if (*index >= static_cast<double>(count))
        return tl::make_unexpected(Problem{
            Code::OutOfRange, Core::tr("There is no clip %1: the file has %2, counted from 0.").arg(*index, count)});
    return static_cast<std::size_t>(*index);
}

tl::expected<const Clip*, Problem> chooseClip(const Preparation& input, const Arguments& arguments) {
    const auto name = arguments.text("--clip");
    const auto index = chosenClipIndex(arguments, input.set ? input.set->clips.size() : input.model->clips.size());
    if (name && input.set) {
        if (const auto clip = input.set->findAlias(*name))
            return clip->clip;
        return tl::make_unexpected(
            Problem{Code::UnknownName,
                    Core::tr("The set has no alias “%1”. %2").arg(*name, suggestName(*name, input.set->aliases()))});
    }
    if (name)
        return input.model->findClip(*name).map([&](std::size_t clip) { return &input.model->clips[clip]; });
    return index.map([&](std::optional<std::size_t> clip) -> const Clip* {
        if (!clip)
            return nullptr;
        return input.set ? input.set->clips[*clip]->clip : &input.model->clips[*clip];
    });
}

tl::expected<Pose, Problem> choosePose(const Preparation& input, const Arguments& arguments) {
    const double seconds = arguments.number("--time").value_or(0);
    if (!input.model)
        return tl::make_unexpected(
            Problem{Code::WrongAssetKind,
                    Core::tr("This needs a model, an animation set or a rig clip, but the file is a scene.")});
    if (input.rig && (arguments.has("--clip") || arguments.has("--clip-index")))
        throw UsageError{Core::tr("A rig clip is one clip, and takes no other.")};
    if (input.rig) {
        Pose pose = input.model->rest;
        RigBinding(input.rig).sample(std::max(seconds, 0.0) * input.rig->clip.fps, pose);
        return pose;
    }
    return chooseClip(input, arguments).map([&](const Clip* clip) {
        return clip != nullptr ? ClipSampler(*input.model, *clip).sample(std::clamp(seconds, 0.0, clip->seconds()))
                               : input.model->rest;
    });
}

} // namespace playset::cli
