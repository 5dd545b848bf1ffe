# The engine alone as a WebAssembly library, for the npm package.
add_executable(engine glue.c)
truearc_compile_rules(engine)
target_link_libraries(engine PRIVATE truearc)

# Every function that the public headers declare is exported.
file(GLOB headers ${PROJECT_SOURCE_DIR}/include/truearc/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(exports malloc free)
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "\nTA_API [^(]+" declarations "${text}")
  list(TRANSFORM declarations REPLACE "^.*[ *]" "")
  list(APPEND exports ${declarations})
endforeach()
list(TRANSFORM exports PREPEND -Wl,--export=)

# With the stack first, an overflow traps and corrupts nothing. Memory stops at 2 GiB because
# JavaScript would see any higher address as negative.
target_link_options(engine PRIVATE -mexec-model=reactor ${exports}
  -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144,--max-memory=2147483648)
