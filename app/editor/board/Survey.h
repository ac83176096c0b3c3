// A game's board as its rules see it, where the designer's tools try out expressions that never change.
#pragma once

#include "board/Terrain.h"
#include "editor/Path.h"

#include <memory>

namespace tafla::rules {
class Geography;
}

namespace tafla::editor {

/// It answers for the file as it was when it was made. Expressions that speak of pieces have no answer.
class Survey {
public:
    /// `game` is the file's sketch.
    Survey(const Value& file, const rules::Game& game);
    /// The same names and seats on another board.
    Survey(const Survey& other, board::Terrain terrain);
    ~Survey();
    Survey(const Survey&) = delete;
    Survey& operator=(const Survey&) = delete;

    /// Its list of ways grows as directions are asked for.
    const board::Terrain& terrain() const;
    const board::Plan& plan() const { return terrain().plan; }
    const board::Board& board() const;
    rules::Geography& geography() const;
    /// The board on which holes are chosen: with all its cells, lettered, and without walls.
    const Survey& whole() const;
    /// The board with its holes, before any wall was built. Its cells are the first sites of this one.
    const Survey& undivided() const;

    int seatCount() const { return static_cast<int>(m_facings.size()); }
    /// In degrees clockwise from up.
    int facing(int seat) const { return m_facings[seat]; }
    /// Whether the file gives a word a meaning, which hides any other.
    bool declares(std::string_view word) const;

    Result<board::SiteSet> sites(std::string_view expression, int seat = 0) const;
    /// For each seat, of a field that may list one value for each. A missing value has none.
    Result<std::vector<board::SiteSet>> sitesBySeat(const Value& value) const;
    Result<std::vector<int>> ways(std::string_view expression, int seat = 0) const;
    Result<double> number(std::string_view expression, int seat = 0) const;
    /// Names and ranges, separated by spaces.
    Result<std::vector<board::Site>> list(std::string_view names) const;

private:
    struct Names;
    struct Bench;

    void begin(board::Terrain terrain);

    std::shared_ptr<const Names> m_names;
    std::vector<int> m_facings;
    std::unique_ptr<Bench> m_bench;
};

/// A list's item for a seat, or the one that is for all. A missing value if there is neither.
const Value& forSeat(const Value& value, int seat);

/// One text if all are the same, else a list.
Value oneOrEach(const std::vector<std::string>& texts);

/// The stem, or the stem and a number, whichever is first to mean nothing in the file.
std::string freshName(const Value& file, const std::string& stem);

} // namespace tafla::editor
