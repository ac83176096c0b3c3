// What a server says of a match, in a list or in full.
#pragma once

#include "base/Message.h"

#include <QJsonObject>

namespace tafla::net {

struct Summary {
    struct Chair {
        QString title;
        QString sitter; ///< A person's name, or which computer; empty while it is free.
        bool isComputer = false;
    };

    explicit Summary(const QJsonObject& json);

    bool isOpen() const { return stage == u"open"; }
    /// Such as "Seats taken: 2 of 4".
    Message progress() const;
    /// Who sits where.
    Message seating() const;

    QString id;
    QString name;
    QString title; ///< The game's.
    QString stage;
    std::vector<Chair> seats;
    int free = 0;
    bool own = false;
    bool isPrivate = false;
};

} // namespace tafla::net
