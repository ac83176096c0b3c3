#include "record/pgn/Comments.h"

#include "base/Text.h"
#include "record/pgn/Lexer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tafla::record::pgn {
namespace {

constexpr std::string_view colourLetters = "GRYB"; // By Drawing::Colour.
constexpr std::string_view listSeparators = ", \t\r\n";

std::optional<Duration> clockOf(std::string_view text)
{
    constexpr double longest = 1e9;
    double seconds = 0;
    const std::vector<std::string_view> parts = base::split(text, ":");
    for (const std::string_view part : parts) {
        const std::optional<double> number = base::parseNumber(base::trimmed(part));
        seconds = 60 * seconds + number.value_or(0);
        if (!number || !(*number >= 0 && seconds < longest))
            return std::nullopt;
    }
    return parts.empty() ? std::nullopt : std::optional(Duration(std::llround(1000 * seconds)));
}

std::string clockText(Duration clock)
{
    const auto seconds = clock.count() / 1000;
    std::string text =
        fmt::format("{}:{:02}:{:02}.{:03}", seconds / 3600, seconds / 60 % 60, seconds % 60, clock.count() % 1000);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

class RemarkReader {
public:
    RemarkReader(const board::Board& board, int matedSeat) : m_board(board), m_matedSeat(matedSeat) {}

    Remark read(std::string_view text) &&
    {
        for (;;) {
            const std::size_t open = text.find("[%");
            const std::size_t close = open == std::string_view::npos ? open : text.find(']', open);
            addText(text.substr(0, close == std::string_view::npos ? close : open));
            if (close == std::string_view::npos)
                break;
            const std::string_view command = text.substr(open + 1, close - open - 1);
            const std::size_t nameEnd = std::min(command.find_first_of(" \t\r\n"), command.size());
            const std::string_view value = base::trimmed(command.substr(nameEnd));
            if (!obey(command.substr(0, nameEnd), value))
                m_remark.notes.unknown.push_back({std::string(command.substr(0, nameEnd)), {withoutReturns(value)}});
            text.remove_prefix(close + 1);
        }
        changeAuthor(Author::Person);
        return std::move(m_remark);
    }

private:
    static std::string withoutReturns(std::string_view text)
    {
        std::string clean(text);
        std::erase(clean, '\r');
        return clean;
    }

    void addText(std::string_view text)
    {
        if (text = base::trimmed(text); !text.empty())
            m_text += (m_text.empty() ? "" : " ") + withoutReturns(text);
    }

    void changeAuthor(Author author)
    {
        if (!m_text.empty())
            m_remark.notes.after.push_back({std::exchange(m_text, {}), m_author});
        if (m_evaluation)
            m_remark.notes.setEvaluation(*std::exchange(m_evaluation, std::nullopt));
        m_author = author;
    }

    /// False for a command that is only to be carried along.
    bool obey(std::string_view name, std::string_view value)
    {
        if (name == "%clk") {
            m_remark.notes.clock = clockOf(value);
            return m_remark.notes.clock.has_value();
        }
        if (name == "%cal" || name == "%csl")
            return readDrawings(value, name == "%cal");
        if (name == "%eval")
            return readEval(value);
        if (name == "%chances")
            return readChances(value);
        if (name == "%tafla")
            readClaims(value);
        m_remark.belongsBefore |= name == "%before";
        return name == "%tafla" || name == "%before";
    }

    void readClaims(std::string_view value)
    {
        changeAuthor(value == "end" ? Author::Person : Author::Analysis);
        for (const std::string_view word : base::split(value)) {
            const auto number = std::clamp<std::int64_t>(
                base::parseInteger(word.substr(word.find_first_of("$=") + 1)).value_or(0), 0, mostNodes);
            if (word.starts_with('$'))
                m_remark.notes.marks.push_back({static_cast<int>(number), Author::Analysis});
            else if (word.starts_with("line="))
                m_remark.analysisLine = static_cast<int>(number);
        }
    }

    Evaluation& evaluation()
    {
        return m_evaluation ? *m_evaluation : m_evaluation.emplace(Evaluation{.author = m_author});
    }

    bool readEval(std::string_view value)
    {
        const std::vector<std::string_view> parts = base::split(value, listSeparators);
        if (parts.empty() || parts.size() > 2)
            return false;
        const bool isMate = parts[0].starts_with('#');
        std::string_view digits = parts[0].substr(isMate ? 1 : 0);
        digits.remove_prefix(digits.starts_with('+') ? 1 : 0);
        const std::optional<double> number = base::parseNumber(digits);
        if (!number || !(std::abs(*number) < 1e6))
            return false;
        Evaluation& found = evaluation();
        double first = chancesWithLead(*number);
        if (isMate) {
            found.mate = static_cast<int>(*number);
            first = *number > 0 || (*number == 0 && m_matedSeat != 0) ? 1 : 0;
        } else {
            found.pawns = number;
        }
        found.depth = static_cast<int>(std::clamp<std::int64_t>(base::parseInteger(parts.back()).value_or(0), 0, 999));
        found.depth = parts.size() == 2 ? found.depth : 0;
        if (found.chances.empty())
            found.chances = {first, 1 - first};
        return true;
    }

    bool readChances(std::string_view value)
    {
        std::vector<double> chances;
        for (const std::string_view part : base::split(value, listSeparators))
            chances.push_back(base::parseNumber(part).value_or(-1));
        if (chances.size() != 2 || !std::ranges::all_of(chances, [](double part) { return part >= 0 && part <= 1; }))
            return false;
        evaluation().chances = std::move(chances);
        return true;
    }

    /// Empty if there is no such site. Numbered squares have two digits.
    std::string siteNamed(std::string_view name) const
    {
        const board::Site site = m_board.find(name.substr(name.starts_with('0') ? 1 : 0));
        return site.exists() ? m_board[site].name : "";
    }

    bool readDrawings(std::string_view value, bool arrows)
    {
        std::vector<Drawing> drawings;
        for (std::string_view item : base::split(value, listSeparators)) {
            const std::size_t colour = colourLetters.find(item[0]);
            item.remove_prefix(1);
            std::size_t cut = item.size();
            if (arrows)
                cut = !item.empty() && isDigit(item[0]) ? item.size() / 2
                                                        : std::min(item.find_first_not_of("0123456789", 1), cut);
            Drawing drawing{.shape = arrows ? Drawing::Shape::Arrow : Drawing::Shape::Highlight,
                            .site = siteNamed(item.substr(0, cut)),
                            .to = siteNamed(item.substr(cut)),
                            .colour = static_cast<Drawing::Colour>(colour & 3),
                            .author = m_author};
            if (colour == std::string_view::npos || drawing.site.empty() || (arrows && drawing.to.empty()))
                return false;
            drawings.push_back(std::move(drawing));
        }
        m_remark.notes.drawings.insert(m_remark.notes.drawings.end(), drawings.begin(), drawings.end());
        return true;
    }

    const board::Board& m_board;
    int m_matedSeat;
    Remark m_remark;
    Author m_author = Author::Person;
    std::string m_text;
    std::optional<Evaluation> m_evaluation;
};

/// No brace may close the comment early, and no line look like a tag or an escape to another program.
std::string safeText(std::string_view text)
{
    std::string safe;
    for (const char sign : text) {
        if ((sign == '[' || sign == '%') && safe.ends_with('\n'))
            safe += ' ';
        safe += sign == '}' ? std::string_view("｝") : std::string_view(&sign, 1);
    }
    return safe;
}

std::string drawingCommand(const Notes& notes, Author author, bool arrows)
{
    const auto padded = [](const std::string& site) {
        return site.size() == 1 && isDigit(site[0]) ? "0" + site : site;
    };
    std::vector<std::string> items;
    for (const Drawing& drawing : notes.drawings) {
        if (drawing.author == author && drawing.to.empty() != arrows)
            items.push_back(colourLetters[static_cast<std::size_t>(drawing.colour)] + padded(drawing.site)
                            + padded(drawing.to));
    }
    return items.empty() ? "" : fmt::format("[%{} {}] ", arrows ? "cal" : "csl", safeText(base::joined(items, ",")));
}

std::string evaluationCommands(const Evaluation& evaluation)
{
    const std::string depth = evaluation.depth > 0 ? "," + std::to_string(evaluation.depth) : "";
    std::string text;
    std::optional<double> implied;
    if (evaluation.mate) {
        text = fmt::format("[%eval #{}{}] ", *evaluation.mate, depth);
        implied = *evaluation.mate == 0 ? std::nullopt : std::optional(*evaluation.mate > 0 ? 1.0 : 0.0);
    } else if (evaluation.pawns) {
        text = fmt::format("[%eval {:.2f}{}] ", *evaluation.pawns, depth);
        implied = chancesWithLead(std::round(*evaluation.pawns * 100) / 100);
    }
    if (evaluation.chances.size() == 2 && (!implied || std::abs(*implied - evaluation.chances[0]) > 5e-5))
        text += fmt::format("[%chances {:.4f},{:.4f}] ", evaluation.chances[0], evaluation.chances[1]);
    return text;
}

/// Each is followed by a space.
std::string commandsBy(const Notes& notes, Author author)
{
    std::string text;
    for (const Evaluation& evaluation : notes.evaluations)
        text += evaluation.author == author ? evaluationCommands(evaluation) : "";
    return text + drawingCommand(notes, author, false) + drawingCommand(notes, author, true);
}

/// A comment's own words must not be read back as a command.
std::string withoutCommands(std::string text)
{
    for (std::size_t at = 0; (at = text.find("[%", at)) != std::string::npos;)
        text.insert(++at, " ");
    return text;
}

std::string braced(std::string_view commands, const Comment& comment, std::string_view claims = {})
{
    const std::string inside =
        std::string(commands) + (comment.text.empty() ? "" : safeText(withoutCommands(comment.text)) + " ");
    return comment.author == Author::Person ? "{ " + inside + "}"
                                            : fmt::format("{{ [%tafla{}] {}[%tafla end] }}", claims, inside);
}

} // namespace

Remark readRemark(std::string_view text, const board::Board& board, int matedSeat)
{
    return RemarkReader(board, matedSeat).read(text);
}

std::vector<std::string> commentsBefore(const Notes& notes, bool saySo)
{
    std::vector<std::string> comments;
    comments.reserve(notes.before.size());
    for (const Comment& comment : notes.before)
        comments.push_back(braced(saySo ? "[%before] " : "", comment));
    return comments;
}

std::vector<std::string> commentsAfter(const Notes& notes, int analysisLine)
{
    // By author. Each one's commands go into their first comment.
    std::array commands{commandsBy(notes, Author::Person), commandsBy(notes, Author::Analysis)};
    if (notes.clock)
        commands[0] += "[%clk " + clockText(*notes.clock) + "] ";
    for (const Property& property : notes.unknown) {
        if (property.name.starts_with('%') && !property.values.empty())
            commands[0] +=
                "[" + safeText(property.name + (property.values[0].empty() ? "" : " ") + property.values[0]) + "] ";
    }
    std::string claims = analysisLine > 0 ? " line=" + std::to_string(analysisLine) : "";
    for (const Mark& mark : notes.marks)
        claims += mark.author == Author::Analysis ? " $" + std::to_string(mark.nag) : "";

    std::vector<std::string> comments;
    const auto add = [&](const Comment& comment) {
        const bool own = comment.author == Author::Person;
        comments.push_back(
            braced(std::exchange(commands[own ? 0 : 1], {}), comment, own ? "" : std::exchange(claims, {})));
    };
    std::ranges::for_each(notes.after, add);
    if (!commands[0].empty())
        add({});
    if (!commands[1].empty() || !claims.empty())
        add({.author = Author::Analysis});
    return comments;
}

} // namespace tafla::record::pgn
