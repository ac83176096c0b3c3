# Each library links only those before it.
foreach(folder IN ITEMS base board rules ai record match device render vision table gui cli)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
    add_subdirectory(${folder})
  endif()
endforeach()
