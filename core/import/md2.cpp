#include "core/import/md2.h"

#include "core/base/encoding.h"
#include "core/base/limits.h"
#include "core/import/textures.h"

#include <algorithm>
#include <cstring>
#include <map>

namespace playset {

namespace {

constexpr double framesPerSecond = 10;
constexpr std::size_t skinNameBytes = 64;

struct Header {
    std::array<char, 4> signature;
    std::uint32_t version, skinWidth, skinHeight, frameBytes;
    std::uint32_t skins, vertices, uvs, triangles, commands, frames;
    std::uint32_t skinsAt, uvsAt, trianglesAt, framesAt, commandsAt, endAt;
};

struct Triangle {
    std::array<std::uint16_t, 3> vertices;
    std::array<std::uint16_t, 3> uvs;
};

/// It is followed by the vertices: three coordinates and the number of a normal, a byte each.
struct FrameHeader {
    std::array<float, 3> scale;
    std::array<float, 3> origin;
    std::array<char, 16> name;
};

using PackedVertex = std::array<std::uint8_t, 4>;
using PackedUv = std::array<std::int16_t, 2>;

template <class Record>
Record recordAt(std::string_view bytes, std::size_t offset, std::size_t index = 0) {
    Record record{};
    std::memcpy(&record, bytes.data() + offset + (index * sizeof(Record)), sizeof(Record));
    return record;
}

std::string nameIn(std::string_view field) {
    return legacyToUtf8(field.substr(0, field.find('\0')));
}

std::optional<Problem> checkHeader(std::string_view bytes) {
    if (!bytes.starts_with("IDP2"))
        return Problem{Code::UnknownFormat, Core::tr("This is not an MD2 file: it does not start with “IDP2”.")};
    const Header header = bytes.size() >= sizeof(Header) ? recordAt<Header>(bytes, 0) : Header{.version = 8};
    if (header.version != 8)
        return Problem{Code::Unsupported,
                       Core::tr("The file is MD2 version %1, but only version 8 is read.").arg(header.version)};
    const auto end = [](double offset, double count, double size) { return count > 0 ? offset + (count * size) : 0; };
    const double needed = std::max({double{sizeof(Header)}, end(header.skinsAt, header.skins, skinNameBytes),
                                    end(header.uvsAt, header.uvs, sizeof(PackedUv)),
                                    end(header.trianglesAt, header.triangles, sizeof(Triangle)),
                                    end(header.framesAt, header.frames, header.frameBytes)});
    if (needed > static_cast<double>(bytes.size()))
        return Problem{Code::DamagedModel, Core::tr("The file is cut short: it has %1 of its %2 bytes. Copy it again.")
                                               .arg(bytes.size(), formatNumber(needed))};
    if (header.frames == 0 || header.triangles == 0)
        return Problem{Code::DamagedModel, Core::tr("The model has no frames, or no triangles.")};
    if (header.frameBytes < sizeof(FrameHeader) + (sizeof(PackedVertex) * header.vertices))
        return Problem{
            Code::DamagedModel,
            Core::tr("A frame has %1 bytes, which cannot hold %2 vertices.").arg(header.frameBytes, header.vertices)};
    // Every corner may be a vertex with two offsets in each frame, and every frame has a weight for each frame.
    const double unpacked =
        1.0 * header.frames * ((3.0 * header.triangles * 2 * sizeof(glm::vec3)) + (4.0 * header.frames));
    if (unpacked > static_cast<double>(limits::md2Bytes))
        return Problem{Code::Limit, Core::tr("%1 frames of %2 triangles unpack to more than the limit of %3 MiB.")
                                        .arg(header.frames, header.triangles, limits::md2Bytes >> 20)};
    return std::nullopt;
}

class Md2Reader {
public:
    explicit Md2Reader(std::string_view bytes) : bytes_(bytes), header_(recordAt<Header>(bytes, 0)) {}

    /// Makes a vertex of each pair of a point and a place on the skin.
    std::optional<Problem> readTriangles(Primitive& primitive) {
        std::map<std::pair<std::uint16_t, std::uint16_t>, std::uint32_t> vertexOfPair;
        const glm::vec2 skinSize(std::max(header_.skinWidth, 1U), std::max(header_.skinHeight, 1U));
        for (std::size_t i = 0; i < header_.triangles; ++i) {
            const auto triangle = recordAt<Triangle>(bytes_, header_.trianglesAt, i);
            // Its fronts are clockwise.
            for (const std::size_t corner : {0U, 2U, 1U}) {
                const std::uint16_t point = triangle.vertices.at(corner);
                const std::uint16_t uv = header_.uvs > 0 ? triangle.uvs.at(corner) : std::uint16_t{0};
                if (point >= header_.vertices || uv >= std::max(header_.uvs, 1U))
                    return Problem{Code::DamagedModel,
                                   Core::tr("Triangle %1 names a vertex that the model lacks.").arg(i)};
                const auto [vertex, isNew] = vertexOfPair.try_emplace({point, uv}, pointOfVertex_.size());
                primitive.indices.push_back(vertex->second);
                if (!isNew)
                    continue;
                pointOfVertex_.push_back(point);
                const auto pixel = header_.uvs > 0 ? recordAt<PackedUv>(bytes_, header_.uvsAt, uv) : PackedUv{};
                primitive.uvs[0].push_back(glm::vec2(pixel[0], pixel[1]) / skinSize);
            }
        }
        return std::nullopt;
    }

