add_test(NAME translations.aCatalogueChangesWhatTheProgramSays
  COMMAND "${CMAKE_COMMAND}" "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>" "-DLRELEASE=$<TARGET_FILE:Qt6::lrelease>"
          "-DPROGRAM=$<TARGET_FILE:tafla-cli>" "-DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/prefix"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/RoundTrip.cmake")
