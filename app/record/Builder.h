// Grows a record move by move as a reader finds them, checking each under the rules.
#pragma once

#include "record/Line.h"
#include "record/Notes.h"

namespace tafla::record {

/// One game's limits. docs/limits.md lists them for users.
constexpr int deepestVariation = 100'000;
constexpr int mostNodes = 1'000'000;
constexpr int mostDetails = 2'000'000; ///< Comments, marks, drawings, tags and set-up pieces.

Message tooDeep();
Message tooManyNodes();
Message tooManyDetails();

/// Why a game cannot be read.
struct Fault {
    int line = 0;
    Message cause;
    int progress = 0; ///< Moves that were read before it, by which to choose between two readings that both fail.
};

/// A game that has been read, with where its main line ends.
struct Built {
    Record record;
    Line end;
};

using Reading = tl::expected<Built, Fault>;

/// Part of a file's text, and the line on which it begins.
struct Passage {
    std::string_view text;
    int line = 1;
};

/// Loaded once for each set of options. An id that is no bundled game's is refused, and never taken for a path.
Result<rules::GamePtr> bundledGame(const std::string& id, const rules::Options& options = {});

class Builder {
public:
    /// An empty position, or one equal to it, is the game's usual start.
    static Result<Builder> start(const rules::GamePtr& game, std::string_view position);

    Record& record() { return m_record; }
    MoveTree& tree() { return m_record.tree; }
    const Line& line() const { return m_line; }
    MoveTree::NodeId node() const { return m_line.node(); }

    void goTo(MoveTree::NodeId node);
    /// Adds a node after the current one and goes there. A pass that is forced and was left out is put in first.
    /// The move may be empty. After a refusal nothing has changed.
    Result<> add(std::string_view move, int line, const Setup* setup = nullptr);
    /// Adds the pass of a seat that has no other move. False if none is due.
    bool addForcedPass(int line);
    /// Marks so many nodes along the first children from the current one as the analysis's, once they are all there.
    void creditAnalysis(int length) { m_analysisLines.emplace_back(node(), length); }

    Built finish() &&;

private:
    Builder(Record record, Line line) : m_record(std::move(record)), m_line(std::move(line)) {}

    Record m_record;
    Line m_line;
    std::vector<std::pair<MoveTree::NodeId, int>> m_analysisLines;
};

/// What a writer tells `creditAnalysis`: 0 unless a line of the analysis's begins at the node.
int analysisLineAt(const MoveTree& tree, MoveTree::NodeId node);

} // namespace tafla::record
