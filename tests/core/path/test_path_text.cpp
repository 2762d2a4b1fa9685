#include "core/path/measured_path.h"
#include "core/path/path_text.h"
#include "tests/core/path/figures.h"

using namespace playset;
using namespace playset::test;

class PathText : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsSvgNumbers_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("written");
        QTest::newRow("packed") << "M0-5.5.5 1e2"
                                << "M 0,-5.5 L 0.5,100";
        QTest::newRow("signs") << " \n M+1.,-.5E+1\tL1e-999,-0\r\n"
                               << "M 1,-5 L 0,0";
        QTest::newRow("axes") << "M1,2H3 4V5Z"
                              << "M 1,2 L 3,2 L 4,2 L 4,5 Z";
        QTest::newRow("repeats") << "M0 0Q1 2 3 4,5 6 7 8C1 2 3 4 5 6"
                                 << "M 0,0 Q 1,2 3,4 Q 5,6 7,8 C 1,2 3,4 5,6";
        QTest::newRow("a loop on one point") << "M0,0 C9,0 0,9 0,0"
                                             << "M 0,0 C 9,0 0,9 0,0";
    }

    void readsSvgNumbers() {
        QFETCH(QString, text);
        QFETCH(QString, written);
        QCOMPARE(writePath(readPath(text.toStdString()).value()), written.toStdString());
    }

    void anErrorGivesItsOffsetAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("offset");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << "" << 0 << "needs a start";
        QTest::newRow("no segment") << "M5,5Z" << 5 << "needs a start";
        QTest::newRow("no length") << "M5,5 L5,5" << 9 << "no length";
        QTest::newRow("no move") << " L5,5" << 1 << "starts with M";
        QTest::newRow("relative") << "M0,0 l5,5" << 5 << "“l” is not allowed";
        QTest::newRow("arc") << "M0,0 A5,5 0 0 1 9,9" << 5 << "“A” is not allowed";
        QTest::newRow("two figures") << "M0,0 L5,5 M9,9 L1,1" << 10 << "second M";
        QTest::newRow("early close") << "M0,0 L5,5 Z L9,9" << 12 << "follow Z";
        QTest::newRow("numbers after Z") << "M0,0 L5,5 Z 9" << 12 << "not “9”";
        QTest::newRow("half a point") << "M0,0 L5" << 7 << "not the end";
        QTest::newRow("last comma") << "M0,0 L5,5," << 10 << "not the end";
        QTest::newRow("two commas") << "M0,,0" << 3 << "not “,”";
        QTest::newRow("a word") << "M0,0 L-inf,0" << 6 << "needs another number";
        QTest::newRow("huge") << "M0,0 L1e999,0" << 6 << "too large";
        QTest::newRow("past 32 bits") << "M0,0 L0,-1e39" << 8 << "too large";
        QTest::newRow("foreign") << "M0,0 ж" << 5 << "not “ж”";
        QTest::newRow("too long") << "M0,0" + QString("H1").repeated(10'001) << 20'004 << "at most 10000";
        QTest::newRow("closed too long") << "M0,0" + QString("H1").repeated(10'000) + "Z" << 20'004 << "at most 10000";
    }

    void anErrorGivesItsOffsetAndCause() {
        QFETCH(QString, text);
        QFETCH(int, offset);
        QFETCH(QString, cause);
        const auto read = readPath(text.toStdString());
        QVERIFY(!read);
        const QString message = QString::fromStdString(read.error().problem.message.str());
        QCOMPARE(read.error().offset, static_cast<std::size_t>(offset));
        QVERIFY2(message.contains(cause) && message.contains(QString("offset %1.").arg(offset)), qPrintable(message));
    }

    void theLimitItselfIsAllowed() {
        QCOMPARE(readPath(("M0,0" + QString("H1").repeated(10'000)).toStdString()).value().segments.size(), 10'000U);
    }

    void writingLosesNothing() {
        QVERIFY(alwaysHolds([] {
            const Figure figure = anyFigure();
            RC_ASSERT(readPath(writePath(figure)).value() == figure);
        }));
    }

    void svgBecomesStrictFigures() {
        const auto figures = readSvgPath("m1,1 2,0v3h-1z l0,5 M7,7 m3,3 c0,1 2,3 4,3s1,1 2,0t1,1 1,0").value();
        QCOMPARE(figures.size(), 3U);
        QCOMPARE(writePath(figures[0]), "M 1,1 L 3,1 L 3,4 L 2,4 Z");
        QCOMPARE(writePath(figures[1]), "M 1,1 L 1,6");
        QCOMPARE(writePath(figures[2]), "M 10,10 C 10,11 12,13 14,13 C 16,13 15,14 16,13 Q 16,13 17,14 Q 18,15 18,14");
    }

    void arcsTakeTheSideAndSizeOfTheirFlags_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QPointF>("middle");
        QTest::newRow("small, clockwise") << "M0,0 A5,5 0 0 1 8,0" << QPointF(4, -2);
        QTest::newRow("small, against") << "M0,0 A5,5 0 0 0 8,0" << QPointF(4, 2);
        QTest::newRow("large, clockwise") << "M0,0 A5,5 0 1 1 8,0" << QPointF(4, -8);
        QTest::newRow("packed flags") << "M1,0a5,5 0 108,0" << QPointF(5, 8);
        QTest::newRow("radii grow") << "M0,0 A1,-2 0 0 1 8,0" << QPointF(4, -8);
        QTest::newRow("tilted") << "M0,0 A2,1 90 0 1 8,0" << QPointF(4, -8);
        QTest::newRow("no radius") << "M0,0 A0,5 0 0 1 8,0" << QPointF(4, 0);
    }

    void arcsTakeTheSideAndSizeOfTheirFlags() {
        QFETCH(QString, text);
        QFETCH(QPointF, middle);
        const MeasuredPath path(readSvgPath(text.toStdString()).value().front());
        VERIFY_NEAR(glm::distance(path.pointAt(0.5), {middle.x(), middle.y()}), 0);
    }

    void aCircleAsLargeAsTheStageStaysRound() {
        const MeasuredPath path(readSvgPath("M960,0 a960,960 0 0 1 -1920,0 960,960 0 0 1 1920,0z").value().front());
        for (int step = 0; step < 100; ++step)
            VERIFY_WITHIN(glm::length(path.pointAt(step / 100.0)), 960, 0.005);
    }

    void anyTextGivesAnErrorWithinItOrStrictFigures() {
        QVERIFY(alwaysHolds([] {
            std::string text = "M0,0";
            for (std::size_t words = anyBelow(12); words > 0; --words)
                text +=
                    anyOf({"a", "l", "s", "t", "z", "m", " 1 1", " 0,2", " 3e38 1", " 1e-300 1", " 0 1 1 5 5", "-"});
            const auto figures = readSvgPath(text);
            RC_ASSERT(figures || figures.error().offset <= text.size());
            for (const Figure& figure : figures.value_or(std::vector<Figure>()))
                RC_ASSERT(readPath(writePath(figure)).has_value());
        }));
    }
};

QTEST_APPLESS_MAIN(PathText)
#include "test_path_text.moc"
