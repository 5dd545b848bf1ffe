# Gives a target the project's language level, warnings and float rules. They come after a parent
# project's flags, so they win. Contraction and link-time optimisation both fuse multiplies and
# adds, which changes results.
function(truearc_compile_rules target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF INTERPROCEDURAL_OPTIMIZATION OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /fp:precise
      $<IF:$<C_COMPILER_ID:Clang>,/clang:-ffp-contract=off,/GL->)
  else()
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes
      -fno-fast-math -ffp-contract=off -fno-math-errno -fno-trapping-math -fno-lto)
  endif()
endfunction()
