// Keeps a file speaking of the same cells when they get other names or go.
#pragma once

#include "editor/Patch.h"
#include "editor/board/Survey.h"

namespace tafla::editor {

class SiteRenamer {
public:
    /// `names` is by site of `before`, and empty for one that is gone. Borrows both boards.
    SiteRenamer(const Survey& before, const board::Terrain& after, std::vector<std::string> names);

    /// Each cell gets the name of the one that lies in its place afterwards.
    static SiteRenamer byPlace(const Survey& before, const board::Terrain& after);
    /// Cells keep their names, or are gone if no site has that name afterwards.
    static SiteRenamer byName(const Survey& before, const board::Terrain& after);

    /// What it cannot read on the earlier board, it leaves as it is.
    std::string expression(std::string_view text) const;
    /// In the plain form.
    std::string position(std::string_view text) const;
    /// Every expression, wall, line and position, except the holes, which are named on the whole board.
    void applyTo(Patch& patch) const;

private:
    using Changes = std::vector<std::pair<Path, std::string>>;

    /// Nothing, if none of them changes.
    std::optional<std::vector<std::string>> renamed(std::string_view list) const;
    std::string written(std::vector<std::string> names, bool ordered) const;
    std::string lists(std::string_view text, bool ordered, std::size_t least) const;
    void collect(const Value& value, const Path& path, Changes& changes) const;
    void applyToLines(Patch& patch) const;

    const Survey& m_before;
    const board::Terrain& m_after;
    std::vector<std::string> m_names;
    std::map<std::string, board::Site> m_afterByName;
};

} // namespace tafla::editor
