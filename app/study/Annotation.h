// A record judged by a computer: winning chances, marks and better lines. docs/replay.md gives the method.
#pragma once

#include "record/Notes.h"
#include "record/Record.h"
#include "study/Contestant.h"
#include "study/Work.h"

namespace tafla::study {

constexpr std::chrono::milliseconds usualAnalysisTime{300};

/// What the analysis says about one node of the main line.
struct Judgement {
    record::MoveTree::NodeId node = record::MoveTree::root;
    record::Evaluation evaluation; ///< Of the position after the move.
    int mark = 0;
    Message sentence;
    std::vector<std::string> betterLine; ///< In place of the move.
    std::vector<record::Drawing> betterMove;
};

/// The root first.
using Analysis = std::vector<Judgement>;

struct AnalysisPlan {
    Contestant judge;
    /// For each look at a position. A move that may deserve a mark gets two or three more.
    ai::Limits limits{.time = usualAnalysisTime};
    /// Told the evaluations so far whenever there is progress. Those still to come have no chances.
    std::function<void(const Analysis&)> soFar;
};

/// Of the main line. Stopping the job gives a refusal, since half an analysis has no marks.
Result<Analysis> analyse(const record::Record& record, const AnalysisPlan& plan, const Job& job);

/// Replaces what an earlier analysis wrote, and nothing else. The record may have been edited since it was analysed.
void annotate(record::Record& record, const Analysis& analysis);

/// Arrows from click to click, or highlights on what the move puts down.
std::vector<record::Drawing> drawingsOf(const rules::Cursor& cursor, rules::Move move);

} // namespace tafla::study
