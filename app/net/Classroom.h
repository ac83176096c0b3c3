// A teacher's class: who has joined by its code, and the rounds that they have played.
#pragma once

#include "net/Room.h"

namespace tafla::net {

struct Classroom {
    struct Pupil {
        int number = 0; ///< By which the teacher names them. It is never used again.
        Player player;
    };

    struct Round {
        QStringList matches;
        std::map<int, QString> matchOfPupil;
    };

    QString code;
    QString teacher;
    std::vector<Pupil> pupils;
    int admitted = 0;
    std::vector<Round> rounds;
    bool paused = false;
    int version = 0; ///< As stored, so that of two servers only one changes it.

    /// Six signs, none of which is easily read as another.
    static QString newCode();
    /// A code as a pupil may have typed it.
    static QString tidyCode(const QString& typed);

    static Classroom fromJson(const QString& code, const QJsonObject& json, int version);
    QJsonObject toJson() const;

    const Pupil* pupilOf(const Player& player) const;
    Outcome<> admit(Player player);
    /// The teacher sees everybody, and a pupil only their own place.
    QJsonObject view(const Player& player) const;

    /// Who sits where, for each match of a round. `order` lists pupils' numbers; with none, they are shuffled.
    /// Seats that are left over have nobody.
    using Seating = std::vector<std::vector<Pupil>>;
    Outcome<std::vector<Seating>> seat(const QJsonArray& order, int seats, bool teams) const;
};

} // namespace tafla::net
