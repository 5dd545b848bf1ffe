enable_language(CXX)
find_library(BOX2D_LIBRARY box2d REQUIRED)
find_library(CHIPMUNK_LIBRARY NAMES libchipmunk.a chipmunk REQUIRED)

# The rivals get every advantage: this processor's instructions, and fused multiply-adds.
add_library(truearc_rivals OBJECT
  contenders/box2d.cpp contenders/box2d_bodies.cpp contenders/chipmunk.c contenders/ray_loop.c
  contenders/tuned_grid.c)
target_compile_options(truearc_rivals PRIVATE -O3 -march=native -fno-math-errno -Wall -Wextra)
target_compile_features(truearc_rivals PRIVATE cxx_std_17)
target_compile_definitions(truearc_rivals PRIVATE NDEBUG)
target_include_directories(truearc_rivals PUBLIC .)
target_link_libraries(truearc_rivals PUBLIC truearc ${BOX2D_LIBRARY} ${CHIPMUNK_LIBRARY})

add_executable(truearc-bench
  accuracy.c aim.c contenders/truearc.c flights.c main.c measure.c operations.c preview.c
  rollback.c scene.c workloads.c)
truearc_compile_rules(truearc-bench)
target_compile_definitions(truearc-bench PRIVATE
  _XOPEN_SOURCE=700 COMPILER="${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")
target_link_libraries(truearc-bench PRIVATE truearc_rivals truearc_pool)
