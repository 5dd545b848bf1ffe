foreach(topic IN ITEMS blockers limits miss questions sweep)
  truearc_add_test(aim_${topic} SOURCES ${topic}.c aiming.c)
endforeach()
target_compile_definitions(test_aim_questions PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
