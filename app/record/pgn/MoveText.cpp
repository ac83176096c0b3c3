#include "record/pgn/MoveText.h"

#include "base/Text.h"
#include "record/pgn/Comments.h"

#include <algorithm>

namespace tafla::record::pgn {
namespace {

/// Without `12.`, `12...` or `…` in front.
std::string_view withoutNumber(std::string_view word, Family family)
{
    std::size_t digits = 0;
    while (digits < word.size() && isDigit(word[digits]))
        ++digits;
    std::string_view rest = word.substr(digits);
    const bool glued = !rest.empty() && family != Family::Draughts && rest[0] >= 'A' && rest[0] <= 'z';
    if (!rest.empty() && rest[0] != '.' && !glued && !rest.starts_with("…"))
        return word;
    while (rest.starts_with('.') || rest.starts_with("…"))
        rest.remove_prefix(rest[0] == '.' ? 1 : 3);
    return word == "0000" ? word : rest;
}

/// Words that say nothing that the moves do not.
bool isFiller(std::string_view word)
{
    constexpr auto fillers =
        std::to_array<std::string_view>({"e.p.", "e.p", "ep", "+", "#", "++", "-", "mate", "*", "<", ">"});
    return std::ranges::find(fillers, word) != fillers.end();
}

template <typename Note>
void moveInto(std::vector<Note>& to, std::vector<Note>& from)
{
    to.insert(to.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
}

class MoveTextReader {
public:
    MoveTextReader(Builder& builder, Family family, const Lexer& lexer)
        : m_builder(builder), m_tree(builder.tree()), m_family(family), m_lexer(lexer)
    {
    }

    std::optional<Fault> read(Token token)
    {
        for (; token.kind != Token::Kind::End; token = m_lexer.next()) {
            Result<> done = take(token);
            if (done && m_details > mostDetails)
                done = fail(tooManyDetails());
            if (!done)
                return Fault{token.line, done.error(), m_tree.size()};
        }
        if (!m_open.empty())
            return Fault{m_open.back().line, Message("record", "The variation that opens here is never closed with )."),
                         m_tree.size()};
        settleWaiting();
        return std::nullopt;
    }

private:
    struct Variation {
        MoveTree::NodeId replaced;
        int line;
    };

    Result<> take(const Token& token)
    {
        switch (token.kind) {
        case Token::Kind::Word: return takeWord(token);
        case Token::Kind::Nag: addMark(base::parseInteger(token.text).value_or(0)); return {};
        case Token::Kind::Comment: return takeComment(token.text);
        case Token::Kind::Open: return open(token.line);
        case Token::Kind::Close: return close();
        case Token::Kind::UnclosedComment:
            return fail(Message("record", "The comment that opens here is never closed with }."));
        default: return {};
        }
    }

    Result<> open(int line)
    {
        if (std::ssize(m_open) >= deepestVariation)
            return fail(tooDeep());
        if (m_hasMove)
            settleWaiting();
        m_open.push_back({m_last, line});
        m_builder.goTo(m_tree[m_last].parent);
        m_hasMove = false;
        return {};
    }

    Result<> close()
    {
        if (m_open.empty())
            return m_ended ? Result<>() : fail(Message("record", "This ) closes no variation."));
        // Brackets with no move in them, as in PDN's 32-28(?), remark on the move before them.
        settleWaiting();
        m_last = m_open.back().replaced;
        m_open.pop_back();
        m_builder.goTo(m_last);
        m_hasMove = true;
        m_afterVariation = true;
        return {};
    }

    Result<> takeWord(const Token& token)
    {
        std::string_view word = token.text;
        if ((isDigit(word[0]) || word[0] == '*' || word.starts_with("½")) && takeResult(word))
            return {};
        word = withoutNumber(word, m_family);
        if (m_ended && word.size() < token.text.size())
            m_ended = !isNextNumber(token.text);
        if (word.empty() || m_ended)
            return {};
        const char last = word[word.size() - (word.size() > 2 && word.back() == '+' ? 2 : 1)];
        const bool looksPlain = word.size() > 1 && word[0] >= '0' && (isDigit(last) || last == 'O');
        if (!looksPlain && (nagOf(word) != 0 || isFiller(word))) {
            addMark(nagOf(word));
            return {};
        }
        if (!looksPlain && word.find_first_not_of("!?") == std::string_view::npos) {
            addMark(nagOf(word.substr(0, 2)));
            return {};
        }
        std::vector<int> marks;
        if (!looksPlain)
            word = withoutMarks(word, marks);
        if (Result<> added = addMove(m_builder, m_family, word, token.line); !added)
            return added;
        m_last = m_builder.node();
        m_hasMove = true;
        m_afterVariation = false;
        settleWaiting(true);
        std::for_each(marks.rbegin(), marks.rend(), [&](int nag) { addMark(nag); });
        return {};
    }

    /// Moves that follow a result are not dropped with the prose, if their number shows that they belong here.
    bool isNextNumber(std::string_view word) const
    {
        const std::int64_t number = base::parseInteger(word.substr(0, word.find('.'))).value_or(0);
        return word.find('.') != std::string_view::npos && number == m_tree[m_last].ply / 2 + 1;
    }

    /// The marks come out last first.
    static std::string_view withoutMarks(std::string_view word, std::vector<int>& marks)
    {
        constexpr std::size_t longestSign = 6;
        constexpr std::size_t shortestMove = 2;
        for (std::size_t length = longestSign; length > 0 && marks.size() < 4; --length) {
            if (word.size() < length + shortestMove)
                continue;
            const std::string_view end = word.substr(word.size() - length);
            // A final N is a knight.
            if (const int nag = end.ends_with('N') ? 0 : nagOf(end); nag != 0 || end == "*" || end == ".") {
                marks.push_back(nag);
                word.remove_suffix(length);
                length = longestSign + 1;
            }
        }
        return word;
    }

    bool takeResult(std::string_view word)
    {
        if (word.ends_with('.'))
            return false;
        Record& record = m_builder.record();
        // The tag settles what could be a move too, such as a double forfeit's 0-0.
        if (!isResult(word, m_family == Family::Draughts)
            && (word != record.tag("Result") || Lexer(m_lexer).next().kind != Token::Kind::End))
            return false;
        if (!m_open.empty())
            return true;
        m_ended = true;
        if (word != "*" && record.tag("Result").size() <= 1)
            record.setTag("Result", std::string(word));
        return true;
    }

    void addMark(std::int64_t nag)
    {
        if (nag <= 0 || nag > 255)
            return;
        ++m_details;
        (m_hasMove ? m_tree.editNotes(m_last) : m_waitingMarks).marks.push_back({static_cast<int>(nag)});
    }

    Result<> takeComment(std::string_view text)
    {
        const auto isDetail = [](char sign) { return sign == '%' || sign == ',' || sign == '$'; };
        m_details += 1 + (text.find("[%") == std::string_view::npos ? 0 : std::ranges::count_if(text, isDetail));
        if (m_details > mostDetails)
            return fail(tooManyDetails());
        Remark remark = readRemark(text, m_builder.line().game().board(), m_builder.line().toMove().index());
        if (!m_hasMove || m_afterVariation || remark.belongsBefore)
            m_waiting.push_back(std::move(remark));
        else
            attach(remark, false);
        return {};
    }

    /// Gives what has waited for a move to the last one.
    void settleWaiting(bool before = false)
    {
        for (Remark& remark : m_waiting)
            attach(remark, before);
        m_waiting.clear();
        if (!m_waitingMarks.marks.empty())
            moveInto(m_tree.editNotes(m_last).marks, m_waitingMarks.marks);
        m_waitingMarks.marks.clear();
    }

    void attach(Remark& remark, bool before)
    {
        if (remark.analysisLine > 0)
            m_builder.creditAnalysis(remark.analysisLine);
        if (remark.notes.empty())
            return;
        Notes& notes = m_tree.editNotes(m_last);
        moveInto(before ? notes.before : notes.after, remark.notes.after);
        moveInto(notes.drawings, remark.notes.drawings);
        moveInto(notes.unknown, remark.notes.unknown);
        for (Evaluation& evaluation : remark.notes.evaluations)
            notes.setEvaluation(std::move(evaluation));
        if (remark.notes.clock)
            notes.clock = remark.notes.clock;
        // The analysis's marks are written last, and are few.
        constexpr std::ptrdiff_t mostClaimed = 16;
        const auto searched = notes.marks.rbegin() + std::min(mostClaimed, std::ssize(notes.marks));
        for (const Mark& claimed : remark.notes.marks) {
            if (const auto mark = std::find(notes.marks.rbegin(), searched, Mark{claimed.nag}); mark != searched)
                mark->author = Author::Analysis;
        }
    }

    Builder& m_builder;
    MoveTree& m_tree;
    Family m_family;
    Lexer m_lexer;
    std::vector<Variation> m_open;
    MoveTree::NodeId m_last = MoveTree::root; // The latest move, to which notes go.
    bool m_hasMove = true;                    // False at the start of a variation.
    bool m_afterVariation = false;
    bool m_ended = false; // Prose may follow the result.
    std::vector<Remark> m_waiting;
    Notes m_waitingMarks;
    std::ptrdiff_t m_details = 0;
};

} // namespace

std::optional<Fault> readMoveText(Builder& builder, Family family, Lexer lexer, Token first)
{
    return MoveTextReader(builder, family, lexer).read(first);
}

} // namespace tafla::record::pgn
