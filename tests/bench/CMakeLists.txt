find_package(benchmark REQUIRED)

file(GLOB suite CONFIGURE_DEPENDS bench_*.cpp)
add_executable(playset_bench ${suite})
playset_configure(playset_bench)
target_link_libraries(playset_bench PRIVATE playset_test_support playset_workspace benchmark::benchmark_main)

# Without Qt, so that the memory it reports is the core's own.
add_executable(playset_model_speed model_speed.cpp ../support/allocations.cpp)
playset_configure(playset_model_speed)
target_link_libraries(playset_model_speed PRIVATE playset_core)
target_compile_definitions(playset_model_speed PRIVATE PLAYSET_VERSION="${PROJECT_VERSION}")
