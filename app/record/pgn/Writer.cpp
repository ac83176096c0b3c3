// From a record to PGN or PDN, in the standards' export form.
#include "record/Reshape.h"
#include "record/Tags.h"
#include "record/Walker.h"
#include "record/pgn/Comments.h"
#include "record/pgn/Lexer.h"
#include "record/pgn/Pgn.h"

#include <algorithm>

namespace tafla::record::pgn {
namespace {

using NodeId = MoveTree::NodeId;

std::string tagLine(std::string_view name, std::string_view value)
{
    std::string line = "[";
    for (const char sign : name.empty() ? "Tag" : name)
        line += isDigit(sign) || (sign >= 'A' && sign <= 'Z') || (sign >= 'a' && sign <= 'z') || sign == '-'
                        || (sign & 0x80) != 0
                    ? sign
                    : '_';
    line += " \"";
    for (const char sign : value) {
        if (sign == '"' || sign == '\\')
            line += '\\';
        line += sign == '\n' || sign == '\r' ? ' ' : sign;
    }
    return line + "\"]\n";
}

std::string tagLines(const Record& record, const std::string& result, bool draughts)
{
    const std::string& game = record.header.game;
    const auto orElse = [](std::string_view value, std::string_view otherwise) {
        return value.empty() ? otherwise : value;
    };
    const auto player = [&](std::string_view colour) {
        const std::size_t seat = playerTag(game, 0) == colour ? 0 : 1;
        const Occupant occupant = seat < record.header.seats.size() ? record.header.seats[seat] : Occupant();
        return tagLine(colour, orElse(occupant.name, occupant.kind == Occupant::Kind::Computer ? "Computer" : "?"));
    };
    std::string text = tagLine("Event", orElse(record.tag("Event"), "?"))
                       + tagLine("Site", orElse(record.tag("Site"), "?"))
                       + tagLine("Date", orElse(dateOf(record, '.'), "????.??.??"))
                       + tagLine("Round", orElse(record.tag("Round"), "?")) + player("White") + player("Black")
                       + tagLine("Result", result);
    if (draughts && record.tag("GameType").empty())
        text += tagLine("GameType", game == "checkers" ? "21" : "20");
    if (!draughts && game != "chess" && record.tag("Variant").empty())
        text += tagLine("Variant", game == "reversi" ? "Reversi" : "Glinski");
    if (!record.header.position.empty())
        text += tagLine("SetUp", "1") + tagLine("FEN", record.header.position);
    std::vector<std::string_view> written{"Event", "Site", "Date", "Round", "Result"};
    for (const Tag& tag : record.tags) {
        const bool isSpare = tag.value.empty() && (tag.name == "GameType" || tag.name == "Variant");
        if (std::erase(written, tag.name) == 0 && !isSpare)
            text += tagLine(tag.name, tag.value);
    }
    return text;
}

class MoveTextWriter {
public:
    MoveTextWriter(const MoveTree& tree, const std::vector<Spelling>& spellings) : m_tree(tree), m_spellings(spellings)
    {
    }

    std::string write(std::string_view terminator) &&
    {
        putNotes(MoveTree::root);
        plan(MoveTree::root);
        while (!m_tasks.empty()) {
            const Task task = m_tasks.back();
            m_tasks.pop_back();
            if (task.kind == Task::Kind::Continue) {
                plan(task.node);
            } else if (task.kind == Task::Kind::Close) {
                m_text += ')';
                m_interrupted = m_afterVariation = true;
            } else {
                putMove(task.node, task.kind == Task::Kind::Open);
            }
        }
        put(terminator);
        return std::move(m_text);
    }

private:
    struct Task {
        enum class Kind : std::uint8_t { Move, Open, Close, Continue };

        Kind kind;
        NodeId node = MoveTree::root;
    };

