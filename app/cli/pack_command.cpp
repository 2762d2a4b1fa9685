#include "app/cli/command.h"
#include "core/export/pack.h"

namespace playset::cli {

Status runPack(const Arguments& arguments, const Console& console) {
    if (arguments.output().empty())
        throw UsageError{Core::tr("-o needs the name of a folder.")};
    return console.report(pack(arguments.files[0], arguments.output(), {.replaceExisting = true}).diagnostics);
}

} // namespace playset::cli
