# Compiles each module of the solver's core that has a .pxd beside it.
cmake_minimum_required(VERSION 3.21)
project(streets_qt LANGUAGES C)

option(STREETS_BOUNDS_CHECKS "Stop at any index that is out of bounds" OFF)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(Cython MODULE REQUIRED)
include(UseCython)

cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH root)
set(core streets_qt/solver/core)
file(GLOB declarations CONFIGURE_DEPENDS "${root}/${core}/*.pxd")

set(directives annotation_typing=False,infer_types=True,wraparound=False,initializedcheck=False)
if(STREETS_BOUNDS_CHECKS)
  # Cython checks the memory views, and the C compiler the fixed arrays.
  # It passes over an array that ends a struct, as CPython needs, so no class here ends in one.
  string(APPEND directives ,boundscheck=True)
  add_compile_options(-fsanitize=bounds -fsanitize-undefined-trap-on-error)
else()
  string(APPEND directives ,boundscheck=False)
endif()

foreach(declaration IN LISTS declarations)
  cmake_path(GET declaration STEM module)
  cython_transpile("${root}/${core}/${module}.py" LANGUAGE C OUTPUT_VARIABLE source
    CYTHON_ARGS -3 --warning-errors -I "${root}" -X ${directives})
  Python_add_library(${module} MODULE "${source}" WITH_SOABI)
  install(TARGETS ${module} DESTINATION ${core})
endforeach()
