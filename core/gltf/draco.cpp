#include "core/gltf/compression.h"

#include <draco/compression/decode.h>

namespace playset::gltf {
namespace {

std::optional<Numbers> readAttribute(draco::Mesh& mesh, std::size_t uniqueId) {
    const int index = mesh.GetAttributeIdByUniqueId(static_cast<std::uint32_t>(uniqueId));
    draco::PointAttribute* attribute = index >= 0 ? mesh.attribute(index) : nullptr;
    if (attribute == nullptr || attribute->num_components() < 1 || attribute->num_components() > 4)
        return std::nullopt;
    attribute->set_normalized(false);
    Numbers numbers;
    numbers.width = attribute->num_components();
    numbers.values.resize(numbers.width * mesh.num_points());
    for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
        const draco::AttributeValueIndex value = attribute->mapped_index(point);
        if (value.value() >= attribute->size() ||
            !attribute->ConvertValue(value, &numbers.values[numbers.width * point.value()]))
            return std::nullopt;
    }
    return numbers;
}

} // namespace

std::optional<DracoPrimitive> decodeDraco(const Entry& extension, Storage& storage) {
    const auto view = storage.view(extension);
    if (!view)
        return std::nullopt;
    draco::DecoderBuffer buffer;
    buffer.Init(view->bytes.data(), view->bytes.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) {
        extension.damaged("bufferView",
                          Core::tr("The Draco data are damaged: %1").arg(decoded.status().error_msg_string()));
        return std::nullopt;
    }
    const std::unique_ptr<draco::Mesh> mesh = std::move(decoded).value();
    const double bytes = 16.0 * (mesh->num_faces() + (1.0 * mesh->num_points() * mesh->num_attributes()));
    if (!storage.reserve(bytes, extension.reporter()))
        return std::nullopt;

    DracoPrimitive primitive;
    for (draco::FaceIndex face(0); face < mesh->num_faces(); ++face)
        for (const draco::PointIndex& corner : mesh->face(face))
            primitive.indices.push_back(corner.value());
    const Entry attributes = extension.child("attributes");
    if (!attributes.exists())
        return primitive;
    for (const auto& member : *extension.find("attributes")->object()) {
        const char* name = member.first.c_str();
        const auto id = attributes.size(name, true);
        auto numbers = id ? readAttribute(*mesh, *id) : std::nullopt;
        if (!numbers) {
            attributes.damaged(name, Core::tr("The Draco data do not hold the attribute “%1”.").arg(name));
            return std::nullopt;
        }
        primitive.attributes.emplace(name, std::move(*numbers));
    }
    return primitive;
}

} // namespace playset::gltf
