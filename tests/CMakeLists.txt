find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# playset_tests(FOLDER LIBRARY...): one program, and one test, for each test_*.cpp in the folder and beneath it.
function(playset_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/test_*.cpp)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        playset_configure(${name})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        # Tests are short-lived, so compiling them quickly is worth more than running them quickly.
        target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
        target_link_libraries(${name} PRIVATE playset_test_support ${ARGN})
        add_test(NAME ${name} COMMAND ${name})
    endforeach()
endfunction()

playset_library(playset_test_support support)
target_link_libraries(playset_test_support PUBLIC playset_core Qt6::Test rapidcheck)
target_compile_definitions(playset_test_support PRIVATE PLAYSET_SAMPLES="${PLAYSET_SAMPLES}")
add_dependencies(playset_test_support playset_samples)

playset_tests(render playset_render)

add_test(NAME test_sample_character
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/tools/test_sample_character.py)
