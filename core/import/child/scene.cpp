#include "core/import/child/scene.h"

#include "core/base/encoding.h"
#include "core/import/child/source.h"
#include "core/model/pose.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>

namespace playset::child {
namespace {

/// Whatever a file names, assimp opens nothing.
class NoFiles final : public Assimp::IOSystem {
public:
    bool Exists(const char* /*file*/) const override { return false; }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* /*file*/, const char* /*mode*/) override { return nullptr; }
    void Close(Assimp::IOStream* /*stream*/) override {}
};

Format formatOf(const std::string& extension) {
    const std::map<std::string, Format> formats{
        {".fbx", Format::Fbx}, {".dae", Format::Dae}, {".bvh", Format::Bvh}, {".x", Format::X}, {".b3d", Format::B3d}};
    return formats.at(extension);
}

/// There is no step that validates, since assimp's rejects sound B3D and BVH files.
const aiScene& load(Assimp::Importer& importer, const std::string& extension, const std::string& bytes,
                    unsigned steps) {
    importer.SetIOHandler(new NoFiles);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 66);
    const aiScene* scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(), steps, extension.c_str() + 1);
    if (scene != nullptr && scene->mRootNode != nullptr)
        return *scene;
    std::string reason = importer.GetErrorString();
    // What assimp calls a file in memory.
    const std::string standIn = "$$$___magic___$$$";
    if (const std::size_t at = reason.find(standIn); at != std::string::npos)
        reason.replace(at, standIn.size(), "*");
    throw std::runtime_error(reason);
}

/// A file of clips alone says nothing of which nodes are bones. A skin without a mesh says it for glTF.
void makeSkeleton(Model& model) {
    Skin skin;
    for (std::size_t node = 0; node < model.nodes.size(); ++node)
        skin.joints.push_back(node);
    for (const glm::mat4& matrix : computeMatrices(model, model.rest))
        skin.inverseBindMatrices.push_back(std::isnormal(glm::determinant(matrix)) ? glm::inverse(matrix)
                                                                                   : glm::mat4(1));
    model.skins.push_back(std::move(skin));
}

void decodeNames(ImportedModel& imported) {
    for (Node& node : imported.model.nodes)
        node.name = legacyToUtf8(node.name);
    for (Mesh& mesh : imported.model.meshes)
        for (std::string& name : mesh.morphNames)
            name = legacyToUtf8(name);
    for (Clip& clip : imported.model.clips)
        if (!isUtf8(clip.name()))
            clip = Clip(legacyToUtf8(clip.name()), clip.ticksPerSecond(), clip.tracks());
    for (WantedTexture& texture : imported.textures)
        texture.reference = legacyToUtf8(texture.reference);
}

} // namespace

ImportedModel readScene(const std::string& extension, const std::string& bytes) {
    Assimp::Importer importer;
    Source source{load(importer, extension, bytes, aiProcess_Triangulate | aiProcess_GenSmoothNormals),
                  formatOf(extension)};
    // COLLADA's ids are unique, and tie things together; its names are what users see. assimp gives one or the other.
    Assimp::Importer second;
    second.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    const aiScene* named = source.format == Format::Dae ? &load(second, extension, bytes, 0) : nullptr;

    ImportedModel imported;
    readNodes(source, named, imported.model);
    if (imported.model.nodes.empty())
        throw std::runtime_error("It holds no nodes.");
    readMaterials(source, imported);
    readMeshes(source, imported);
    readClips(source, imported.model);
    decodeNames(imported);
    if (imported.model.meshes.empty())
        makeSkeleton(imported.model);
    return imported;
}

} // namespace playset::child
