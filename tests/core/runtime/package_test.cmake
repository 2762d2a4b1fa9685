# Uses the runtime as a game does: installed, moved, and found from a project outside the tree.

set(temporary /tmp $ENV{TEMP} $ENV{TMPDIR})
list(GET temporary -1 temporary)
string(RANDOM LENGTH 12 suffix)
file(TO_CMAKE_PATH "${temporary}/playset-package-${suffix}" scratch)

function(fail reason)
    file(REMOVE_RECURSE "${scratch}")
    message(FATAL_ERROR "${reason}")
endfunction()

function(run)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
    if(NOT status EQUAL 0)
        fail("${ARGN}\n${status}\n${output}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

run(${CMAKE_COMMAND} --install "${BUILD}" --component runtime --prefix "${scratch}/installed")
file(RENAME "${scratch}/installed" "${scratch}/moved")

file(GLOB_RECURSE headers "${scratch}/moved/include/*")
foreach(header ${headers})
    file(STRINGS "${header}" includes REGEX "^#include")
    list(FILTER includes EXCLUDE REGEX "<([a-z_]+|playset/[a-z/]+\\.h)>$")
    if(includes)
        fail("${header} includes more than its own headers and the standard library: ${includes}")
    endif()
endforeach()

file(COPY "${SOURCES}/examples/two_characters/" "${SAMPLES}/pip.glb" DESTINATION "${scratch}/game")
run(${CMAKE_COMMAND} -S "${scratch}/game" -B "${scratch}/build" -G "${GENERATOR}" "-DCMAKE_CXX_COMPILER=${COMPILER}"
    "-DCMAKE_CXX_FLAGS=${FLAGS}" "-DCMAKE_PREFIX_PATH=${scratch}/moved")
run(${CMAKE_COMMAND} --build "${scratch}/build")
run("${scratch}/build/two_characters" "${scratch}/game/pip.animset")
file(READ "${scratch}/game/expected_output.txt" expected)
if(NOT output STREQUAL expected)
    fail("The example printed:\n${output}\ninstead of:\n${expected}")
endif()

if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
    run(ldd "${scratch}/build/two_characters")
    if(output MATCHES "libQt" OR NOT output MATCHES "/moved/[^ ]*libplayset_runtime")
        fail("The example must use the installed library, and no Qt:\n${output}")
    endif()
endif()

run(${CMAKE_COMMAND} -S "${SOURCES}" -B "${scratch}/without-qt" -G "${GENERATOR}" "-DCMAKE_CXX_COMPILER=${COMPILER}"
    -DPLAYSET_EDITOR=OFF -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON)

file(REMOVE_RECURSE "${scratch}")
