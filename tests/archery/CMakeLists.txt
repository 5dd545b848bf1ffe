foreach(part input levels miss rules view)
  truearc_add_test(archery_${part} SOURCES ${part}.c player.c LIBRARIES truearc_archery_bot)
endforeach()
