#include "tests/support/samples.h"

#include "core/gltf/gltf.h"

namespace playset::test {

Path samplePath(std::string_view fileName) {
    return pathFromUtf8(PLAYSET_SAMPLES) / pathFromUtf8(fileName);
}

Path sourcePath(std::string_view relativePath) {
    return pathFromUtf8(PLAYSET_SOURCES) / pathFromUtf8(relativePath);
}

std::shared_ptr<const Model> sampleModel() {
    static const auto model = readGltf(samplePath()).value;
    return model;
}

} // namespace playset::test
