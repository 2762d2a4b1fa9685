#pragma once

#include "tests/support/checks.h"
#include "tests/support/gltf_builder.h"

/// A small file of each format that is imported, whose poses can be worked out by hand.
namespace playset::test {

/// Three frames, half a second apart. The hips go 10 along Z and then turn left by 90°; the leg points along X.
inline std::string bvhFile() {
    return "HIERARCHY\nROOT Hips\n{\n  OFFSET 0 0 0\n  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation "
           "Yrotation\n"
           "  JOINT Leg\n  {\n    OFFSET 2.5 0 0\n    CHANNELS 3 Zrotation Xrotation Yrotation\n"
           "    End Site\n    {\n      OFFSET 0 -4 0\n    }\n  }\n}\n"
           "MOTION\nFrames: 3\nFrame Time: 0.5\n0 9 0 0 0 0 0 0 0\n0 9 10 0 0 0 0 0 0\n0 9 10 0 0 90 0 0 0\n";
}

/// A triangle that Bone carries 6 along X in 30 ticks, and a clip of no length.
inline std::string xFile(const std::string& rate = "AnimTicksPerSecond { 15; }", const std::string& texture = "") {
    const std::string identity = "1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1;;";
    return jsonText("xof 0303txt 0032\n" + rate + "\nFrame Bone { FrameTransformMatrix { " + identity + " } }\n" +
                    "Frame Body { Mesh Shape { 3; 0;0;0;, 1;0;0;, 0;1;0;; 1; 3;0,1,2;;\n"
                    "MeshTextureCoords { 3; 0;0;, 1;0;, 0;0.25;; }\n"
                    "MeshMaterialList { 1; 1; 0;; Material { 1;0;0;1;; 0; 0;0;0;; 0;0;0;;\n" +
                    (texture.empty() ? "" : "TextureFilename { '" + texture + "'; }") + " } }\n" +
                    "SkinWeights { 'Bone'; 3; 0,1,2; 0.5,0.5,0.5; " + identity + " } } }\n" +
                    "AnimationSet Slide { Animation { {Bone} AnimationKey { 2; 2; 0;3;0,0,0;;, 30;3;6,0,0;;; } } }\n"
                    "AnimationSet Held { Animation { {Bone} AnimationKey { 2; 1; 0;3;0,2,0;;; } } }\n");
}

/// In inches, with Z up. The node with the id "n1" rises from 100 to 200 in two seconds.
inline std::string daeFile() {
    const auto source = [](const std::string& id, const std::string& numbers, const std::string& name) {
        return "<source id='" + id + "'><float_array id='" + id + "-a' count='2'>\n  " + numbers +
               "\n</float_array><technique_common><accessor source='#" + id + "-a' count='2' stride='1'><param name='" +
               name + "' type='float'/></accessor></technique_common></source>\n";
    };
    return jsonText(
        "<?xml version='1.0' encoding='utf-8'?>\n<COLLADA version='1.4.1'>\n"
        "<asset><unit meter='0.0254'/><up_axis>Z_UP</up_axis></asset>\n<library_animations><animation>\n" +
        source("t", "0 2", "TIME") + source("v", "100 200", "Z") +
        "<sampler id='s'><input semantic='INPUT' source='#t'/><input semantic='OUTPUT' source='#v'/></sampler>"
        "<channel source='#s' target='n1/place.Z'/></animation></library_animations>\n"
        "<library_visual_scenes><visual_scene id='scene'><node id='n1' name='Left Hand'>"
        "<translate sid='place'>\n 0 0 100\n</translate><node id='n2'><translate>0 100 0</translate></node></node>"
        "</visual_scene></library_visual_scenes><scene><instance_visual_scene url='#scene'/></scene></COLLADA>\n");
}

/// In centimetres, with Z up. Bone has a pre-rotation, and goes from 100 to 300 up in the first second of a take of
/// two. It carries Body, a triangle 1 m wide that lies beneath two groups, 5 + 2 m along X, and has a morph 1 m high.
inline std::string fbxFile() {
    const auto vector = [](const std::string& name, const std::string& value) {
        return "P: '" + name + "', 'Vector3D', 'Vector', ''," + value + "\n";
    };
    const auto whole = [](const std::string& name, int value) {
        return "P: '" + name + "', 'int', 'Integer', ''," + std::to_string(value) + "\n";
    };
    const auto model = [](int id, const std::string& name, const std::string& kind, const std::string& properties) {
        return "Model: " + std::to_string(id) + ", 'Model::" + name + "', '" + kind +
               "' {\nVersion: 232\nProperties70:  {\n" + properties + "}\n}\n";
    };
    const auto list = [](const std::string& name, const std::string& numbers) {
        return name + ": *" + std::to_string(std::ranges::count(numbers, ',') + 1) + " {\na: " + numbers + "\n}\n";
    };
    const auto curve = [&](int id, const std::string& values) {
        return "AnimationCurve: " + std::to_string(id) + ", 'AnimCurve::', '' {\n" + list("KeyTime", "0,46186158000") +
               list("KeyValueFloat", values) + "}\n";
    };
    std::string links;
    for (const char* link :
         {"1,0", "2,0", "3,2", "4,3", "5,4", "6,5", "7,6", "1,7", "11,10", "12,11", "20,5", "21,20", "22,21", "23,11"})
        links += std::string("C: 'OO',") + link + "\n";
    for (const char* link :
         {"12,1, 'Lcl Translation'", "13,12, 'd|Z'", "23,21, 'DeformPercent'", "24,23, 'd|DeformPercent'"})
        links += std::string("C: 'OP',") + link + "\n";
    return jsonText(
        "; FBX 7.4.0 project file\nFBXHeaderExtension:  {\nFBXHeaderVersion: 1003\nFBXVersion: 7400\n}\n"
        "GlobalSettings:  {\nVersion: 1000\nProperties70:  {\n" +
        whole("UpAxis", 2) + whole("FrontAxis", 1) + whole("FrontAxisSign", -1) + whole("TimeMode", 6) +
        "P: 'UnitScaleFactor', 'double', 'Number', '',1\n}\n}\nObjects:  {\n" +
        model(1, "Bone", "LimbNode", vector("PreRotation", "0,0,90") + vector("Lcl Translation", "0,0,100")) +
        model(2, "Outer", "Null", vector("Lcl Translation", "500,0,0")) + model(3, "Inner", "Null", "") +
        model(4, "Body", "Mesh", vector("GeometricTranslation", "200,0,0")) + "Geometry: 5, 'Geometry::', 'Mesh' {\n" +
        list("Vertices", "0,0,0,100,0,0,0,100,0") + list("PolygonVertexIndex", "0,1,-3") +
        "}\nDeformer: 6, 'Deformer::', 'Skin' {\n}\nDeformer: 7, 'SubDeformer::', 'Cluster' {\n" +
        list("Indexes", "0,1,2") + list("Weights", "1,1,1") +
        list("Transform", "0,-1,0,0,1,0,0,0,0,0,1,0,0,-500,-100,1") +
        list("TransformLink", "0,1,0,0,-1,0,0,0,0,0,1,0,0,0,100,1") +
        "}\nDeformer: 20, 'Deformer::Shapes', 'BlendShape' {\n}\nDeformer: 21, 'SubDeformer::Peak', "
        "'BlendShapeChannel' {\nDeformPercent: 0\n" +
        list("FullWeights", "100") + "}\nGeometry: 22, 'Geometry::Peak', 'Shape' {\n" + list("Indexes", "1") +
        list("Vertices", "0,0,100") + list("Normals", "0,0,0") +
        "}\nAnimationStack: 10, 'AnimStack::Rise', '' {\nProperties70:  {\nP: 'LocalStop', 'KTime', 'Time', "
        "'',92372316000\n}\n}\n"
        "AnimationLayer: 11, 'AnimLayer::Base', '' {\n}\nAnimationCurveNode: 12, 'AnimCurveNode::T', '' {\n}\n"
        "AnimationCurveNode: 23, 'AnimCurveNode::DeformPercent', '' {\n}\n" +
        curve(13, "100,300") + curve(24, "0,100") + "}\nConnections:  {\n" + links + "}\n");
}

inline std::string wordsOf(const std::vector<std::uint32_t>& words) {
    return bytesOf(words);
}

inline std::string floatBytes(const std::vector<float>& numbers) {
    return bytesOf(numbers);
}

/// A triangle 3 up, which Bone carries 8 along X between the frames 1 and 11. The clip has 10 frames.
inline std::string b3dFile(float framesPerSecond = 20) {
    const auto chunk = [](const std::string& tag, const std::string& content) {
        return tag + wordsOf({static_cast<std::uint32_t>(content.size())}) + content;
    };
    const auto node = [&](const std::string& name, float height, const std::string& content) {
        return chunk("NODE", name + '\0' + floatBytes({0, height, 0, 1, 1, 1, 1, 0, 0, 0}) + content);
    };
    const std::string mesh =
        chunk("MESH", wordsOf({~0U}) + chunk("VRTS", wordsOf({0, 0, 0}) + floatBytes({0, 0, 0, 1, 0, 0, 0, 1, 0})) +
                          chunk("TRIS", wordsOf({~0U, 0, 1, 2})));
    std::string weights;
    for (std::uint32_t vertex = 0; vertex < 3; ++vertex)
        weights += wordsOf({vertex}) + floatBytes({1});
    const std::string keys =
        chunk("KEYS", wordsOf({1, 1}) + floatBytes({0, 0, 0}) + wordsOf({11}) + floatBytes({8, 0, 0}));
    return chunk("BB3D", wordsOf({1}) + node("Body", 3,
                                             mesh + chunk("ANIM", wordsOf({0, 10}) + floatBytes({framesPerSecond})) +
                                                 node("Bone", 0, chunk("BONE", weights) + keys)));
}

/// A triangle that lies n up in frame n. The frames are run1, run2, run3, jump01, jump02 and run4.
inline std::string md2File(std::string skin = "") {
    const std::uint32_t skins = skin.empty() ? 0 : 1;
    skin.resize(std::size_t{64} * skins);
    std::string frames;
    float height = 0;
    for (std::string name : {"run1", "run2", "run3", "jump01", "jump02", "run4"}) {
        name.resize(16);
        frames +=
            floatBytes({1, 1, 1, 0, 0, height++}) + name + bytesOf<std::uint8_t>({0, 0, 0, 0, 0, 2, 0, 0, 5, 0, 0, 0});
    }
    const std::uint32_t uvsAt = 68 + (64 * skins);
    const std::uint32_t end = uvsAt + 24 + (6 * 52);
    return "IDP2" + wordsOf({8, 8, 8, 52, skins, 3, 3, 1, 0, 6, 68, uvsAt, uvsAt + 12, uvsAt + 24, end, end}) + skin +
           bytesOf<std::uint16_t>({0, 0, 8, 0, 0, 4, 0, 1, 2, 0, 1, 2}) + frames;
}

/// With the first `from` replaced.
inline std::string changed(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

/// By extension.
inline std::map<std::string, std::string> everyFormat() {
    return {{".bvh", bvhFile()}, {".x", xFile()},     {".dae", daeFile()},
            {".fbx", fbxFile()}, {".b3d", b3dFile()}, {".md2", md2File()}};
}

} // namespace playset::test
