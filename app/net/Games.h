// The games that a server's matches are played by: bundled ones, and those that players have uploaded.
#pragma once

#include "net/store/Store.h"

namespace tafla::net {

/// An uploaded game's id is the digest of its text.
bool isUploaded(const QString& game);

class Games {
public:
    /// For a new match. A bundled game's text is stored too, so that a later edition of it changes no match.
    Outcome<QString> digestFor(Store& store, const QString& game);
    Outcome<rules::GamePtr> load(Store& store, const Terms& terms);
    /// Checks a game file, plays a little of it against the clock, and keeps it. Gives its id.
    Outcome<QString> admit(Store& store, const QByteArray& bytes);

    /// What a form for a new match needs.
    static QJsonObject describe(const rules::Game& game);
    static Refusal tooSlow();

private:
    std::map<QString, QString> m_bundledDigests;
    std::map<std::pair<QString, rules::Options>, std::weak_ptr<const rules::Game>> m_loaded;
};

} // namespace tafla::net
