#include "core/cutout/posing.h"
#include "core/cutout/starter.h"
#include "render/sprite_picker.h"
#include "tests/render/drawings.h"
#include "tests/support/checks.h"

using namespace playset;
using namespace playset::test;

namespace {

/// How many separate solid shapes there are.
int countIslands(QImage image) {
    int islands = 0;
    for (int i = 0; i < image.width() * image.height(); ++i) {
        std::vector<QPoint> edge{{i % image.width(), i / image.width()}};
        int area = 0;
        while (!edge.empty()) {
            const QPoint point = edge.back();
            edge.pop_back();
            if (!image.valid(point) || qAlpha(image.pixel(point)) < 250)
                continue;
            image.setPixel(point, 0);
            ++area;
            for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
                edge.push_back(point + step);
        }
        // The tip of a tuft can be a pixel of its own.
        islands += area > 4 ? 1 : 0;
    }
    return islands;
}

} // namespace

class TestRenderStarter : public DrawingTest {
    Q_OBJECT

    ScratchFolder folder_;
    Diagnostics diagnostics_;
    std::shared_ptr<const PreparedCutout> character_;

    QImage pictureOf(const CutoutPose& pose) {
        std::vector<FrameSprite> sprites;
        for (const Sprite& sprite : spritesOf(*character_, pose).sprites)
            sprites.push_back({sprite});
        StageCamera camera;
        camera.fit(spriteBounds(sprites), pictureSize);
        return draw(stageFrame(sprites, camera)).image;
    }

private slots:
    void initTestCase() {
        startRenderer();
        for (const auto& [name, bytes] : starterFiles())
            folder_.write(name, bytes);
        const Reporter reporter(diagnostics_, folder_ / "character.json");
        const Cutout cutout = readCutout(parseJson(folder_.read("character.json"), reporter).value(), folder_.path());
        ArtFiles art;
        for (const Path& file : artPaths(cutout))
            art[file] = {readArt(file, folder_.path()).value()};
        character_ = prepareCutout(cutout, art, reporter);
        QCOMPARE(places(diagnostics_), "");
    }

    void itIsNestedAndBreathesForTwelveSeconds() {
        QVERIFY(character_->findNode("torso/head/left_eye"));
        QVERIFY(character_->findNode("torso/arm_r/forearm_r/hand_r"));
        QCOMPARE(character_->findAnimation("idle_breath")->duration, 12.0);
    }

    void itStaysInOnePieceWhenItMoves() {
        for (const auto& animation : character_->animations)
            for (const double share : {0.2, 0.5, 0.7})
                QCOMPARE(countIslands(pictureOf(poseAt(*character_, *animation, share * animation->duration))), 1);
        for (const double radians : {-1.5, -0.7, 0.7, 1.5}) {
            CutoutPose pose = character_->rest;
            for (const PreparedBone& bone : character_->bones)
                pose[bone.node].rotation = radians;
            QCOMPARE(countIslands(pictureOf(pose)), 1);
        }
    }

    void everyMouthLooksDifferent() {
        const std::size_t mouth = character_->findNode("torso/head/mouth").value();
        std::vector<QImage> faces;
        for (std::size_t i = 0; i < character_->nodes[mouth].attachments.size(); ++i) {
            CutoutPose pose = character_->rest;
            showAttachment(*character_, mouth, i, pose);
            QVERIFY(std::ranges::count(faces, pictureOf(pose)) == 0);
            faces.push_back(pictureOf(pose));
        }
        QCOMPARE(faces.size(), 9U);
    }
};

QTEST_GUILESS_MAIN(TestRenderStarter)
#include "test_render_starter.moc"
