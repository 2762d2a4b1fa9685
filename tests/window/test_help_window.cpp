#include "tests/window/support/driver.h"
#include "widgets/help/help_window.h"
#include "widgets/help/manual.h"
#include "widgets/help/manual_view.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>

using namespace playset;
using namespace playset::test;

namespace {

HelpWindow& openManual(const Driver& user) {
    user.useMenu("Help", "Manual");
    auto* help = user.control<HelpWindow>();
    user.waitFor([help] { return help->isActiveWindow(); }, "the manual");
    return *help;
}

/// The driver's own keys go to the main window.
void press(const char* keys) {
    QTest::keySequence(QApplication::focusWidget(), QKeySequence(keys));
}

QString textAtTop(const ManualView& view) {
    return view.cursorForPosition({40, 20}).block().text();
}

QTextImageFormat firstPicture(const QTextDocument& document) {
    return document.find(QString(QChar::ObjectReplacementCharacter)).charFormat().toImageFormat();
}

} // namespace

class TestHelpWindow : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pagesAndTheIndexAreTakenApart() {
        const auto page = ManualPage::parse("p", "# Title\nA [link](x.md).\n## One `b`\n```\n## code\n```\n### Two\n");
        QCOMPARE(page.sections.size(), 3U);
        QCOMPARE(page.title(), "Title");
        QCOMPARE(page.sections[0].text, "A link.");
        QCOMPARE(page.sections[1].topic, "p#one-b");
        QCOMPARE(page.sections[1].text, "## code");

        const auto groups = groupsOfIndex("# M\nSee [b](b.md).\n## A\n| [a](a.md) | [x](a.md) |\n## B\n- [b](b.md)\n");
        QCOMPARE(groups.size(), 2U);
        QVERIFY(groups[0].title == "A" && groups[0].pages == QStringList{"a"});
        QVERIFY(groups[1].title == "B" && groups[1].pages == QStringList{"b"});
    }

    void theContentsHaveEveryPageAndHeading() {
        const Driver user;
        HelpWindow& help = openManual(user);
        QSet<QString> listed;
        for (QTreeWidgetItemIterator row(user.control<QTreeWidget>("Contents")); *row != nullptr; ++row)
            listed.insert((*row)->data(0, helpTopicRole).toString());
        for (const ManualPage& page : Manual::get().pages())
            for (const ManualSection& section : page.sections)
                QVERIFY2(listed.contains(section.topic), qPrintable(section.topic));

        Driver::click(user.row("Contents", "Animation sets"));
        QCOMPARE(help.topic(), "sets");
        Driver::click(user.row("Contents", "Alias and source"));
        QCOMPARE(help.topic(), "sets#alias-and-source");
        QCOMPARE(textAtTop(*user.control<ManualView>()), "Alias and source");
    }

    void searchFindsWordsAnywhereAndHeadingsFirst() {
        QCOMPARE(Manual::get().search("automatic BLINK").front().section->topic, "cutout-format#automatic-blinks");
        QCOMPARE(Manual::get().search("Hotkeys").front().section, Manual::get().search("shortcut").front().section);
        QVERIFY(Manual::get().search("hashcode zebra").empty());
        QVERIFY(Manual::get().search("(((").empty());

        const Driver user;
        const HelpWindow& help = openManual(user);
        press("Ctrl+F");
        QTest::keyClicks(QApplication::focusWidget(), "hashcode");
        QCOMPARE(user.rows("Search results"), "Automatic blinks");
        press("Return");
        QCOMPARE(help.topic(), "cutout-format#automatic-blinks");
        QCOMPARE(user.control<ManualView>()->extraSelections().value(0).cursor.selectedText(), "hashCode");
        press("Escape");
        QCOMPARE(user.control<QTreeWidget>("Contents")->currentItem()->text(0), "Automatic blinks");
        press("Escape");
        QVERIFY(!help.isVisible());
    }

    void historyGoesBothWaysAndKeepsThePlace() {
        const Driver user;
        HelpWindow& help = openManual(user);
        auto* view = user.control<ManualView>();
        QVERIFY(!user.control("Back", &help)->isEnabled());
        help.showTopic("formats");
        view->verticalScrollBar()->setValue(700);
        Q_EMIT view->anchorClicked(QUrl("sets.md#blend"));
        QCOMPARE(help.topic(), "sets#blend");
        Driver::click(Driver::centre(user.control("Back", &help)));
        QCOMPARE(help.topic(), "formats");
        QCOMPARE(view->verticalScrollBar()->value(), 700);
        press("Alt+Right");
        QCOMPARE(help.topic(), "sets#blend");
        Driver::click(Driver::centre(view->viewport()), {}, Qt::BackButton);
        Q_EMIT view->anchorClicked(QUrl("#scene"));
        QCOMPARE(help.topic(), "formats#scene");
        QVERIFY(!user.control("Forward", &help)->isEnabled());
    }

    void picturesHaveAPixelForEachOfTheScreens() {
        const Driver user;
        HelpWindow& help = openManual(user);
        help.showTopic("first-set");
        const auto* view = user.control<ManualView>();
        for (const int width : {700, 1000}) {
            help.resize(width, 600);
            user.waitFor([&] { return help.width() == width && view->width() > width - 300; }, "the size");
            const QTextImageFormat format = firstPicture(*view->document());
            const auto shown = view->document()->resource(QTextDocument::ImageResource, format.name()).value<QImage>();
            QVERIFY(format.width() > width - 380 && format.width() < view->viewport()->width());
            QCOMPARE(shown.width(), qRound(format.width() * view->devicePixelRatioF()));
        }
    }

    void aSmallWindowKeepsThePageAndIsRemembered() {
        {
            const Driver user;
            HelpWindow& help = openManual(user);
            Driver::click(Driver::centre(user.control("Small Window", &help)));
            user.waitFor([&] { return help.width() == 400; }, "the size");
            QVERIFY(user.control<ManualView>()->width() > 380);
        }
        const Driver user(true);
        QCOMPARE(openManual(user).width(), 400);
    }

    void noPageIsWiderThanASmallScreensWindow() {
        const Driver user;
        HelpWindow& help = openManual(user);
        QVERIFY(help.width() <= 1366 && help.minimumSizeHint().height() < 400);
        const auto* view = user.control<ManualView>();
        for (const ManualPage& page : Manual::get().pages()) {
            help.showTopic(page.name);
            QVERIFY2(view->horizontalScrollBar()->maximum() == 0, qPrintable(page.name));
        }
    }
};

WINDOW_TEST_MAIN(TestHelpWindow)
#include "test_help_window.moc"
