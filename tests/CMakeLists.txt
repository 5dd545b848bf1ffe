find_package(cmocka CONFIG REQUIRED)

# truearc_add_test(NAME SOURCES file... [LIBRARIES library...])
# Builds the cmocka program test_NAME, with the engine and support/, and adds it to ctest as NAME.
function(truearc_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
  add_executable(test_${name} ${test_SOURCES})
  truearc_compile_rules(test_${name})
  target_link_libraries(test_${name} PRIVATE truearc_test_support ${test_LIBRARIES})
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

add_subdirectory(support)
if(TARGET truearc_cli)
  add_subdirectory(cli)
endif()
add_subdirectory(engine)
