#include "core/base/indices.h"
#include "tests/support/allocations.h"
#include "tests/support/checks.h"
#include "tests/support/properties.h"

using namespace playset;
using namespace playset::test;

namespace {

using Values = std::vector<std::size_t>;

Values valuesOf(const SharedList<std::size_t>& list) {
    return {list.begin(), list.end()};
}

void editBoth(SharedList<std::size_t>& list, Values& values) {
    const std::size_t value = anyBelow(3);
    const std::size_t index = anyBelow(values.size() + 1);
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(index);
    if (index == values.size() || anyBool()) {
        list.insert(index, value);
        values.insert(place, value);
    } else if (anyBool()) {
        list.erase(index);
        values.erase(place);
    } else {
        list.set(index, value);
        *place = value;
    }
}

glm::dquat anyRotation() {
    return fromEulerDegrees({anyBetween(-180, 180), anyBetween(-180, 180), anyBetween(-180, 180)});
}

} // namespace

class TestListsAndTransforms : public QObject {
    Q_OBJECT

private slots:
    void everyVersionOfAListMatchesAVector() {
        QVERIFY(alwaysHolds([] {
            std::vector<std::pair<SharedList<std::size_t>, Values>> versions(1);
            for (std::size_t edits = anyBelow(60); edits > 0; --edits) {
                auto [list, values] = versions.back();
                editBoth(list, values);
                versions.emplace_back(list, values);
            }
            const auto& [otherList, otherValues] = versions[anyBelow(versions.size())];
            for (const auto& [list, values] : versions) {
                RC_ASSERT(valuesOf(list) == values);
                RC_ASSERT((list == otherList) == (values == otherValues));
            }
        }));
    }

    void anEditCopiesOnlyItsPathThroughTheList() {
        SharedList<std::size_t> list;
        for (std::size_t i = 0; i < 4096; ++i)
            list.insert(i % 2 == 0 ? 0 : i, i);
        SharedList<std::size_t> edited = list;
        QVERIFY(edited.isSameAs(list));
        for (const std::size_t index : {0U, 2000U, 4095U})
            QVERIFY(allocationsDuring([&] { edited.set(index, list[index]); }) <= 20);
        QVERIFY(!edited.isSameAs(list));
        QVERIFY(edited == list);
        QCOMPARE(&edited[1], &list[1]);
    }

    void editsSeveralPlacesAtOnce() {
        SharedList<std::size_t> list{0, 1, 2, 3, 4};
        updateAll(list, indexRange(3, 5), [](std::size_t& value) { value *= 10; });
        eraseAll(list, {0, 2, 3});
        QCOMPARE(valuesOf(list), Values({1, 40}));
        QCOMPARE(list.indexWhere([](std::size_t value) { return value > 1; }), 1U);
    }

    void scalesThenRotatesThenTranslates() {
        const Placement placement{{10, 0, 0}, yawRotation(glm::radians(90.0)), {1, 1, 2}};
        VERIFY_NEAR(glm::dvec3(placement.matrix() * glm::dvec4(0, 0, 1, 1)), glm::dvec3(12, 0, 0));
    }

    void decomposingKeepsTheMatrixEvenMirroredOrFlattened() {
        QVERIFY(alwaysHolds([] {
            const auto anyScale = [] { return anyOf({1.0, 0.01, 30.0, -2.0, 0.0}); };
            const glm::dmat4 matrix =
                Placement{{1, 2, 3}, anyRotation(), {anyScale(), anyScale(), anyScale()}}.matrix();
            RC_ASSERT(gapBetween(decompose(matrix).matrix(), matrix) < 1e-9);
        }));
    }

    void slerpTurnsTheShortWayAtConstantSpeed() {
        QVERIFY(alwaysHolds([] {
            const glm::dquat from = anyRotation();
            const double radians = glm::radians(anyBetween(0, anyOf({0.01, 20.0, 179.0})));
            const double progress = anyBetween(0, 1);
            const glm::dquat to = from * yawRotation(radians) * anyOf({1.0, -1.0});
            const glm::quat between = slerp(from, to, static_cast<float>(progress));
            RC_ASSERT(gapBetween(between, from * yawRotation(radians * progress)) < 5e-6);
        }));
    }

    void eulerAnglesGiveBackTheirRotation() {
        VERIFY_NEAR(toEulerDegrees(yawRotation(glm::radians(170.0))), glm::dvec3(0, 170, 0));
        QVERIFY(alwaysHolds([] {
            const glm::dquat rotation = fromEulerDegrees(
                {anyOf({90.0, -90.0, anyBetween(-180, 180)}), anyBetween(-180, 180), anyBetween(-180, 180)});
            RC_ASSERT(gapBetween(fromEulerDegrees(toEulerDegrees(rotation)), rotation) < 1e-6);
        }));
    }

    void normalisesAnyQuaternion() {
        QCOMPARE(normalised({0, 0, 0, 0}), glm::quat(1, 0, 0, 0));
        QCOMPARE(normalised({0, 0, 3e38F, 0}), glm::quat(0, 0, 1, 0));
    }

    void boundsStartEmptyAndFollowAMatrix() {
        Bounds bounds;
        QVERIFY(bounds.transformed(glm::mat4(1)).empty());
        bounds.include(glm::vec3(0, 0, 0));
        bounds.include(glm::vec3(1, 2, 3));
        bounds.include(Bounds());
        const Bounds turned = bounds.transformed(Placement{{}, yawRotation(glm::radians(90.0))}.matrix());
        VERIFY_NEAR(turned.min, glm::vec3(0, 0, -1));
        VERIFY_NEAR(turned.max, glm::vec3(3, 2, 0));
    }
};

QTEST_GUILESS_MAIN(TestListsAndTransforms)
#include "test_lists_and_transforms.moc"
