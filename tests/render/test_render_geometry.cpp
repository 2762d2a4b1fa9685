#include "tests/render/pictures.h"
#include "tests/support/samples.h"

#include <glm/ext/matrix_transform.hpp>

using namespace playset;
using namespace playset::test;

namespace {

/// How many pixels the picture's edges are from those of the vertices as the core poses them.
float disagreement(const Picture& picture, const PosedModel& posed) {
    Bounds expected;
    for (const std::size_t node : posed.meshNodes())
        for (const Primitive& primitive : posed.meshOf(node).primitives)
            for (const glm::vec3& vertex : posed.vertices(node, primitive))
                expected.include(glm::vec3(picture.view.project(vertex).value(), 0));
    const Bounds drawn = picture.coveredBox();
    const glm::vec3 gaps = glm::max(glm::abs(drawn.min - expected.min), glm::abs(drawn.max - expected.max));
    return std::max(gaps.x, gaps.y);
}

/// Node 0's mesh is shared equally by the last `influenceCount` joints, which are nodes 1 and up.
void addSkin(Model& model, std::size_t jointCount, std::size_t influenceCount) {
    Skin skin;
    for (std::size_t i = 0; i < jointCount; ++i) {
        skin.joints.push_back(addNode(model, {.isJoint = true}));
        skin.inverseBindMatrices.emplace_back(1);
    }
    model.skins.push_back(skin);
    model.nodes[0].skin = 0;
    Primitive& primitive = model.meshes[0].primitives[0];
    primitive.influenceSets.assign((influenceCount + 3) / 4, std::vector<Influences>(primitive.positions.size()));
    for (std::size_t i = 0; i < influenceCount; ++i) {
        for (Influences& influences : primitive.influenceSets[i / 4]) {
            influences.joints[i % 4] = static_cast<std::uint16_t>(jointCount - 1 - i);
            influences.weights[static_cast<int>(i % 4)] = 1 / static_cast<float>(influenceCount);
        }
    }
}

void addMorphs(Model& model, const std::vector<MorphTarget>& targets) {
    model.meshes[0].primitives[0].morphTargets = targets;
    model.nodes[0].weightCount = targets.size();
    model.rest.weights.assign(targets.size(), 0);
}

} // namespace

class TestRenderGeometry : public DrawingTest {
    Q_OBJECT

private slots:
    void initTestCase() { startRenderer(); }

    void theSampleIsDrawnWhereTheCorePosesIt() {
        const auto model = sampleModel();
        QVERIFY(model && !model->clips.empty());
        for (const Clip& clip : model->clips) {
            const PosedModel posed(model, ClipSampler(*model, clip).sample(clip.seconds() * 0.4));
            Frame frame = framed(posed);
            frame.samples = 4;
            QVERIFY2(disagreement(draw(frame), posed) < 2, clip.name().c_str());
        }
    }

    void skinsWithEightOfOverAThousandJoints() {
        Model model = modelOf(square(glm::vec3(0), 0.25F));
        addSkin(model, 1500, 8);
        for (std::size_t i = 0; i < 8; ++i)
            model.rest.locals[1500 - i].translation = {0.3F * static_cast<float>(i), -1, 0};
        const Picture picture = draw(model);
        QCOMPARE(picture.at(1.05F, -1), QColor(Qt::white));
        QVERIFY(disagreement(picture, atRest(model)) <= 1);
    }

    void morphsWithManyTargetsBeforeSkinning() {
        Model model = modelOf(square({-9, 0, 0}, 0.25F));
        std::vector<MorphTarget> targets(100, {std::vector<glm::vec3>(4, {0.1F, 0, 0})});
        targets[3] = {};
        targets[99].positions = {{0, 0, 0}, {0, 0, 0}, {0, -1, 0}, {0, -1, 0}};
        addMorphs(model, targets);
        addSkin(model, 1, 1);
        model.rest.locals[1].scale = {1, 2, 1};
        model.rest.weights.assign(100, 1);
        model.rest.weights[99] = -0.5F;
        const Picture picture = draw(model);
        QCOMPARE(picture.at(0.8F, 1.3F), QColor(Qt::white));
        QVERIFY(disagreement(picture, atRest(model)) <= 1);
    }

