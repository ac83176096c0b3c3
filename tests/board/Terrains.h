// Boards for tests, and their sites by name.
#pragma once

#include "board/Terrain.h"
#include "support/Results.h"

namespace tafla::test {

inline board::Terrain boxOf(board::CellShape shape, int columns, int rows)
{
    return must(board::layOut({.shape = shape, .columns = columns, .rows = rows}));
}

inline board::Site siteOf(const board::Terrain& terrain, std::string_view name)
{
    return terrain.board().find(name);
}

} // namespace tafla::test
