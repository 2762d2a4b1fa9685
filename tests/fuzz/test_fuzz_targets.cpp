#include "core/base/limits.h"
#include "tests/core/import/model_files.h"
#include "tests/fuzz/targets.h"
#include "tests/support/checks.h"
#include "tests/support/samples.h"
#include "tests/support/scratch_folder.h"

#include <fstream>

using namespace playset;
using namespace playset::test;

namespace {

std::string bytesAt(const Path& path) {
    return readFile(path, limits::documentBytes).value();
}

/// A skin, a morph, sparse and normalised accessors, a stride, a texture, and each kind of interpolation.
std::vector<std::string> everyKindOfAccessor() {
    GltfBuilder file = withTriangle();
    file.addAccessor(bytesOf<std::uint8_t>({0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0}),
                     "'componentType': 5121, 'type': 'VEC4', 'count': 3");
    file.addAccessor(bytesOf<std::uint8_t>({255, 0, 0, 0, 128, 127, 0, 0, 255, 0, 0, 0}),
                     "'componentType': 5121, 'normalized': true, 'type': 'VEC4', 'count': 3");
    file.addAccessor(bytesOf<std::uint16_t>({0, 1, 2, 0}), "'componentType': 5123, 'type': 'SCALAR', 'count': 3");
    file.addFloats("SCALAR", {0, 1});
    file.addFloats("VEC4", {0, 0, 0, 1, 0, 1, 0, 0});
    file.addFloats("SCALAR", {0, 0, 1, 1, 1, 0});
    file.addFloats("MAT4",
                   {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
    file.addView(bytesOf<float>({0, 0, 9, 1, 0, 9, 0, 1, 9}), "'byteStride': 12");
    file.add("accessors", "{'bufferView': 8, 'byteOffset': 0, 'componentType': 5126, 'type': 'VEC2', 'count': 3}");
    file.add("accessors", "{'componentType': 5126, 'type': 'VEC3', 'count': 3, 'sparse': {'count': 1,"
                          "'indices': {'bufferView': 3, 'componentType': 5123}, 'values': {'bufferView': 5}}}");
    const std::string members = R"('scene': 0, 'scenes': [{'nodes': [0, 1]}],
        'nodes': [{'mesh': 0, 'skin': 0}, {'children': [2], 'translation': [0, 1, 0]}, {'scale': [1, 2, 1]}],
        'skins': [{'joints': [1, 2], 'inverseBindMatrices': 7}],
        'meshes': [{'weights': [0.5], 'primitives': [{'indices': 3, 'mode': 4, 'material': 0,
            'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2, 'TEXCOORD_0': 8}, 'targets': [{'POSITION': 9}]}]}],
        'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0, 'texCoord': 0}}}],
        'textures': [{'source': 0}], 'images': [{'uri': ')" +
                                dataUri(pngHeader(4, 4)) + R"('}],
        'animations': [{'samplers': [{'input': 4, 'output': 5}, {'input': 4, 'output': 5, 'interpolation': 'STEP'},
                                     {'input': 4, 'output': 6, 'interpolation': 'CUBICSPLINE'}],
            'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'rotation'}},
                         {'sampler': 1, 'target': {'node': 2, 'path': 'rotation'}},
                         {'sampler': 2, 'target': {'node': 0, 'path': 'weights'}}]}])";
    return {file.glb(members), file.gltf(dataUri(file.buffer()), members)};
}

std::string everyKindOfRiganimRecord() {
    return jsonText(R"({'SourceModel': 'a.vmdl', 'AnimationSpeed': 24, 'FrameCount': 50,
        'BoneTracks': [{'BoneName': 'Head', 'Keyframes': [{'Frame': 0, 'Local': {'Position': '0,0,0'}},
            {'Frame': 10, 'Interpolation': 'EaseIn', 'Local': {'Position': '1, 2, 3', 'Rotation': '0,0,1,1', 'Scale': '1,2,3'}}]},
            {'BoneName': 'door/leaf', 'Target': 'Part', 'Keyframes': [{'Frame': 20}]}],
        'Objects': [{'Name': 'door', 'Rotation': '0,90,0', 'Scale': 2,
            'Parts': [{'Name': 'handle', 'ParentPart': 'leaf'}, {'Name': 'leaf'}]}],
        'ReferenceProps': [{'Name': 'cap', 'FollowBone': 'head'}],
        'Events': [{'Name': 'cup', 'StartFrame': 2, 'EndFrame': 8, 'AttachBone': 'Hips', 'PositionOffset': '0,0,100'}],
        'Marks': [{'Name': 'click', 'Frame': 4}], 'Cameras': [{'FieldOfView': 60}],
        'Lights': [{'Kind': 'Spot', 'Export': true, 'Rotation': '30,90,10', 'Color': '1,0.2,0,1', 'ConeInner': 60}]})");
}

std::vector<std::string> soundInputs(std::string_view target) {
    if (target == "documents") {
        std::vector<std::string> inputs;
        for (const char* name :
             {"pip.animset", "wave.animclip", "open_door.animclip", "door.scene", "bee.scene", "tansy.scene"})
            inputs.push_back(bytesAt(samplePath(name)));
        for (const std::string extension : {"animset", "animclip", "animlib", "scene"})
            inputs.push_back(bytesAt(sourcePath("tests/schemas/examples/every_field." + extension)));
        return inputs;
    }
    if (target == "descriptors")
        return {bytesAt(samplePath("tansy/character.json"))};
    if (target == "gltf")
        return everyKindOfAccessor();
    if (target == "md2")
        return {md2File(), md2File("skin.pcx")};
    if (target == "text-models")
        return {bvhFile(), daeFile(), fbxFile(), xFile("", "skin.png")};
    if (target == "paths")
        return {"M 0,0 L 10,0 H 20 V 5 Q 30,5 30,15 C 30,30 0,30 0,15 Z", "M1e2-.5C 9 9 9 9 100 -0.5"};
    if (target == "cues")
        return {bytesAt(samplePath("hello.json")), "0.00\tX\n0.10\tB\n0.35\tD\n0.60\tX\n"};
    return {everyKindOfRiganimRecord()};
}

} // namespace

class TestFuzzTargets : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

private Q_SLOTS:
    void initTestCase() {
        std::filesystem::copy(samplePath().parent_path(), folder_.path(), std::filesystem::copy_options::recursive);
        fuzz::workIn(folder_.path());
    }

    /// With PLAYSET_FUZZ_INPUTS set to a folder, it leaves them there for the fuzzer to start from.
    void everyTargetAcceptsItsStartingInputsAndNotTheirHalves() {
        const Path inputs = qEnvironmentVariable("PLAYSET_FUZZ_INPUTS").toStdString();
        for (const fuzz::Target& target : fuzz::targets()) {
            int number = 0;
            for (const std::string& input : soundInputs(target.name)) {
                const std::string name = target.name + ('/' + std::to_string(number++));
                QVERIFY2(!target.run(input.substr(0, input.size() / 2) + "\x01{"), name.c_str());
                QVERIFY2(target.run(input), name.c_str());
                if (!inputs.empty()) {
                    std::filesystem::create_directories(inputs / target.name);
                    std::ofstream(inputs / name, std::ios::binary) << input;
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestFuzzTargets)
#include "test_fuzz_targets.moc"
