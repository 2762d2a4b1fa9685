#include "app/cli/command_line.h"
#include "app/window/application.h"
#include "app/window/main_window.h"
#include "core/workspace/qt_text.h"
#include "widgets/viewport/gl_canvas.h"

#include <QApplication>
#include <QFileInfo>
#include <QLocale>

#include <iostream>

namespace {

/// Qt would abort, with advice about plug-ins.
bool lacksDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

} // namespace

int main(int argc, char* argv[]) {
    using namespace playset;
    const std::vector<std::string> words(argv + 1, argv + argc);
    nameApplication();
    if (cli::isCommandLine(words) || lacksDisplay()) {
        const QCoreApplication application(argc, argv);
        installCommandLineTranslations(preferredLocale());
        if (cli::isCommandLine(words))
            return static_cast<int>(cli::run(words, {std::cout, std::cerr}));
        std::cerr << Text(Core::tr("The editor needs a display. “playset --help” lists the commands that do not."))
                         .str(translateCore)
                  << '\n';
        return static_cast<int>(cli::Status::Failed);
    }

    requestOpenGl();
    applySavedSize();
    const QApplication application(argc, argv);
    installTranslations(preferredLocale());
    applySavedTheme();
    std::vector<Path> files;
    for (const QString& argument : QApplication::arguments().mid(1))
        files.push_back(toPath(QFileInfo(argument).absoluteFilePath()));
    MainWindow window(files);
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(files); });
    return QApplication::exec();
}
