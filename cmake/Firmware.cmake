# Firmware for an Arduino Uno, built by avr-gcc on avr-libc alone.
#
# These sources are not in the compilation database, so clang-tidy never sees them. Keep the logic in headers that
# touch no register and that a simulator or a test includes too. Debian's avr-g++ knows C++14 and has no C++ library.

find_program(TAFLA_AVR_CXX avr-g++)
find_program(TAFLA_AVR_OBJCOPY avr-objcopy)
set(TAFLA_FIRMWARE_DIR share/tafla/firmware)
if(NOT TAFLA_AVR_CXX OR NOT TAFLA_AVR_OBJCOPY)
  message(STATUS "avr-g++ was not found, so the firmware is neither built nor tested")
endif()

# tafla_firmware(name source [DEFINITIONS NAME=VALUE...]) makes the target tafla_firmware_name, which leaves
# share/tafla/firmware/name.hex for avrdude and firmware/name.elf for the simulator. Includes start from plugins/.
function(tafla_firmware name source)
  if(NOT TAFLA_AVR_CXX OR NOT TAFLA_AVR_OBJCOPY)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "DEFINITIONS")
  list(TRANSFORM arg_DEFINITIONS PREPEND -D)
  cmake_path(ABSOLUTE_PATH source)
  set(elf "${PROJECT_BINARY_DIR}/firmware/${name}.elf")
  set(hex "${PROJECT_BINARY_DIR}/${TAFLA_FIRMWARE_DIR}/${name}.hex")
  set(warnings -Wall -Wextra -Wshadow)
  if(CMAKE_COMPILE_WARNING_AS_ERROR)
    list(APPEND warnings -Werror)
  endif()

  add_custom_command(OUTPUT "${elf}" "${hex}" DEPENDS "${source}" DEPFILE "${elf}.d"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/firmware"
            "${PROJECT_BINARY_DIR}/${TAFLA_FIRMWARE_DIR}"
    COMMAND "${TAFLA_AVR_CXX}" -mmcu=atmega328p -DF_CPU=16000000UL ${arg_DEFINITIONS} -std=gnu++14 -Os ${warnings}
            -fno-exceptions -fno-rtti -fno-threadsafe-statics -ffunction-sections -fdata-sections -Wl,--gc-sections
            "-I${PROJECT_SOURCE_DIR}/plugins" -MMD -MF "${elf}.d" -MT "${elf}" "${source}" -o "${elf}" -lm
    COMMAND "${TAFLA_AVR_OBJCOPY}" -O ihex -R .eeprom "${elf}" "${hex}"
    COMMENT "Building the firmware ${name}.hex" VERBATIM)
  add_custom_target(tafla_firmware_${name} ALL DEPENDS "${elf}" "${hex}")
  install(FILES "${hex}" DESTINATION ${TAFLA_FIRMWARE_DIR})
endfunction()
