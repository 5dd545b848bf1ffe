truearc_add_test(nine_balls SOURCES nine_balls.c LIBRARIES truearc_lab)
target_compile_definitions(test_nine_balls PRIVATE
  LANDINGS_CSV="${PROJECT_SOURCE_DIR}/tests/reference/landings.csv")
truearc_add_test(experiment SOURCES experiment.c random_setup.c LIBRARIES truearc_lab)
truearc_add_test(experiment_digits SOURCES experiment_digits.c random_setup.c LIBRARIES truearc_lab)
truearc_add_test(lab_pictures SOURCES pictures.c recorder.c random_setup.c LIBRARIES truearc_lab)
truearc_add_test(draw SOURCES draw.c recorder.c LIBRARIES truearc_draw)
