#include "tests/support/gltf_builder.h"
#include "tests/window/support/driver.h"
#include "widgets/source/code_editor.h"

#include <QMimeData>
#include <QStandardPaths>
#include <QUrl>

using namespace playset;
using namespace playset::test;

class FilesInWindow : public QObject {
    Q_OBJECT

    static std::string setText(const std::string& clips, const std::string& model = "pip.glb") {
        return jsonText("{'format': 'blitz3d.animset', 'version': 1, 'assets': {'body': {'kind': 'model', 'path': '" +
                        model + "', 'options': {'animated': true}}}, 'definition': {'model': 'body', 'clips': [" +
                        clips + "]}}");
    }

    static void openSet(const Driver& user, const std::string& text = setText("{'alias': 'walk', 'source': 'Walk'}")) {
        user.folder.write("moves.animset", text);
        user.open(user.folder / "moves.animset");
    }

    /// One node, which the first clip moves along Z for `walkSeconds`, and the second along X for a second.
    static std::string twoClipModel(float walkSeconds, const std::string& secondName) {
        GltfBuilder builder;
        builder.addFloats("SCALAR", {0, walkSeconds});
        builder.addFloats("VEC3", {0, 0, 0, 0, 0, 1});
        builder.addFloats("SCALAR", {0, 1});
        builder.addFloats("VEC3", {0, 0, 0, 3, 0, 0});
        const std::string channels = "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]";
        builder.add("animations", "{'name': 'Walk', 'samplers': [{'input': 0, 'output': 1}], " + channels + "}");
        builder.add("animations",
                    "{'name': '" + secondName + "', 'samplers': [{'input': 2, 'output': 3}], " + channels + "}");
        return builder.glb("'nodes': [{'name': 'Root'}]");
    }

