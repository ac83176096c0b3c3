#pragma once

namespace tafla::platform {

/// While one exists, the C library compares strings and prints numbers on this thread as in the "C" locale.
class PlainLocale {
public:
    PlainLocale();
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale();

private:
    void* m_previous = nullptr;
};

} // namespace tafla::platform
