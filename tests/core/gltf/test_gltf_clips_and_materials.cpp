#include "core/model/pose.h"
#include "tests/support/checks.h"
#include "tests/support/gltf_builder.h"
#include "tests/support/scratch_folder.h"

using namespace playset;
using namespace playset::test;

namespace {

/// Node 0 has two morph targets. Accessor 1 holds the times 1 and 3, and the test adds the values as accessor 2.
GltfBuilder withTimes() {
    GltfBuilder file = withTriangle();
    file.addFloats("SCALAR", {1, 3});
    file.add("nodes", "{'mesh': 0}");
    file.add("meshes", "{'primitives': [{'attributes': {'POSITION': 0}, 'targets': [{}, {}]}]}");
    return file;
}

Pose poseAt(const GltfBuilder& file, const std::string& path, const std::string& interpolation, double seconds) {
    const auto model =
        file.model("'animations': [{'channels': [{'sampler': 0, 'target': {'node': 0, 'path': '" + path +
                   "'}}], 'samplers': [{'input': 1, 'output': 2, 'interpolation': '" + interpolation + "'}]}]");
    return ClipSampler(*model, model->clips.at(0)).sample(seconds);
}

std::string texturedBy(const std::string& uri) {
    return "'images': [{'uri': '" + uri +
           "'}], 'textures': [{'source': 0}], 'materials': [{'pbrMetallicRoughness':"
           "{'baseColorTexture': {'index': 0}, 'baseColorFactor': [1, 0, 0, 1]}}]";
}

const std::optional<TextureUse>& textureIn(const Material& material, TextureSlot slot) {
    return material.textures[static_cast<std::size_t>(slot)];
}

} // namespace

class TestGltfClipsAndMaterials : public QObject {
    Q_OBJECT

private slots:
    void playsLinearAndStepKeys() {
        GltfBuilder file = withTimes();
        file.addFloats("VEC3", {1, 1, 1, 5, 1, 1});
        QCOMPARE(poseAt(file, "translation", "LINEAR", 0).locals[0].translation.x, 1);
        QCOMPARE(poseAt(file, "translation", "LINEAR", 2.5).locals[0].translation.x, 4);
        QCOMPARE(poseAt(file, "scale", "STEP", 2.5).locals[0].scale.x, 1);
        QCOMPARE(poseAt(file, "scale", "STEP", 3).locals[0].scale.x, 5);
    }

    void playsSplinesOfMorphWeights() {
        GltfBuilder file = withTimes();
        // t³ and −t, each key as its incoming slopes, values and outgoing slopes.
        file.addFloats("SCALAR", {9, 9, 1, -1, 3, -1, 27, -1, 27, -3, 9, 9});
        QCOMPARE(poseAt(file, "weights", "CUBICSPLINE", 2).weights, std::vector<float>({8, -2}));
    }

    void normalisesQuantisedRotations() {
        GltfBuilder file = withTimes();
        file.addAccessor(bytesOf<std::int8_t>({0, 0, 0, 100, 0, -50, 0, 50}),
                         "'componentType': 5120, 'normalized': true, 'type': 'VEC4', 'count': 2");
        VERIFY_NEAR(poseAt(file, "rotation", "LINEAR", 2).locals[0].rotation, yawRotation(glm::radians(-45.0)));
    }

    void namesClipsByIndexAndKeepsNamesakes() {
        const auto model = GltfBuilder().model("'animations': [{'name': 'A'}, {}, {'name': 'A'}, {'name': ''}]");
        QCOMPARE(model->clipNames(), Names({"A", "clip1", "A", "clip3"}));
    }

    void measuresAClipInUnroundedTicks() {
        GltfBuilder file = withTriangle();
        file.addFloats("SCALAR", {0.25F, 0.5F, 0.625F});
        const auto model = file.model("'nodes': [{}], 'animations': [{'samplers': [{'input': 1, 'output': 0}],"
                                      "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'scale'}}]}]");
        QCOMPARE(model->clips.at(0).ticksPerSecond(), 60);
        QCOMPARE(model->clips.at(0).ticks(), 37.5);
    }

    void readsMaterialsWithGltfsDefaults() {
        const auto model = GltfBuilder().model(
            "'materials': [{}, {'alphaMode': 'MASK', 'alphaCutoff': 0.25, 'doubleSided': true,"
            "'emissiveFactor': [1, 0, 0], 'pbrMetallicRoughness': {'metallicFactor': 0, 'roughnessFactor': 0.5},"
            "'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 3}, 'KHR_materials_unlit': {}}},"
            "{'alphaMode': 'BLEND', 'extensions': {'KHR_materials_pbrSpecularGlossiness':"
            "{'diffuseFactor': [0, 1, 0, 0.5]}}}]");
        const Material& plain = model->materials.at(0);
        QCOMPARE(plain.baseColour, glm::vec4(1));
        QVERIFY(plain.metallic == 1 && plain.roughness == 1 && plain.alphaMode == AlphaMode::Opaque);
        const Material& masked = model->materials.at(1);
        QVERIFY(masked.alphaMode == AlphaMode::Mask && masked.alphaCutoff == 0.25F);
        QVERIFY(masked.doubleSided && masked.unlit && masked.metallic == 0 && masked.roughness == 0.5F);
        QCOMPARE(masked.emissive, glm::vec3(3, 0, 0));
        QCOMPARE(model->materials.at(2).alphaMode, AlphaMode::Blend);
        QCOMPARE(model->materials.at(2).baseColour, glm::vec4(0, 1, 0, 0.5F));
    }

