# Installs the library, its headers, and the files that find_package and pkg-config look for.
# Both files find the rest relative to themselves, so an installed tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/truearc)
install(TARGETS truearc EXPORT truearc INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/truearc TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(EXPORT truearc NAMESPACE truearc:: FILE truearcConfig.cmake DESTINATION ${package_dir})
write_basic_package_version_file(truearcConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/truearcConfigVersion.cmake DESTINATION ${package_dir})

set(pc_dir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${pc_dir}
  OUTPUT_VARIABLE pc_includedir)
set(pc_cflags "")
set(pc_libs "")
if(BUILD_SHARED_LIBS)
  set(pc_cflags " -DTA_SHARED")
endif()
if(UNIX AND NOT APPLE)
  set(pc_libs " -lm")
endif()
configure_file(cmake/truearc.pc.in truearc.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/truearc.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET truearc_cli)
  if(BUILD_SHARED_LIBS AND UNIX)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
      OUTPUT_VARIABLE library_dir)
    set_target_properties(truearc_cli PROPERTIES
      INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${library_dir}")
  endif()
  install(TARGETS truearc_cli)
endif()
