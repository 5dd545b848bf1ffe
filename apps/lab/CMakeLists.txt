add_library(truearc_lab STATIC
  experiment.c experiment_draw.c experiment_setup.c experiment_vectors.c nine_balls.c nine_draw.c
  readings.c trajectory.c)
truearc_compile_rules(truearc_lab)
target_link_libraries(truearc_lab PUBLIC truearc_draw)
