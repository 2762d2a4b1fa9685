#include "app/cli/command.h"
#include "core/export/pack.h"

namespace playset::cli {

Status runPack(const Arguments& arguments, const Console& console) {
    return console.report(pack(arguments.files[0], arguments.output(), {.replaceExisting = true}).diagnostics);
}

} // namespace playset::cli
