#include "tests/window/support/driver.h"
#include "widgets/help/help_window.h"
#include "widgets/help/manual.h"
#include "widgets/source/code_editor.h"
#include "widgets/source/field_topics.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDir>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTranslator>

using namespace playset;
using namespace playset::test;

namespace {

/// Marks all that passes through Qt's translation system.
class MarkingTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* /*comment*/, int /*count*/) const override {
        return QByteArray(context).startsWith("playset::") ? "¶" + QString::fromUtf8(source) : QString();
    }
    [[nodiscard]] bool isEmpty() const override { return false; }
};

QString readText(const QString& path) {
    return qt(readFile(toPath(path), 1 << 20).value_or(""));
}

/// Presses F1, and closes the manual again.
QString askForHelp(const Driver& user) {
    user.press("F1");
    auto* help = user.control<HelpWindow>();
    user.waitFor([help] { return help->isActiveWindow(); }, "the manual");
    help->close();
    user.window->activateWindow();
    user.waitFor([&] { return user.window->isActiveWindow(); }, "the window");
    return help->topic();
}

void pointAt(const Driver::Spot& spot) {
    QMouseEvent move(QEvent::MouseMove, spot.point, spot.widget->mapToGlobal(spot.point), {}, {}, {});
    QCoreApplication::sendEvent(spot.widget, &move);
}

} // namespace

class HelpAndText : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void f1OpensTheTopicOfTheFocusedControl() {
        const Driver user;
        user.makeSampleSet();
        Driver::click(Driver::centre(user.control("Blend")));
        QCOMPARE(askForHelp(user), "sets#blend");

