#include "render/sprite_picker.h"
#include "tests/render/drawings.h"
#include "tests/support/checks.h"

using namespace playset;
using namespace playset::test;

namespace {

bool isPartlyClear(const QColor& colour) {
    return colour.alpha() > 0 && colour.alpha() < 255;
}

} // namespace

class TestRenderSprites : public DrawingTest {
    Q_OBJECT

    ScratchFolder folder_;

    std::shared_ptr<const Art> art(const std::string& bytes) { return artIn(folder_, bytes); }
    std::shared_ptr<const Art> disc() { return art(svgOf("<circle cx='50' cy='50' r='40' fill='lime'/>")); }

private slots:
    void init() { startRenderer(); }

    void spritesPaintInOrderBetweenTheWorldAndTheMarks() {
        const auto red = art(filledSvg("red"));
        Frame frame = frontFrame({atRest(modelOf(square(glm::vec3(0), 2)))});
        frame.stage = fitStage({400, 200}, pictureSize);
        frame.sprites = {spriteAt(red, {100, 100}, 300), spriteAt(art(filledSvg("blue")), {200, 100}, 100),
                         spriteAt(red, {200, 100}, 40)};
        frame.onTop.dots.push_back({glm::vec3(0), {0, 1, 0, 1}, 3});
        const QImage image = draw(frame).image;
        QCOMPARE(image.pixelColor(100, 100), Qt::green);
        QCOMPARE(image.pixelColor(93, 100), Qt::red);
        QCOMPARE(image.pixelColor(80, 100), Qt::blue);
        QCOMPARE(image.pixelColor(20, 50), Qt::red);
        QCOMPARE(image.pixelColor(20, 49), Qt::white); // Beyond the stage's edge.
        QCOMPARE(image.pixelColor(125, 100), Qt::white);
    }

    void everyRasterFormatIsUpright() {
        QImage image = filledImage(Qt::red, {32, 32});
        for (int y = 16; y < 32; ++y)
            std::fill_n(reinterpret_cast<QRgb*>(image.scanLine(y)), 32, qRgb(0, 0, 255));
        for (const char* format : {"png", "jpeg", "webp"}) {
            const Picture picture = draw(stageFrame({spriteAt(art(encoded(image, format)), {100, 100}, 100)}));
            QVERIFY2(isClose(picture.at(100, 60), Qt::red, 6) && isClose(picture.at(100, 140), Qt::blue, 6), format);
            QCOMPARE(picture.count([](const QColor& colour) { return colour.alpha() > 0; }), 100 * 100);
            QCOMPARE(picture.count(isPartlyClear), 0);
        }
    }

    void clearPixelsLeaveNoFringe() {
        QImage image = filledImage(QColor(255, 0, 0, 0), {64, 64});
        for (int y = 21; y < 44; ++y)
            std::fill_n(reinterpret_cast<QRgb*>(image.scanLine(y)) + 21, 23, qRgb(0, 255, 0));
        for (const auto& drawing : {art(encoded(image)), disc()}) {
            for (const double side : {17, 150}) {
                const Picture picture = draw(stageFrame({spriteAt(drawing, {100, 100}, side, 0.4)}));
                QVERIFY(picture.count(isPartlyClear) > 10);
                QCOMPARE(picture.count([](QColor c) { return c.alpha() > 8 && (c.red() > 0 || c.green() < 250); }), 0);
            }
        }
    }

    void aTurnedEdgeIsSmoothAndKeepsItsArea() {
        Frame frame = stageFrame({spriteAt(art(encoded(filledImage(Qt::red))), {100, 100}, 100, 0.3)});
        for (const int samples : {1, 4}) {
            frame.samples = samples;
            double area = 0;
            const int soft = draw(frame).count([&](const QColor& colour) {
                area += colour.alphaF();
                return isPartlyClear(colour);
            });
            QVERIFY(soft > 350 && soft < 450);
            VERIFY_WITHIN(area, 100.0 * 100, 5);
        }
    }

    void opacityAndMirroringApply() {
        FrameSprite shown = spriteAt(art(svgOf("<rect width='50' height='100' fill='red'/>")), {100, 100}, 100);
        shown.sprite.toStage = glm::dmat3({-100, 0, 0}, {0, 100, 0}, {150, 50, 1});
        shown.sprite.opacity = 0.5;
        const Picture picture = draw(stageFrame({shown}));
        QVERIFY(isClose(picture.at(125, 100), QColor(255, 0, 0, 128)));
        QCOMPARE(picture.at(75, 100).alpha(), 0);
    }

    void anSvgStaysSharpAndSeamlessFarIn() {
        // A translucent group makes librsvg allocate a surface of its own.
        const auto drawing =
            art(svgOf("<g opacity='0.999'><circle cx='50' cy='50' r='40'/><path d='M50 50h1v1z'/></g>"));
        for (const double zoom : {1.0, 7.3, 40.0, StageCamera::greatestZoom}) {
            const std::vector sprites{spriteAt(drawing, {0, 0}, 1000)};
            const QImage edge = draw(stageFrame(sprites, {{400, 0}, zoom})).image;
            QVERIFY(qAlpha(edge.pixel(98, 100)) > 250);
            QCOMPARE(qAlpha(edge.pixel(101, 100)), 0);
            // At the greatest zoom, four tiles meet in the middle.
            const Picture inside = draw(stageFrame(sprites, {{0, 0}, zoom}));
            QCOMPARE(inside.count([](const QColor& colour) { return colour.alpha() < 250; }), 0);
        }
        QVERIFY(renderer->artReport().textureBytes < std::size_t{100} << 20);
    }

