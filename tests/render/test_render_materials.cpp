#include "core/base/limits.h"
#include "tests/render/pictures.h"

#include <QBuffer>

using namespace playset;
using namespace playset::test;

namespace {

Image png(const QImage& pixels) {
    QBuffer buffer;
    pixels.save(&buffer, "png");
    return {"", buffer.data().toStdString()};
}

Image plain(const QColor& colour, const QSize& size = {1, 1}) {
    QImage pixels(size, QImage::Format_ARGB32);
    pixels.fill(colour);
    return png(pixels);
}

/// Red and green above, blue and nothing below.
Image quarters() {
    QImage pixels(2, 2, QImage::Format_ARGB32);
    pixels.setPixelColor(0, 0, Qt::red);
    pixels.setPixelColor(1, 0, Qt::green);
    pixels.setPixelColor(0, 1, Qt::blue);
    pixels.setPixelColor(1, 1, Qt::transparent);
    return png(pixels);
}

Model textured(Material material, TextureSlot slot, const Image& image, const TextureUse& use = {.nearest = true}) {
    material.textures[static_cast<std::size_t>(slot)] = use;
    Model model = modelOf(square(), material);
    model.images.push_back(image);
    return model;
}

const Material white = unlit(glm::vec4(1));
const Material matteWhite{.baseColour = glm::vec4(1), .roughness = 1};

} // namespace

class TestRenderMaterials : public DrawingTest {
    Q_OBJECT

    QColor lit(const Model& model, const std::vector<FrameLight>& lights, float x = 0) {
        Frame frame = frontFrame({atRest(model)});
        frame.lights = lights;
        return draw(frame).at(x, 0);
    }

private slots:
    void initTestCase() { startRenderer(); }

    void multipliesColoursInLinearLight() {
        const QColor orange(230, 120, 20);
        QVERIFY(isClose(draw(textured(white, TextureSlot::BaseColour, plain(orange))).at(0, 0), orange, 1));
        Primitive tinted = square();
        tinted.colours.assign(4, {1, 0.5F, 0, 1});
        QVERIFY(isClose(draw(modelOf(tinted, unlit({0.5F, 0.5F, 1, 1}))).at(0, 0), {188, 137, 0}));
    }

    void theStudioKeepsColoursTrue() {
        const QColor orange(230, 120, 20);
        const QColor shown = draw(textured(matteWhite, TextureSlot::BaseColour, plain(orange))).at(0, 0);
        QVERIFY(std::abs(shown.hue() - orange.hue()) <= 3);
        QVERIFY(shown.saturation() > 190 && shown.value() > 190);
        QVERIFY(draw(modelOf(square(), {.metallic = 1, .roughness = 0.1F})).at(0, 0).value() > 100);
    }

    void placesTextures() {
        const Picture upright = draw(textured(white, TextureSlot::BaseColour, quarters()));
        QCOMPARE(upright.at(-0.5F, 0.5F), QColor(Qt::red));
        QCOMPARE(upright.at(0.5F, 0.5F), QColor(Qt::green));
        QCOMPARE(upright.at(-0.5F, -0.5F), QColor(Qt::blue));

        TextureUse use{.uvSet = 1, .nearest = true};
        use.uvTransform[2].x = 1;
        const auto sampleAt = [&](Wrap wrap, float u) {
            use.wrapU = wrap;
            Model model = textured(white, TextureSlot::BaseColour, quarters(), use);
            model.meshes[0].primitives[0].uvs[1].assign(4, {u, 0.25F});
            return draw(model).at(-0.5F, -0.5F);
        };
        QCOMPARE(sampleAt(Wrap::Repeat, 0.25F), QColor(Qt::red));
        QCOMPARE(sampleAt(Wrap::Clamp, 0.25F), QColor(Qt::green));
        QCOMPARE(sampleAt(Wrap::Mirror, 0.25F), QColor(Qt::green));
        QCOMPARE(sampleAt(Wrap::Mirror, 0.75F), QColor(Qt::red));
    }

    void averagesATextureSeenFromAfar() {
        const TextureUse use{.uvTransform = glm::mat3(333)};
        const Picture picture = draw(textured(white, TextureSlot::BaseColour, quarters(), use));
        QCOMPARE(picture.count([](const QColor& colour) { return isClose(colour, {64, 64, 64}); }), 100 * 100);
    }

    void anUnusableImageLooksNeutral() {
        const QColor neutral = draw(modelOf(square(), {})).at(0, 0);
        const Material material{.baseColour = glm::vec4(1)};
        const Image tooWide = plain(Qt::red, {static_cast<int>(limits::imageSide) + 1, 1});
        const Image svg{"", "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>"};
        for (const Image& image : {Image{}, Image{"", "not a picture"}, tooWide, svg})
            QCOMPARE(draw(textured(material, TextureSlot::BaseColour, image)).at(0, 0), neutral);
        QCOMPARE(draw(textured({.emissive = glm::vec3(1)}, TextureSlot::Emissive, {})).at(0, 0), neutral);
    }

