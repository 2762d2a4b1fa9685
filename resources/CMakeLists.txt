# The sample character is generated, so that the repository holds its recipe and no binary.

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

set(PLAYSET_SAMPLES ${PROJECT_BINARY_DIR}/samples)
set(PLAYSET_SAMPLES ${PLAYSET_SAMPLES} PARENT_SCOPE)
set(generator ${PROJECT_SOURCE_DIR}/tools/sample_character)
file(GLOB generator_sources CONFIGURE_DEPENDS ${generator}/*.py)
file(MAKE_DIRECTORY ${PLAYSET_SAMPLES})

add_custom_command(OUTPUT ${PLAYSET_SAMPLES}/pip.glb
    COMMAND Python3::Interpreter -B ${generator} ${PLAYSET_SAMPLES}/pip.glb
    DEPENDS ${generator_sources}
    COMMENT "Generating the sample character"
    VERBATIM)
add_custom_target(playset_samples ALL DEPENDS ${PLAYSET_SAMPLES}/pip.glb)
