add_library(truearc_test_shell STATIC shell.c)
truearc_compile_rules(truearc_test_shell)
target_link_libraries(truearc_test_shell PUBLIC truearc_test_support truearc_cli_core)
target_compile_definitions(truearc_test_shell
  PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  PRIVATE PROGRAM_DIR="$<TARGET_FILE_DIR:truearc_cli>" SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(truearc_test_shell truearc_cli)

foreach(suite aiming cases flights manual numbers output scene_faults scenes threads usage)
  truearc_add_test(cli_${suite} SOURCES ${suite}.c LIBRARIES truearc_test_shell)
  set_tests_properties(cli_${suite} PROPERTIES ENVIRONMENT
    "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp'")
endforeach()
target_link_libraries(test_cli_output PRIVATE PkgConfig::CAIRO)
target_link_libraries(test_cli_threads PRIVATE truearc_pool)
set_tests_properties(cli_threads PROPERTIES LABELS threads)

if(TRUEARC_FUZZ)
  add_executable(fuzz_scene fuzz_scene.c)
  truearc_compile_rules(fuzz_scene)
  target_compile_options(truearc_cli_core PRIVATE -fsanitize=fuzzer-no-link)
  target_link_options(fuzz_scene PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_scene PRIVATE truearc_cli_core)
  # New inputs go to the first folder, which keeps them out of the source tree.
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus)
  add_test(NAME fuzz_scene COMMAND fuzz_scene -seed=1 -runs=20000 -timeout=120 -close_fd_mask=2
    -dict=${CMAKE_CURRENT_SOURCE_DIR}/scene.dict corpus ${CMAKE_CURRENT_SOURCE_DIR}/seeds)
endif()
