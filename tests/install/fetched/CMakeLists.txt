# A C game that builds Truearc from a git address, as a subproject.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

include(FetchContent)
FetchContent_Declare(truearc GIT_REPOSITORY ${TRUEARC_URL} GIT_TAG main)
FetchContent_MakeAvailable(truearc)

add_executable(game ${truearc_SOURCE_DIR}/examples/first_shot.c)
target_link_libraries(game PRIVATE truearc::truearc)
