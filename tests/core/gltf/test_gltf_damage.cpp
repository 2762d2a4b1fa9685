#include "core/model/posed_model.h"
#include "tests/support/checks.h"
#include "tests/support/gltf_builder.h"
#include "tests/support/properties.h"

using namespace playset;
using namespace playset::test;

namespace {

/// Accessors, sound and unsound, for the rows to use.
GltfBuilder stock() {
    GltfBuilder file = withTriangle();
    file.addFloats("SCALAR", {0, 1, 2});
    file.addFloats("SCALAR", {0, 2, 1});
    file.addFloats("VEC3", {0, 0, 0, 0, NAN, 0, 0, 0, 0});
    file.addFloats("VEC3", {0, 0, 0});
    file.addAccessor(bytesOf<std::uint8_t>({0, 1, 3}), "'componentType': 5121, 'type': 'SCALAR', 'count': 3");
    file.addFloats("VEC4", {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1});
    const std::string floats = "{'componentType': 5126, ";
    file.add("accessors", floats + "'type': 'VEC3', 'count': 4000000000000, 'bufferView': 0}");
    file.add("accessors", floats + "'type': 'VEC3', 'count': 20000001}");
    file.add("accessors", floats + "'type': 'SCALAR', 'count': 20000001, 'bufferView': 1}");
    file.add("accessors", floats + "'type': 'VEC3', 'count': 3, 'sparse': {'count': 3, 'values': {'bufferView': 0},"
                                   "'indices': {'bufferView': 5, 'componentType': 5121}}}");
    file.add("accessors", "{'componentType': 5124, 'type': 'VEC5', 'count': 3}");
    file.add("accessors", floats + "'type': 'MAT4', 'count': 1}");
    file.add("accessors", floats + "'type': 'SCALAR', 'count': 0}");
    file.add("accessors", floats + "'type': 'MAT4', 'count': 700000}");
    return file;
}

std::string positions(int accessor) {
    return showing("{'attributes': {'POSITION': " + std::to_string(accessor) + "}}");
}

std::string sampling(const std::string& sampler, const std::string& target = "'node': 0, 'path': 'scale'") {
    return "'nodes': [{}], 'animations': [{'samplers': [{" + sampler + "}], 'channels': [{'sampler': 0, 'target': {" +
           target + "}}]}]";
}

std::string skinnedBy(const std::string& skin) {
    return "'nodes': [{'mesh': 0, 'skin': 0}, {}], 'skins': [{" + skin +
           "}], 'meshes': [{'primitives':"
           "[{'attributes': {'POSITION': 0, 'JOINTS_0': 6, 'WEIGHTS_0': 6}, 'targets': [{'POSITION': 0}]}]}]";
}

std::string soundGlb() {
    return stock().glb(skinnedBy("'joints': [0, 1]") +
                       ", 'animations': [{'samplers': [{'input': 1, 'output': 0}, {'input': 1, 'output': 1}],"
                       "'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'scale'}},"
                       "             {'sampler': 1, 'target': {'node': 0, 'path': 'weights'}}]}]");
}

std::string glbWith(std::size_t offset, char byte) {
    std::string bytes = soundGlb();
    bytes[offset] = byte;
    return bytes;
}

} // namespace

