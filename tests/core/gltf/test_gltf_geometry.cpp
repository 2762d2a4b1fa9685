#include "core/model/posed_model.h"
#include "tests/support/checks.h"
#include "tests/support/gltf_builder.h"

using namespace playset;
using namespace playset::test;

namespace {

using Points = std::vector<glm::vec3>;
using Corners = std::vector<std::uint32_t>;

Primitive primitiveOf(const GltfBuilder& file, const std::string& primitive = "{'attributes': {'POSITION': 0}}") {
    return file.model(showing(primitive))->meshes.at(0).primitives.at(0);
}

template <class Number>
glm::vec3 onePosition(const std::vector<Number>& numbers, const std::string& fields) {
    GltfBuilder file;
    file.addAccessor(bytesOf(numbers), "'type': 'VEC3', 'count': 1, " + fields);
    return primitiveOf(file).positions.at(0);
}

/// One vertex at the origin, with four joints and weights to a set.
GltfBuilder withInfluences(const std::vector<std::vector<float>>& weightSets) {
    GltfBuilder file;
    file.addFloats("VEC3", {0, 0, 0});
    std::vector<std::uint8_t> joints{0, 1, 2, 3};
    for (const auto& weights : weightSets) {
        file.addAccessor(bytesOf(joints), "'componentType': 5121, 'type': 'VEC4', 'count': 1");
        file.addFloats("VEC4", weights);
        for (std::uint8_t& joint : joints)
            joint += 4;
    }
    return file;
}

} // namespace

class TestGltfGeometry : public QObject {
    Q_OBJECT

private slots:
    void keepsTheFilesOrderOfNodes() {
        const auto model = GltfBuilder().model(
            "'nodes': [{'name': 'Tip', 'translation': [0, 0, 1]},"
            "          {'name': 'Base', 'children': [0], 'rotation': [0, 2, 0, 2], 'scale': [3, 3, 3]}]");
        QCOMPARE(model->nodeNames(), Names({"Tip", "Base"}));
        QCOMPARE(model->parentsFirst, std::vector<std::size_t>({1, 0}));
        VERIFY_NEAR(PosedModel(model, model->rest).worldPosition(0), glm::vec3(3, 0, 0));
    }

    void takesAMirroringMatrixApart() {
        const auto model = GltfBuilder().model("'nodes': [{'matrix': [0,2,0,0, 3,0,0,0, 0,0,1,0, 4,5,6,1]}]");
        VERIFY_NEAR(model->rest.locals[0].matrix(), glm::mat4(0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 1, 0, 4, 5, 6, 1));
    }

    void showsOnlyTheDefaultScene() {
        const auto model = withTriangle().model(
            "'scene': 1, 'scenes': [{'nodes': [0]}, {'nodes': [1]}], 'nodes': [{'mesh': 0}, {'children': [2]},"
            "{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}]");
        QCOMPARE(model->nodes.size(), 3U);
        QCOMPARE(PosedModel(model, model->rest).meshNodes(), std::vector<std::size_t>({2}));
    }

    void readsQuantisedNumbers() {
        const std::string scaled = "'normalized': true, 'componentType': ";
        QCOMPARE(onePosition<std::int8_t>({-128, -127, 127}, scaled + "5120"), glm::vec3(-1, -1, 1));
        QCOMPARE(onePosition<std::uint8_t>({0, 51, 255}, scaled + "5121"), glm::vec3(0, 0.2F, 1));
        QCOMPARE(onePosition<std::int16_t>({-32768, 0, 32767}, scaled + "5122"), glm::vec3(-1, 0, 1));
        QCOMPARE(onePosition<std::uint16_t>({0, 13107, 65535}, scaled + "5123"), glm::vec3(0, 0.2F, 1));
        QCOMPARE(onePosition<std::int16_t>({-300, 0, 7}, "'componentType': 5122"), glm::vec3(-300, 0, 7));
    }

    void readsInterleavedAttributes() {
        GltfBuilder file;
        file.addView(bytesOf<float>({1, 2, 3, 0.1F, 0.2F, 4, 5, 6, 0.3F, 0.4F}), "'byteStride': 20");
        file.add("accessors", "{'bufferView': 0, 'componentType': 5126, 'count': 2, 'type': 'VEC3'}");
        file.add("accessors", "{'bufferView': 0, 'componentType': 5126, 'count': 2, 'type': 'VEC2', 'byteOffset': 12}");
        const Primitive primitive = primitiveOf(file, "{'attributes': {'POSITION': 0, 'TEXCOORD_1': 1, 'COLOR_0': 0}}");
        QCOMPARE(primitive.positions, Points({{1, 2, 3}, {4, 5, 6}}));
        QCOMPARE(primitive.uvs[1].at(1), glm::vec2(0.3F, 0.4F));
        QCOMPARE(primitive.colours.at(1), glm::vec4(4, 5, 6, 1));
    }

