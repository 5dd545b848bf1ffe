add_library(truearc_lab STATIC nine_balls.c nine_draw.c)
truearc_compile_rules(truearc_lab)
target_link_libraries(truearc_lab PUBLIC truearc_draw)