class TestGltfDamage : public QObject {
    Q_OBJECT

private slots:
    void judgesContents_data() {
        addVerdictColumns();
        const std::string primitive = "damaged-model /meshes/0/primitives/0/";
        addVerdictRow("no such accessor", positions(99), primitive + "attributes/POSITION", "99");
        addVerdictRow("wrong width", positions(1), primitive + "attributes/POSITION", "3 numbers");
        addVerdictRow("NaN position", positions(3), primitive + "attributes/POSITION", "not a number");
        addVerdictRow("past its view", positions(7), "damaged-model /accessors/7/count", "ends at byte 36");
        addVerdictRow("endless zeros", positions(8), "limit /accessors/8/count", "128 MiB");
        addVerdictRow("zeros add up", "'skins': [" + repeatedItems(3, "{'inverseBindMatrices': 14}") + "]",
                      "limit /accessors/14/count");
        addVerdictRow("sparse index", positions(10), "damaged-model /accessors/10/sparse/indices");
        addVerdictRow("unknown types", positions(11),
                      "wrong-type /accessors/11/componentType, "
                      "wrong-type /accessors/11/type");
        addVerdictRow("too few normals", showing("{'attributes': {'POSITION': 0, 'NORMAL': 4}}"),
                      primitive + "attributes/NORMAL", "1 element, but needs 3");
        addVerdictRow("short morph target", showing("{'attributes': {'POSITION': 0}, 'targets': [{'POSITION': 4}]}"),
                      primitive + "targets/0/POSITION");
        addVerdictRow("mode", showing("{'attributes': {'POSITION': 0}, 'mode': 9}"),
                      "wrong-type /meshes/0/primitives/0/mode", "0 to 6");
        addVerdictRow("index", showing("{'attributes': {'POSITION': 0}, 'indices': 5}"), primitive + "indices");
        addVerdictRow("float indices", showing("{'attributes': {'POSITION': 0}, 'indices': 1}"),
                      "wrong-type /accessors/1/componentType");

        addVerdictRow("unknown field", "'nodes': [{'translaton': [0, 0, 0]}, {'translaton': [], 'extras': {'a': 1}}]",
                      "warning unknown-field /nodes/0/translaton", "“translation”?");
        addVerdictRow("no rotation", "'nodes': [{'rotation': [0, 0, 0, 0]}]", "out-of-range /nodes/0/rotation");
        addVerdictRow("alpha mode", "'materials': [{'alphaMode': 'X'}]", "wrong-type /materials/0/alphaMode", "BLEND");
        const auto metal = [](const std::string& members) {
            return "'materials': [{'pbrMetallicRoughness': {" + members + "}}]";
        };
        const std::string inMetal = "out-of-range /materials/0/pbrMetallicRoughness/";
        addVerdictRow("too metallic", metal("'metallicFactor': 5"), inMetal + "metallicFactor", "from 0 to 1");
        addVerdictRow("too white", metal("'baseColorFactor': [1, 255, 1, 1]"), inMetal + "baseColorFactor", "255");
        addVerdictRow("rounded", metal("'metallicFactor': 1.0000001, 'roughnessFactor': -1e-7"), "");
        addVerdictRow("bright glow", "'materials': [{'emissiveFactor': [3, 0, 0]}]", "");
        addVerdictRow("negative cutoff", "'materials': [{'alphaCutoff': -1}]", "out-of-range /materials/0/alphaCutoff",
                      "at least 0");
        addVerdictRow(
            "sampler", "'textures': [{'sampler': 0}], 'samplers': [{'wrapS': 1, 'magFilter': 2, 'minFilter': 'x'}]",
            "wrong-type /samplers/0/wrapS, wrong-type /samplers/0/magFilter, wrong-type /samplers/0/minFilter",
            "33071");

        addVerdictRow("own child", "'nodes': [{'children': [0]}]", "cycle /nodes/0");
        addVerdictRow("cycle", "'nodes': [{}, {'children': [2, 0]}, {'children': [1]}]", "cycle /nodes/2");
        addVerdictRow("two parents", "'nodes': [{}, {'children': [0]}, {'children': [0]}]",
                      "damaged-model /nodes/2/children");
        addVerdictRow("short matrix", "'nodes': [{'matrix': [1]}]", "wrong-type /nodes/0/matrix", "16");
        addVerdictRow("matrix of text", "'nodes': [{'matrix': 'none'}]", "wrong-type /nodes/0/matrix");
        addVerdictRow("few joints", skinnedBy("'joints': [1]"), "damaged-model /nodes/0/skin");
        addVerdictRow("no such joint", skinnedBy("'joints': [7, 1]"), "damaged-model /skins/0/joints/0");
        addVerdictRow("few matrices", skinnedBy("'joints': [0, 1], 'inverseBindMatrices': 12"),
                      "damaged-model /skins/0/inverseBindMatrices");

        const std::string sampler = " /animations/0/samplers/0/";
        addVerdictRow("times descend", sampling("'input': 2, 'output': 0"), "damaged-model" + sampler + "input");
        addVerdictRow("no keys", sampling("'input': 13, 'output': 0"), "damaged-model" + sampler + "input");
        addVerdictRow("few values", sampling("'input': 1, 'output': 4"), "damaged-model" + sampler + "output");
        addVerdictRow("NaN value", sampling("'input': 1, 'output': 3"), "damaged-model" + sampler + "output");
        addVerdictRow("no tangents", sampling("'input': 1, 'output': 0, 'interpolation': 'CUBICSPLINE'"),
                      "damaged-model" + sampler + "output", "need 9");
        addVerdictRow("interpolation", sampling("'input': 1, 'output': 0, 'interpolation': 'EASE'"),
                      "wrong-type" + sampler + "interpolation", "STEP");
        addVerdictRow("too many keys", sampling("'input': 9, 'output': 0"), "limit" + sampler + "input", "20000000");
        addVerdictRow("misspelt path", sampling("'input': 1, 'output': 0", "'node': 0, 'path': 'scael'"),
                      "wrong-type /animations/0/channels/0/target/path", "scale");
        addVerdictRow("pointer channel", sampling("'input': 1, 'output': 0", "'path': 'pointer'"),
                      "warning unsupported /animations/0/channels/0/target/path");
        addVerdictRow("nothing to morph", sampling("'input': 1, 'output': 1", "'node': 0, 'path': 'weights'"),
                      "warning damaged-model /animations/0/channels/0/target");

        addVerdictRow("extensions", "'extensionsRequired': ['KHR_mesh_quantization', 'KHR_materials_sheen', 'X_odd']",
                      "warning unsupported /extensionsRequired/1, unsupported /extensionsRequired/2", "X_odd");
        addVerdictRow("most nodes", "'nodes': [" + repeatedItems(65'536, "{}") + "]", "");
        addVerdictRow("too many nodes", "'nodes': [" + repeatedItems(65'537, "{}") + "]", "limit /nodes", "65536");
        addVerdictRow("widest image", "'images': [{'uri': '" + dataUri(pngHeader(16'384, 1)) + "'}]", "");
        addVerdictRow("too tall", "'images': [{'uri': '" + dataUri(pngHeader(1, 16'385)) + "'}]", "limit /images/0",
                      "16384");
        addVerdictRow(
            "all at once",
            "'materials': [7], 'meshes': {}, 'nodes': [{'mesh': 0, 'scale': [1, 1]}], 'scene': 0,"
            "'animations': [{'channels': [{'target': {'node': 1, 'path': 'scale'}}]}]",
            "wrong-type /materials/0, wrong-type /meshes, damaged-model /nodes/0/mesh, "
            "wrong-type /nodes/0/scale, damaged-model /scene, missing-field /animations/0/channels/0/sampler, "
            "damaged-model /animations/0/channels/0/target/node");
    }
    void judgesContents() {
        const Verdict<Model> verdict = stock().read(rowInput());
        verifyRowVerdict(verdict.diagnostics);
        QCOMPARE(verdict.value == nullptr, hasErrors(verdict.diagnostics));
    }

    void judgesContainersAndBuffers_data() {
        addVerdictColumns();
        const GltfBuilder file = withTriangle();
        addVerdictRow("sound", soundGlb(), "");
        addVerdictRow("empty", "", "empty-file");
        addVerdictRow("another format", "version 1 of something else", "unknown-format");
        addVerdictRow("other JSON", "{}", "unknown-format", "asset");
        addVerdictRow("glTF 1", jsonText("{'asset': {'version': '1.0'}}"), "unsupported /asset/version");
        addVerdictRow("glTF 20", jsonText("{'asset': {'version': '20.0'}}"), "newer-version /asset/version", "newer");
        addVerdictRow("needs 2.1", jsonText("{'asset': {'version': '2.1', 'minVersion': '2.1'}}"),
                      "newer-version /asset/minVersion");
        addVerdictRow("GLB 3", glbWith(4, 3), "newer-version", "version 3");
        addVerdictRow("GLB 1", glbWith(4, 1), "unsupported", "version 1");
        addVerdictRow("no JSON chunk", glbWith(16, 'X'), "damaged-model", "JSON");
        addVerdictRow("long chunk", glbWith(15, 1), "damaged-model", "cut short");
        addVerdictRow("missing buffer", file.gltf("gone.bin", positions(0)), "missing-file /buffers/0/uri", "gone.bin");
        addVerdictRow("remote buffer", file.gltf("http://example.invalid/a.bin"), "remote-reference /buffers/0/uri");
        addVerdictRow("short buffer", file.gltf(dataUri("abc"), positions(0)), "damaged-model /buffers/0/byteLength");
        addVerdictRow("view past the buffer",
                      GltfBuilder().glb("'bufferViews': [{'buffer': 0, 'byteOffset': 8e15, 'byteLength': 8e15}]"),
                      "damaged-model /bufferViews/0/byteLength");
    }
    void judgesContainersAndBuffers() { verifyRowVerdict(readGltf(rowInput(), "built/model.glb").diagnostics); }

    void refusesAGlbCutAnywhere() {
        const std::string bytes = soundGlb();
        for (std::size_t size = 4; size < bytes.size(); ++size)
            QVERIFY(mentions(readGltf(bytes.substr(0, size), "model.glb").diagnostics, "cut short"));
    }

    void whateverIsAcceptedHasItsIndicesInRange() {
        const std::string sound = soundGlb();
        std::vector<std::size_t> digits;
        for (std::size_t i = 0; i < sound.size(); ++i)
            if (std::isdigit(static_cast<unsigned char>(sound[i])) != 0)
                digits.push_back(i);
        QVERIFY(alwaysHolds([&] {
            std::string bytes = sound;
            for (std::size_t changes = 1 + anyBelow(2); changes > 0; --changes)
                bytes[digits[anyBelow(digits.size())]] = static_cast<char>('0' + anyBelow(10));
            const auto [model, diagnostics] = readGltf(bytes, "model.glb");
            RC_ASSERT((model == nullptr) == hasErrors(diagnostics));
            if (!model)
                return;
            for (const auto& track : model->clips.at(0).tracks())
                RC_ASSERT(track->node < model->nodes.size() &&
                          track->values.size() == track->width * track->keyCount());
            for (const Primitive& primitive : model->meshes.at(0).primitives)
                RC_ASSERT(
                    std::ranges::all_of(primitive.indices, [&](auto i) { return i < primitive.positions.size(); }));
            RC_ASSERT(PosedModel(model, ClipSampler(*model, model->clips[0]).sample(1)).visibleBounds().radius() >= 0);
        }));
    }

    void aCancelledReadGivesNoModel() {
        const Cancellation cancellation;
        cancellation.request();
        const Verdict<Model> verdict = readGltf(soundGlb(), "model.glb", cancellation);
        QCOMPARE(places(verdict.diagnostics), "cancelled");
        QVERIFY(!verdict.value);
    }
};

QTEST_GUILESS_MAIN(TestGltfDamage)
#include "test_gltf_damage.moc"