    std::optional<Problem> readFrames(Mesh& mesh) const {
        Primitive& primitive = mesh.primitives.front();
        for (std::size_t frame = 0; frame < header_.frames; ++frame) {
            const std::size_t offset = header_.framesAt + (frame * header_.frameBytes);
            const auto header = recordAt<FrameHeader>(bytes_, offset);
            const auto isSane = [](float number) { return std::abs(number) < 1e12F; };
            if (!std::ranges::all_of(header.scale, isSane) || !std::ranges::all_of(header.origin, isSane))
                return Problem{Code::DamagedModel,
                               Core::tr("Frame %1 has a size or a place that is no number.").arg(frame)};
            MorphTarget shape = readShape(header, offset + sizeof(FrameHeader), primitive.indices);
            if (frame == 0) {
                primitive.positions = shape.positions;
                primitive.normals = shape.normals;
            }
            for (std::size_t vertex = 0; vertex < shape.positions.size(); ++vertex) {
                shape.positions[vertex] -= primitive.positions[vertex];
                shape.normals[vertex] -= primitive.normals[vertex];
            }
            primitive.morphTargets.push_back(std::move(shape));
            mesh.morphNames.push_back(nameIn({header.name.data(), header.name.size()}));
        }
        mesh.restWeights.resize(header_.frames);
        return std::nullopt;
    }

    [[nodiscard]] std::string skinName() const {
        return header_.skins > 0 ? nameIn(bytes_.substr(header_.skinsAt, skinNameBytes)) : std::string();
    }

private:
    /// Normals come from the triangles, and are finer than the file's 162 directions.
    [[nodiscard]] MorphTarget readShape(const FrameHeader& header, std::size_t offset,
                                        const std::vector<std::uint32_t>& corners) const {
        MorphTarget shape;
        for (const std::uint16_t point : pointOfVertex_) {
            const auto packed = recordAt<PackedVertex>(bytes_, offset, point);
            const auto along = [&](std::size_t axis) {
                return header.origin.at(axis) + (header.scale.at(axis) * static_cast<float>(packed.at(axis)));
            };
            shape.positions.emplace_back(along(1), along(2), along(0));
        }
        std::vector<glm::dvec3> sums(header_.vertices, glm::dvec3(0));
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            const glm::dvec3 first = shape.positions[corners[i]];
            const glm::dvec3 area = glm::cross(glm::dvec3(shape.positions[corners[i + 1]]) - first,
                                               glm::dvec3(shape.positions[corners[i + 2]]) - first);
            for (std::size_t corner = i; corner < i + 3; ++corner)
                sums[pointOfVertex_[corners[corner]]] += area;
        }
        for (const std::uint16_t point : pointOfVertex_)
            shape.normals.emplace_back(glm::length(sums[point]) > 0 ? glm::normalize(sums[point])
                                                                    : glm::dvec3(0, 1, 0));
        return shape;
    }

    std::string_view bytes_;
    Header header_;
    std::vector<std::uint16_t> pointOfVertex_;
};

std::string withoutTrailingDigits(const std::string& name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

std::vector<Clip> clipsOf(const Names& frameNames) {
    std::vector<Clip> clips;
    const std::size_t count = frameNames.size();
    for (std::size_t frame = 0; frame < count;) {
        const std::string name = withoutTrailingDigits(frameNames[frame]);
        Track track{.property = Property::Weights, .width = count};
        std::vector<float> times;
        for (; frame < count && withoutTrailingDigits(frameNames[frame]) == name; ++frame) {
            track.values.resize(track.values.size() + count);
            track.values[(times.size() * count) + frame] = 1;
            times.push_back(static_cast<float>(static_cast<double>(times.size()) / framesPerSecond));
        }
        track.times = std::make_shared<const std::vector<float>>(std::move(times));
        clips.emplace_back(name.empty() ? "clip" + std::to_string(clips.size()) : name, framesPerSecond,
                           std::vector{std::make_shared<const Track>(std::move(track))});
    }
    return clips;
}

} // namespace

std::optional<ImportedModel> readMd2(std::string_view bytes, const Reporter& reporter) {
    if (const auto problem = checkHeader(bytes)) {
        reporter.report(*problem);
        return std::nullopt;
    }
    ImportedModel imported;
    Model& model = imported.model;
    Mesh& mesh = model.meshes.emplace_back(Mesh{.primitives = {Primitive{.material = 0}}});
    Md2Reader reader(bytes);
    auto problem = reader.readTriangles(mesh.primitives.front());
    if (!problem)
        problem = reader.readFrames(mesh);
    if (problem) {
        reporter.report(*problem);
        return std::nullopt;
    }
    // Not the file's name, so that a set fits a copy of the model too.
    model.nodes.push_back({.name = "Mesh", .mesh = 0, .weightCount = mesh.restWeights.size()});
    model.parentsFirst = {0};
    model.rest = {{Transform()}, mesh.restWeights};
    model.clips = clipsOf(mesh.morphNames);
    Material& material = model.materials.emplace_back();
    std::string skin = reader.skinName();
    if (skin.empty())
        skin = utf8(pictureNamedLike(reporter.file()).value_or(Path()).filename());
    if (!skin.empty()) {
        material.baseColour = glm::vec4(1);
        imported.textures.push_back({.reference = skin});
    }
    return imported;
}

} // namespace playset
