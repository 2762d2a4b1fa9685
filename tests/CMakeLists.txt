find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# Qt Test would put the checkout's folder into every test, and no two checkouts could share a cached compile.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

function(playset_configure_test target)
    playset_configure(${target})
    # Tests are short-lived, so compiling them quickly is worth more than running them quickly.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endfunction()

function(playset_precompile_for_tests target)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <filesystem> <fstream> <functional> <map> <memory> <optional> <ranges> <set> <variant> <vector>
        <glm/gtc/quaternion.hpp> <tl/expected.hpp> <rapidcheck.h> <QTemporaryDir> <QTest>)
endfunction()

# playset_tests(FOLDER LIBRARY...): one program, and one test, for each test_*.cpp in the folder and beneath it.
function(playset_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/test_*.cpp)
    # Tests that link the same libraries have the same flags, and so can share a precompiled header.
    string(MAKE_C_IDENTIFIER "headers_for_${ARGN}" headers)
    list(LENGTH sources count)
    if(ARGN STREQUAL "playset_core")
        set(headers playset_test_support)
    elseif(count GREATER 1 AND NOT TARGET ${headers})
        file(CONFIGURE OUTPUT empty.cpp CONTENT "")
        add_library(${headers} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
        playset_configure_test(${headers})
        playset_precompile_for_tests(${headers})
        target_link_libraries(${headers} PRIVATE playset_test_support ${ARGN})
    endif()
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        playset_configure_test(${name})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        if(TARGET ${headers})
            target_precompile_headers(${name} REUSE_FROM ${headers})
            set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp
                PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        endif()
        target_link_libraries(${name} PRIVATE playset_test_support ${ARGN})
        add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${name}>)
    endforeach()
endfunction()

playset_library(playset_test_support support)
playset_configure_test(playset_test_support)
playset_precompile_for_tests(playset_test_support)
target_link_libraries(playset_test_support PUBLIC playset_core Qt6::Test rapidcheck)
set_source_files_properties(support/samples.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS "PLAYSET_SAMPLES=\"${PLAYSET_SAMPLES}\";PLAYSET_SOURCES=\"${PROJECT_SOURCE_DIR}\"")
add_dependencies(playset_test_support playset_samples)

add_subdirectory(bench)
add_subdirectory(adapters)
add_subdirectory(fuzz)
add_subdirectory(compatibility)
add_subdirectory(packaging)

file(GLOB python_tests CONFIGURE_DEPENDS tools/test_*.py)
foreach(source ${python_tests})
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${source})
endforeach()

get_target_property(qt_core_headers Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
list(FILTER qt_core_headers INCLUDE REGEX "QtCore(.framework/Headers)?$")
add_test(NAME include_direction
    COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/scripts/include_direction.py ${qt_core_headers})

playset_tests(core/assets playset_core)
playset_tests(core/import playset_import)
playset_tests(fuzz playset_fuzz_targets)
playset_tests(core/workspace playset_workspace)
playset_tests(core/export playset_workspace)
playset_tests(core/runtime playset_runtime)
add_test(NAME runtime_package
    COMMAND ${CMAKE_COMMAND} -D BUILD=${PROJECT_BINARY_DIR} -D SOURCES=${PROJECT_SOURCE_DIR}
        -D SAMPLES=${PLAYSET_SAMPLES} -D GENERATOR=${CMAKE_GENERATOR} -D COMPILER=${CMAKE_CXX_COMPILER}
        -D FLAGS=${CMAKE_CXX_FLAGS} -P ${CMAKE_CURRENT_SOURCE_DIR}/core/runtime/package_test.cmake)

foreach(folder base curves model gltf animset rig cutout path library scene)
    playset_tests(core/${folder} playset_core)
endforeach()
target_link_libraries(test_gltf_compression PRIVATE draco::draco meshoptimizer::meshoptimizer)
playset_tests(cli playset_cli)
playset_tests(render playset_render)

# Debian's jsonschema is for the system's Python, which may not be the first on the path.
find_program(PLAYSET_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME test_schemas COMMAND ${PLAYSET_SYSTEM_PYTHON} -B
    ${CMAKE_CURRENT_SOURCE_DIR}/schemas/test_schemas.py $<TARGET_FILE:playset> ${PLAYSET_SAMPLES})

add_test(NAME test_catalogues COMMAND Python3::Interpreter -B
    ${CMAKE_CURRENT_SOURCE_DIR}/translations/test_catalogues.py $<TARGET_FILE:Qt6::lupdate>)
add_test(NAME test_locales COMMAND Python3::Interpreter -B
    ${CMAKE_CURRENT_SOURCE_DIR}/translations/test_locales.py $<TARGET_FILE:playset> ${PLAYSET_SAMPLES})

playset_library(playset_window_driver window/support)
playset_configure_test(playset_window_driver)
target_link_libraries(playset_window_driver PUBLIC playset_window playset_test_support)
# Only one window of a screen has the focus, so each test gets a screen of its own, or else they take turns.
find_program(PLAYSET_XVFB_RUN xvfb-run)
if(PLAYSET_XVFB_RUN)
    set(launcher ${CMAKE_CURRENT_SOURCE_DIR}/window/on_own_screen)
endif()
playset_tests(window playset_window_driver)
unset(launcher)
target_sources(test_library_tab PRIVATE sanitizers/clone.cpp)
file(GLOB window_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/window window/test_*.cpp)
list(TRANSFORM window_tests REPLACE "\\.cpp$" "")
set_tests_properties(${window_tests} PROPERTIES TIMEOUT 480 COST 60)
if(NOT PLAYSET_XVFB_RUN)
    set_tests_properties(${window_tests} PROPERTIES RESOURCE_LOCK screen)
endif()
set_tests_properties(test_without_opengl PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;PLAYSET_TEST_PLATFORM=offscreen")
