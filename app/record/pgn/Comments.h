// Notes as PGN's comments hold them, with commands such as [%clk 0:03:00]. docs/records.md lists the commands.
#pragma once

#include "board/Board.h"
#include "record/Notes.h"

namespace tafla::record::pgn {

/// What a comment says, before it is known which move it belongs to.
struct Remark {
    Notes notes; ///< Its text is in `after`, and the marks are those that the analysis claims.
    bool belongsBefore = false;
    int analysisLine = 0; ///< As for Builder::creditAnalysis.
};

/// `matedSeat` is the seat to move, which has lost if the evaluation is #0.
Remark readRemark(std::string_view text, const board::Board& board, int matedSeat);

/// Each with its braces.
std::vector<std::string> commentsBefore(const Notes& notes, bool saySo);
std::vector<std::string> commentsAfter(const Notes& notes, int analysisLine);

} // namespace tafla::record::pgn
