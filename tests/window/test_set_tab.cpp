#include "tests/window/support/driver.h"
#include "widgets/set_tab/set_tab.h"

using namespace playset;
using namespace playset::test;

class SetTabUse : public QObject {
    Q_OBJECT

    static SetPreview& preview(const Driver& user) {
        return qobject_cast<SetTab*>(user.window->tabs().active())->preview();
    }

    static void addEventToWalk(const Driver& user, double frame) {
        Driver::click(user.row("Clips", "Walk"));
        Driver::click(user.inTimeline(frame));
        user.press("M");
        user.press("Return");
    }

private Q_SLOTS:
    void searchRemoveAddAndReorder() {
        Driver user;
        user.makeSampleSet();
        user.press("Ctrl+F");
        user.type("u");
        QCOMPARE(user.rows("Clips"), "Run Turn Jump");
        user.press("Return");
        user.press("Ctrl+A");
        user.press("Del");
        user.press("Del");
        user.press("Ctrl+F");
        user.press("Backspace");
        QCOMPARE(user.rows("Clips"), "Idle Walk Wave");

        user.onDialog([&](QWidget* dialog) {
            auto* list = dialog->findChild<QTreeWidget*>();
            QCOMPARE(list->topLevelItemCount(), 3);
            list->topLevelItem(2)->setSelected(true);
            dialog->findChild<QLineEdit*>()->setFocus();
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        user.clickButton("Add Clips…");
        user.rightClick(user.row("Clips", "Jump"), "Move Up");
        user.press("Alt+Up");
        QCOMPARE(user.rows("Clips"), "Idle Jump Walk Wave");
    }

    void speedAndBlendSayTheirSeconds() {
        const Driver user;
        user.makeSampleSet();
        user.fill("Speed", "1,5");
        user.fill("Blend", "30");
        QCOMPARE(user.set().clips[0].speed, 1.5);
        QVERIFY(Driver::labels(user.window.get()).contains("= 2.00 s long"));
        QVERIFY(Driver::labels(user.window.get()).contains("= 0.50 s"));
        user.fill("Speed", "fast");
        QCOMPARE(user.control<QLineEdit>("Speed")->text(), "1.5");
        QVERIFY(user.status().contains("“fast” is not a number"));
    }

    void draggingANumberIsOneStepAndEscapeCancels() {
        const Driver user;
        user.makeSampleSet();
        const Driver::Spot blend = Driver::centre(user.control("Blend"));
        const std::size_t before = user.steps();
        Driver::drag(blend, blend.point + QPoint(40, 0));
        QCOMPARE(user.set().clips[0].blend, 8.0);
        Driver::drag(blend, blend.point - QPoint(200, 0), {}, [&] {
            QCOMPARE(user.set().clips[0].blend, 0.0);
            user.press("Esc");
        });
        QCOMPARE(user.set().clips[0].blend, 8.0);
        QCOMPARE(user.steps(), before + 1);
    }

    void eventsAreDraggedSnappedRenamedAndDeleted() {
        const Driver user;
        user.makeSampleSet();
        addEventToWalk(user, 10);
        const auto event = [&] { return user.set().clips[1].events[0]; };
        const std::size_t before = user.steps();
        Driver::drag(user.inTimeline(10, 0), user.inTimeline(25.3, 0).point);
        QCOMPARE(event().time, 25.0);
        QCOMPARE(user.steps(), before + 1);
        Driver::drag(user.inTimeline(25, 0), user.inTimeline(40, 0).point, {}, [&] { user.press("Esc"); });
        QCOMPARE(event().time, 25.0);
        Driver::drag(user.inTimeline(25, 0), user.inTimeline(30.5, 0).point, Qt::ShiftModifier);
        VERIFY_WITHIN(event().time, 30.5, 0.15);
        user.press("Ctrl+Z");

        Driver::doubleClick(user.inTimeline(25, 0));
        user.type("step");
        user.press("Return");
        user.choose("Unit", "Fraction");
        QCOMPARE(event().name, "step");
        VERIFY_NEAR(event().time, 25.0 / 60);
        user.rightClick(user.inTimeline(25, 0), "Delete");
        QCOMPARE(user.set().clips.size(), 6U);
        QVERIFY(user.set().clips[1].events.empty());
    }

    void transportStepsZoomsAndLeavesNoStep() {
        const Driver user;
        user.makeSampleSet();
        addEventToWalk(user, 20);
        const std::size_t before = user.steps();
        const auto after = [&](const char* key) {
            user.press(key);
            return user.timeline().position();
        };
        QCOMPARE(after("Right"), 21.0);
        QCOMPARE(after("End"), 60.0);
        QCOMPARE(after(","), 20.0);
        QCOMPARE(after("Home"), 0.0);
        const Driver::Spot anchor = user.inTimeline(30, 1);
        const int gap = user.inTimeline(31, 1).point.x() - anchor.point.x();
        Driver::wheel(anchor, 4);
        QVERIFY(std::abs(user.inTimeline(30, 1).point.x() - anchor.point.x()) <= 1);
        QVERIFY(user.inTimeline(31, 1).point.x() - anchor.point.x() > gap * 3 / 2);
        QCOMPARE(user.steps(), before);
    }

    void eventsFlashAreLoggedAndEditsShowWhileItPlays() {
        const Driver user;
        user.makeSampleSet();
        addEventToWalk(user, 6);
        const auto* view = user.control<TimelineView>();
        user.clickButton("Play clip");
        user.waitFor([&] { return view->flashes().contains(0); }, "a flash");
        user.fill("Speed", "0");
        QVERIFY(user.timeline().playing());
        const double held = user.timeline().position();
        const double clock = preview(user).seconds();
        user.waitFor([&] { return preview(user).seconds() > clock + 0.1; }, "the clock");
        QCOMPARE(user.timeline().position(), held);
        user.clickButton("Stop");
        QCOMPARE(user.timeline().position(), 0.0);
        Driver::click(user.tab("Lower panels", "Event log"));
        QCOMPARE(user.control<QTreeWidget>("Event log")->topLevelItem(0)->text(2), "Walk");
    }

    void aMistakeShowsBlocksPlayingAndLeadsToItsField() {
        const Driver user;
        user.makeSampleSet();
        Driver::click(user.row("Clips", "Run"));
        user.clickButton("Play clip");
        user.fill("Blend", "-2");
        QVERIFY(!user.timeline().playing());
        QVERIFY(!user.control("Play clip")->isEnabled());
        QVERIFY(user.control("Blend")->property("faulty").toBool());
        QVERIFY(Driver::labels(&user.viewport()).contains("Stale"));

        Driver::click(user.tab("Tabs", "Scene"));
        Driver::click(user.tab("Lower panels", "Problems (1)"));
        Driver::click(user.row("Problems", "at least 0"));
        QCOMPARE(QApplication::focusWidget(), user.control("Blend"));
        user.type("4");
        user.press("Return");
        QCOMPARE(user.set().clips[2].blend, 4.0);
        QCOMPARE(user.rows("Problems"), "");
    }

    void undoShowsTheTabAndHistoryTravels() {
        const Driver user;
        user.makeSampleSet();
        const ResourceId set = user.activeId();
        user.fill("Speed", "2");
        user.fill("Speed", "3");
        Driver::click(user.tab("Tabs", "Scene"));
        user.press("Ctrl+Z");
        QCOMPARE(user.activeId(), set);
        QCOMPARE(user.set().clips[0].speed, 2.0);
        Driver::click(user.tab("Lower panels", "History"));
        Driver::click(user.row("History", "New Animation Set"));
        QCOMPARE(user.set().clips[0].speed, 1.0);
        user.press("Ctrl+Y");
        QCOMPARE(user.set().clips[0].speed, 2.0);
    }

    void thePaletteRunsACommand() {
        const Driver user;
        user.makeSampleSet();
        user.press("Ctrl+Shift+P");
        user.type("keep only");
        user.press("Return");
        QTRY_COMPARE(user.set().clips.size(), 1U);
    }

    void namesStayPlainText() {
        const Driver user;
        user.makeSampleSet();
        const QString name = "<b>%1 & co</b>";
        user.fill("Alias", name);
        Driver::click(user.row("Clips", "Walk"));
        user.fill("Alias", name);
        QVERIFY(Driver::labels(user.window.get()).contains("The alias “" + name + "” is used twice"));
        for (const QLabel* label : user.window->findChildren<QLabel*>())
            QVERIFY(!label->text().contains(name) || label->textFormat() == Qt::PlainText);
        QVERIFY(user.control<QTreeWidget>("Clips")->topLevelItem(0)->toolTip(0).contains("&lt;b&gt;%1 &amp; co"));
    }
};

WINDOW_TEST_MAIN(SetTabUse)
#include "test_set_tab.moc"
