#include "core/model/pose.h"
#include "tests/support/checks.h"
#include "tests/support/gltf_builder.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

using namespace playset;
using namespace playset::test;

namespace {

/// A triangle whose corners lie at 2 on each axis, and are red, green and blue in that order.
std::string dracoTriangle() {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const glm::mat3 corners(2);
    const std::array<std::uint8_t, 9> colours{255, 0, 0, 0, 255, 0, 0, 0, 255};
    builder.SetAttributeValuesForFace(builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32),
                                      draco::FaceIndex(0), &corners[0], &corners[1], &corners[2]);
    builder.SetAttributeValuesForFace(builder.AddAttribute(draco::GeometryAttribute::COLOR, 3, draco::DT_UINT8),
                                      draco::FaceIndex(0), &colours[0], &colours[3], &colours[6]);
    draco::Encoder encoder;
    encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 16);
    draco::EncoderBuffer buffer;
    if (!encoder.EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok())
        throw std::runtime_error("Draco could not encode the triangle");
    return {buffer.data(), buffer.size()};
}

Verdict<Model> readDraco(const std::string& bytes, const std::string& attributes = "'POSITION': 0, 'COLOR_0': 1") {
    GltfBuilder file;
    file.addView(bytes);
    file.add("accessors", "{'componentType': 5126, 'type': 'VEC3', 'count': 3}");
    file.add("accessors", "{'componentType': 5121, 'normalized': true, 'type': 'VEC3', 'count': 3}");
    return file.read("'extensionsRequired': ['KHR_draco_mesh_compression']," +
                     showing("{'attributes': {'POSITION': 0, 'COLOR_0': 1}, 'extensions':"
                             "{'KHR_draco_mesh_compression': {'bufferView': 0, 'attributes': {" +
                             attributes + "}}}}"));
}

template <class Encode, class... Arguments>
std::string encoded(Encode encode, Arguments... arguments) {
    std::vector<unsigned char> bytes(4096);
    bytes.resize(encode(bytes.data(), bytes.size(), arguments...));
    return bytesOf(bytes);
}

/// Views that exist only once meshopt is undone, in a fallback buffer.
struct MeshoptFile : GltfBuilder {
    MeshoptFile() {
        add("buffers", "{'byteLength': 999, 'extensions': {'EXT_meshopt_compression': {'fallback': true}}}");
    }

    void addCompressed(const std::string& bytes, const std::string& method, const std::string& accessor) {
        add("bufferViews", "{'buffer': 1, 'byteLength': 99, 'extensions': {'EXT_meshopt_compression': {'buffer': 0,"
                           "'byteOffset': " +
                               std::to_string(store(bytes)) + ", 'byteLength': " + std::to_string(bytes.size()) + ", " +
                               method + "}}}");
        add("accessors", "{'bufferView': " + std::to_string(views++) + ", " + accessor + "}");
    }

    int views = 0;
};

constexpr std::array<float, 9> triangle{0, 0, 0, 1, 0, 0, 0, 1.5F, 0};
constexpr const char* threeVectors = "'componentType': 5126, 'type': 'VEC3', 'count': 3";

std::string meshoptTriangle() {
    return encoded(meshopt_encodeVertexBuffer, triangle.data(), 3U, 12U);
}

} // namespace

