# Compiles the text files of resources/cutout into playset_core, as core/cutout/starter.h declares them.

set(starter_folder ${PROJECT_SOURCE_DIR}/resources/cutout)
file(GLOB_RECURSE starter_names CONFIGURE_DEPENDS RELATIVE ${starter_folder}
    ${starter_folder}/*.json ${starter_folder}/*.svg)

set(starter_entries "")
foreach(name ${starter_names})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${starter_folder}/${name})
    file(READ ${starter_folder}/${name} text)
    string(APPEND starter_entries "{\"${name}\", R\"file(${text})file\"},\n")
endforeach()

file(CONFIGURE OUTPUT starter.cpp @ONLY CONTENT [[
#include "core/cutout/starter.h"

std::vector<std::pair<std::string, std::string>> playset::starterFiles() {
    static constexpr std::pair<const char*, const char*> files[]{
@starter_entries@};
    return {std::begin(files), std::end(files)};
}
]])
target_sources(playset_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/starter.cpp)
