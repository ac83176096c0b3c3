# Run by CPack on the staged files: adds what Debian's policy asks for beyond an ordinary installation.

set(root "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
set(documents "${root}/share/doc/tafla")
file(REMOVE "${documents}/LICENSE")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/copyright" DESTINATION "${documents}")
file(WRITE "${documents}/changelog" "tafla (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Tafla ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${CPACK_TAFLA_LONG_DATE}
")
file(GLOB pages "${root}/share/man/man?/*")
execute_process(COMMAND gzip -9n "${documents}/changelog" ${pages} COMMAND_ERROR_IS_FATAL ANY)
