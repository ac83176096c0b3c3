# How libraries, programs and plug-ins are declared. The build tree has the layout of an installed prefix:
# bin/, lib/tafla/ and lib/tafla/plugins/, joined by relative RPATHs so that either can be moved.

option(TAFLA_AUTOMOC "Run moc; off only for a tree that is linted and never built" ON)
mark_as_advanced(TAFLA_AUTOMOC)

set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
if(APPLE)
  set(TAFLA_ORIGIN @loader_path)
else()
  set(TAFLA_ORIGIN $ORIGIN)
endif()
# The folder for the few sources that use more of Linux than app/platform offers.
if(LINUX)
  set(TAFLA_SYSTEM linux)
else()
  set(TAFLA_SYSTEM portable)
endif()
set(TAFLA_LIBRARY_DIR lib/tafla)
set(TAFLA_PLUGIN_DIR lib/tafla/plugins)
set(TAFLA_INCLUDE_DIR include/tafla)

# Plug-ins that are built elsewhere may use these, whose headers and targets are installed as the component `sdk`.
set(TAFLA_SDK_LIBRARIES base board device render serial)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)

# A precompiled header costs seconds, so each of these is built once and shared.
set(TAFLA_PCH_std <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <optional> <span>
                  <string> <unordered_map> <variant> <vector> <tl/expected.hpp>)
set(TAFLA_PCH_core ${TAFLA_PCH_std} <QCoreApplication> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QThread>
                   <QTimer> <QVariant>)
set(TAFLA_PCH_widgets ${TAFLA_PCH_core} <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QMouseEvent> <QPainter>
                      <QPainterPath> <QPushButton>)

function(tafla_shared_pch name)
  set(source "${PROJECT_BINARY_DIR}/pch/${name}.cpp")
  file(CONFIGURE OUTPUT "${source}" CONTENT "")
  add_library(tafla_pch_${name} OBJECT "${source}")
  target_link_libraries(tafla_pch_${name} PRIVATE tl::expected ${ARGN})
  target_precompile_headers(tafla_pch_${name} PRIVATE ${TAFLA_PCH_${name}})
  set_target_properties(tafla_pch_${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

tafla_shared_pch(std)
tafla_shared_pch(core Qt6::Core)
tafla_shared_pch(widgets Qt6::Widgets)

# The arguments that every kind of target takes:
#   PCH name      std, core or widgets
#   MOC           the target has Q_OBJECT classes
#   SOURCES, PUBLIC (libraries that its headers use), PRIVATE (other libraries)
function(tafla_configure_target target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "PCH" "SOURCES;PUBLIC;PRIVATE")
  target_sources(${target} PRIVATE ${arg_SOURCES})
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  get_target_property(type ${target} TYPE)
  if(TAFLA_SANITIZE AND type STREQUAL "EXECUTABLE")
    target_link_libraries(${target} PRIVATE tafla_sanitizers)
  endif()
  if(arg_PCH)
    target_precompile_headers(${target} REUSE_FROM tafla_pch_${arg_PCH})
  endif()
  if(arg_MOC AND TAFLA_AUTOMOC)
    # moc 6.4 cannot parse <concepts>, so it is told that the header has been read.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTORCC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
  endif()
endfunction()

# tafla_library(name STATIC|SHARED ...) makes tafla::name.
function(tafla_library name type)
  add_library(tafla_${name} ${type})
  add_library(tafla::${name} ALIAS tafla_${name})
  target_include_directories(tafla_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/app>")
  tafla_configure_target(tafla_${name} ${ARGN})
  if(type STREQUAL "SHARED")
    set_target_properties(tafla_${name} PROPERTIES
      LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${TAFLA_LIBRARY_DIR}" INSTALL_RPATH "${TAFLA_ORIGIN}"
      BUILD_WITH_INSTALL_RPATH ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin") # Windows seeks DLLs there.
    if(name IN_LIST TAFLA_SDK_LIBRARIES)
      set_target_properties(tafla_${name} PROPERTIES EXPORT_NAME ${name})
      install(TARGETS tafla_${name} EXPORT Tafla LIBRARY DESTINATION ${TAFLA_LIBRARY_DIR}
              INCLUDES DESTINATION ${TAFLA_INCLUDE_DIR})
    else()
      install(TARGETS tafla_${name} LIBRARY DESTINATION ${TAFLA_LIBRARY_DIR})
    endif()
  endif()
endfunction()

function(tafla_program name)
  add_executable(${name})
  tafla_configure_target(${name} ${ARGN})
  target_compile_definitions(${name} PRIVATE TAFLA_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin" INSTALL_RPATH "${TAFLA_ORIGIN}/../${TAFLA_LIBRARY_DIR}"
    BUILD_WITH_INSTALL_RPATH ON)
  install(TARGETS ${name} RUNTIME DESTINATION bin)
endfunction()

# Building this target builds every plug-in.
add_custom_target(tafla_plugins)

function(tafla_plugin name)
  add_library(tafla_plugin_${name} MODULE)
  tafla_configure_target(tafla_plugin_${name} MOC ${ARGN})
  target_include_directories(tafla_plugin_${name} PRIVATE "${PROJECT_SOURCE_DIR}/plugins")
  set_target_properties(tafla_plugin_${name} PROPERTIES OUTPUT_NAME ${name} PREFIX ""
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${TAFLA_PLUGIN_DIR}" INSTALL_RPATH "${TAFLA_ORIGIN}/.."
    BUILD_WITH_INSTALL_RPATH ON)
  add_dependencies(tafla_plugins tafla_plugin_${name})
  install(TARGETS tafla_plugin_${name} LIBRARY DESTINATION ${TAFLA_PLUGIN_DIR})
endfunction()
