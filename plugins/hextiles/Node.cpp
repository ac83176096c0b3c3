#include "hextiles/Node.h"

#include "base/Text.h"

#include <QFile>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace tafla::hextiles {

Node::Node(const QString& path) : m_path(QFile::encodeName(path)) {}

Node::~Node()
{
    close();
}

int Node::control(unsigned long request, void* data)
{
    if (m_descriptor < 0)
        m_descriptor = ::open(m_path.constData(), O_RDWR | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    return m_descriptor >= 0 && ::ioctl(m_descriptor, request, data) >= 0 ? 0 : errno;
}

void Node::close()
{
    if (m_descriptor >= 0)
        ::close(std::exchange(m_descriptor, -1));
}

std::string Node::name() const
{
    constexpr std::size_t longestName = 200;
    return base::excerpt(m_path.toStdString(), longestName);
}

Message Node::explain(int error, const char* sort) const
{
    switch (error) {
    case ENOENT:
        return Message("hextiles", "There is no %2 bus at %1. On a Raspberry Pi, switch it on with raspi-config.")
            .with(name(), sort);
    case EACCES:
        return Message("hextiles", "You are not in the group that may use %1 (%2).")
            .with(name(), base::lowerCase(sort));
    case EISDIR:
    case ENOTTY: return Message("hextiles", "%1 is not an %2 bus.").with(name(), sort);
    default: return Message("hextiles", "%1 cannot be used: %2.").with(name(), std::generic_category().message(error));
    }
}

} // namespace tafla::hextiles
