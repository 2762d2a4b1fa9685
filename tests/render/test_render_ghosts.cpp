#include "render/skeleton_overlay.h"
#include "tests/render/pictures.h"

using namespace playset;
using namespace playset::test;

namespace {

constexpr Colour tint{0, 0, 1, 0.4F};

} // namespace

class TestRenderGhosts : public DrawingTest {
    Q_OBJECT

private slots:
    void initTestCase() { startRenderer(); }

    void aGhostDoesNotDarkenOverItself() {
        Model model = modelOf(square());
        addNode(model, {.mesh = 0}, {0.5F, 0, 0.5F});
        addNode(model, {.mesh = 0}, {0.5F, 0, 0.5F});
        Frame frame = frontFrame({atRest(model)});
        frame.models[0].ghost = tint;
        for (const int samples : {1, 4}) {
            frame.samples = samples;
            const Picture picture = draw(frame);
            for (const float x : {-0.75F, 0.F, 1.25F})
                QVERIFY(isClose(picture.at(x, 0), QColor(0, 0, 255, 102)));
        }
    }

    void aSolidModelHidesOnlyWhatIsBehindIt() {
        Frame frame = frontFrame({atRest(modelOf(square({-1, 0, -0.5F}, 0.8F))),
                                  atRest(modelOf(square({1, 0, 0.5F}, 0.8F))), atRest(modelOf(square()))});
        frame.models[0].ghost = frame.models[1].ghost = tint;
        const Picture picture = draw(frame);
        QCOMPARE(picture.at(-0.5F, 0), Qt::white);
        QVERIFY(isClose(picture.at(-1.5F, 0), QColor(0, 0, 255, 102)));
        QVERIFY(isClose(picture.at(0.5F, 0), QColor(153, 153, 255)));
    }

    void aGhostIsShadedAndCastsNoShadow() {
        Primitive roof = square();
        for (glm::vec3& corner : roof.positions)
            corner = glm::vec3(corner.x, 1, -corner.y) / 2.F;
        roof.normals.assign(4, {0, 1, 0});
        Frame frame{.view = OrbitCamera().view(pictureSize), .models = {{atRest(modelOf(roof))}}, .samples = 1};
        frame.ground = Ground{.lines = Colour(0), .xAxis = Colour(0), .zAxis = Colour(0)};
        QVERIFY(draw(frame).at(0, 0).alpha() > 0);
        frame.models[0].ghost = tint;
        const Picture picture = draw(frame);
        QCOMPARE(picture.at(0, 0).alpha(), 0);
        QVERIFY(picture.at(0, 0.5F).blue() > 130 && picture.at(0, 0.5F).blue() < 200);
    }

    void drivenJointsHaveTheirOwnColour() {
        Model model;
        for (const float x : {-1.F, 0.F, 1.F})
            addNode(model, {}, {x, 0, 0});
        const SkeletonStyle style{
            .bone = {1, 0, 0, 1}, .selected = {0, 0, 1, 1}, .drivenNodes = {1, 2}, .driven = {0, 1, 0, 1}};
        Frame frame = frontFrame();
        addSkeleton(frame.onTop, atRest(model), frame.view, style, {2});
        const Picture picture = draw(frame);
        QCOMPARE(picture.at(-1, 0), Qt::red);
        QCOMPARE(picture.at(0, 0), Qt::green);
        QCOMPARE(picture.at(1, 0), Qt::blue);
    }
};

QTEST_GUILESS_MAIN(TestRenderGhosts)
#include "test_render_ghosts.moc"
