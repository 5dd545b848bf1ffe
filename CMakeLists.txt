cmake_minimum_required(VERSION 3.21)
project(truearc VERSION 0.1.0 DESCRIPTION "A 2D projectile engine whose preview is the shot" LANGUAGES C)

option(TRUEARC_APPS "Build the command line (needs Jansson and Cairo)" ${PROJECT_IS_TOP_LEVEL})
option(TRUEARC_TESTS "Build the tests (needs cmocka)" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

include(cmake/CompileRules.cmake)
add_subdirectory(src)
if(TRUEARC_TESTS)
  enable_testing()
endif()
