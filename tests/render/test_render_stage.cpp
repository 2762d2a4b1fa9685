#include "render/skeleton_overlay.h"
#include "tests/render/pictures.h"
#include "tests/support/samples.h"

#include <glm/ext/matrix_transform.hpp>

using namespace playset;
using namespace playset::test;

namespace {

constexpr Colour red{1, 0, 0, 1};
constexpr Colour green{0, 1, 0, 1};

bool isPartlyCovered(const QColor& colour) {
    return colour.alpha() > 0 && colour.alpha() < 255;
}

/// A level square, one unit across.
PosedModel tileAt(const glm::vec3& centre) {
    return atRest(modelOf(square(glm::vec3(0), 0.5F)),
                  glm::rotate(glm::translate(glm::mat4(1), centre), -glm::half_pi<float>(), {1, 0, 0}));
}

/// With no lines, so that all there is on the ground is shadow.
Frame shadowFrame(const std::vector<PosedModel>& models) {
    Frame frame = frontFrame(models);
    frame.view = OrbitCamera{.distance = 14, .yawRadians = 0, .pitchRadians = 0.3F}.view({400, 400});
    frame.ground = Ground{.lines = Colour(0), .xAxis = Colour(0), .zAxis = Colour(0)};
    return frame;
}

} // namespace

class TestRenderStage : public DrawingTest {
    Q_OBJECT

private slots:
    void initTestCase() { startRenderer(); }

    void theBackdropRunsFromTopToBottom() {
        Frame frame = frontFrame();
        frame.backdropTop = red;
        frame.backdropBottom = green;
        const Picture picture = draw(frame);
        QVERIFY(isClose(picture.image.pixelColor(0, 0), Qt::red));
        QVERIFY(isClose(picture.image.pixelColor(0, pictureSize.y - 1), Qt::green));
    }

    void edgesAreSmoothAndCleanOnlyWithSamples() {
        Frame frame = frontFrame({atRest(modelOf(square()), glm::rotate(glm::mat4(1), 0.3F, {0, 0, 1}))});
        for (const int samples : {4, 1, 64, 1}) {
            frame.samples = samples;
            const Picture picture = draw(frame);
            QCOMPARE(picture.count(isPartlyCovered) > 100, samples > 1);
            QCOMPARE(picture.count([](const QColor& colour) { return colour.alpha() > 0 && colour.red() < 250; }), 0);
        }
    }

    void theGridHasLinesAndAxes() {
        const Ground ground{.extent = 9, .lines = {1, 1, 1, 0.5F}, .xAxis = red, .zAxis = {0, 0, 1, 1}, .yAxis = green};
        OrbitCamera camera{.target = {0.003F, 0.003F, 0.003F}};
        camera.turnTo(OrbitCamera::Preset::Top);
        const Picture above = draw({.view = camera.view({201, 201}), .ground = ground});
        QVERIFY(isClose(above.at({0.5F, 0, 0}), Qt::red, 32));
        QVERIFY(isClose(above.at({0, 0, 0.5F}), Qt::blue, 32));
        QVERIFY(above.at({1, 0, 0.55F}).alpha() > above.at({0.55F, 0, 0.55F}).alpha() + 30);

        camera.turnTo(OrbitCamera::Preset::Front);
        const Picture level = draw({.view = camera.view({201, 201}),
                                    .models = {{atRest(modelOf(square({0, -1, -5}, 0.2F)))}},
                                    .ground = ground});
        QVERIFY(isClose(level.at(0, 0.5F), Qt::green, 32));
        QVERIFY(level.at(0.55F, 1).alpha() > 30);
        QCOMPARE(level.at(0.55F, 0.55F).alpha(), 0);
        QCOMPARE(level.at(0, -1), QColor(Qt::white));
    }

    void aShadowLiesBeneathEachModelAndFadesWithHeight() {
        const Picture picture = draw(shadowFrame({tileAt({-2, 0.6F, 0}), tileAt({2, 2, 0})}));
        const QColor low = picture.at({-2, 0, 0});
        const QColor high = picture.at({2, 0, 0});
        QCOMPARE(low.rgb(), qRgb(0, 0, 0));
        QVERIFY(low.alpha() > 60);
        QVERIFY(high.alpha() > 8 && high.alpha() < low.alpha() / 2);
        const int edge = picture.at({-1.5F, 0, 0}).alpha();
        QVERIFY(edge > low.alpha() / 4 && edge < low.alpha() * 3 / 4);
        QCOMPARE(picture.at({0, 0, 0}).alpha(), 0);
    }

