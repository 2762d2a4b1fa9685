#include "core/model/image_size.h"
#include "core/model/posed_model.h"
#include "tests/support/allocations.h"
#include "tests/support/checks.h"
#include "tests/support/gltf_builder.h"
#include "tests/support/properties.h"
#include "tests/support/rigs.h"
#include "tests/support/samples.h"

using namespace playset;
using namespace playset::test;
using namespace std::string_literals;

namespace {

/// Two hands, a mesh that shares the head's name, a name with a slash, and a second Left/Hand deeper down.
Model namesakes() {
    Model model;
    appendNode(model, {.name = "Left"});
    appendNode(model, {.name = "Hand", .parent = 0, .isJoint = true});
    appendNode(model, {.name = "Right"});
    appendNode(model, {.name = "Hand", .parent = 2, .isJoint = true});
    appendNode(model, {.name = "Head", .parent = 2});
    appendNode(model, {.name = "Head", .parent = 0, .isJoint = true});
    appendNode(model, {.name = "IK/FK", .parent = 2});
    appendNode(model, {.name = "Left", .parent = 2});
    appendNode(model, {.name = "Hand", .parent = 7, .isJoint = true});
    return model;
}

/// Nodes 0 and 1 show one triangle, at Z = 0 and Z = 2.
PosedModel twoTriangles(const glm::mat4& placement = glm::mat4(1)) {
    const auto model = withTriangle().model("'nodes': [{'mesh': 0}, {'mesh': 0, 'translation': [0, 0, 2]}],"
                                            "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}]");
    return {model, model->rest, placement};
}

} // namespace

class TestModel : public QObject {
    Q_OBJECT

private slots:
    void findsABoneByTheEndOfItsPath() {
        const Model model = namesakes();
        QCOMPARE(model.findBone("Right/Hand").value(), 3U);
        QCOMPARE(model.findBone("/Left/Hand").value(), 1U);
        QCOMPARE(model.findBone("Head").value(), 5U);
        QCOMPARE(model.findBone("Right/Head").value(), 4U);
        QCOMPARE(model.findBone("Right/IK/FK").value(), 6U);
        for (const char* ambiguous : {"Hand", "Left/Hand", "Left"})
            QCOMPARE(model.findBone(ambiguous).error().code, Code::AmbiguousName);
        for (const char* unknown : {"", "hand", "ight/Hand", "Hand/", "/Hand"})
            QCOMPARE(model.findBone(unknown).error().code, Code::UnknownName);
    }

    void givesEachBoneItsShortestReference() {
        const Model model = namesakes();
        for (std::size_t node = 0; node < model.nodes.size(); ++node)
            QCOMPARE(model.findBone(model.boneReference(node)).value(), node);
        QCOMPARE(model.boneReference(5), "Head");
        QCOMPARE(model.boneReference(3), "Right/Hand");
        QCOMPARE(model.nodePath(8), "Right/Left/Hand");
    }

    void findsAClipByItsExactName() {
        Model model = walkerModel();
        model.clips.push_back(model.clips[0]);
        QCOMPARE(model.findClip("Run").value(), 1U);
        QCOMPARE(model.findClip("Walk").error().code, Code::AmbiguousName);
        QVERIFY(mentions({{model.findClip("run").error()}}, "Did you mean “Run”?"));
    }

    void aClipRunsFromZeroToItsLastKey() {
        const Clip clip(
            "late", 30,
            {makeTrack(0, Property::Weights, {0.5F, 1}, {0, 1}), makeTrack(1, Property::Weights, {1, 2}, {4, 4})});
        QCOMPARE(clip.seconds(), 2);
        QCOMPARE(clip.ticks(), 60);
        QCOMPARE(clip.keyTimes(), std::vector<float>({0.5F, 1, 2}));
        QCOMPARE(Clip("empty", 60, {}).ticks(), 0);
    }

    void whatAClipLeavesAloneIsAtRest() {
        const Model& model = *walker();
        const Pose pose = ClipSampler(model, model.clips[model.findClip("Held").value()]).sample(3);
        QCOMPARE(pose.locals[Head].translation, glm::vec3(5, 0, 0));
        QCOMPARE(pose.locals[Hips], model.rest.locals[Hips]);
    }

