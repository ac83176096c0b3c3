# Compiles text files into the rules library, which has no Qt resources, so that it needs no path to find them.

# Sets `variable` to a source that defines `function`, which lists the files that match `pattern`.
function(tafla_embed variable function pattern)
  file(GLOB paths CONFIGURE_DEPENDS "${pattern}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  set(entries "")
  foreach(path IN LISTS paths)
    cmake_path(GET path STEM name)
    file(READ "${path}" content)
    string(APPEND entries "    {\"${name}\", R\"embedded(${content})embedded\"},\n")
  endforeach()

  set(source "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "rules/file/Bundled.h"

#include <vector>

std::span<const tafla::rules::BundledFile> tafla::rules::@function@()
{
    static const std::vector<BundledFile> files{
@entries@    };
    return files;
}
]])
  set(${variable} "${source}" PARENT_SCOPE)
endfunction()