class TestGltfCompression : public QObject {
    Q_OBJECT

private slots:
    void decodesDraco() {
        const auto [model, diagnostics] = readDraco(dracoTriangle());
        QCOMPARE(places(diagnostics), "");
        const Primitive& primitive = model->meshes.at(0).primitives.at(0);
        QCOMPARE(primitive.indices.size(), 3U);
        // Draco may start the triangle at any corner.
        const auto corner = [&](std::size_t i) { return primitive.positions.at(primitive.indices[i]); };
        VERIFY_WITHIN(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), glm::vec3(4), 1e-3);
        for (std::size_t i = 0; i < 3; ++i)
            VERIFY_NEAR(glm::vec3(primitive.colours.at(i)) * 2.F, primitive.positions.at(i));
    }

    void reportsDamagedDraco() {
        const std::string place = "damaged-model /meshes/0/primitives/0/extensions/KHR_draco_mesh_compression/";
        QCOMPARE(places(readDraco(dracoTriangle().substr(0, 20)).diagnostics), place + "bufferView");
        QCOMPARE(places(readDraco(dracoTriangle(), "'POSITION': 5").diagnostics), place + "attributes/POSITION");
    }

    void decodesEveryMeshoptMode() {
        const std::array<unsigned, 3> order{2, 1, 0};
        const std::string threeIndices = "'componentType': 5123, 'type': 'SCALAR', 'count': 3";
        MeshoptFile file;
        file.addCompressed(meshoptTriangle(), "'mode': 'ATTRIBUTES', 'count': 3, 'byteStride': 12", threeVectors);
        file.addCompressed(encoded(meshopt_encodeIndexBuffer<unsigned>, order.data(), 3U),
                           "'mode': 'TRIANGLES', 'count': 3, 'byteStride': 2", threeIndices);
        file.addCompressed(encoded(meshopt_encodeIndexSequence<unsigned>, order.data(), 3U),
                           "'mode': 'INDICES', 'count': 3, 'byteStride': 2", threeIndices);
        const auto model = file.model(
            showing("{'attributes': {'POSITION': 0}, 'indices': 1}, {'attributes': {'POSITION': 0}, 'indices': 2}"));
        const auto& primitives = model->meshes.at(0).primitives;
        QCOMPARE(primitives.at(0).positions.at(2), glm::vec3(0, 1.5F, 0));
        QCOMPARE(primitives.at(0).indices, std::vector<std::uint32_t>({0, 2, 1}));
        QCOMPARE(primitives.at(1).indices, std::vector<std::uint32_t>({2, 1, 0}));
    }

    void undoesEveryMeshoptFilter() {
        const std::array<float, 4> unit{0, 0.6F, 0, 0.8F};
        std::array<std::int32_t, 9> filtered{};
        MeshoptFile file;
        const auto add = [&](std::size_t count, std::size_t stride, const char* filter, const std::string& accessor) {
            file.addCompressed(encoded(meshopt_encodeVertexBuffer, filtered.data(), count, stride),
                               "'mode': 'ATTRIBUTES', 'count': " + std::to_string(count) +
                                   ", 'byteStride': " + std::to_string(stride) + ", 'filter': '" + filter + "'",
                               accessor);
        };
        const std::string shorts = "'componentType': 5122, 'normalized': true, 'count': 1, ";
        // 3 × 2⁻¹, with the exponent in the top byte.
        filtered = {-(1 << 24) + 3, 0, 0};
        add(1, 12, "EXPONENTIAL", "'componentType': 5126, 'type': 'VEC3', 'count': 1");
        meshopt_encodeFilterOct(filtered.data(), 1, 8, 16, std::array{0.F, 0.6F, -0.8F, 0.F}.data());
        add(1, 8, "OCTAHEDRAL", shorts + "'type': 'VEC3'");
        meshopt_encodeFilterQuat(filtered.data(), 1, 8, 16, unit.data());
        add(1, 8, "QUATERNION", shorts + "'type': 'VEC4'");
        file.add("accessors", "{'componentType': 5126, 'type': 'SCALAR', 'count': 1}");
        const auto model = file.model(showing("{'attributes': {'POSITION': 0, 'NORMAL': 1}}") +
                                      ", 'animations': [{'samplers': [{'input': 3, 'output': 2}],"
                                      "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'rotation'}}]}]");
        const Primitive& primitive = model->meshes.at(0).primitives.at(0);
        QCOMPARE(primitive.positions.at(0), glm::vec3(1.5F, 0, 0));
        VERIFY_NEAR(primitive.normals.at(0), glm::vec3(0, 0.6, -0.8));
        VERIFY_NEAR(ClipSampler(*model, model->clips.at(0)).sample(0).locals[0].rotation, glm::quat(0.8F, 0, 0.6F, 0));
    }

    void reportsDamagedMeshopt_data() {
        addVerdictColumns();
        const std::string place = "damaged-model /bufferViews/0/extensions/EXT_meshopt_compression/";
        addVerdictRow("odd stride", "'mode': 'ATTRIBUTES', 'count': 3, 'byteStride': 13", place + "mode");
        addVerdictRow("half a triangle", "'mode': 'TRIANGLES', 'count': 4, 'byteStride': 2", place + "mode");
        addVerdictRow("unfit filter", "'mode': 'ATTRIBUTES', 'count': 3, 'byteStride': 12, 'filter': 'QUATERNION'",
                      place + "mode");
        addVerdictRow("another mode's data", "'mode': 'INDICES', 'count': 3, 'byteStride': 4", place + "buffer");
        addVerdictRow("a vast claim", "'mode': 'ATTRIBUTES', 'count': 9e14, 'byteStride': 12", place + "buffer");
    }
    void reportsDamagedMeshopt() {
        MeshoptFile file;
        file.addCompressed(meshoptTriangle(), rowInput(), threeVectors);
        verifyRowVerdict(file.read(showing("{'attributes': {'POSITION': 0}}")).diagnostics);
    }
};

QTEST_GUILESS_MAIN(TestGltfCompression)
#include "test_gltf_compression.moc"
