// A folder of numbered .tafla-match files.
#pragma once

#include "study/Tournament.h"

namespace tafla::study {

class Archive {
public:
    /// Makes the folder. The numbers go on from those that it already holds.
    static Result<Archive> open(const std::filesystem::path& folder);

    /// `end` is the game's last position. Threads may save at the same time.
    Result<std::filesystem::path> save(const TournamentGame& game, const rules::Cursor& end,
                                       std::span<const std::string> names, std::uint64_t seed) const;

private:
    std::filesystem::path m_folder;
    std::int64_t m_lastNumber = 0;
};

} // namespace tafla::study
