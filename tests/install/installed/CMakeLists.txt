# A C++ game that finds an installed Truearc.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

find_package(truearc 0.1 REQUIRED)
add_executable(game game.cpp)
target_link_libraries(game PRIVATE truearc::truearc)
