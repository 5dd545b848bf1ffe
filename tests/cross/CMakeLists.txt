# Needs only the library, so that it builds wherever the library does.
add_executable(hashes main.c arena.c digest.c flights.c questions.c)
truearc_compile_rules(hashes)
target_link_libraries(hashes PRIVATE truearc)

if(WASI)
  add_test(NAME hashes COMMAND node --no-warnings ${CMAKE_CURRENT_SOURCE_DIR}/wasi.mjs
    $<TARGET_FILE:hashes> reference wasm)
else()
  add_test(NAME hashes COMMAND hashes)
endif()
