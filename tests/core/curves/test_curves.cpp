#include "core/curves/curve_plot.h"
#include "tests/support/checks.h"
#include "tests/support/properties.h"

#include <QTest>
#include <rapidcheck.h>
#include <set>

using namespace playset;
using namespace playset::test;

namespace {

Curve curveOf(const std::vector<std::pair<double, double>>& keys, Ease ease) {
    Curve curve;
    for (const auto& [frame, value] : keys)
        curve.append(frame, std::array{value}, ease);
    return curve;
}

double at(const Curve& curve, double frame) {
    double value = 0;
    evaluate(curve, frame, {&value, 1});
    return value;
}

glm::dquat turnAt(const Curve& curve, double frame) {
    std::array<double, 4> value{};
    evaluate(curve, frame, value);
    return quaternionOf(value);
}

Curve turnsAboutZ(const std::vector<double>& degrees, Ease ease) {
    Curve curve{4, true};
    for (const double angle : degrees)
        curve.append(10.0 * static_cast<double>(curve.size()), xyzwOf(fromEuler({0, 0, angle}, EulerOrder::XYZ)), ease);
    return curve;
}

/// Without steps, which hold the other key's value when they are played backward.
Curve anyCurve() {
    Curve curve;
    for (std::size_t count = 2 + anyBelow(6); curve.size() < count;) {
        const double frame = (curve.empty() ? 0 : curve.frames.back()) + 1 + static_cast<double>(anyBelow(9));
        curve.append(frame, std::array{anyBetween(-5, 5)}, static_cast<Ease>(1 + anyBelow(6)));
        if (anyBool())
            curve.setTangent(curve.size() - 1, anyBool() ? Side::In : Side::Out, 0, anyBetween(-1, 1));
    }
    return curve;
}

CurveSet setOf(const Curve& curve, const KeyRange& selected) {
    return {{std::make_shared<const Curve>(curve)}, {{0, selected}}};
}

} // namespace

