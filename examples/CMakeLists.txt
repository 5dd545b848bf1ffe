find_package(SDL2 REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)

add_executable(first_shot first_shot.c)
add_executable(rollback rollback.c)
add_executable(chipmunk_space chipmunk_space.c)
add_executable(tile_game tile_game/main.c tile_game/game.c tile_game/draw.c)

foreach(example IN ITEMS first_shot rollback chipmunk_space tile_game)
  truearc_compile_rules(${example})
  target_link_libraries(${example} PRIVATE truearc::truearc)
endforeach()
target_link_libraries(chipmunk_space PRIVATE ${CHIPMUNK_LIBRARY})
target_link_libraries(tile_game PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
