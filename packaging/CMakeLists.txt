# Compiles each module of the solver's core that has a .pxd beside it.
cmake_minimum_required(VERSION 3.21)
project(streets_qt LANGUAGES C)

option(STREETS_BOUNDS_CHECKS "Stop at any index that is out of bounds" OFF)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(Cython MODULE REQUIRED)
include(UseCython)
if(CMAKE_CROSSCOMPILING)
  # This ending of a module's name is the building Python's.
  set(Python_SOABI "")
endif()

cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH root)
set(core streets_qt/solver/core)
file(GLOB declarations CONFIGURE_DEPENDS "${root}/${core}/*.pxd")

# codes.py becomes a Cython header, so that its constants are literals and its functions inlined.
set(headers "${CMAKE_CURRENT_BINARY_DIR}/headers")
set(header_script "${CMAKE_CURRENT_SOURCE_DIR}/codes_header.py")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  "${root}/${core}/codes.py" "${header_script}")
execute_process(COMMAND "${Python_EXECUTABLE}" "${header_script}" "${root}/${core}/codes.py"
  OUTPUT_VARIABLE header COMMAND_ERROR_IS_FATAL ANY)
# This leaves an unchanged header alone, so that nothing is compiled again for it.
file(CONFIGURE OUTPUT "${headers}/${core}/codes.pxd" CONTENT "${header}" @ONLY)

set(directives annotation_typing=False,infer_types=True,wraparound=False,initializedcheck=False)
string(APPEND directives ,auto_pickle=False)
if(NOT MSVC)
  # Within one function Cython mixes up nested arrays that differ only in their inner sizes.
  add_compile_options(-Werror=incompatible-pointer-types)
endif()
if(STREETS_BOUNDS_CHECKS)
  # Cython checks the memory views, and the C compiler the fixed arrays.
  # It passes over an array that ends a struct, as CPython needs, so no class here ends in one.
  string(APPEND directives ,boundscheck=True)
  add_compile_options(-fsanitize=bounds -fsanitize-undefined-trap-on-error)
else()
  string(APPEND directives ,boundscheck=False)
endif()

function(add_core_module name source)
  Python_add_library(${name} MODULE "${source}" WITH_SOABI)
  install(TARGETS ${name} DESTINATION ${core})
endfunction()

# Cython's own support code is built once, where each module would otherwise compile a copy.
set(support _cython_support)
add_custom_command(OUTPUT ${support}.c
  COMMAND "${CYTHON_EXECUTABLE}" --generate-shared=${support}.c
  DEPENDS "${CYTHON_EXECUTABLE}" VERBATIM)
add_core_module(${support} ${support}.c)

foreach(declaration IN LISTS declarations)
  cmake_path(GET declaration STEM module)
  cython_transpile("${root}/${core}/${module}.py" LANGUAGE C OUTPUT_VARIABLE source
    CYTHON_ARGS -3 --warning-errors -I "${root}" -I "${headers}" -X ${directives}
      --shared=streets_qt.solver.core.${support})
  add_core_module(${module} "${source}")
endforeach()
