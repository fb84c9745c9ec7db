cmake_minimum_required(VERSION 3.21)
project(streets_qt LANGUAGES C)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(Cython MODULE REQUIRED)
include(UseCython)
