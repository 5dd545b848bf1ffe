add_library(truearc_archery STATIC
  core/advice.c core/bow.c core/describe.c core/field.c core/flight.c
  core/game.c core/miss.c core/thing.c
  games/balloons.c games/duel.c games/games.c games/range.c games/rival.c
  games/trick_levels.c games/tricks.c
  view/brush.c view/figure.c view/framing.c view/fx.c view/guides.c view/props.c
  view/scenery.c view/view.c
  pull.c session.c)
truearc_compile_rules(truearc_archery)
target_link_libraries(truearc_archery PUBLIC truearc_draw)

if(NOT WASI)
  add_library(truearc_archery_bot STATIC tools/bot.c)
  truearc_compile_rules(truearc_archery_bot)
  target_link_libraries(truearc_archery_bot PUBLIC truearc_archery)

  add_executable(archery-survey tools/survey.c)
  truearc_compile_rules(archery-survey)
  target_link_libraries(archery-survey PRIVATE truearc_archery_bot)
endif()
