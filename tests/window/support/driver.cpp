#include "tests/window/support/driver.h"

#include "app/window/application.h"
#include "widgets/viewport/gl_canvas.h"

#include <QAbstractButton>
#include <QSettings>
#include <QStatusBar>

namespace playset::test {
namespace {

template <class Definition>
const Definition& activeDefinition(const Driver& driver) {
    const auto* definition = driver.workspace().project().get<Definition>(driver.activeId());
    if (definition == nullptr)
        throw std::runtime_error("the active tab is of another kind");
    return *definition;
}

} // namespace

int runWindowTests(QObject& tests, int argc, char** argv) {
    const ScratchFolder home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, qt(home.path()).toLocal8Bit());
    nameApplication();
    requestOpenGl();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());
    installTranslations(QLocale());
    applySavedTheme();
    return QTest::qExec(&tests, argc, argv);
}

Driver::Driver(bool keepSettings) {
    if (!keepSettings)
        QSettings().clear();
    std::filesystem::copy_file(samplePath(), folder / "pip.glb");
    window = std::make_unique<MainWindow>();
    window->setWindowState(Qt::WindowNoState);
    window->resize(1366, 768);
    window->show();
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get(), 30'000))
        throw std::runtime_error("the window never became active");

    dialogWatch_.setInterval(20);
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog == nullptr || dialog == answering_ || dialog->inherits("QProgressDialog"))
            return;
        answering_ = dialog;
        window->setProperty(hadDialogProperty, true);
        asked = labels(dialog);
        if (answers_.empty()) {
            QTest::qFail(qPrintable("unexpected dialog: " + asked), __FILE__, __LINE__);
            dialog->close();
            return;
        }
        // Not from this timer, which cannot fire again for the next dialog until it has returned.
        QTimer::singleShot(0, dialog, [dialog, act = answers_.front()] { act(dialog); });
        answers_.pop_front();
    });
    dialogWatch_.start();
}

void Driver::waitFor(const std::function<bool()>& condition, const char* what) const {
    if (!QTest::qWaitFor(condition, 30'000))
        throw std::runtime_error(std::string("gave up waiting for ") + what + "; status: " + status().toStdString());
}

void Driver::waitUntilLoaded() const {
    waitFor([this] { return workspace().loader().pendingPaths().empty(); }, "loading");
}

void Driver::open(const Path& path) const {
    const std::size_t drawn = viewport().framesDrawn();
    window->start({path});
    waitUntilLoaded();
    if (viewport().hasOpenGl() && viewport().isVisible())
        waitFor([&] { return viewport().framesDrawn() > drawn || !window->tabs().active()->view().needsFraming; },
                "a frame");
}

void Driver::quit() {
    dialogWatch_.stop();
    window.reset();
}

void Driver::makeSampleSet() const {
    open(folder / "pip.glb");
    press("Ctrl+Shift+A");
}

void Driver::onDialog(std::function<void(QWidget*)> act) {
    answers_.push_back(std::move(act));
}

void Driver::answer(const QString& button) {
    onDialog([button](QWidget* dialog) {
        for (QAbstractButton* candidate : dialog->findChildren<QAbstractButton*>()) {
            if (candidate->text().remove('&') == button) {
                QTest::mouseClick(candidate, Qt::LeftButton);
                return;
            }
        }
        QTest::qFail(qPrintable("no button " + button), __FILE__, __LINE__);
        dialog->close();
    });
}

void Driver::answerFile(const Path& path) {
    onDialog([path](QWidget* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(qt(path));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Driver::waitForAnswers() const {
    waitFor([this] { return answers_.empty() && QApplication::activeModalWidget() == nullptr; }, "a dialog");
}

const AnimSet& Driver::set() const {
    return activeDefinition<AnimSet>(*this);
}

const Scene& Driver::scene() const {
    return activeDefinition<Scene>(*this);
}

QString Driver::status() const {
    return window->statusBar()->currentMessage();
}

QString Driver::rows(const QString& tree) const {
    const auto* list = control<QTreeWidget>(tree);
    QStringList texts;
    for (int i = 0; i < list->topLevelItemCount(); ++i)
        if (!list->topLevelItem(i)->isHidden())
            texts.append(list->topLevelItem(i)->text(0));
    return texts.join(' ');
}

QString Driver::labels(const QWidget* within) {
    QStringList texts;
    for (const QLabel* label : within->findChildren<QLabel*>())
        if (label->isVisible())
            texts.append(label->text());
    return texts.join('\n');
}

} // namespace playset::test
