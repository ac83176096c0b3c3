// Changes values in a game file's text, and leaves every other byte as it is.
#pragma once

#include "editor/Values.h"

namespace tafla::editor {

/// Paths and values are in full form (see inFull), though a value may be given short. What is written is as short as
/// it can be, in the manner of its surroundings. After a call that cannot be carried out, the others do nothing.
class Patch {
public:
    /// The text has \n line ends.
    explicit Patch(std::string text);

    /// The file as it now stands, in full form. Each call below ends the life of references into it.
    const Value& file() const { return m_file; }
    const Value& at(const Path& path) const { return valueAt(m_file, path); }

    /// Makes the tables and lists on the way. A missing value removes.
    void set(const Path& path, const Value& value);
    /// With the comments that belong to it. A list that loses its last item goes too.
    void remove(const Path& path);
    void append(const Path& list, const Value& value);
    void insert(const Path& list, std::size_t index, const Value& value);
    /// Moves a list's item to another place in it, with its comments.
    void reorder(const Path& list, std::size_t from, std::size_t to);
    /// Gives a table's entry another key. The name of a piece, region, option or the like also changes wherever it
    /// is used.
    void rename(const Path& entry, const std::string& key);

    /// Gives up the whole patch, for a reason of the caller's.
    void refuse(Message why);

    Result<std::string> text() const;

private:
    template <typename Work>
    void attempt(const Work& work);
    void adopt(std::string text);
    void become(const Value& wanted);
    std::optional<Path> writtenList(const Path& list) const;

    std::string m_text;
    Value m_written; // In the forms that the text has.
    Value m_file;
    Message m_refusal;
};

} // namespace tafla::editor
