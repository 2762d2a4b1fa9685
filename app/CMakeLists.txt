playset_library(playset_cli cli)
target_link_libraries(playset_cli PUBLIC playset_workspace playset_render)
target_compile_definitions(playset_cli PUBLIC PLAYSET_VERSION="${PROJECT_VERSION}")

add_executable(playset main.cpp)
playset_configure(playset)
target_link_libraries(playset PRIVATE playset_cli)
set_target_properties(playset PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(playset playset_samples)