    static bool holds(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

private Q_SLOTS:
    void closingWithChangesAsks() {
        Driver user;
        openSet(user);
        user.fill("Speed", "2");
        user.answer("Cancel");
        QVERIFY(!user.window->close());
        QVERIFY(user.asked.contains("moves.animset"));
        user.answer("Don't Save");
        user.press("Ctrl+W");
        QCOMPARE(user.window->tabs().openIds().size(), 1U);
        QVERIFY(!holds(user.folder.read("moves.animset"), "speed"));

        user.press("Ctrl+Z");
        QCOMPARE(user.set().clips[0].speed, 2.0);
        user.answer("Save All");
        QVERIFY(user.window->close());
        QVERIFY(holds(user.folder.read("moves.animset"), R"("speed": 2)"));
    }

    void saveAllAsksOnceForEveryName() {
        Driver user;
        user.makeSampleSet();
        Driver::click(user.tab("Tabs", "Scene"));
        user.choose("Set", "pip_moves.animset");
        user.onDialog([&](QWidget* dialog) {
            user.control<QLineEdit>("Folder", dialog)->setText(qt(user.folder.path()));
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        user.press("Ctrl+Alt+S");
        QCOMPARE(user.folder.listing(), "Scene.scene pip.glb pip_moves.animset");
        QVERIFY(holds(user.folder.read("Scene.scene"), R"("path": "pip_moves.animset")"));
        QVERIFY(user.workspace().dirtyFiles().empty());

        std::filesystem::create_directory(user.folder / "out");
        user.answerFile(user.folder / "out");
        user.useMenu("File", "Pack…");
        QVERIFY2(user.status().startsWith("Packed 3 files"), qPrintable(user.status()));
    }

    void aFailedSaveSaysWhichAndStaysDirty() {
        Driver user;
        openSet(user);
        user.fill("Speed", "2");
        std::filesystem::remove(user.folder / "moves.animset");
        std::filesystem::create_directory(user.folder / "moves.animset");
        user.answer("OK");
        user.press("Ctrl+S");
        QVERIFY(user.asked.contains("moves.animset"));
        QVERIFY(user.workspace().isDirty(user.activeId()));
    }

    void aBrokenFileLeavesTheOpenWorkAlone() {
        const Driver user;
        openSet(user);
        user.fill("Speed", "2");
        const ResourceId set = user.activeId();
        user.folder.write("cut.glb", user.folder.read("pip.glb").substr(0, 5000));
        user.folder.write("bad.scene", "{\n  \"format\" 1");
        QMimeData files;
        files.setUrls(
            {QUrl::fromLocalFile(qt(user.folder / "cut.glb")), QUrl::fromLocalFile(qt(user.folder / "bad.scene"))});
        Driver::drop(Driver::centre(&user.viewport()), files);
        user.waitUntilLoaded();
        QVERIFY(user.rows("Problems").contains("cut short") && user.rows("Problems").contains("line 2"));
        QCOMPARE(user.activeId(), set);
        QCOMPARE(user.set().clips[0].speed, 2.0);
    }

    void aBrokenDrawingOfAPrefabIsAProblemOfItsScene() {
        const Driver user;
        user.folder.write("dot.svg", "<svg viewBox='0 0 9 9'>\n<g></svg>");
        const std::string start = "{'format': 'playset.scene', 'version': 1, 'assets': {'a': ";
        user.folder.write("dot.scene", jsonText(start + "{'kind': 'image', 'path': 'dot.svg'}}, 'definition': "
                                                        "{'entities': [{'name': 'dot', 'sprite': {'asset': 'a'}}]}}"));
        user.folder.write("show.scene", jsonText(start + "{'kind': 'scene', 'path': 'dot.scene'}}, 'definition': "
                                                         "{'entities': [{'name': 'one', 'prefab': {'asset': 'a'}}]}}"));
        user.open(user.folder / "show.scene");
        Driver::click(user.tab("Lower panels", "Problems"));
        QVERIFY2(user.rows("Problems").contains("line 2, column 9"), qPrintable(user.rows("Problems")));
    }

    void sourceTextIsOneStepOrStaysADraft() {
        const Driver user;
        openSet(user, setText("{'alias': 'walk', 'source': 'Walk', 'sped': 2}"));
        Driver::click(user.tab("Lower panels", "Problems"));
        Driver::click(user.row("Problems", "“speed”"));
        auto* text = user.control<CodeEditor>();
        QVERIFY(text->marks().contains(text->textCursor().blockNumber()));
        user.press("Ctrl+F");
        user.type("\"sped\": 2");
        text->setFocus();
        user.type("\"colour\" 3");
        user.press("Ctrl+Return");
        QCOMPARE(user.steps(), 0U);
        QTRY_VERIFY(Driver::labels(user.window.get()).contains("not valid JSON"));

        Driver::click(user.tab("Tabs", "Scene"));
        Driver::click(user.tab("Tabs", "moves.animset ●"));
        QVERIFY(text->exactText().contains("\"colour\" 3"));
        QVERIFY(text->find("\"colour\" 3") || text->find("\"colour\" 3", QTextDocument::FindBackward));
        user.type(qt(jsonText("'events': [{'name': 'a', 'time': 1, 'unit': 'frames'}]")));
        user.clickButton("Apply");
        QCOMPARE(user.steps(), 1U);
        QCOMPARE(user.set().clips[0].events.size(), 1U);
        QCOMPARE(user.rows("Problems"), "");
    }

    void aDraftNeverOverwritesLaterEdits() {
        const Driver user;
        openSet(user);
        user.press("Ctrl+U");
        user.type(" ");
        user.fill("Speed", "3");
        user.press("Ctrl+S");
        QVERIFY(holds(user.folder.read("moves.animset"), R"("speed": 3)"));

        user.control<CodeEditor>()->setFocus();
        user.type("x ");
        user.press("Ctrl+U");
        Driver::click(user.tab("Lower panels", "Problems"));
        QVERIFY(user.rows("Problems").contains("not applied"));
        user.fill("Blend", "9");
        user.press("Ctrl+U");
        user.press("Left");
        user.press("Backspace");
        user.press("Ctrl+S");
        QVERIFY(holds(user.folder.read("moves.animset"), R"("blend": 9)"));
        user.clickButton("Apply");
        QCOMPARE(user.set().clips[0].blend, 0.0);
    }

    void undoBringsBackADiscardedDraft() {
        Driver user;
        openSet(user);
        user.press("Ctrl+U");
        user.type("not json");
        user.answer("Don't Save");
        user.press("Ctrl+W");
        QVERIFY(user.workspace().dirtyFiles().empty());
        user.useMenu("Edit", "Undo Discard Changes");
        QVERIFY(user.control<CodeEditor>()->exactText().startsWith("not json"));
    }

    void aDialogCancelsADrag() {
        Driver user;
        openSet(user,
                setText("{'alias': 'walk', 'source': 'Walk', 'events': [{'name': 'a', 'time': 9, 'unit': 'frames'}]}"));
        user.answer("Cancel");
        Driver::drag(user.inTimeline(9, 0), user.inTimeline(40, 0).point, {}, [&] { user.press("Ctrl+W"); });
        QVERIFY(!user.workspace().hasGesture());
        QCOMPARE(user.set().clips[0].events[0].time, 9.0);
    }

    void aCleanFileReloadsAndADirtyOneAsks() {
        Driver user;
        openSet(user);
        user.folder.write("moves.animset", setText("{'alias': 'theirs', 'source': 'Walk'}"));
        user.waitFor([&] { return user.rows("Clips") == "theirs"; }, "the reload");
        user.press("Ctrl+Z");
        QCOMPARE(user.rows("Clips"), "walk");
        user.answer("Keep Mine");
        user.folder.write("moves.animset", setText("{'alias': 'theirs again', 'source': 'Walk'}"));
        user.waitForAnswers();
        QCOMPARE(user.rows("Clips"), "walk");
    }

    /// The tutorial "The re-export".
    void theReexportedSampleIsRelinked() {
        Driver user;
        std::filesystem::copy_file(samplePath("pip.animset"), user.folder / "pip.animset");
        user.open(user.folder / "pip.animset");
        user.answer("Update Sets");
        std::filesystem::copy_file(samplePath("pip_reexported.glb"), user.folder / "pip.glb",
                                   std::filesystem::copy_options::overwrite_existing);
        user.waitForAnswers();
        QVERIFY2(user.asked.contains("“Walk” had 60") && user.asked.contains("now has 72"), qPrintable(user.asked));
        QCOMPARE(user.set().clips[2].source, "Sprint");
        QVERIFY(user.set().clips[2].events.size() == 2 && user.control("Play clip")->isEnabled());
    }

    void aReexportIsExplainedAndRelinked() {
        Driver user;
        user.folder.write("hero.glb", twoClipModel(1, "Dash"));
        openSet(
            user,
            setText(
                "{'alias': 'walk', 'source': 'Walk', 'events': [{'name': 'step', 'time': 30, 'unit': 'frames'}]},"
                "{'alias': 'dash', 'source': 'Dash', 'events': [{'name': 'go', 'time': 0.5, 'unit': 'normalized'}]}",
                "hero.glb"));
        user.answer("Update Sets");
        user.folder.write("hero.glb", twoClipModel(1.5F, "Sprint"));
        user.waitForAnswers();
        for (const char* part :
             {"New clips: “Sprint”", "gone: “Dash”", "“Walk” had 60 frames, and now has 90", "Relink clip “Dash”"})
            QVERIFY2(user.asked.contains(part), qPrintable(user.asked));
        QCOMPARE(user.rows("Clips"), "walk dash");
        QCOMPARE(user.set().clips[0].events[0], (ClipEvent{"step", 45, EventUnit::Frames}));
        QCOMPARE(user.set().clips[1].source, "Sprint");
        QCOMPARE(user.set().clips[1].events[0], (ClipEvent{"go", 0.5, EventUnit::Normalized}));
        QCOMPARE(user.steps(), 1U);
        QVERIFY(user.control("Play clip")->isEnabled());
    }

    void aReexportThatWasLeftAloneCanBeReviewed() {
        Driver user;
        user.folder.write("hero.glb", twoClipModel(1, "Dash"));
        openSet(user, setText("{'alias': 'dash', 'source': 'Dash'}", "hero.glb"));
        user.answer("Leave Sets Alone");
        user.folder.write("hero.glb", twoClipModel(1, "Sprint"));
        user.waitForAnswers();
        QCOMPARE(user.set().clips[0].source, "Dash");
        const QWidget* review = user.control("Review the re-export");
        user.answer("Update Sets");
        user.clickButton("Review the re-export");
        user.waitForAnswers();
        QCOMPARE(user.set().clips[0].source, "Sprint");
        QVERIFY(!review->isVisible());
    }

    void aMissingModelIsLocated() {
        Driver user;
        openSet(user, setText("{'alias': 'walk', 'source': 'Walk'}", "gone.glb"));
        QVERIFY(!user.control("Play clip")->isEnabled());
        user.answerFile(user.folder / "pip.glb");
        user.clickButton("Locate Missing File…");
        user.waitUntilLoaded();
        QVERIFY(user.control("Play clip")->isEnabled());
    }

    void abandonedWorkIsOfferedBack() {
        const Path recovery =
            toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
        Driver user;
        user.makeSampleSet();
        user.fill("Alias", "unsaved");
        user.clickButton("Embed in Scene");
        const auto autosaved = [&] {
            std::error_code error;
            return std::ranges::any_of(
                std::filesystem::recursive_directory_iterator(recovery, error),
                [](const auto& entry) { return holds(readFile(entry.path(), 1 << 20).value_or(""), "playset.scene"); });
        };
        user.waitFor(autosaved, "an autosave");
        // A kill leaves the folder as it is now, with a lock that nobody holds.
        std::filesystem::copy(recovery, user.folder / "left", std::filesystem::copy_options::recursive);
        user.quit();
        for (const auto& entry : std::filesystem::recursive_directory_iterator(user.folder / "left"))
            if (holds(utf8(entry.path().filename()), "lock"))
                std::filesystem::remove(entry.path());
        std::filesystem::copy(user.folder / "left", recovery, std::filesystem::copy_options::recursive);

        Driver later(true);
        later.answer("Restore");
        later.window->start({});
        QVERIFY2(later.asked.contains("Scene, as of"), qPrintable(later.asked));
        later.waitUntilLoaded();
        later.rightClick(later.row("Assets", "pip_moves"), "Edit Animation Set");
        QCOMPARE(later.set().clips[0].alias, "unsaved");
        QVERIFY(later.workspace().isDirty(later.activeId()));
    }
};

WINDOW_TEST_MAIN(FilesInWindow)
#include "test_files_in_window.moc"
