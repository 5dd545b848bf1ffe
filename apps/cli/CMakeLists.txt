find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson>=2.11)
pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET GLOBAL cairo)

# Scenes, options and printing, apart from the program so that tests and the fuzzer can link them.
add_library(truearc_cli_core STATIC
  io/complain.c io/decimal.c io/options.c io/progress.c io/replace_file.c io/table.c io/text.c
  io/words.c
  scene/colliders.c scene/document.c scene/fields.c scene/file.c scene/outcome.c
  scene/scene.c scene/shots.c)
truearc_compile_rules(truearc_cli_core)
target_compile_definitions(truearc_cli_core PUBLIC _XOPEN_SOURCE=700)
target_include_directories(truearc_cli_core PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(truearc_cli_core PUBLIC truearc PkgConfig::JANSSON)

add_executable(truearc_cli main.c
  commands/aim.c commands/lab.c commands/run.c commands/shared_options.c commands/shot.c
  commands/volley.c
  plot/cairo_canvas.c plot/chart.c plot/plot_file.c plot/scene_plot.c plot/solids.c plot/track.c)
truearc_compile_rules(truearc_cli)
set_target_properties(truearc_cli PROPERTIES OUTPUT_NAME truearc)
target_link_libraries(truearc_cli PRIVATE truearc_cli_core truearc_lab truearc_pool PkgConfig::CAIRO)
