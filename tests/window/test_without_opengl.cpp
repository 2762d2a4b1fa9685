#include "tests/window/support/driver.h"

using namespace playset;
using namespace playset::test;

/// Runs on Qt's offscreen platform, where there is none.
class WithoutOpenGl : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itSaysSoAndStillEdits() {
        Driver user;
        user.open(user.folder / "pip.glb");
        QVERIFY(!user.viewport().hasOpenGl());
        QVERIFY(Driver::labels(&user.viewport()).contains("OpenGL 3.3"));
        user.rightClick(user.row("Entities", "pip"), "Animation Set");
        user.fill("Speed", "2");
        user.answerFile(user.folder / "moves.animset");
        user.press("Ctrl+S");
        QVERIFY(user.folder.read("moves.animset").find(R"("speed": 2)") != std::string::npos);
    }
};

WINDOW_TEST_MAIN(WithoutOpenGl)
#include "test_without_opengl.moc"
