#include "core/gltf/compression.h"

#include <meshoptimizer.h>

namespace playset::gltf {
namespace {

struct Method {
    std::string_view name;
    /// The library asserts these conditions instead of checking them.
    bool (*accepts)(std::size_t count, std::size_t stride);
    int (*decode)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
};

struct Filter {
    std::string_view name;
    bool (*accepts)(std::size_t stride);
    void (*undo)(void*, std::size_t, std::size_t);
};

bool isIndexSize(std::size_t stride) {
    return stride == 2 || stride == 4;
}

constexpr std::array<Method, 3> methods{{
    {"ATTRIBUTES", [](std::size_t, std::size_t stride) { return stride > 0 && stride <= 256 && stride % 4 == 0; },
     meshopt_decodeVertexBuffer},
    {"TRIANGLES", [](std::size_t count, std::size_t stride) { return count % 3 == 0 && isIndexSize(stride); },
     meshopt_decodeIndexBuffer},
    {"INDICES", [](std::size_t, std::size_t stride) { return isIndexSize(stride); }, meshopt_decodeIndexSequence},
}};

constexpr std::array<Filter, 4> filters{{
    {"NONE", [](std::size_t) { return true; }, [](void*, std::size_t, std::size_t) {}},
    {"OCTAHEDRAL", [](std::size_t stride) { return stride == 4 || stride == 8; }, meshopt_decodeFilterOct},
    {"QUATERNION", [](std::size_t stride) { return stride == 8; }, meshopt_decodeFilterQuat},
    {"EXPONENTIAL", [](std::size_t stride) { return stride % 4 == 0; }, meshopt_decodeFilterExp},
}};

/// No meshopt stream shrinks its data by more than this, so a greater claim is refused unallocated.
constexpr double greatestRatio = 1024;

} // namespace

std::optional<std::string> decodeMeshopt(const Entry& extension, std::string_view compressed, Storage& storage) {
    const auto count = extension.size("count", true);
    const auto stride = extension.size("byteStride", true);
    const auto mode = extension.get<std::string>("mode", true);
    const std::string filterName = extension.get<std::string>("filter").value_or("NONE");
    if (!count || !stride || !mode)
        return std::nullopt;
    const auto* method = std::ranges::find(methods, *mode, &Method::name);
    const auto* filter = std::ranges::find(filters, filterName, &Filter::name);
    if (method == methods.end() || filter == filters.end() || !method->accepts(*count, *stride) ||
        !filter->accepts(*stride)) {
        extension.damaged("mode", Core::tr("meshopt has no mode “%1” with filter “%2” for %3 elements of %4 bytes.")
                                      .arg(*mode, filterName, *count, *stride));
        return std::nullopt;
    }
    const double size = static_cast<double>(*count) * static_cast<double>(*stride);
    if (size <= greatestRatio * static_cast<double>(compressed.size())) {
        if (!storage.reserve(size, extension.reporter()))
            return std::nullopt;
        std::string bytes(*count * *stride, '\0');
        const auto* source = reinterpret_cast<const unsigned char*>(compressed.data());
        if (method->decode(bytes.data(), *count, *stride, source, compressed.size()) == 0) {
            filter->undo(bytes.data(), *count, *stride);
            return bytes;
        }
    }
    extension.damaged("buffer", Core::tr("The meshopt data are damaged, or of a newer version than can be read here."));
    return std::nullopt;
}

} // namespace playset::gltf
