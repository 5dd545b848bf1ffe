if(WASI)
  # The site has a download budget.
  add_compile_options(-Os)
endif()

add_subdirectory(draw)
add_subdirectory(lab)
add_subdirectory(archery)

if(WASI)
  add_subdirectory(web)
else()
  add_subdirectory(pool)
  add_subdirectory(cli)
endif()
