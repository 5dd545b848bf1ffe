set(topics
  backends bounces clock colliders errors first_contact flight geometry hits host maths memory nulls
  passing platforms preview queries resting rooms shots snapshots stored_snapshot tiles
  worst_geometry)
foreach(topic ${topics})
  truearc_add_test(${topic} SOURCES ${topic}.c)
endforeach()
target_compile_definitions(test_stored_snapshot
  PRIVATE STORED_SNAPSHOT="${CMAKE_CURRENT_SOURCE_DIR}/format_1.snapshot")

if(TARGET truearc_pool)
  truearc_add_test(threads SOURCES threads.c LIBRARIES truearc_pool)
  set_tests_properties(threads PROPERTIES LABELS threads)
endif()
