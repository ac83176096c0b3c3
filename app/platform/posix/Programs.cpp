#include "platform/Programs.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <string>

namespace tafla::platform {

void allowOpenFiles(int count)
{
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0)
        return;
    files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, count));
    setrlimit(RLIMIT_NOFILE, &files);
}

double peakMegabytes(std::int64_t process)
{
    std::ifstream status("/proc/" + std::to_string(process) + "/status");
    double kibibytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:")
            status >> kibibytes;
    }
    return kibibytes * 1024 / 1e6;
}

void stepBack()
{
    constexpr int niceness = 5;
    setpgid(0, 0);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
    // A limit on the size of files then gives a sentence, as a full disk does.
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace tafla::platform