        user.fill("Blend", "-1");
        Driver::click(user.tab("Lower panels", "Problems"));
        auto* problems = user.control<QTreeWidget>("Problems");
        problems->setFocus();
        problems->setCurrentItem(problems->topLevelItem(0));
        QCOMPARE(askForHelp(user), "diagnostics#out-of-range");
    }

    void f1ExplainsAProblemThatWasJustClicked() {
        const Driver user;
        user.makeSampleSet();
        user.fill("Blend", "-1");
        Driver::click(user.tab("Lower panels", "Problems"));
        Driver::click({user.control<QTreeWidget>("Problems")->viewport(), {100, 10}});
        QCOMPARE(askForHelp(user), "diagnostics#out-of-range");
    }

    void f1OpensTheTopicOfWhatIsPointedAt() {
        const Driver user;
        user.makeSampleSet();
        user.fill("Blend", "-1");
        pointAt(Driver::centre(user.control("Speed")));
        QCOMPARE(askForHelp(user), "sets#speed");
        for (QLabel* label : user.window->findChildren<QLabel*>())
            if (label->isVisible() && label->text().startsWith("“blend” is -1"))
                pointAt(Driver::centre(label));
        QCOMPARE(askForHelp(user), "diagnostics#out-of-range");

        Driver::click(Driver::centre(user.control("Blend")));
        pointAt(Driver::centre(&user.viewport()));
        QCOMPARE(askForHelp(user), "sets#blend");
    }

    void f1ReachesIntoMenusThePaletteAndDialogs() {
        Driver user;
        user.makeSampleSet();
        QAction* redo = user.window->actions()[ActionId::Redo];
        QAction* edit = user.window->menuBar()->actions().at(1);
        Driver::click({user.window->menuBar(), user.window->menuBar()->actionGeometry(edit).center()});
        QVERIFY(!redo->isEnabled());
        pointAt({edit->menu(), edit->menu()->actionGeometry(redo).center()});
        QCOMPARE(askForHelp(user), ActionTable::row(ActionId::Redo).helpTopic);

        user.press("Ctrl+Shift+P");
        user.type("save as");
        QCOMPARE(askForHelp(user), ActionTable::row(ActionId::SaveAs).helpTopic);

        QString topic;
        user.onDialog([&](QWidget* dialog) {
            QTest::keyClick(dialog->focusWidget(), Qt::Key_F1);
            topic = user.control<HelpWindow>({}, dialog)->topic();
            dialog->close();
        });
        user.press("Ctrl+O");
        user.waitForAnswers();
        QCOMPARE(topic, ActionTable::row(ActionId::Open).helpTopic);
    }

    void f1OnTheSourcePageIsForTheFieldAtTheCursor() {
        const Driver user;
        std::string text = readText(qt(samplePath("pip.animset"))).toStdString();
        user.folder.write("pip.animset", text.insert(1, R"("$schema": "animset.schema.json",)"));
        user.open(user.folder / "pip.animset");
        user.useMenu("View", "Source Page");
        auto* source = user.control<CodeEditor>();
        QVERIFY(source->marks().empty());
        source->setFocus();
        for (const auto& [word, topic] : {std::pair("$sch", "schemas"), std::pair("pip.glb", "formats#the-envelope"),
                                          std::pair("blend", "sets#blend")}) {
            QVERIFY(source->find(word));
            QCOMPARE(askForHelp(user), topic);
        }
    }

    void eachFormatsFieldsHaveTheirTopics_data() {
        QTest::addColumn<QString>("schema");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("topic");
        // The cursor is at the bar. Most are drafts that do not parse.
        const std::initializer_list<std::array<const char*, 3>> cases{
            {"animset", R"({"definition": {"clips": [{}, {"speed": 2|}]}})", "sets#speed"},
            {"animset", R"({"definition": {"clips": [{"speed": 2}|]}})", "formats#animation-set"},
            {"animset", "{\"definition\": {\"model\": \"m\",\n|  \"rootMotion\": {", "sets#root-motion"},
            {"scene", R"({"definition": {"timeline": [{"loop": tr|ue, "action": "layer"}]}})", "layers#settings"},
            {"scene", R"({"definition": {"timeline": [{"action": "play", "lo|op")", "formats#timeline"},
            {"scene", R"({"definition": {"timeline": [{"action": "play", "lo|op":)", "formats#the-2d-stage"},
            {"scene", R"({"definition": {"timings": {"a/b": {"spring": {"mass": |1)", "timing#springs"},
            {"scene", R"({"assets": {"a": {"kind": "animset", "definition": {"clips": [{"mode|":)", "sets#mode"},
            {"animclip", R"({"definition": {"tracks": [{"interpolation": ["st|ep")", "clip-format#interpolation"},
            {"animclip", R"({"definition": {"props": [{"scale": [1, |1)", "props#placement"},
            {"animlib", R"({"definition": {"clips": [{"steps": [{"op": "extractRoot", "y|aw":)",
             "library-format#the-root"},
            {"cutout", R"({"skins": {"default": {"slots": {"head": {"a": {"anchor": [|)", "cutouts#pivots"},
            {"cutout", R"({"bones": [{"unheard of": |1)", "cutouts#bones"}};
        for (const auto& [schema, text, topic] : cases)
            QTest::newRow(text) << schema << text << topic;
    }

    void eachFormatsFieldsHaveTheirTopics() {
        QFETCH(const QString, schema);
        QFETCH(const QString, text);
        const PointerPositions positions(QString(text).remove('|'));
        QTEST(topicOfField(schema, positions, positions.pointerAt(text.indexOf('|'))), "topic");
    }

    void everyFieldAndListHasAName() {
        const Driver user;
        user.makeSampleSet();
        user.useMenu("Animation", "New Clip");
        user.rightClick(user.row("Assets", "pip"), "New Clip Library");
        user.open(samplePath("tansy/character.json"));
        for (Form* form : user.window->findChildren<Form*>())
            form->buildWaitingSections();
        for (const QWidget* widget : user.window->findChildren<QWidget*>()) {
            const bool isControl = widget->inherits("QLineEdit") || widget->inherits("QComboBox") ||
                                   widget->inherits("QCheckBox") || widget->inherits("QTreeWidget");
            QVERIFY2(!isControl || !widget->accessibleName().isEmpty(), widget->metaObject()->className());
        }
        for (const ActionSpec& spec : ActionTable::rows())
            QCOMPARE(&ActionTable::row(spec.id), &spec);
    }

    /// What a link leads to is compiled in too, unless it is on the web.
    void noLinkInTheManualIsDead() {
        static const QRegularExpression link(R"(\]\(([^)]+)\))");
        static const QRegularExpression code("```.*?```|`[^`]*`", QRegularExpression::DotMatchesEverythingOption);
        const Manual& manual = Manual::get();
        QVERIFY(!manual.has("sets#no-such-heading") && !manual.has("no-such-page"));
        QStringList dead;
        for (const ManualPage& page : manual.pages()) {
            for (const QRegularExpressionMatch& match : link.globalMatch(QString(page.markdown).remove(code))) {
                const QString target = (match.captured(1).startsWith('#') ? page.name + ".md" : "") + match.captured(1);
                if (!target.contains("://") && !(target.contains(".md") ? manual.has(QString(target).remove(".md"))
                                                                        : QFile::exists(":/docs/" + target)))
                    dead.append(page.name + ": " + target);
            }
        }
        QCOMPARE(dead.join(", "), "");
    }

    void theShortcutsPageIsTheTables() {
        QSet<QKeySequence> taken;
        for (const ActionSpec& spec : ActionTable::rows()) {
            for (const QKeySequence& keys : QKeySequence::listFromString(spec.shortcut)) {
                // No tab offers these together with the action that has their key already.
                const bool shares = spec.id == ActionId::KeySelected || spec.id == ActionId::AddMarker;
                QVERIFY2(keys.isEmpty() || taken.contains(keys) == shares, spec.key);
                taken.insert(keys);
            }
        }
        const QString page = ActionTable::shortcutsPage();
        if (QFile file(qt(sourcePath("docs/shortcuts.md")));
            qEnvironmentVariableIsSet("PLAYSET_WRITE_DOCS") && file.open(QIODevice::WriteOnly))
            file.write(page.toUtf8());
        QCOMPARE(readText(qt(sourcePath("docs/shortcuts.md"))), page);
    }

    void allTextGoesThroughTranslation() {
        MarkingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        const Driver user;
        user.makeSampleSet();
        QStringList texts;
        for (const QLabel* label : user.window->findChildren<QLabel*>())
            texts.append(label->text());
        for (const QAbstractButton* button : user.window->findChildren<QAbstractButton*>())
            if (!button->objectName().startsWith("qt_") && button->toolTip() != "Close Tab")
                texts.append(button->text());
        for (const QAction* action : user.window->findChildren<QAction*>())
            texts.append(action->text());
        QVERIFY(texts.size() > 200);
        texts.removeIf([](const QString& text) { return text.isEmpty() || text.contains("¶"); });
        texts.sort();
        QCOMPARE(texts, QStringList({"Playset", "pip.glb"}));
        QVERIFY(qt(Core::tr("The file is empty.")).startsWith("¶"));
    }
};

WINDOW_TEST_MAIN(HelpAndText)
#include "test_help_and_text.moc"
