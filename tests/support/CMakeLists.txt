file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(truearc_test_support STATIC ${sources})
truearc_compile_rules(truearc_test_support)
target_include_directories(truearc_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(truearc_test_support PUBLIC truearc ${CMOCKA_LIBRARIES})
# Tests fill in the leading fields of a definition and leave the rest zero, as the API invites.
target_compile_options(truearc_test_support PUBLIC -Wno-missing-field-initializers)
