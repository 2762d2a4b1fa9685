#include "core/base/field.h"
#include "core/base/limits.h"
#include "core/gltf/sections.h"
#include "core/model/image_size.h"

namespace playset::gltf {
namespace {

/// An image that cannot be had has no bytes.
Image readImage(const Entry& entry, Storage& storage) {
    Image image{entry.get<std::string>("name").value_or(""), {}};
    std::optional<std::string> bytes;
    if (const auto uri = entry.get<std::string>("uri"))
        bytes = storage.fetch(*uri, entry.reporter().at("uri"), Severity::Warning);
    else if (const auto view = storage.view(entry))
        if (storage.reserve(static_cast<double>(view->bytes.size()), entry.reporter()))
            bytes = view->bytes;
    if (!bytes)
        return image;
    const auto size = imageSize(*bytes);
    if (!size)
        entry.reporter().warning(Code::MissingTexture, Core::tr("The texture is not a PNG, JPEG or WebP image."));
    else if (std::max(size->x, size->y) > limits::imageSide)
        entry.reporter().error(Code::Limit, Core::tr("The texture is %1 × %2 pixels, but a side may have %3 at most.")
                                                .arg(size->x, size->y, limits::imageSide));
    else
        image.bytes = std::move(*bytes);
    return image;
}

Wrap readWrap(const Entry& sampler, const char* key) {
    const std::size_t code = sampler.size(key).value_or(10497);
    if (code == 33071)
        return Wrap::Clamp;
    if (code != 10497 && code != 33648)
        sampler.reject(key, Core::tr("10497, 33071 or 33648"));
    return code == 33648 ? Wrap::Mirror : Wrap::Repeat;
}

/// Some exporters give a filter with mipmaps as `magFilter` too.
std::size_t readFilter(const Entry& sampler, const char* key) {
    const std::size_t code = sampler.size(key).value_or(9729);
    if (code != 9728 && code != 9729 && (code < 9984 || code > 9987))
        sampler.reject(key, playset::Core::tr("9728, 9729, or 9984 to 9987"));
    return code;
}

using Textures = std::vector<std::optional<TextureUse>>;

Textures readTextures(const Entry& root, const std::vector<Image>& images) {
    const std::vector<Entry> samplers = root.list("samplers");
    Textures textures;
    for (const Entry& texture : root.list("textures")) {
        auto source = texture.index("source", images.size());
        if (!source || images[*source].bytes.empty())
            source = texture.extension("EXT_texture_webp").index("source", images.size());
        TextureUse use{source.value_or(0)};
        if (const auto sampler = texture.index("sampler", samplers.size())) {
            use.wrapU = readWrap(samplers[*sampler], "wrapS");
            use.wrapV = readWrap(samplers[*sampler], "wrapT");
            use.nearest = readFilter(samplers[*sampler], "magFilter") == 9728;
            // Not drawn with, but an export copies it.
            readFilter(samplers[*sampler], "minFilter");
        }
        textures.push_back(source && !images[*source].bytes.empty() ? std::optional(use) : std::nullopt);
    }
    return textures;
}

std::optional<TextureUse> readTextureUse(const Entry& entry, const Textures& textures) {
    const auto index = entry.index("index", textures.size(), entry.exists());
    std::optional<TextureUse> use = index ? textures[*index] : std::nullopt;
    if (!use)
        return std::nullopt;
    const Entry transform = entry.extension("KHR_texture_transform");
    use->uvSet = std::min<std::size_t>(transform.size("texCoord").value_or(entry.size("texCoord").value_or(0)), 1);
    const glm::vec2 offset = transform.get<glm::vec2>("offset").value_or(glm::vec2(0));
    const glm::vec2 scale = transform.get<glm::vec2>("scale").value_or(glm::vec2(1));
    const float angle = transform.number("rotation", 0);
    use->uvTransform = {glm::vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
                        glm::vec3(std::sin(angle), std::cos(angle), 0) * scale.y, glm::vec3(offset, 1)};
    return use;
}

AlphaMode readAlphaMode(const Entry& entry) {
    const std::string mode = entry.get<std::string>("alphaMode").value_or("OPAQUE");
    if (mode == "MASK")
        return AlphaMode::Mask;
    if (mode != "BLEND" && mode != "OPAQUE")
        entry.reject("alphaMode", Core::tr("OPAQUE, MASK or BLEND"));
    return mode == "BLEND" ? AlphaMode::Blend : AlphaMode::Opaque;
}

/// From 0 to `most`. An exporter's rounding may carry a value just past either.
float inRange(const Entry& entry, const char* key, float value, double most) {
    constexpr double rounding = 1e-4;
    if (value < -rounding || value > most + rounding)
        checkRange({.key = key, .min = 0, .max = most}, value, entry.reporter());
    return std::clamp(value, 0.F, static_cast<float>(most));
}

float readNumber(const Entry& entry, const char* key, float fallback, double most) {
    return inRange(entry, key, entry.number(key, fallback), most);
}

template <class Colour>
Colour readColour(const Entry& entry, const char* key, float fallback, double most) {
    Colour colour = entry.get<Colour>(key).value_or(Colour(fallback));
    for (int channel = 0; channel < Colour::length(); ++channel)
        colour[channel] = inRange(entry, key, colour[channel], most);
    return colour;
}

Material readMaterial(const Entry& entry, const Textures& textures) {
    Material material;
    const auto fill = [&](TextureSlot slot, const Entry& texture) {
        auto& use = material.textures[static_cast<std::size_t>(slot)];
        use = readTextureUse(texture, textures);
        return use.has_value() || !texture.exists();
    };
    const Entry metal = entry.child("pbrMetallicRoughness");
    const Entry gloss = entry.extension("KHR_materials_pbrSpecularGlossiness");
    const bool isGlossy = gloss.exists() && !metal.exists();
    const Entry colourTexture = isGlossy ? gloss.child("diffuseTexture") : metal.child("baseColorTexture");
    const auto colour = isGlossy ? readColour<glm::vec4>(gloss, "diffuseFactor", 1, 1)
                                 : readColour<glm::vec4>(metal, "baseColorFactor", 1, 1);
    const float metallic = readNumber(metal, "metallicFactor", 1, 1);
    const float roughness = readNumber(metal, "roughnessFactor", 1, 1);
    // Exporters from before the extension put the strength into the factor, which may therefore pass 1.
    const glm::vec3 emissive =
        readColour<glm::vec3>(entry, "emissiveFactor", 0, largestFloat) *
        readNumber(entry.extension("KHR_materials_emissive_strength"), "emissiveStrength", 1, largestFloat);
    // Factors multiply their texture, and are no guide without it: a missing one leaves the neutral values.
    if (fill(TextureSlot::BaseColour, colourTexture)) {
        material.baseColour = colour;
        if (fill(TextureSlot::MetallicRoughness, metal.child("metallicRoughnessTexture")) && !isGlossy) {
            material.metallic = metallic;
            material.roughness = roughness;
        }
    }
    if (fill(TextureSlot::Emissive, entry.child("emissiveTexture")))
        material.emissive = emissive;
    fill(TextureSlot::Normal, entry.child("normalTexture"));
    fill(TextureSlot::Occlusion, entry.child("occlusionTexture"));
    material.normalScale = entry.child("normalTexture").number("scale", 1);
    material.occlusionStrength = readNumber(entry.child("occlusionTexture"), "strength", 1, 1);
    material.alphaMode = readAlphaMode(entry);
    material.alphaCutoff = readNumber(entry, "alphaCutoff", 0.5F, largestFloat);
    material.doubleSided = entry.get<bool>("doubleSided").value_or(false);
    material.unlit = entry.extension("KHR_materials_unlit").exists();
    return material;
}

} // namespace

void readMaterials(const Entry& root, Storage& storage, Model& model) {
    for (const Entry& image : root.list("images"))
        model.images.push_back(readImage(image, storage));
    const Textures textures = readTextures(root, model.images);
    for (const Entry& material : root.list("materials"))
        model.materials.push_back(readMaterial(material, textures));
}

} // namespace playset::gltf
