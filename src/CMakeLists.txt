file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(truearc ${sources})
add_library(truearc::truearc ALIAS truearc)
truearc_compile_rules(truearc)
target_include_directories(truearc
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
if(UNIX AND NOT APPLE)
  target_link_libraries(truearc PUBLIC m)
endif()

# GCC pairs up the two halves of a vector through memory, which stalls the contact code.
target_compile_options(truearc PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

# Before 1.0 a minor release may change the ABI.
set_target_properties(truearc PROPERTIES
  C_VISIBILITY_PRESET hidden
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
if(BUILD_SHARED_LIBS)
  target_compile_definitions(truearc PRIVATE TA_EXPORTS INTERFACE TA_SHARED)
elseif(NOT WASI)
  # So that the static library can go into a game engine's plug-in.
  set_target_properties(truearc PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

# Only these two files get wider instructions, and the engine enters them only on a processor that
# has them. On other architectures they compile to nothing.
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" TRUEARC_GNU_X86_64)
set(avx2 "")
set(avx512 "")
if(MSVC AND CMAKE_C_COMPILER_ARCHITECTURE_ID STREQUAL "x64")
  set(avx2 /arch:AVX2)
  set(avx512 /arch:AVX512)
elseif(APPLE OR TRUEARC_GNU_X86_64)
  set(avx2 -mavx2 -mbmi -mpopcnt)
  set(avx512 -mavx512f -mbmi -mpopcnt)
endif()
foreach(backend IN ITEMS avx2 avx512)
  if(APPLE) # One compiler call may build both halves of a universal binary.
    list(TRANSFORM ${backend} PREPEND "-Xarch_x86_64 ")
  elseif(MINGW AND TRUEARC_GNU_X86_64 AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # GCC spills wide vectors as if the Windows stack were aligned for them (GCC bug 54412).
    list(APPEND ${backend} -Wa,-muse-unaligned-vector-move)
  endif()
  list(JOIN ${backend} " " flags)
  set_source_files_properties(flight/backend_${backend}.c PROPERTIES COMPILE_FLAGS "${flags}")
endforeach()

# WebAssembly is downloaded, so it is built for size, but for the loops that every shot goes through.
if(WASI)
  target_compile_options(truearc PRIVATE -Os)
  set_source_files_properties(flight/backend_wasm.c world/shots.c tick/block.c tick/woken.c
    PROPERTIES COMPILE_OPTIONS -O3)
endif()
