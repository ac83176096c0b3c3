# Installs what a plug-in needs to be built elsewhere. Every path in the package is relative, so a prefix can be moved.

include(CMakePackageConfigHelpers)

set(package lib/cmake/Tafla)
foreach(library IN LISTS TAFLA_SDK_LIBRARIES)
  get_target_property(folder tafla_${library} SOURCE_DIR)
  install(DIRECTORY "${folder}" DESTINATION ${TAFLA_INCLUDE_DIR} COMPONENT sdk FILES_MATCHING PATTERN "*.h")
endforeach()
install(EXPORT Tafla FILE TaflaTargets.cmake NAMESPACE tafla:: DESTINATION ${package} COMPONENT sdk)

configure_file(TaflaConfig.cmake.in TaflaConfig.cmake @ONLY)
write_basic_package_version_file(TaflaConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/TaflaConfig.cmake" "${CMAKE_CURRENT_BINARY_DIR}/TaflaConfigVersion.cmake"
        DESTINATION ${package} COMPONENT sdk)
install(DIRECTORY example DESTINATION share/tafla COMPONENT sdk)