    void usesEveryMap() {
        using enum FrameLight::Kind;
        const FrameLight ambient{.kind = Ambient};
        const FrameLight dark{.kind = Ambient, .radiance = glm::vec3(0)};
        QVERIFY(isClose(lit(textured({.emissive = {1, 0, 1}}, TextureSlot::Emissive, plain({90, 90, 0})), {dark}),
                        {90, 0, 0}));
        QVERIFY(isClose(lit(textured(matteWhite, TextureSlot::Occlusion, plain({0, 255, 255})), {ambient}), Qt::black));

        const Material factors{.metallic = 1, .roughness = 1};
        QVERIFY(isClose(draw(textured(factors, TextureSlot::MetallicRoughness, plain({0, 102, 255}))).at(0, 0),
                        draw(modelOf(square(), {.metallic = 1, .roughness = 0.4F})).at(0, 0)));

        // The map leans the normal up and to the right, so only light from there grazes it.
        const Model bumped = textured(matteWhite, TextureSlot::Normal, plain({200, 200, 200}));
        for (const glm::vec3 travel : {glm::vec3(-1, 0, 0), glm::vec3(0, -1, 0)}) {
            QVERIFY(lit(bumped, {{.direction = travel}}).red() > 180);
            QCOMPARE(lit(bumped, {{.direction = -travel}}).red(), 0);
        }
    }

    void followsTheFramesLights() {
        using enum FrameLight::Kind;
        const Model model = modelOf(square(), matteWhite);
        QVERIFY(isClose(lit(model, {{}}), Qt::white));
        QVERIFY(isClose(lit(model, std::vector<FrameLight>(10, {.radiance = {0.05F, 0, 0}})), {188, 0, 0}));

        FrameLight lamp{.kind = Point, .position = {0, 0, 2}};
        QVERIFY(isClose(lit(model, {lamp}), {137, 137, 137}));
        lamp.range = 1.9F;
        QCOMPARE(lit(model, {lamp}), QColor(Qt::black));

        const FrameLight spot{.kind = Spot, .position = {0, 0, 2}, .innerConeRadians = 0.1F, .outerConeRadians = 0.2F};
        QVERIFY(isClose(lit(model, {spot}), {137, 137, 137}));
        QCOMPARE(lit(model, {spot}, 0.5F), QColor(Qt::black));
    }

    void honoursAlphaModes() {
        const auto alphaOf = [&](AlphaMode mode, float alpha) {
            return draw(modelOf(square(), unlit({1, 1, 1, alpha}, mode))).at(0, 0).alpha();
        };
        QCOMPARE(alphaOf(AlphaMode::Opaque, 0.2F), 255);
        QCOMPARE(alphaOf(AlphaMode::Mask, 0.4F), 0);
        QCOMPARE(alphaOf(AlphaMode::Mask, 0.6F), 255);
        QCOMPARE(alphaOf(AlphaMode::Blend, 0.2F), 51);
        const Picture cut = draw(textured(unlit(glm::vec4(1), AlphaMode::Mask), TextureSlot::BaseColour, quarters()));
        QCOMPARE(cut.at(0.5F, -0.5F).alpha(), 0);
        QCOMPARE(cut.at(0.5F, 0.5F), QColor(Qt::green));
    }

    void blendsBackToFront() {
        const PosedModel red = atRest(modelOf(square({0, 0, 1}), unlit({1, 0, 0, 0.5F}, AlphaMode::Blend)));
        const PosedModel blue = atRest(modelOf(square(), unlit({0, 0, 1, 0.5F}, AlphaMode::Blend)));
        QVERIFY(isClose(draw(frontFrame({red, blue})).at(0, 0), {170, 0, 85, 191}));
        QVERIFY(isClose(draw(frontFrame({blue, red})).at(0, 0), {170, 0, 85, 191}));
    }

    void theOpaquePartsOfABlendedMeshHideTheRest() {
        Primitive layers = square({0, 0, 1});
        const Primitive behind = square();
        layers.positions.insert(layers.positions.end(), behind.positions.begin(), behind.positions.end());
        layers.normals.clear();
        layers.uvs[0].clear();
        layers.colours.assign(4, {1, 0, 0, 1});
        layers.colours.resize(8, {0, 0, 1, 1});
        layers.indices.insert(layers.indices.end(), {4, 5, 6, 4, 6, 7});
        QCOMPARE(draw(modelOf(layers, unlit(glm::vec4(1), AlphaMode::Blend))).at(0, 0), QColor(Qt::red));
    }
};

QTEST_GUILESS_MAIN(TestRenderMaterials)
#include "test_render_materials.moc"
