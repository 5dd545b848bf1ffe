add_library(truearc_draw STATIC axes.c camera.c color.c label.c notes.c shapes.c trail.c)
truearc_compile_rules(truearc_draw)
target_include_directories(truearc_draw PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(truearc_draw PUBLIC truearc)
