// A disk that fills, without a disk of its own.
#pragma once

#include <sys/resource.h>

#include <csignal>
#include <cstddef>

namespace tafla::test {

/// While it lives, no file of this process can grow beyond a size.
class FullDisk {
public:
    explicit FullDisk(std::size_t bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_before{};
};

} // namespace tafla::test
