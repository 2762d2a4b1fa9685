find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(assimp 5.2 REQUIRED)
find_path(STB_HEADERS stb_image.h PATH_SUFFIXES stb REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)

# The child process, which alone links assimp and stb.
file(GLOB child_files CONFIGURE_DEPENDS child/*.cpp child/*.h)
add_executable(playset_importer ${child_files} imported_model.cpp)
playset_configure(playset_importer)
target_include_directories(playset_importer SYSTEM PRIVATE ${STB_HEADERS})
target_link_libraries(playset_importer PRIVATE playset_core assimp::assimp ${STB_LIBRARY})
set_target_properties(playset_importer PROPERTIES
    OUTPUT_NAME playset-importer RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# An object and not a member of the library, which the linker would leave out.
add_library(playset_import_registration OBJECT registration.cpp)
playset_configure(playset_import_registration)
target_link_libraries(playset_import_registration PRIVATE playset_core)

file(GLOB files CONFIGURE_DEPENDS *.cpp *.h syntax/*.cpp syntax/*.h)
list(FILTER files EXCLUDE REGEX "/registration\\.cpp$")
add_library(playset_import STATIC ${files})
playset_configure(playset_import)
target_link_libraries(playset_import
    PUBLIC playset_core
    PRIVATE Qt6::Core
    INTERFACE $<TARGET_OBJECTS:playset_import_registration>)
add_dependencies(playset_import playset_importer playset_import_registration)
set_source_files_properties(child_process.cpp PROPERTIES
    COMPILE_DEFINITIONS "PLAYSET_IMPORTER=\"$<TARGET_FILE:playset_importer>\"")
