#include "core/gltf/compression.h"
#include "core/gltf/sections.h"

#include <numeric>

namespace playset::gltf {
namespace {

/// The vertex data of a primitive or of a morph target, wherever they are stored.
class Attributes {
public:
    Attributes(Entry entry, Accessors& accessors, const DracoPrimitive* draco, std::optional<std::size_t> vertexCount)
        : entry_(std::move(entry)), accessors_(accessors), draco_(draco), vertexCount_(vertexCount) {}

    /// Empty if the attribute is absent or damaged. Only a colour may be narrower than `Size`.
    template <int Size>
    std::vector<glm::vec<Size, float>> read(const std::string& name, bool mustBeFinite = false) {
        const auto numbers = fetch(name.c_str());
        const bool isOpaqueColour = numbers && numbers->width == 3 && name.starts_with("COLOR");
        if (!numbers || !(isOpaqueColour || checkShape(*numbers, Size, entry_, name.c_str())) ||
            (mustBeFinite && !checkFinite(*numbers, entry_, name.c_str())))
            return {};
        std::vector<glm::vec<Size, float>> vectors(numbers->count(), glm::vec<Size, float>(1));
        for (std::size_t i = 0; i < numbers->values.size(); ++i) {
            const float value = numbers->values[i];
            vectors[i / numbers->width][static_cast<int>(i % numbers->width)] = std::isfinite(value) ? value : 0;
        }
        vertexCount_ = vectors.size();
        return vectors;
    }

    [[nodiscard]] bool has(const std::string& name) const { return entry_.find(name) != nullptr; }

private:
    std::optional<Numbers> fetch(const char* name) {
        const auto accessor = has(name) ? accessors_.indexIn(entry_, name) : std::nullopt;
        if (!accessor)
            return std::nullopt;
        if (draco_ != nullptr && draco_->attributes.contains(name)) {
            Numbers numbers = draco_->attributes.find(name)->second;
            accessors_.normalise(*accessor, numbers);
            return hasVertexCount(name, numbers.count()) ? std::optional(std::move(numbers)) : std::nullopt;
        }
        const auto count = accessors_.claimedCount(*accessor);
        return count && hasVertexCount(name, *count) ? accessors_.numbers(*accessor) : std::nullopt;
    }

    bool hasVertexCount(const char* name, std::size_t count) const {
        const std::size_t expected = vertexCount_.value_or(count);
        if (count != expected)
            entry_.damaged(name, Core::tr("“%1” has %n elements, but needs %2: one for each vertex.",
                                          "“%1” has 1 element, but needs %2: one for each vertex.", count)
                                     .arg(name, expected));
        return count == expected;
    }