class Curves : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachEaseHasItsFormula() {
        for (const auto& [ease, early, late] :
             {std::tuple(Ease::Step, 0.0, 0.0), std::tuple(Ease::Linear, 0.25, 0.75),
              std::tuple(Ease::Smooth, 0.125, 0.875), std::tuple(Ease::EaseIn, 0.0625, 0.5625),
              std::tuple(Ease::EaseOut, 0.4375, 0.9375), std::tuple(Ease::Cubic, 0.25, 0.75),
              std::tuple(Ease::Monotone, 0.25, 0.75)}) {
            const Curve curve = curveOf({{10, 0}, {30, 1}}, ease);
            VERIFY_NEAR(at(curve, 15), early);
            VERIFY_NEAR(at(curve, 25), late);
            QCOMPARE(at(curve, -5), 0.0);
            QCOMPARE(at(curve, 30 - 1e-9), 1.0);
            QCOMPARE(at(curve, 99), 1.0);
        }
    }

    void automaticSlopesFollowTheNeighbours() {
        const std::vector<std::pair<double, double>> keys{{0, 0}, {10, 1}, {40, 61}, {50, 0}};
        VERIFY_NEAR(slopeAt(curveOf(keys, Ease::Cubic), 1, Side::Out, 0), 61.0 / 40);
        const Curve monotone = curveOf(keys, Ease::Monotone);
        VERIFY_NEAR(slopeAt(monotone, 0, Side::Out, 0), 0.1);
        VERIFY_NEAR(slopeAt(monotone, 1, Side::Out, 0), 0.3);
        VERIFY_NEAR(slopeAt(monotone, 2, Side::In, 0), 0);
    }

    void onlyCubicKeysUseTheirTangents() {
        Curve curve = curveOf({{0, 0}, {10, 0}}, Ease::Cubic);
        curve.setTangent(0, Side::Out, 0, 1);
        VERIFY_NEAR(at(curve, 5), 1.25);
        curve.eases[0] = Ease::Monotone;
        VERIFY_NEAR(at(curve, 5), 0);
    }

    void aQuaternionsSignMakesNoDifference() {
        for (const Ease ease : {Ease::Linear, Ease::Smooth, Ease::Cubic, Ease::Monotone}) {
            const Curve curve = turnsAboutZ({0, 80, 100, 20}, ease);
            Curve flipped = curve;
            for (double& number : flipped.value(2))
                number = -number;
            for (const double frame : {3.0, 14.0, 27.0})
                VERIFY_NEAR(turnAt(flipped, frame), turnAt(curve, frame));
        }
    }

    void anglesComeBackNearestToThoseAskedFor() {
        QVERIFY(alwaysHolds([] {
            const auto order = static_cast<EulerOrder>(anyBelow(6));
            glm::dvec3 degrees(anyBetween(-700, 700), anyBetween(-700, 700), anyBetween(-700, 700));
            if (anyBool())
                degrees[nameOf(order).spelling[1] - 'X'] = anyOf({90.0, -90.0, 270.0});
            const glm::dquat rotation = fromEuler(degrees, order);
            RC_ASSERT(glm::distance(toEuler(rotation, order, degrees), degrees) < 1e-3);
            RC_ASSERT(degreesBetween(fromEuler(toEuler(rotation, order), order), rotation) < 1e-3);
        }));
        VERIFY_NEAR(fromEuler({90, 90, 0}, EulerOrder::XYZ) * glm::dvec3(0, 1, 0), glm::dvec3(1, 0, 0));
        QCOMPARE(safeOrder(fromEuler({0, 90, 0}, EulerOrder::XYZ)), EulerOrder::XZY);
    }

    void keyRangesActLikeASet() {
        QVERIFY(alwaysHolds([] {
            KeyRanges ranges;
            std::set<std::size_t> expected;
            for (int i = 0; i < 12; ++i) {
                const KeyRange range{anyBelow(30), anyBelow(30)};
                const bool adds = anyBool();
                adds ? ranges.add(range) : ranges.remove(range);
                for (std::size_t key = range.first; key < range.end; ++key)
                    adds ? void(expected.insert(key)) : void(expected.erase(key));
            }
            for (std::size_t key = 0; key < 31; ++key)
                RC_ASSERT(ranges.contains(key) == expected.contains(key));
            RC_ASSERT(countKeys({{0, ranges}}) == expected.size());
        }));
    }

    void aStretchedOrReversedCurveKeepsItsShape() {
        QVERIFY(alwaysHolds([] {
            const Curve curve = anyCurve();
            const Retiming retiming{3, anyOf({-1.0, 2.0, -0.5}), 20};
            const double frame = anyBetween(0, 70);
            RC_ASSERT(std::abs(at(retimed(curve, retiming), retiming(frame)) - at(curve, frame)) < 1e-4);
        }));
    }

    void aMovedKeyReplacesTheOneThatItLandsOn() {
        CurveSet set = setOf(curveOf({{0, 1}, {5, 2}, {10, 3}}, Ease::Linear), {0, 1});
        const SharedCurve other = set.curves.emplace_back(set.curves[0]);
        set.retime({10});
        QCOMPARE(*set.curves[0], curveOf({{5, 2}, {10, 1}}, Ease::Linear));
        QCOMPARE(set.selected, (KeySelection{{0, KeyRange{1, 2}}}));
        QCOMPARE(set.curves[1], other);
        QCOMPARE(Retiming{-8}.keptFromZero(5, 10)(5), 0.0);
    }

    void timeIsInsertedAfterAFrameAndRemovedFromIt() {
        CurveSet set = setOf(curveOf({{0, 1}, {5, 2}, {10, 3}, {20, 4}}, Ease::Linear), {0, 1});
        set.insertTime(5, 3);
        QCOMPARE(set.curves[0]->frames, (std::vector<double>{0, 5, 13, 23}));
        set.removeTime(5, 8);
        QCOMPARE(*set.curves[0], curveOf({{0, 1}, {5, 3}, {15, 4}}, Ease::Linear));
    }

    void takingHoldOfATangentDoesNotMoveTheCurve() {
        QVERIFY(alwaysHolds([] {
            Curve curve = anyCurve();
            std::ranges::replace(curve.eases, Ease::Smooth, Ease::Linear);
            curve.broken.assign(curve.size(), true);
            const std::size_t key = anyBelow(curve.size() - 1);
            Curve held = curve;
            setSlope(held, key, Side::Out, std::array{slopeAt(curve, key, Side::Out, 0)});
            const double frame = anyBetween(0, 70);
            RC_ASSERT(held.eases[key] == Ease::Cubic);
            RC_ASSERT(std::abs(at(held, frame) - at(curve, frame)) < 1e-4);
        }));
    }

    void alignedTangentsMoveTogetherAndBrokenOnesApart() {
        CurveSet set = setOf(curveOf({{0, 0}, {10, 10}, {20, 0}}, Ease::Linear), {1, 2});
        const auto pull = [&](double slope) {
            set.update([slope](std::size_t, Curve& curve, const KeyRanges&) {
                setSlope(curve, 1, Side::Out, std::array{slope});
            });
            return std::pair(slopeAt(*set.curves[0], 1, Side::In, 0), slopeAt(*set.curves[0], 1, Side::Out, 0));
        };
        QCOMPARE(pull(2), std::pair(2.0, 2.0));
        set.setTangents(TangentMode::Broken);
        QCOMPARE(pull(4), std::pair(2.0, 4.0));
        set.setTangents(TangentMode::Aligned);
        QCOMPARE(slopeAt(*set.curves[0], 1, Side::In, 0), 3.0);
        set.setTangents(TangentMode::Automatic);
        QCOMPARE(slopeAt(*set.curves[0], 1, Side::In, 0), 0.0);
    }

    void aKeyAddedToACubicLeavesItsShape() {
        const Curve curve = curveOf({{0, 0}, {10, 4}, {20, -3}, {30, 1}}, Ease::Cubic);
        Curve more = curve;
        QCOMPARE(insertKeyOnCurve(more, 13), 2U);
        for (const double frame : {4.0, 11.5, 17.0, 26.0})
            VERIFY_NEAR(at(more, frame), at(curve, frame));
    }

    void quaternionsPlotAsContinuousAnglesThatPlayTheSame() {
        const auto curve = std::make_shared<const Curve>(turnsAboutZ({0, 170, 340, 510}, Ease::Linear));
        const CurvePlot plot(curve);
        VERIFY_NEAR(plot.keyValue(3, 2), 510);
        VERIFY_NEAR(plot.valueAt(25, 2), 425);
        VERIFY_WITHIN(plot.slope(1, Side::Out, 2), 17, 1e-2);

        Curve edited = *curve;
        plot.shiftKey(edited, 1, std::array{0.0, 0.0, -5.0});
        VERIFY_NEAR(turnAt(edited, 10), fromEuler({0, 0, 165}, EulerOrder::XYZ));
        edited = *curve;
        plot.setSlope(edited, 1, Side::Out, 2, 3);
        VERIFY_WITHIN(CurvePlot(std::make_shared<const Curve>(edited)).slope(1, Side::In, 2), 3, 1e-2);
    }

    void theExtentOfARangeIsThatOfItsKeys() {
        Curve curve;
        for (int i = 0; i < 700; ++i)
            curve.append(i, std::array{std::sin(i * i * 0.37)}, Ease::Linear);
        const CurvePlot plot(std::make_shared<const Curve>(curve));
        QVERIFY(alwaysHolds([&] {
            const std::size_t first = anyBelow(700);
            const std::size_t count = 1 + anyBelow(700 - first);
            const auto [low, high] = std::ranges::minmax(std::span(curve.values).subspan(first, count));
            const CurvePlot::Extent extent = plot.extent({first, first + count}, 0);
            RC_ASSERT(extent.low == low && extent.high == high);
        }));
    }
};

QTEST_APPLESS_MAIN(Curves)
#include "test_curves.moc"
