# Toolchain for WebAssembly with SIMD: clang, lld and wasi-libc. Lists files can test `if(WASI)`.
# An executable is a WASI command; link one with -mexec-model=reactor to make it a library.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(WASI 1)

set(CMAKE_C_COMPILER clang CACHE FILEPATH "A clang that targets wasm32")
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_SYSROOT /usr)
if(DEFINED ENV{WASI_SYSROOT})
  set(CMAKE_SYSROOT $ENV{WASI_SYSROOT})
endif()
set(CMAKE_EXECUTABLE_SUFFIX_C .wasm)

# Every runtime that has SIMD also has the other three.
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext")
