# The fuzzers get their own copy of the engine, because the probes that guide them would slow every
# other test down.
get_target_property(sources truearc SOURCES)
add_library(truearc_probed OBJECT ${sources})
truearc_compile_rules(truearc_probed)
target_include_directories(truearc_probed PRIVATE $<TARGET_PROPERTY:truearc,INCLUDE_DIRECTORIES>)
target_compile_options(truearc_probed PRIVATE -fsanitize=fuzzer-no-link)
foreach(source ${sources})
  get_source_file_property(flags ${source} TARGET_DIRECTORY truearc COMPILE_FLAGS)
  if(flags)
    set_source_files_properties(${source} PROPERTIES COMPILE_FLAGS "${flags}")
  endif()
endforeach()

# truearc_add_fuzzer(NAME RUNS): builds fuzz_NAME from NAME.c, and adds a short seeded run to ctest.
function(truearc_add_fuzzer name runs)
  add_executable(fuzz_${name} ${name}.c)
  truearc_compile_rules(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE truearc_probed truearc_test_support)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=1 -runs=${runs} -len_control=0 -timeout=120)
  # Outside a test, cmocka gives the reason for a failure only if it may abort.
  set_tests_properties(fuzz_${name} PROPERTIES ENVIRONMENT CMOCKA_TEST_ABORT=1)
endfunction()

truearc_add_fuzzer(calls 1500)
truearc_add_fuzzer(snapshot 10000)