    void morphsNormals() {
        Model morphed = modelOf(square(), {});
        addMorphs(morphed, {{}, {.normals = std::vector<glm::vec3>(4, {0, -2, 0})}});
        const QColor before = draw(morphed).at(0, 0);
        morphed.rest.weights[1] = 0.5F;
        Primitive tilted = square();
        tilted.normals.assign(4, glm::normalize(glm::vec3(0, -1, 1)));
        QVERIFY(isClose(draw(morphed).at(0, 0), draw(modelOf(tilted, {})).at(0, 0)));
        QVERIFY(!isClose(draw(morphed).at(0, 0), before, 20));
    }

    void normalsStaySquareToAStretchedSurface() {
        Primitive slope = square();
        for (glm::vec3& position : slope.positions)
            position.z = position.x;
        slope.normals.assign(4, glm::normalize(glm::vec3(-1, 0, 1)));
        const glm::mat4 stretch = glm::scale(glm::mat4(1), {0.5F, 1, 2});
        const QColor smooth = draw(frontFrame({atRest(modelOf(slope, {}), stretch)})).at(0, 0);
        slope.normals.clear();
        const QColor flat = draw(frontFrame({atRest(modelOf(slope, {}), stretch)})).at(0, 0);
        QVERIFY(flat.red() > 50);
        QVERIFY(isClose(smooth, flat));
    }

    void aMirrorKeepsTheOutsideOut() {
        for (const bool skinned : {false, true}) {
            Model model = modelOf(square(), {});
            if (skinned)
                addSkin(model, 1, 1);
            const QColor plain = draw(model).at(0, 0);
            QCOMPARE(plain.alpha(), 255);
            model.rest.locals.back().scale = {-1, 1, 1};
            QVERIFY(isClose(draw(model).at(0, 0), plain));
            model.rest.locals.back().scale = {1, 1, -1};
            QCOMPARE(draw(model).at(0, 0).alpha(), 0);
            model.materials[0].doubleSided = true;
            QVERIFY(isClose(draw(model).at(0, 0), plain));
        }
    }

    void drawsLinesAndPoints() {
        Primitive primitive = square();
        primitive.normals.clear();
        primitive.indices = {0, 2};
        const auto isDrawn = [](const QColor& colour) { return colour.alpha() == 255 && colour.red() > 100; };
        primitive.topology = Topology::Lines;
        QVERIFY(std::abs(draw(modelOf(primitive, {})).count(isDrawn) - 100) <= 2);
        primitive.topology = Topology::Points;
        const int pointPixels = draw(modelOf(primitive, {})).count(isDrawn);
        QVERIFY(pointPixels >= 8 && pointPixels <= 32);
    }

    void looksTheSameAtAnyScaleAndPlace_data() {
        QTest::addColumn<float>("scale");
        QTest::addColumn<float>("offset");
        QTest::newRow("a millimetre") << 1e-3F << 0.F;
        QTest::newRow("ten kilometres") << 1e4F << 0.F;
        QTest::newRow("far from the origin") << 1.F << 8192.F;
    }
    void looksTheSameAtAnyScaleAndPlace() {
        QFETCH(float, scale);
        QFETCH(float, offset);
        const auto model = sampleModel();
        const glm::mat4 placement = glm::scale(glm::translate(glm::mat4(1), {offset, 0, offset}), glm::vec3(scale));
        const Picture usual = draw(framed({model, model->rest}));
        const Picture moved = draw(framed({model, model->rest, placement}));
        int differing = 0;
        for (int y = 0; y < pictureSize.y; ++y)
            for (int x = 0; x < pictureSize.x; ++x)
                differing += isClose(usual.image.pixelColor(x, y), moved.image.pixelColor(x, y), 24) ? 0 : 1;
        const int covered = moved.count([](const QColor& colour) { return colour.alpha() > 0; });
        QVERIFY(covered > 2000);
        QVERIFY2(differing < covered / 20, qPrintable(QString::number(differing)));
    }

    void leavesOutHiddenNodes() {
        PosedModel posed = atRest(modelOf(square()));
        posed.hiddenNodes = {0};
        QVERIFY(draw(frontFrame({posed})).coveredBox().empty());
    }

    void doesNotKeepAModelAlive() {
        Frame frame = frontFrame({atRest(modelOf(square()))});
        const std::weak_ptr<const Model> watched = frame.models[0].posed.model;
        draw(frame);
        frame.models.clear();
        QVERIFY(watched.expired());
    }
};

QTEST_GUILESS_MAIN(TestRenderGeometry)
#include "test_render_geometry.moc"
