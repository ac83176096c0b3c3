// A file or a pasted text with any number of games in any format, each of which is read only when it is wanted.
#pragma once

#include "record/Format.h"

namespace tafla::record {

/// What a game's tags say, for a list. Whatever they do not say is empty.
struct Summary {
    std::string game;                 ///< The id.
    std::vector<std::string> players; ///< By seat.
    std::string event;
    std::string site;
    std::string date;
    std::string result;
};

/// A game, and how its main line ends.
struct Replayed {
    Record record;
    int plies = 0; ///< Without the passes of a seat that had no choice.
    std::string position;
    rules::Outcome outcome; ///< By the Result tag, the rules or the clocks.
};

/// Copies are cheap, and any number of threads may read at once.
class Collection {
public:
    /// Where a game lies in the text, once that is UTF-8.
    struct Entry {
        int line = 1;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };

    /// Tells the format by the content, or else the extension, and finds the games without replaying them. A file
    /// with none is refused.
    static Result<Collection> open(const std::filesystem::path& path);
    /// As `open`, from a file's bytes.
    static Result<Collection> fromBytes(std::string bytes, const std::string& fileName);
    /// Takes records, a position (FEN, PDN's FEN or Tafla's own), or just moves. `likely` is tried first for the last
    /// two, and may be null.
    static Result<Collection> fromPasted(std::string_view text, const rules::GamePtr& likely = {});

    Format format() const;
    int size() const;
    const Entry& entry(int index) const;
    /// The game as the file has it.
    std::string_view text(int index) const;
    /// Takes a microsecond or two.
    Summary summary(int index) const;
    /// Checks every move. A refusal names the file, the line, the game's number if there are several, the move and
    /// the cause, and does not keep other games from being read.
    Result<Record> read(int index) const;
    /// As `read`, and no slower.
    Result<Replayed> replay(int index) const;

    /// Saves one game into the file that was opened, atomically, while the others keep their bytes. Refuses if the
    /// file has changed since. Afterwards this object, but no earlier copy, holds the new file.
    Result<> replace(int index, const Record& record);

private:
    struct Content;

    static Result<Collection> index(std::string bytes, const std::string& fileName, const std::filesystem::path& path);

    explicit Collection(std::shared_ptr<const Content> content) : m_content(std::move(content)) {}

    std::shared_ptr<const Content> m_content;
};

} // namespace tafla::record
