file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(truearc ${sources})
add_library(truearc::truearc ALIAS truearc)
truearc_compile_rules(truearc)
target_include_directories(truearc
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
if(UNIX AND NOT APPLE)
  target_link_libraries(truearc PUBLIC m)
endif()
