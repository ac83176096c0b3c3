// The character sets in which records come.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tafla::record {

/// How a file's bytes stand for text.
class Encoding {
public:
    /// By a byte-order mark, by being valid UTF-8, by SGF's CA property, or by uchardet. What is left is Latin-1.
    static Encoding of(std::string_view bytes);

    /// As iconv and SGF know it.
    const std::string& name() const { return m_name; }
    bool isUtf8() const { return m_name == "UTF-8"; }

    /// UTF-8. Byte-order marks and carriage returns stay, except that a lone one of the latter becomes \n.
    std::string decode(std::string bytes) const;
    /// Nothing, if the text has a character that this set lacks.
    std::optional<std::string> encode(std::string_view text) const;
    /// How many of the bytes make up the first `length` of their decoded text.
    std::size_t bytesFor(std::string_view bytes, std::size_t length) const;

private:
    explicit Encoding(std::string name) : m_name(std::move(name)) {}

    std::string m_name;
};

} // namespace tafla::record
