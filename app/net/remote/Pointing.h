// A phone has said what is to be done, and a table's buttons say where. The server knows which places are legal, since
// that may depend on cards that the table never sees.
#pragma once

#include "table/Session.h"

namespace tafla::net {

class Pointing : public QObject {
    Q_OBJECT

public:
    Pointing(table::Session& session, std::chrono::milliseconds patience);

    /// Lights the places of an aim, as the server gives it to its host, or none for an empty one.
    void follow(const QJsonObject& aim);

signals:
    /// Legal or not: the server tells the phone which rule forbids a place.
    void pointed(tafla::board::Site site);
    void timedOut();

private:
    std::vector<board::Site> sitesOf(const char* key) const;
    void hear(const std::vector<device::ButtonPress>& presses);

    table::Session& m_session;
    QJsonObject m_aim;
    QTimer m_patience;
};

} // namespace tafla::net