    void aFloorTakesShadowsButCastsNone() {
        QCOMPARE(draw(shadowFrame({tileAt({0, 0, 0})})).at({0, 0, 0}), QColor(Qt::white));
        QVERIFY(draw(shadowFrame({tileAt({0, 0, 0}), tileAt({0, 0.6F, 0})})).at({0, 0, 0}).red() < 200);
    }

    void theOutlineHugsTheSelection() {
        for (const float pixelRatio : {1.F, 2.F}) {
            Frame frame = frontFrame({atRest(modelOf(square()))});
            frame.view.pixelRatio = pixelRatio;
            frame.outline = red;
            QCOMPARE(draw(frame).coveredBox().min.x, 50.F);
            frame.models[0].outlinedNodes = {0};
            const Picture picture = draw(frame);
            QCOMPARE(picture.coveredBox().min.x, 50 - (2 * pixelRatio));
            QCOMPARE(picture.image.pixelColor(49, 100), QColor(Qt::red));
            QCOMPARE(picture.image.pixelColor(50, 100), QColor(Qt::white));
        }
    }

    void onlyTheTopOverlayShowsThroughModels() {
        Frame frame = frontFrame({atRest(modelOf(square()))});
        frame.inScene.lines.push_back({{-2, 0.5F, -1}, {2, 0.5F, -1}, red, 4});
        frame.inScene.triangles.push_back({{{{-1, -1, 0}, {0, -1, 0}, {-1, 0, 0}}}, red});
        frame.onTop.dots.push_back({{0, 0, -1}, green, 6});
        const Picture picture = draw(frame);
        QCOMPARE(picture.at(0, 0.5F), QColor(Qt::white));
        QCOMPARE(picture.at(1.5F, 0.5F), QColor(Qt::red));
        QCOMPARE(picture.at(-0.8F, -0.8F), QColor(Qt::red));
        QCOMPARE(picture.at(0, 0), QColor(Qt::green));
    }

    void marksAreSmoothAndSizedInLogicalPixels() {
        Frame frame = frontFrame();
        frame.view.pixelRatio = 2;
        frame.onTop.dots.push_back({glm::vec3(0), green, 5});
        const Picture picture = draw(frame);
        QCOMPARE(picture.coveredBox().min, glm::vec3(90, 90, 0));
        QVERIFY(picture.count(isPartlyCovered) > 30);
    }

    void aLineMayStartBehindTheCamera() {
        Frame frame{.view = OrbitCamera{.yawRadians = 0, .pitchRadians = 0}.view(pictureSize)};
        frame.onTop.lines.push_back({{0, -0.5F, 100}, {0, -0.5F, 0}, red, 4});
        const Picture picture = draw(frame);
        QCOMPARE(picture.at({0, -0.5F, 2}), QColor(Qt::red));
        QVERIFY(picture.coveredBox().min.y > 130);
    }

    void theSkeletonShowsThroughTheSample() {
        const auto model = sampleModel();
        Frame frame = framed({model, model->rest});
        const auto isBone = [](const QColor& colour) {
            return colour.red() > 2 * colour.green() + 60 && colour.blue() == colour.red();
        };
        QCOMPARE(draw(frame).count(isBone), 0);
        addSkeleton(frame.onTop, frame.models[0].posed, frame.view, {.bone = {1, 0, 1, 1}}, {});
        QVERIFY(draw(frame).count(isBone) > 100);
    }

    void refusesImpossibleSizesAndCarriesOn() {
        for (const glm::ivec2 pixels : {glm::ivec2(0, 10), glm::ivec2(10, 1'000'000)}) {
            const auto refused = renderer->render({.view = {.pixels = pixels}});
            QVERIFY(!refused && refused.error().code == Code::Limit);
        }
        QCOMPARE(draw(modelOf(square())).at(0, 0), QColor(Qt::white));
    }

    void renderersComeAndGoIndependently() {
        const Frame frame = frontFrame({atRest(modelOf(square(), {}))});
        const QImage expected = draw(frame).image;
        for (int i = 0; i < 2; ++i) {
            QCOMPARE(OffscreenRenderer::create().value()->render(frame).value(), expected);
            QCOMPARE(draw(frame).image, expected);
        }
    }
};

QTEST_GUILESS_MAIN(TestRenderStage)
#include "test_render_stage.moc"