    Entry entry_;
    Accessors& accessors_;
    const DracoPrimitive* draco_;
    std::optional<std::size_t> vertexCount_;
};

struct Influence {
    float weight = 0;
    std::uint16_t joint = 0;
};

/// Keeps the strongest, and scales them to add up to 1. A vertex without weight follows its first joint.
void storeInfluences(std::vector<Influence>& influences, std::size_t vertex, Primitive& primitive) {
    const std::size_t kept = 4 * primitive.influenceSets.size();
    if (influences.size() > kept)
        std::ranges::stable_sort(influences, std::greater(), &Influence::weight);
    double total = 0;
    for (std::size_t i = 0; i < kept; ++i)
        total += influences[i].weight;
    if (total == 0) {
        influences[0].weight = 1;
        total = 1;
    }
    for (std::size_t i = 0; i < kept; ++i) {
        Influences& four = primitive.influenceSets[i / 4][vertex];
        four.joints[i % 4] = influences[i].weight > 0 ? influences[i].joint : std::uint16_t{0};
        four.weights[static_cast<int>(i % 4)] = static_cast<float>(influences[i].weight / total);
    }
}

void readInfluences(Attributes& attributes, Primitive& primitive) {
    std::vector<std::vector<glm::vec4>> joints;
    std::vector<std::vector<glm::vec4>> weights;
    for (std::string set = "0"; attributes.has("JOINTS_" + set) && attributes.has("WEIGHTS_" + set);
         set = std::to_string(joints.size())) {
        joints.push_back(attributes.read<4>("JOINTS_" + set));
        weights.push_back(attributes.read<4>("WEIGHTS_" + set));
        if (joints.back().empty() || weights.back().empty())
            return;
    }
    const std::size_t vertexCount = primitive.positions.size();
    primitive.influenceSets.assign(std::min<std::size_t>(joints.size(), 2), std::vector<Influences>(vertexCount));
    std::vector<Influence> influences;
    for (std::size_t vertex = 0; vertex < vertexCount && !joints.empty(); ++vertex) {
        influences.clear();
        for (std::size_t set = 0; set < joints.size(); ++set)
            for (int i = 0; i < 4; ++i)
                influences.push_back({std::max(weights[set][vertex][i], 0.F),
                                      static_cast<std::uint16_t>(std::clamp(joints[set][vertex][i], 0.F, 65535.F))});
        storeInfluences(influences, vertex, primitive);
    }
}

enum class Mode : std::uint8_t { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

/// Turns strips, loops and fans into plain lists.
void assemble(Mode mode, std::vector<std::uint32_t> order, Primitive& primitive) {
    const bool isLines = mode == Mode::Lines || mode == Mode::LineLoop || mode == Mode::LineStrip;
    if (mode == Mode::Points || isLines)
        primitive.topology = isLines ? Topology::Lines : Topology::Points;
    std::vector<std::uint32_t>& indices = primitive.indices;
    if (mode == Mode::LineLoop && !order.empty())
        order.push_back(order.front());
    if (mode == Mode::LineLoop || mode == Mode::LineStrip) {
        for (std::size_t i = 1; i < order.size(); ++i)
            indices.insert(indices.end(), {order[i - 1], order[i]});
    } else if (mode == Mode::TriangleStrip) {
        for (std::size_t i = 0; i + 2 < order.size(); ++i)
            indices.insert(indices.end(), {order[i], order[i + 1 + (i % 2)], order[i + 2 - (i % 2)]});
    } else if (mode == Mode::TriangleFan) {
        for (std::size_t i = 2; i < order.size(); ++i)
            indices.insert(indices.end(), {order[i - 1], order[i], order[0]});
    } else {
        const std::size_t corners = static_cast<std::size_t>(primitive.topology) + 1;
        order.resize(order.size() / corners * corners);
        indices = std::move(order);
    }
}

Mode readMode(const Entry& entry) {
    const std::size_t code = entry.size("mode").value_or(static_cast<std::size_t>(Mode::Triangles));
    if (code <= static_cast<std::size_t>(Mode::TriangleFan))
        return static_cast<Mode>(code);
    entry.reject("mode", Core::tr("a whole number from 0 to 6"));
    return Mode::Triangles;
}

void readIndices(const Entry& entry, Accessors& accessors, const DracoPrimitive* draco, Primitive& primitive) {
    Mode mode = readMode(entry);
    std::vector<std::uint32_t> order(primitive.positions.size());
    std::iota(order.begin(), order.end(), 0U);
    if (draco != nullptr) {
        order = draco->indices;
        mode = Mode::Triangles;
    } else if (entry.find("indices") != nullptr) {
        const auto accessor = accessors.indexIn(entry, "indices");
        order = (accessor ? accessors.indices(*accessor) : std::nullopt).value_or(std::vector<std::uint32_t>());
    }
    if (const auto largest = std::ranges::max_element(order);
        largest != order.end() && *largest >= primitive.positions.size()) {
        entry.damaged("indices", Core::tr("An index is %1, but there are only %n vertices.",
                                          "An index is %1, but there is only 1 vertex.", primitive.positions.size())
                                     .arg(*largest));
        return;
    }
    assemble(mode, std::move(order), primitive);
}

std::optional<Primitive> readPrimitive(const Entry& entry, Accessors& accessors, std::size_t materialCount) {
    const Entry extension = entry.extension("KHR_draco_mesh_compression");
    const auto decoded = extension.exists() ? decodeDraco(extension, accessors.storage()) : std::nullopt;
    if (extension.exists() && !decoded)
        return std::nullopt;
    const DracoPrimitive* draco = decoded ? &*decoded : nullptr;

    Primitive primitive;
    primitive.material = entry.index("material", materialCount);
    Attributes attributes(entry.child("attributes"), accessors, draco, std::nullopt);
    primitive.positions = attributes.read<3>("POSITION", true);
    if (primitive.positions.empty())
        return std::nullopt;
    primitive.normals = attributes.read<3>("NORMAL");
    primitive.colours = attributes.read<4>("COLOR_0");
    primitive.uvs = {attributes.read<2>("TEXCOORD_0"), attributes.read<2>("TEXCOORD_1")};
    readInfluences(attributes, primitive);
    readIndices(entry, accessors, draco, primitive);
    for (const Entry& target : entry.list("targets")) {
        Attributes offsets(target, accessors, nullptr, primitive.positions.size());
        primitive.morphTargets.push_back({offsets.read<3>("POSITION", true), offsets.read<3>("NORMAL")});
    }
    return primitive;
}

} // namespace

void readMeshes(const Entry& root, Accessors& accessors, const Cancellation& cancellation, Model& model) {
    for (const Entry& entry : root.list("meshes")) {
        Mesh& mesh = model.meshes.emplace_back();
        std::size_t targetCount = 0;
        for (const Entry& primitiveEntry : entry.list("primitives")) {
            targetCount = std::max(targetCount, primitiveEntry.list("targets").size());
            if (cancellation.requested())
                break;
            if (auto primitive = readPrimitive(primitiveEntry, accessors, model.materials.size()))
                mesh.primitives.push_back(std::move(*primitive));
        }
        mesh.restWeights = entry.numbers("weights");
        mesh.restWeights.resize(targetCount);
        // Only a convention, and extras may hold anything.
        const Json* extras = entry.find("extras");
        const Json* names = extras != nullptr ? extras->find("targetNames") : nullptr;
        for (std::size_t i = 0; i < targetCount; ++i) {
            const bool isListed = names != nullptr && names->array() != nullptr && i < names->array()->size();
            const std::string* name = isListed ? (*names->array())[i].string() : nullptr;
            mesh.morphNames.push_back(name != nullptr ? *name : "");
        }
    }
}

} // namespace playset::gltf
