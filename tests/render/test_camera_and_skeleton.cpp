#include "render/skeleton_overlay.h"
#include "tests/render/pictures.h"

#include <glm/ext/matrix_transform.hpp>

using namespace playset;
using namespace playset::test;

namespace {

constexpr glm::ivec2 wide{1600, 900};

enum ArmNode : std::uint8_t { Holder, Shoulder, Control, Hand };

/// Shoulder at (−1, 0), a control bone at (0, 1), and under that the hand at (1, 0).
Model arm() {
    Model model;
    addNode(model, {}, {-1, -1, 0});
    addNode(model, {.parent = Holder, .isJoint = true, .deforms = true}, {0, 1, 0});
    addNode(model, {.parent = Shoulder, .isJoint = true}, {1, 1, 0});
    addNode(model, {.parent = Control, .isJoint = true, .deforms = true}, {1, -1, 0});
    return model;
}

void addProjectionRows() {
    QTest::addColumn<bool>("orthographic");
    QTest::newRow("perspective") << false;
    QTest::newRow("orthographic") << true;
}

} // namespace

class TestCameraAndSkeleton : public QObject {
    Q_OBJECT

private slots:
    void raysAndProjectionAgree_data() { addProjectionRows(); }
    void raysAndProjectionAgree() {
        QFETCH(bool, orthographic);
        const OrbitCamera camera{.target = {3, 1, -2}, .orthographic = orthographic};
        const View view = camera.view(wide, 2);
        QCOMPARE(view.isOrthographic(), orthographic);
        QVERIFY(glm::distance(view.project(camera.target).value(), {400, 225}) < 0.01F);

        const glm::vec3 point(3.5F, 1.4F, -2.2F);
        const Ray ray = view.rayThrough(view.project(point).value());
        QVERIFY(glm::length(glm::cross(point - ray.origin, ray.direction)) < 1e-3F);
        QVERIFY(glm::dot(point - ray.origin, ray.direction) > 0);
        QCOMPARE(view.unitsPerPixel(camera.target), 2 * camera.distance * std::tan(camera.fovRadians / 2) / 450);
    }

    void panAndZoomFollowThePointer_data() { addProjectionRows(); }
    void panAndZoomFollowThePointer() {
        QFETCH(bool, orthographic);
        OrbitCamera camera{.orthographic = orthographic};
        const glm::vec3 held = camera.target;
        camera.pan({120, -50}, camera.view(wide, 2));
        const glm::vec2 pointer(520, 175);
        QVERIFY(glm::distance(camera.view(wide, 2).project(held).value(), pointer) < 0.01F);
        camera.zoom(0.5F, pointer, camera.view(wide, 2));
        QCOMPARE(camera.distance, 2.F);
        QVERIFY(glm::distance(camera.view(wide, 2).project(held).value(), pointer) < 0.01F);
    }

    void presetsLookAlongTheAxes() {
        using enum OrbitCamera::Preset;
        OrbitCamera camera;
        for (const auto& [preset, direction] :
             {std::pair(Front, glm::vec3(0, 0, -1)), {Side, {-1, 0, 0}}, {Top, {0, -1, 0}}}) {
            camera.turnTo(preset);
            QVERIFY(glm::distance(camera.view(wide).rayThrough({9, 9}).direction, direction) < 1e-5F);
        }
        camera.orbit({0, 500});
        QVERIFY(!camera.orthographic);
        QCOMPARE(camera.pitchRadians, glm::half_pi<float>());
    }

    void framingFitsAnyBox() {
        for (const float size : {1e-3F, 1.F, 1e4F}) {
            const Bounds box{glm::vec3(5, 0, 0) * size, glm::vec3(9, 1, 2) * size};
            OrbitCamera camera;
            camera.frame(box, 0.5F);
            float farthest = 0;
            for (unsigned i = 0; i < 8; ++i) {
                const glm::vec2 fraction = camera.view({100, 200}).project(box.corner(i)).value() / glm::vec2(100, 200);
                farthest = std::max({farthest, std::abs(fraction.x - 0.5F), std::abs(fraction.y - 0.5F)});
            }
            QVERIFY(farthest > 0.4F && farthest < 0.48F);
        }
        for (const Bounds& box : {Bounds{}, Bounds{glm::vec3(2), glm::vec3(2)}}) {
            OrbitCamera camera;
            camera.frame(box, 1);
            QVERIFY(camera.distance > 1 && camera.distance < 10);
        }
    }

    void aSceneCameraIgnoresScaleAndSeesOnlyAhead() {
        const glm::mat4 placement = glm::scale(glm::translate(glm::mat4(1), {0, 0, 2}), {3, 5, 7});
        const View view = perspectiveView(placement, glm::half_pi<float>(), 0.1F, 10, pictureSize);
        QVERIFY(glm::distance(view.project({1, 1, 0}).value(), {150, 50}) < 0.01F);
        QVERIFY(!view.project({0, 0, 3}));
    }

    void theFilterNeverLeavesNothing() {
        using Nodes = std::vector<std::size_t>;
        Model model = arm();
        QCOMPARE(skeletonNodes(model, true), (Nodes{Shoulder, Hand}));
        QCOMPARE(skeletonNodes(model, false), (Nodes{Shoulder, Control, Hand}));
        for (Node& node : model.nodes)
            node.deforms = false;
        QCOMPARE(skeletonNodes(model, true), (Nodes{Shoulder, Control, Hand}));
        for (Node& node : model.nodes)
            node.isJoint = false;
        QCOMPARE(skeletonNodes(model, true).size(), model.nodes.size());
    }

    void picksJointsBeforeBones() {
        const PosedModel posed = atRest(arm());
        const View view = frontFrame().view;
        const auto pick = [&](bool deformingOnly, float x, float y) {
            return pickBone(posed, view, deformingOnly, view.project({x, y, 0}).value());
        };
        QVERIFY(pick(true, 0.92F, 0) == Hand);
        QVERIFY(pick(false, 0.5F, 0.5F) == Control);
        QVERIFY(!pick(false, 0, 0));
        // With the control bone hidden, the shoulder's bone reaches straight to the hand.
        QVERIFY(pick(true, 0, 0) == Shoulder);
        QVERIFY(!pick(true, 0, 1));
    }

    void aSelectedNodeIsShownDespiteTheFilter() {
        const SkeletonStyle style;
        const auto selectedDots = [&](const std::set<std::size_t>& selection) {
            Overlay overlay;
            addSkeleton(overlay, atRest(arm()), frontFrame().view, style, selection);
            return std::ranges::count_if(overlay.dots, [&](const Overlay::Dot& dot) {
                return dot.colour == style.selected && dot.centre == glm::vec3(0, 1, 0);
            });
        };
        QCOMPARE(selectedDots({}), 0);
        QCOMPARE(selectedDots({Control, 99}), 1);
    }
};

QTEST_GUILESS_MAIN(TestCameraAndSkeleton)
#include "test_camera_and_skeleton.moc"
