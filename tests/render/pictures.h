#pragma once

#include "render/camera.h"
#include "render/offscreen.h"

#include <QTest>

/// Small models built in code, and ways to look at pictures of them.
namespace playset::test {

inline constexpr glm::ivec2 pictureSize{200, 200};

/// In the plane Z = 0, facing +Z, with the image upright on it.
inline Primitive square(const glm::vec3& centre = glm::vec3(0), float half = 1) {
    Primitive primitive;
    for (const glm::vec2 corner : {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(1, 1), glm::vec2(-1, 1)}) {
        primitive.positions.push_back(centre + glm::vec3(corner * half, 0));
        primitive.normals.emplace_back(0, 0, 1);
        primitive.uvs[0].emplace_back((corner.x + 1) / 2, (1 - corner.y) / 2);
    }
    primitive.indices = {0, 1, 2, 0, 2, 3};
    primitive.material = 0;
    return primitive;
}

inline Material unlit(const glm::vec4& colour, AlphaMode alphaMode = AlphaMode::Opaque) {
    return {.baseColour = colour, .alphaMode = alphaMode, .unlit = true};
}

inline std::size_t addNode(Model& model, const Node& node, const glm::vec3& translation = glm::vec3(0)) {
    model.parentsFirst.push_back(model.nodes.size());
    model.nodes.push_back(node);
    model.rest.locals.push_back({translation});
    return model.parentsFirst.back();
}

/// Node 0 shows the primitive.
inline Model modelOf(const Primitive& primitive, const Material& material = unlit(glm::vec4(1))) {
    Model model;
    model.meshes.push_back({{primitive}});
    model.materials.push_back(material);
    addNode(model, {.mesh = 0});
    return model;
}

inline PosedModel atRest(const Model& model, const glm::mat4& placement = glm::mat4(1)) {
    return {std::make_shared<Model>(model), model.rest, placement};
}

/// Looks along −Z at X and Y from −2 to 2, so that a unit is 50 pixels. The backdrop is transparent.
inline Frame frontFrame(const std::vector<PosedModel>& models = {}) {
    OrbitCamera camera;
    camera.turnTo(OrbitCamera::Preset::Front);
    camera.distance = 2 / std::tan(camera.fovRadians / 2);
    Frame frame{.view = camera.view(pictureSize), .samples = 1};
    for (const PosedModel& posed : models)
        frame.models.push_back({posed});
    return frame;
}

inline Frame framed(const PosedModel& posed) {
    OrbitCamera camera;
    camera.frame(posed.visibleBounds(), 1);
    return {.view = camera.view(pictureSize), .models = {{posed}}, .samples = 1};
}

struct Picture {
    QImage image;
    View view;

    [[nodiscard]] QColor at(const glm::vec3& world) const {
        const glm::ivec2 pixel(view.project(world).value() * view.pixelRatio);
        return image.pixelColor(pixel.x, pixel.y);
    }
    [[nodiscard]] QColor at(float x, float y) const { return at({x, y, 0}); }

    /// Around the pixels that are not transparent, in X and Y.
    [[nodiscard]] Bounds coveredBox() const {
        Bounds box;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                if (qAlpha(image.pixel(x, y)) > 0)
                    box.include(Bounds{{x, y, 0}, {x + 1, y + 1, 0}});
        return box;
    }

    template <class Predicate>
    [[nodiscard]] int count(Predicate matches) const {
        int found = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                found += matches(image.pixelColor(x, y)) ? 1 : 0;
        return found;
    }
};

/// A test class that draws. Without OpenGL it fails, saying why.
class DrawingTest : public QObject {
protected:
    void startRenderer() {
        auto created = OffscreenRenderer::create();
        if (!created)
            QFAIL(created.error().message.str().c_str());
        renderer = std::move(*created);
    }

    Picture draw(const Frame& frame) { return {renderer->render(frame).value(), frame.view}; }
    Picture draw(const Model& model) { return draw(frontFrame({atRest(model)})); }

    std::unique_ptr<OffscreenRenderer> renderer;
};

inline bool isClose(const QColor& a, const QColor& b, int tolerance = 2) {
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue()),
                     std::abs(a.alpha() - b.alpha())}) <= tolerance;
}

} // namespace playset::test
