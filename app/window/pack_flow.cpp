#include "app/window/pack_flow.h"

#include "core/export/pack.h"
#include "core/workspace/qt_text.h"
#include "core/workspace/worker.h"
#include "render/art_diagnostics.h"
#include "widgets/common/dialogs.h"

#include <QEventLoop>
#include <QProgressDialog>

namespace playset {
namespace {

PackResult packWithProgress(Editor& editor, ResourceId id, const Path& folder, PackOptions options) {
    QProgressDialog progress(PackFlow::tr("Packing…"), PackFlow::tr("Cancel"), 0, 0, editor.dialogParent());
    progress.setWindowModality(Qt::WindowModal);
    progress.setAutoReset(false);
    QObject::connect(&progress, &QProgressDialog::canceled, [&] { options.cancellation.request(); });
    options.checkArt = artDiagnostics;
    Worker worker;
    options.progress = [&](std::size_t done, std::size_t total) {
        worker.post([&progress, done, total] {
            progress.setMaximum(static_cast<int>(total));
            progress.setValue(static_cast<int>(done));
        });
    };
    PackResult result;
    const Project project = editor.workspace().project();
    QEventLoop loop;
    progress.show();
    worker.start([&] {
        result = pack(project, id, folder, options);
        return [&loop] { loop.quit(); };
    });
    loop.exec();
    // Quitting the application ends the loop too.
    worker.waitForJobs();
    return result;
}

} // namespace

Diagnostics PackFlow::run(Editor& editor, ResourceId id) {
    if (hasErrors(editor.workspace().preparation(id).diagnostics)) {
        editor.say(tr("Mend the errors in Problems before packing."));
        return {};
    }
    const auto folder = Dialogs::chooseFolder(editor.dialogParent(), tr("Pack into Folder"));
    if (!folder)
        return {};
    const Project& project = editor.workspace().project();
    PackOptions options;
    options.nameIfUntitled = utf8(toPath(resourceName(project, project.ownerOf(id))).stem());
    PackResult result = packWithProgress(editor, id, *folder, options);
    if (!result.inTheWay.empty()) {
        Names names;
        for (const Path& path : result.inTheWay)
            names.push_back(makeReference(*folder, path));
        if (Dialogs::ask(editor.dialogParent(), tr("Replace the files that are in the folder already?"),
                         qt(listNames(names)), {tr("&Replace"), tr("Cancel")}) != 0)
            return {};
        options.replaceExisting = true;
        result = packWithProgress(editor, id, *folder, options);
    }
    std::erase_if(result.diagnostics,
                  [](const Diagnostic& diagnostic) { return diagnostic.severity != Severity::Error; });
    editor.say(result.diagnostics.empty()
                   ? tr("Packed %n file(s) into %1.", nullptr, static_cast<int>(result.files.size())).arg(qt(*folder))
                   : tr("Nothing was packed. %1").arg(qt(result.diagnostics.front().message)));
    return result.diagnostics;
}

} // namespace playset
