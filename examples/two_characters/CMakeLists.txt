cmake_minimum_required(VERSION 3.22)
project(TwoCharacters LANGUAGES CXX)

find_package(Playset 0.1 REQUIRED)

add_executable(two_characters main.cpp)
target_link_libraries(two_characters PRIVATE Playset::runtime)
