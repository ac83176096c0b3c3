#include "record/Builder.h"

#include "base/Text.h"
#include "rules/Load.h"

#include <algorithm>
#include <mutex>

namespace tafla::record {

Message tooDeep()
{
    return Message("record", "Variations are nested deeper than the limit of 100,000.");
}

Message tooManyNodes()
{
    return Message("record", "The game has more than the limit of 1,000,000 moves, variations included.");
}

Message tooManyDetails()
{
    return Message("record", "The game has more than the limit of 2,000,000 notes and properties.");
}

Result<rules::GamePtr> bundledGame(const std::string& id, const rules::Options& options)
{
    constexpr std::size_t mostKept = 64;
    static std::mutex mutex;
    static std::map<std::pair<std::string, rules::Options>, rules::GamePtr> kept;
    const std::scoped_lock lock(mutex);
    if (const auto found = kept.find({id, options}); found != kept.end())
        return found->second;
    static const std::vector<std::string> ids = rules::bundledGames();
    if (!std::ranges::binary_search(ids, id))
        return fail(Message("record", "There is no bundled game \"%1\".").with(base::excerpt(id)));
    auto game = rules::openGame(id, options);
    if (kept.size() >= mostKept)
        kept.clear();
    if (game)
        kept[{id, options}] = *game;
    return game;
}

Result<Builder> Builder::start(const rules::GamePtr& game, std::string_view position)
{
    auto line = Line::open(game, position);
    if (!line)
        return fail(line.error());
    std::string text;
    if (line->state() != game->start())
        text = line->scribe().runner().positionText(line->state());
    if (!text.empty() && text == line->scribe().runner().positionText(game->start()))
        return start(game, {});
    return Builder(newRecord(game, std::move(text)), std::move(*line));
}

void Builder::goTo(MoveTree::NodeId node)
{
    // Every node was checked when it was added.
    static_cast<void>(m_line.goTo(m_record, node));
}

bool Builder::addForcedPass(int line)
{
    const std::optional<rules::Move> pass = m_line.scribe().forcedPass(m_line.state(), m_line.history());
    if (!pass)
        return false;
    m_line.enter(tree().append(node(), m_line.scribe().text(m_line.state(), m_line.history(), *pass), line));
    m_line.play(*pass);
    return true;
}

Result<> Builder::add(std::string_view move, int line, const Setup* setup)
{
    if (tree().size() > mostNodes)
        return fail(tooManyNodes());
    if (!move.empty() && move != "pass" && !setup)
        addForcedPass(line);
    const MoveTree::NodeId parent = node();
    m_line.enter(tree().size());
    if (Result<> done = setup ? m_line.setUp(*setup) : Result<>(); !done) {
        m_line.leave();
        return done;
    }
    std::string text;
    if (!move.empty()) {
        const Result<rules::Move> found = m_line.find(move);
        if (!found) {
            m_line.leave();
            return fail(found.error());
        }
        text = m_line.scribe().text(m_line.state(), m_line.history(), *found);
        m_line.play(*found);
    }
    const MoveTree::NodeId added = tree().append(parent, std::move(text), line);
    if (setup)
        tree().setSetup(added, *setup);
    return {};
}

Built Builder::finish() &&
{
    // The latest first, so that no node is visited twice, whatever lengths a file claims.
    std::ranges::reverse(m_analysisLines);
    for (const auto& credit : m_analysisLines) {
        for (auto [step, left] = credit; left > 0 && step != MoveTree::root && tree()[step].author == Author::Person;
             --left) {
            tree().setAuthor(step, Author::Analysis);
            step = tree()[step].children.empty() ? MoveTree::root : tree()[step].children.front();
        }
    }
    m_record.current = tree().endOfLine();
    goTo(m_record.current);
    return {std::move(m_record), std::move(m_line)};
}

int analysisLineAt(const MoveTree& tree, MoveTree::NodeId node)
{
    const MoveTree::Node& parent = tree[tree[node].parent];
    if (node == MoveTree::root || (parent.author == Author::Analysis && parent.children.front() == node))
        return 0;
    int length = 0;
    for (; node != MoveTree::root && tree[node].author == Author::Analysis; ++length)
        node = tree[node].children.empty() ? MoveTree::root : tree[node].children.front();
    return length;
}

} // namespace tafla::record
