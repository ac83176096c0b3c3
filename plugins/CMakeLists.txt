add_subdirectory(serial)
add_subdirectory(camera)
add_subdirectory(leds)
add_subdirectory(virtual)
