#include "core/path/easing.h"
#include "core/path/spring.h"
#include "tests/support/checks.h"
#include "tests/support/properties.h"

using namespace playset;
using namespace playset::test;

class EasingsAndSprings : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void easingsAreThoseOfCss() {
        VERIFY_NEAR(readEasing("ease").value().progressAt(0.5), 0.8024);
        VERIFY_NEAR(readEasing("ease-in").value().progressAt(0.5), 0.3154);
        VERIFY_NEAR(readEasing("ease-out").value().progressAt(0.5), 0.6846);
        VERIFY_NEAR(readEasing(" cubic-bezier(0.16, 1, .3, 1) ").value().progressAt(0.25), 0.8256);
        VERIFY_NEAR(readEasing("1,0,0,1").value().progressAt(0.5), 0.5);
        QCOMPARE(Easing().progressAt(0.3), 0.3);
        const Easing back = readEasing("0.3,2,0.6,2").value();
        QVERIFY(back.progressAt(0.6) > 1);
        QCOMPARE(back.progressAt(-1), 0.0);
        QCOMPARE(back.progressAt(2), 1.0);
    }

    void easingsAreWrittenAsTheyAreRead() {
        for (const char* text : {"linear", "ease-in-out", "0.16,1,0.3,-1"})
            QCOMPARE(writeEasing(readEasing(text).value()), text);
        for (const char* text :
             {"", "bounce", "0,0,1", "0,0,1,1,", ",,,", "-0.1,0,1,1", "0,0,2,1", "0,nan,1,1", "0,0,1,1s"})
            QVERIFY2(!readEasing(text), text);
    }

    void aSpringObeysItsEquation() {
        for (const double damping : {4.0, 19.999999, 20.0, 20.000001, 300.0}) {
            const Spring spring{50, damping, 2};
            double place = 0;
            double speed = 0;
            constexpr double step = 1e-5;
            for (int i = 0; i < 50'000; ++i) {
                speed += step * ((spring.stiffness * (1 - place)) - (damping * speed)) / spring.mass;
                place += step * speed;
            }
            VERIFY_NEAR(spring.progressAt(0.5), place);
        }
    }

    void aSpringSettlesAndRestsWhenItLastLeavesTheGap() {
        QVERIFY(alwaysHolds([] {
            const Spring spring{anyBetween(30, 500), anyBetween(2, 80), anyBetween(0.5, 3)};
            for (const auto& [seconds, gap] :
                 {std::pair(spring.settleSeconds().value(), 0.01), std::pair(spring.restSeconds().value(), 0.0001)}) {
                RC_ASSERT(std::abs(spring.progressAt(seconds - 1e-7) - 1) > gap);
                for (int step = 0; step < 300; ++step)
                    RC_ASSERT(std::abs(spring.progressAt(seconds + (step * 0.01)) - 1) <= gap + 1e-12);
            }
        }));
    }

    void aSpringMustRestWithinAMinute() {
        for (const Spring& spring : {Spring{100, 0}, Spring{100, 0.2}, Spring{1, 100}, Spring{0, 5}, Spring{100, -5},
                                     Spring{100, 5, 0}, Spring{1e-6, 1e-9}})
            QVERIFY(!spring.restSeconds());
        QVERIFY((Spring{100, 0.2}.settleSeconds()));
    }
};

QTEST_APPLESS_MAIN(EasingsAndSprings)
#include "test_easings_and_springs.moc"
