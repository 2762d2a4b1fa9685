#include "core/gltf/fields.h"

namespace playset::gltf {

const KnownFields& knownFields() {
    static const KnownFields all = [] {
        const Names textureUse{"index", "texCoord"};
        KnownFields fields{
            {"",
             {"asset", "scene", "scenes", "nodes", "meshes", "skins", "animations", "materials", "textures", "images",
              "samplers", "cameras", "accessors", "bufferViews", "buffers", "extensionsUsed", "extensionsRequired"}},
            {"asset", {"version", "minVersion", "generator", "copyright"}},
            {"scenes", {"nodes"}},
            {"nodes", {"children", "translation", "rotation", "scale", "matrix", "mesh", "skin", "camera", "weights"}},
            {"meshes", {"primitives", "weights"}},
            {"primitives", {"attributes", "indices", "material", "mode", "targets"}},
            {"skins", {"joints", "inverseBindMatrices", "skeleton"}},
            {"animations", {"channels", "samplers"}},
            {"channels", {"sampler", "target"}},
            {"target", {"node", "path"}},
            // Of animations, and of textures.
            {"samplers", {"input", "output", "interpolation", "magFilter", "minFilter", "wrapS", "wrapT"}},
            {"materials",
             {"pbrMetallicRoughness", "normalTexture", "occlusionTexture", "emissiveTexture", "emissiveFactor",
              "alphaMode", "alphaCutoff", "doubleSided"}},
            {"pbrMetallicRoughness",
             {"baseColorFactor", "baseColorTexture", "metallicFactor", "roughnessFactor", "metallicRoughnessTexture"}},
            {"baseColorTexture", textureUse},
            {"metallicRoughnessTexture", textureUse},
            {"emissiveTexture", textureUse},
            {"normalTexture", {"index", "texCoord", "scale"}},
            {"occlusionTexture", {"index", "texCoord", "strength"}},
            {"textures", {"source", "sampler"}},
            {"images", {"uri", "mimeType", "bufferView"}},
            {"accessors",
             {"bufferView", "componentType", "count", "type", "byteOffset", "min", "max", "normalized", "sparse"}},
            {"sparse", {"count", "indices", "values"}},
            {"indices", {"bufferView", "byteOffset", "componentType"}},
            {"values", {"bufferView", "byteOffset"}},
            {"bufferViews", {"buffer", "byteOffset", "byteLength", "byteStride", "target"}},
            {"buffers", {"uri", "byteLength"}},
        };
        for (auto& [holder, names] : fields)
            names.insert(names.end(), {"name", "extensions", "extras"});
        return fields;
    }();
    return all;
}

} // namespace playset::gltf
