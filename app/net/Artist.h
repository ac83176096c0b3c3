// Draws a game's board, pieces and rules for a browser, away from the thread that answers moves.
#pragma once

#include "net/Call.h"
#include "rules/Game.h"

#include <QCache>
#include <QThreadPool>

#include <stop_token>

namespace tafla::net {

class Artist {
public:
    struct Order {
        enum class Kind : std::uint8_t { Board, Guide };

        Kind kind = Kind::Board;
        rules::GamePtr game;
        board::Seat seat; ///< Whose side of the board is near.
        QString key;      ///< The same for the same rules and options.
        QString language;
    };

    using Delivery = std::function<void(const Reply&)>;

    /// Deliveries come on the thread of `receiver`, which must outlive this.
    explicit Artist(QObject* receiver);
    ~Artist();

    void draw(const Order& order, Delivery delivery);

private:
    QObject* m_receiver;
    QCache<QString, Reply> m_drawn;
    std::map<QString, std::vector<Delivery>> m_waiting; // A class asks for the same picture all at once.
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace tafla::net