    /// The main move, then its alternatives, then what follows it. The stack takes them last first.
    void plan(NodeId parent)
    {
        const std::vector<NodeId>& children = m_tree[parent].children;
        if (children.empty())
            return;
        m_tasks.push_back({Task::Kind::Continue, children.front()});
        for (std::size_t index = children.size() - 1; index > 0; --index)
            m_tasks.insert(
                m_tasks.end(),
                {{Task::Kind::Close}, {Task::Kind::Continue, children[index]}, {Task::Kind::Open, children[index]}});
        m_tasks.push_back({Task::Kind::Move, children.front()});
    }

    void put(std::string_view word)
    {
        constexpr std::size_t width = 78;
        const bool wraps = m_text.size() - m_lineStart + word.size() > width;
        if (!m_text.empty())
            m_text += wraps ? '\n' : ' ';
        m_lineStart = wraps ? m_text.size() : m_lineStart;
        m_text += std::exchange(m_opening, false) ? "(" : "";
        m_text += word;
    }

    void putMove(NodeId node, bool opens)
    {
        m_opening = opens;
        const bool isPlain = std::exchange(m_afterVariation, false) || opens;
        const Notes& notes = m_tree.notes(node);
        for (const std::string& comment : commentsBefore(notes, !isPlain))
            put(comment);
        const Spelling& spelling = m_spellings[node];
        std::string word = spelling.text.empty() || spelling.text == "pass" ? "--" : spelling.text;
        if (std::exchange(m_interrupted, false) || opens || spelling.opensRound || !notes.before.empty())
            word.insert(0, std::to_string(spelling.number) + (spelling.opensRound ? ". " : "... "));
        put(word);
        putNotes(node);
    }

    void putNotes(NodeId node)
    {
        const Notes& notes = m_tree.notes(node);
        for (const Author author : {Author::Person, Author::Analysis}) {
            for (const Mark& mark : notes.marks) {
                if (mark.author == author)
                    put("$" + std::to_string(mark.nag));
            }
        }
        if (!m_tree.hasNotes(node) && m_tree[node].author == Author::Person)
            return;
        for (const std::string& comment :
             node == MoveTree::root ? commentsBefore(notes, false) : std::vector<std::string>())
            put(comment);
        for (const std::string& comment : commentsAfter(notes, analysisLineAt(m_tree, node))) {
            put(comment);
            m_interrupted = true;
        }
    }

    const MoveTree& m_tree;
    const std::vector<Spelling>& m_spellings;
    std::vector<Task> m_tasks;
    std::string m_text;
    std::size_t m_lineStart = 0;
    bool m_interrupted = true; // The second seat's move needs its number too.
    bool m_afterVariation = false;
    bool m_opening = false;
};

} // namespace

Message obstacle(const Record& record, bool draughts)
{
    const std::string& game = record.header.game;
    if (draughts && game != "checkers" && game != "international-draughts")
        return Message("record", "PDN holds only checkers and international draughts.");
    if (!draughts && game != "chess" && game != "reversi" && game != "hex-chess")
        return Message("record", "PGN holds only chess, hex chess and Reversi.");
    for (const NodeId node : record.tree.inOrder()) {
        if (const Setup* setup = record.tree.setup(node); setup && (!setup->changes.empty() || game == "reversi"))
            return Message("record", "This format cannot set up a position in the middle of a game.");
    }
    return {};
}

Result<std::string> write(const Record& record, bool draughts)
{
    const Record plain = withClosedMainLine(withOneStepEach(record));
    const auto spellings = spellingsOf(plain);
    if (!spellings)
        return fail(spellings.error());
    for (const NodeId node : plain.tree.inOrder()) {
        if (plain.tree.setup(node) && !(*spellings)[node].seat.exists())
            return fail(Message("record", "This format cannot set up a position in the middle of a game."));
    }
    const std::string result = pgnResult(record);
    const bool endsChess = result == "1-0" || result == "0-1" || result == "1/2-1/2";
    const bool ends = record.header.game == "chess" ? endsChess : isResult(result, draughts);
    return tagLines(record, result, draughts) + "\n" + MoveTextWriter(plain.tree, *spellings).write(ends ? result : "*")
           + "\n\n";
}

} // namespace tafla::record::pgn
