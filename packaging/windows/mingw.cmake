# Compiles the solver on Linux, for the Python for Windows in the folder $WINDOWS_PYTHON.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_C_FLAGS_INIT -DMS_WIN64)
set(CMAKE_MODULE_LINKER_FLAGS_INIT -static)
set(Python_INCLUDE_DIR "$ENV{WINDOWS_PYTHON}/include")
set(Python_LIBRARY "$ENV{WINDOWS_PYTHON}/libs/python311.lib")
