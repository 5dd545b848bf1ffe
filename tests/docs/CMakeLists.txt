separate_arguments(flags UNIX_COMMAND "${CMAKE_C_FLAGS}")
add_test(NAME docs COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run
  ${CMAKE_CURRENT_BINARY_DIR}/programs $<TARGET_FILE:truearc> ${CMAKE_C_COMPILER} ${flags})
