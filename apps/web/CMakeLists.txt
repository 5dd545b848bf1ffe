# The one WebAssembly module that serves every page of the site: the engine and all the apps.
add_executable(site html_canvas.c common_exports.c
  archery_exports.c experiment_exports.c nine_exports.c)
truearc_compile_rules(site)
target_link_libraries(site PRIVATE truearc_lab truearc_archery)

# The pages' time goes on painting, not in these, and every page downloads them all. Link-time
# optimisation is safe here, as WebAssembly has no fused multiply-add.
foreach(app site truearc_archery truearc_draw truearc_lab)
  target_compile_options(${app} PRIVATE -Oz -flto)
endforeach()

# The site flies few shots, so it takes the engine compiled for size. These objects leave the library
# nothing to supply.
get_target_property(engine_sources truearc SOURCES)
target_sources(site PRIVATE ${engine_sources})
set_source_files_properties(${engine_sources} PROPERTIES
  INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/src)

# With the stack first, an overflow traps and corrupts nothing. -O0 here only stops clang from
# running any wasm-opt on PATH, which rejects a stripped module that uses SIMD.
target_link_options(site PRIVATE -O0
  -mexec-model=reactor -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144)
