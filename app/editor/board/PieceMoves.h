// The usual ways for a piece to move, as entries of `moves`.
#pragma once

#include "editor/Patch.h"

namespace tafla::editor {

/// The places in `moves` of the entries that move a kind of piece: those that name it, or no kind at all.
std::vector<std::size_t> movesOf(const Value& file, const std::string& piece);

enum class Stride : std::uint8_t { Step, Slide, Jump, JumpAndCapture, Roll, Other };
enum class Target : std::uint8_t { Empty, Enemy, EmptyOrEnemy, Pile, Other };

Stride strideOf(const Value& move);
Target targetOf(const Value& move);
/// A game without dice gets one die for Roll.
void setStride(Patch& patch, const Path& move, Stride stride);
/// With Pile, pieces share cells and leave from under each other, and the board gets piles.
void setTarget(Patch& patch, const Path& move, Target target);

/// One step forward, or to any neighbour on a graph.
void addMove(Patch& patch, const std::string& piece, Target target);

/// Whether an entry of `moves` puts such a piece on the board by name.
bool isPlaced(const Value& file, const std::string& piece);
void setPlaced(Patch& patch, const std::string& piece, bool placed);

/// In a shape that no other kind has, while there is one. Gives its name.
std::string addPiece(Patch& patch);
/// With the moves that are its alone.
void removePiece(Patch& patch, const std::string& piece);

} // namespace tafla::editor