    void aPoseDoesNotDependOnEarlierSamples() {
        QVERIFY(alwaysHolds([] {
            const Model& model = *sampleModel();
            const Clip& clip = model.clips[anyBelow(model.clips.size())];
            const double seconds = anyBetween(-0.5, 3.5);
            ClipSampler used(model, clip);
            used.sample(anyBetween(-0.5, 3.5));
            const Pose fresh = ClipSampler(model, clip).sample(seconds);
            RC_ASSERT(used.sample(seconds).locals == fresh.locals && used.sample(seconds).weights == fresh.weights);
        }));
    }

    void matricesAreProductsDownTheHierarchy() {
        const Model& model = *sampleModel();
        Pose pose = ClipSampler(model, model.clips[model.findClip("Run").value()]).sample(0.3);
        pose.locals[model.parentsFirst[0]].scale = {1, -2, 3};
        const NodeMatrices matrices = computeMatrices(model, pose);
        for (std::size_t node = 0; node < model.nodes.size(); ++node) {
            const auto parent = model.nodes[node].parent;
            VERIFY_NEAR(matrices[node], (parent ? matrices[*parent] : glm::mat4(1)) * pose.locals[node].matrix());
            VERIFY_NEAR(nodeMatrix(model, pose, node), matrices[node]);
        }
    }

    void posingAllocatesNothing() {
        const Model& model = *sampleModel();
        ClipSampler sampler(model, model.clips[model.findClip("Wave").value()]);
        NodeMatrices matrices;
        const auto pose = [&] { computeMatrices(model, sampler.sample(0.4), matrices); };
        QCOMPARE(allocationsDuring(pose), 1U);
        QCOMPARE(allocationsDuring(pose), 0U);
    }

    void blendsEveryPartOfAPose() {
        Pose pose{{Transform{}}, {0}};
        blendToward(pose, {{{{4, 0, 0}, yawRotation(2), {5, 1, 1}}}, {1}}, 0.25F);
        VERIFY_NEAR(pose.locals[0].matrix(), Placement({{1, 0, 0}, yawRotation(0.5), {2, 1, 1}}).matrix());
        QCOMPARE(pose.weights[0], 0.25F);
    }

    void picksTheNearestShownTriangle() {
        PosedModel posed = twoTriangles();
        const Ray ray{{0.2F, 0.2F, 5}, {0, 0, -1}};
        QCOMPARE(posed.pick(ray).value().node, 1U);
        QCOMPARE(posed.pick(ray).value().distance, 3);
        QCOMPARE(posed.pick({{0.2F, 0.2F, 1}, {0, 0, 1}}).value().node, 1U);
        QVERIFY(!posed.pick({{0.6F, 0.6F, 5}, {0, 0, -1}}));
        posed.hiddenNodes = {1};
        QCOMPARE(posed.pick(ray).value().node, 0U);
    }

    void boundsTheMeshesOrElseTheBones() {
        PosedModel posed = twoTriangles(Transform{{10, 0, 0}}.matrix());
        QCOMPARE(posed.visibleBounds().max, glm::vec3(11, 1, 2));
        posed.hiddenNodes = {0, 1};
        QVERIFY(posed.meshBounds().empty());
        QCOMPARE(posed.visibleBounds().max, glm::vec3(10, 0, 2));
    }

    void readsImageSizesFromHeaders() {
        const auto sizeOf = [](const std::string& header) { return imageSize(header + std::string(24, '\0')); };
        const glm::uvec2 size(258, 3);
        QCOMPARE(sizeOf(pngHeader(258, 3)), size);
        // A Huffman table comes first, and its marker lies among those that start a frame.
        QCOMPARE(sizeOf("\xFF\xD8\xFF\xC4\0\4ab\xFF\xFF\xC2\0\x11\x08\0\3\1\2"s), size);
        QCOMPARE(sizeOf("RIFFsizeWEBPVP8XsizeFLAG\1\1\0\2\0\0"s), size);
        QCOMPARE(sizeOf("RIFFsizeWEBPVP8Lsize/\x01\x81\0\0"s), size);
        QCOMPARE(sizeOf("RIFFsizeWEBPVP8 sizetag\x9D\1*\2\1\3\0"s), size);
        QVERIFY(!sizeOf("GIF89a"));
        QVERIFY(!sizeOf("\xFF\xD8\xFF\xE0\xFF\xFF"));
        QVERIFY(!imageSize("\x89PNG"));
    }
};

QTEST_GUILESS_MAIN(TestModel)
#include "test_model.moc"
