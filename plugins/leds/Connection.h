// Chooses the link that the settings, or failing them the controller's greeting, ask for.
#pragma once

#include "leds/Link.h"
#include "leds/Sparse.h"
#include "serial/Line.h"

namespace tafla::leds {

class Connection {
public:
    static Result<std::unique_ptr<Connection>> open(const QVariantMap& settings, device::Listener& listener);

    /// It may be another one next time.
    Link& link() { return *m_link; }

private:
    void switchOnSparseGreeting(device::Listener& listener);

    std::unique_ptr<serial::Line> m_line;
    std::unique_ptr<Link> m_link;
    ReplyReader m_reader;
};

} // namespace tafla::leds