    void readsEmbeddedTexturesWithSamplersAndTransforms() {
        GltfBuilder file;
        file.addView(pngHeader(2, 2));
        const auto model = file.model(
            "'images': [{'bufferView': 0}, {'uri': '" + dataUri(pngHeader(4, 4)) +
            "'}],"
            "'samplers': [{'wrapS': 33071, 'wrapT': 33648, 'magFilter': 9728}],"
            "'textures': [{'source': 0, 'sampler': 0}, {'extensions': {'EXT_texture_webp': {'source': 1}}}],"
            "'materials': [{'normalTexture': {'index': 0, 'texCoord': 1}, 'emissiveTexture': {'index': 1, 'extensions':"
            "{'KHR_texture_transform': {'offset': [10, 20], 'scale': [2, 3], 'rotation': 1.5707963}}}}]");
        const TextureUse normal = textureIn(model->materials.at(0), TextureSlot::Normal).value();
        QCOMPARE(model->images.at(normal.image).bytes, pngHeader(2, 2));
        QVERIFY(normal.wrapU == Wrap::Clamp && normal.wrapV == Wrap::Mirror && normal.nearest && normal.uvSet == 1);
        const TextureUse emissive = textureIn(model->materials.at(0), TextureSlot::Emissive).value();
        QCOMPARE(model->images.at(emissive.image).bytes, pngHeader(4, 4));
        VERIFY_NEAR(emissive.uvTransform * glm::vec3(1, 1, 1), glm::vec3(13, 18, 1));
    }

    void findsCompanionFiles_data() {
        addVerdictColumns();
        addVerdictRow("escaped", "my%20art/%D0%B6.png", "");
        addVerdictRow("unescaped", "my art/ж.png", "");
        addVerdictRow("backslashes", "my art\\\\ж.png", "");
        addVerdictRow("a percent sign", "50%25.png", "");
        addVerdictRow("the artist's machine", R"(D:\\Work\\skin.png)", "");
        addVerdictRow("letter case", "My Art/Ж.PNG", "warning path-case /images/0/uri");
    }
    void findsCompanionFiles() {
        const ScratchFolder folder;
        const GltfBuilder file = withTriangle();
        for (const char* name : {"my art/ж.png", "50%25.png", "skin.png"})
            folder.write(name, pngHeader(1, 1));
        folder.write("data.bin", file.buffer());
        folder.write("model.gltf", file.gltf("data.bin", texturedBy(rowInput())));
        const Verdict<Model> verdict = readGltf(folder / "model.gltf");
        verifyRowVerdict(verdict.diagnostics);
        QVERIFY(textureIn(verdict.value->materials.at(0), TextureSlot::BaseColour));
        QCOMPARE(verdict.value->companionFiles.size(), 2U);
        QCOMPARE(verdict.value->companionFiles[0], folder / "data.bin");
    }

    void aTextureThatCannotBeHadLeavesANeutralMaterial_data() {
        addVerdictColumns();
        addVerdictRow("missing", "gone.png", "warning missing-texture /images/0/uri", "gone.png");
        addVerdictRow("URL", "https://example.invalid/a.png", "warning remote-reference /images/0/uri");
        addVerdictRow("no image", dataUri(std::string(40, 'x')), "warning missing-texture /images/0", "PNG");
        addVerdictRow("bad base64", "data:image/png;base64,??", "warning damaged-model /images/0/uri");
    }
    void aTextureThatCannotBeHadLeavesANeutralMaterial() {
        const Verdict<Model> verdict = GltfBuilder().read(texturedBy(rowInput()));
        verifyRowVerdict(verdict.diagnostics);
        const Material& material = verdict.value->materials.at(0);
        QVERIFY(!textureIn(material, TextureSlot::BaseColour));
        QCOMPARE(material.baseColour, Material().baseColour);
        QCOMPARE(material.metallic, Material().metallic);
    }

    void tellsGlbFromGltfByContent() {
        const GltfBuilder file = withTriangle();
        const std::string members = showing("{'attributes': {'POSITION': 0}}");
        const std::string text = file.gltf(dataUri(file.buffer()), members);
        for (const std::string& bytes : {file.glb(members), text, "\xEF\xBB\xBF\r\n" + text}) {
            for (const char* name : {"model.gltf", "model.GLB"}) {
                const Verdict<Model> verdict = readGltf(bytes, name);
                QCOMPARE(places(verdict.diagnostics), "");
                QCOMPARE(verdict.value->meshes.at(0).primitives.at(0).positions.at(2), glm::vec3(0, 1, 0));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestGltfClipsAndMaterials)
#include "test_gltf_clips_and_materials.moc"
