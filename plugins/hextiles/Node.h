// An open device file of Linux.
#pragma once

#include "base/Result.h"

#include <QString>

namespace tafla::hextiles {

class Node {
public:
    explicit Node(const QString& path);
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    ~Node();

    /// An ioctl, for which the file is opened if need be. Gives 0, or errno.
    int control(unsigned long request, void* data);
    void close();

    /// To be quoted.
    std::string name() const;
    /// The sentence for an error of a bus of this sort, such as I2C.
    Message explain(int error, const char* sort) const;

private:
    QByteArray m_path;
    int m_descriptor = -1;
};

} // namespace tafla::hextiles
