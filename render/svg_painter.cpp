#include "render/svg_painter.h"

#include <librsvg/rsvg.h>

#include <memory>

namespace playset {
namespace {

template <class Object, class Release>
std::unique_ptr<Object, Release> own(Object* object, Release release) {
    return {object, release};
}

std::string complaint(GError* error) {
    return error != nullptr ? own(error, g_error_free)->message : "librsvg";
}

} // namespace

std::optional<std::string> paintSvg(const std::string& document, unsigned char* pixels, const glm::ivec2& size) {
    GError* error = nullptr;
    const auto stream =
        own(g_memory_input_stream_new_from_data(document.data(), static_cast<gssize>(document.size()), nullptr),
            g_object_unref);
    // With no base file, librsvg follows no link. The XML parser's own limits would refuse a large embedded image.
    const auto handle =
        own(rsvg_handle_new_from_stream_sync(stream.get(), nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &error),
            g_object_unref);
    if (!handle)
        return complaint(error);
    rsvg_handle_set_dpi(handle.get(), 96);

    const auto surface =
        own(cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, size.x, size.y, size.x * 4),
            cairo_surface_destroy);
    const auto context = own(cairo_create(surface.get()), cairo_destroy);
    const RsvgRectangle viewport{0, 0, static_cast<double>(size.x), static_cast<double>(size.y)};
    if (rsvg_handle_render_document(handle.get(), context.get(), &viewport, &error) == FALSE)
        return complaint(error);
    cairo_surface_flush(surface.get());
    return std::nullopt;
}

} // namespace playset
