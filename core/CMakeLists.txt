# The part of the core that games link: no Qt here.

find_package(glm REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)

playset_library(playset_core base curves model gltf animset scene assets)
target_link_libraries(playset_core
    PUBLIC glm::glm tl::expected
    PRIVATE nlohmann_json::nlohmann_json draco::draco meshoptimizer::meshoptimizer)
target_precompile_headers(playset_core PRIVATE
    <algorithm> <filesystem> <functional> <map> <memory> <optional> <set> <string> <variant> <vector>
    <glm/gtc/quaternion.hpp> <tl/expected.hpp>)