    void aLevelIsRasterisedOnceForAllWhoShareIt() {
        auto drawing = disc();
        const auto crowd = [&](double turn, double zoom) {
            std::vector<FrameSprite> sprites;
            sprites.reserve(200);
            for (int i = 0; i < 200; ++i)
                sprites.push_back(spriteAt(drawing, {i, 100 + turn}, 50, turn * i));
            draw(stageFrame(sprites, {{100, 100}, zoom}));
            return renderer->artReport().rasterCount;
        };
        QCOMPARE(crowd(0, 1), 1U);
        QCOMPARE(crowd(0.3, 1), 1U);
        QCOMPARE(crowd(0.3, 1.2), 1U);
        QCOMPARE(crowd(0.3, 3), 2U);
        QCOMPARE(crowd(0.7, 1), 2U);
        drawing.reset();
        draw(stageFrame({}));
        QCOMPARE(renderer->artReport().textureBytes, 0U);
    }

    void texturesStayWithinTheirBudget() {
        // Each would take 10 MB.
        std::vector<FrameSprite> sprites;
        sprites.reserve(30);
        for (int i = 0; i < 30; ++i)
            sprites.push_back(spriteAt(art(filledSvg("red")), {100, 100}, 1000));
        QCOMPARE(draw(stageFrame(sprites)).at(100, 100), Qt::red);
        draw(stageFrame(sprites));
        QCOMPARE(renderer->artReport().rasterCount, sprites.size());
        sprites.resize(20);
        draw(stageFrame(sprites));
        QCOMPARE(renderer->artReport().rasterCount, 50U);
        QVERIFY(renderer->artReport().textureBytes <= std::size_t{256} << 20);
    }

    void texturesThatAreNoLongerDrawnAreLetGo() {
        std::vector<FrameSprite> sprites;
        sprites.reserve(5);
        for (int i = 0; i < 5; ++i)
            sprites.push_back(spriteAt(art(filledSvg("red")), {100, 100}, 1000));
        draw(stageFrame(sprites));
        QVERIFY(renderer->artReport().textureBytes > std::size_t{16} << 20);
        const std::vector small{spriteAt(disc(), {100, 100}, 10)};
        for (int frame = 0; frame < 240; ++frame)
            draw(stageFrame(small));
        QVERIFY(renderer->artReport().textureBytes <= std::size_t{16} << 20);
        QCOMPARE(renderer->artReport().rasterCount, 6U);
    }

    void aGhostIsOneEvenFigure() {
        const auto white = art(filledSvg("white"));
        std::vector sprites{spriteAt(white, {80, 100}, 60), spriteAt(white, {120, 100}, 60),
                            spriteAt(art(filledSvg("red")), {140, 100}, 10)};
        sprites[0].ghost = sprites[1].ghost = Colour(0, 0, 1, 0.4F);
        const Picture picture = draw(stageFrame(sprites));
        QVERIFY(isClose(picture.at(60, 100), QColor(0, 0, 255, 102)));
        QCOMPARE(picture.at(100, 100), picture.at(60, 100));
        QCOMPARE(picture.at(140, 100), Qt::red);
    }

    void theOutlineFollowsWhatIsPainted() {
        Frame frame = stageFrame({spriteAt(disc(), {100, 80}, 100)});
        frame.sprites[0].outlined = true;
        frame.outline = {1, 0, 0, 1};
        const Picture picture = draw(frame);
        QVERIFY(isClose(picture.at(100, 39), Qt::red, 30));
        QCOMPARE(picture.at(100, 80), Qt::green);
        QCOMPARE(picture.at(50, 30).alpha(), 0);
    }

    void damagedArtFailsThePictureByName() {
        const auto broken = artIn(folder_, encoded(filledImage(Qt::red)).substr(0, 40), "torn.png");
        const auto image = renderer->render(stageFrame({spriteAt(broken, {100, 100}, 50)}));
        QVERIFY(!image && image.error().message.str().find("torn.png") != std::string::npos);
        QCOMPARE(draw(stageFrame({spriteAt(disc(), {100, 100}, 50)})).at(100, 100), Qt::green);
    }

    void theCameraShowsStagePixels() {
        StageCamera camera;
        camera.fit({{100, 100, 0}, {500, 200, 0}}, {200, 150}, 0);
        const View view = camera.view({400, 300}, 2);
        VERIFY_NEAR(glm::dvec3(view.project({100, 200, 0}).value(), 0), glm::dvec3(0, 100, 0));
        VERIFY_NEAR(view.unitsPerPixel(glm::vec3(0)), 2.0);
        const Ray ray = view.rayThrough({0, 100});
        VERIFY_NEAR(glm::dvec3(ray.origin - ray.direction * ray.origin.z), glm::dvec3(100, 200, 0));

        camera.zoomAt(3, {0, 100}, view);
        camera.pan({10, -20});
        VERIFY_NEAR(camera.zoom, 1.5);
        VERIFY_NEAR(glm::dvec3(stagePointAt(camera.view({400, 300}, 2), {10, 80}), 0), glm::dvec3(100, 200, 0));
    }

    void pickingSeesThroughClearPixels() {
        std::vector sprites{spriteAt(art(filledSvg("red")), {50, 50}, 100), spriteAt(disc(), {50, 50}, 100),
                            spriteAt(disc(), {50, 50}, 300)};
        sprites[2].ghost = Colour(1);
        SpritePicker picker;
        QCOMPARE(picker.pick(sprites, {50, 15}), 1U);
        QCOMPARE(picker.pick(sprites, {15, 15}), 0U);
        QVERIFY(!picker.pick(sprites, {101, 50}));
        VERIFY_NEAR(glm::dvec3(spriteBounds(sprites).max), glm::dvec3(100, 100, 0));
    }
};

QTEST_GUILESS_MAIN(TestRenderSprites)
#include "test_render_sprites.moc"
