// Another program, with its standard streams. No call but `waitFor` blocks.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tafla::platform {

/// Not a QProcess, which belongs to one thread. The program and its own children end with this object, and where the
/// system offers it, also when Tafla is killed.
class Child {
public:
    enum class Chance : std::uint8_t { ToRead, ToWrite };
    struct Ending {
        int signal = 0; ///< 0 if it ended by itself.
        int status = 0;
    };

    /// `words` begins with the program's path. No shell is involved.
    explicit Child(const std::vector<std::string>& words);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    bool hasStarted() const;
    std::optional<Ending> ending() const;

    /// False if the time has passed, or if there are errors to read first.
    bool waitFor(Chance chance, std::chrono::milliseconds time);
    /// How many bytes it took. Nothing once it has closed its input.
    std::optional<std::size_t> write(std::string_view bytes);
    /// Some of its output, if there is any. Nothing once it has closed that.
    std::optional<std::string> read();
    std::string readErrors();
    void closeInput();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tafla::platform
