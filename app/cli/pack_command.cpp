#include "app/cli/command.h"
#include "core/export/pack.h"
#include "render/art_diagnostics.h"

namespace playset::cli {

Status runPack(const Arguments& arguments, const Console& console) {
    const PackOptions options{.replaceExisting = true, .checkArt = artDiagnostics};
    return console.report(pack(arguments.files[0], arguments.output(), options).diagnostics);
}

} // namespace playset::cli