    void patchesSparseAccessorsOverDataOrZeros() {
        GltfBuilder file = withTriangle();
        file.addView(bytesOf<std::uint16_t>({9, 2}));
        file.addView(bytesOf<float>({7, 8, 9}));
        const std::string fields = "'componentType': 5126, 'type': 'VEC3', 'count': 3, 'sparse': {'count': 1,"
                                   "'indices': {'bufferView': 1, 'byteOffset': 2, 'componentType': 5123},"
                                   "'values': {'bufferView': 2}}}";
        file.add("accessors", "{'bufferView': 0, " + fields);
        file.add("accessors", "{" + fields);
        const Primitive primitive = primitiveOf(file, "{'attributes': {'POSITION': 1, 'NORMAL': 2}}");
        QCOMPARE(primitive.positions, Points({{0, 0, 0}, {1, 0, 0}, {7, 8, 9}}));
        QCOMPARE(primitive.normals, Points({{0, 0, 0}, {0, 0, 0}, {7, 8, 9}}));
    }

    void turnsEveryModeIntoPlainLists() {
        GltfBuilder file;
        file.addFloats("VEC3", std::vector<float>(15));
        file.addAccessor(bytesOf<std::uint8_t>({4, 3, 2, 1}), "'componentType': 5121, 'type': 'SCALAR', 'count': 4");
        const std::vector<std::pair<Topology, Corners>> byMode{
            {Topology::Points, {4, 3, 2, 1}},
            {Topology::Lines, {4, 3, 2, 1}},
            {Topology::Lines, {4, 3, 3, 2, 2, 1, 1, 4}},
            {Topology::Lines, {4, 3, 3, 2, 2, 1}},
            {Topology::Triangles, {4, 3, 2}},
            {Topology::Triangles, {4, 3, 2, 3, 1, 2}},
            {Topology::Triangles, {3, 2, 4, 2, 1, 4}},
        };
        for (std::size_t mode = 0; mode < byMode.size(); ++mode) {
            const Primitive primitive = primitiveOf(
                file, "{'attributes': {'POSITION': 0}, 'indices': 1, 'mode': " + std::to_string(mode) + "}");
            QCOMPARE(primitive.topology, byMode[mode].first);
            QCOMPARE(primitive.indices, byMode[mode].second);
        }
        QCOMPARE(primitiveOf(file).indices, Corners({0, 1, 2}));
    }

    void morphsThenSkinsAndIgnoresTheMeshNodesTransform() {
        GltfBuilder file = withInfluences({{3, 1, 0, 0}});
        file.addFloats("VEC3", {0, 0, 2});
        file.addFloats("MAT4", {1, 0, 0, 0, 0, 1,  0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0,
                                0, 0, 1, 0, 0, -4, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
        const auto model =
            file.model("'nodes': [{'mesh': 0, 'skin': 0, 'translation': [50, 0, 0]}, {'scale': [1, 1, 3]},"
                       "          {'translation': [8, 0, 0]}, {}],"
                       "'skins': [{'joints': [1, 2, 3], 'inverseBindMatrices': 4}],"
                       "'meshes': [{'weights': [0.5], 'primitives': [{'targets': [{'POSITION': 3}],"
                       "            'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}}]}]");
        // The morphed (0, 0, 1) goes to (0, 0, 3) for three quarters, and to (8, −4, 1) for one.
        VERIFY_NEAR(PosedModel(model, model->rest).meshBounds().max, glm::vec3(2, -1, 2.5));
        QVERIFY(!model->nodes[0].isJoint);
        QVERIFY(model->nodes[2].isJoint && model->nodes[2].deforms);
        QVERIFY(model->nodes[3].isJoint && !model->nodes[3].deforms);
    }

    void keepsTheEightStrongestJoints() {
        const Primitive primitive =
            primitiveOf(withInfluences({{1, 1, 1, 1}, {4, 4, 4, 4}, {2, 2, 2, 10}}),
                        "{'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2, 'JOINTS_1': 3, 'WEIGHTS_1': 4,"
                        "                'JOINTS_2': 5, 'WEIGHTS_2': 6}}");
        std::array<float, 12> weightIn32nds{};
        QCOMPARE(primitive.influenceSets.size(), 2U);
        for (const auto& set : primitive.influenceSets)
            for (std::size_t i = 0; i < 4; ++i)
                weightIn32nds.at(set[0].joints[i]) = 32 * set[0].weights[static_cast<int>(i)];
        QCOMPARE(weightIn32nds, (std::array<float, 12>{0, 0, 0, 0, 4, 4, 4, 4, 2, 2, 2, 10}));
    }

    void aVertexWithoutWeightFollowsItsFirstJoint() {
        const Primitive primitive = primitiveOf(withInfluences({{0, -1, NAN, 0}}),
                                                "{'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}}");
        QCOMPARE(primitive.influenceSets.at(0).at(0).weights, glm::vec4(1, 0, 0, 0));
    }

    void eachNodeHasItsOwnMorphWeights() {
        const auto model = withTriangle().model(
            "'nodes': [{'mesh': 0}, {}, {'mesh': 0, 'weights': [2, 1]}], 'meshes': [{'weights': [0.5], 'primitives':"
            "[{'attributes': {'POSITION': 0}, 'targets': [{'POSITION': 0}, {'NORMAL': 0}]}]}]");
        QCOMPARE(model->rest.weights, std::vector<float>({0.5F, 0, 2, 1}));
        const PosedModel posed(model, model->rest);
        QCOMPARE(posed.meshBounds(0).max, glm::vec3(1.5, 1.5, 0));
        QCOMPARE(posed.meshBounds(2).max, glm::vec3(3, 3, 0));
    }
};

QTEST_GUILESS_MAIN(TestGltfGeometry)
#include "test_gltf_geometry.moc"
