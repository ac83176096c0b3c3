// The tokens that servers have given this user, in a file that nobody else can read.
#pragma once

#include "net/remote/Link.h"

namespace tafla::net {

struct Identity {
    QString name;
    QString token;
};

QString keyringFile();

/// The player of that name, or with no name of any, who has been in the link's match; else the latest such.
/// Its token is empty if there is none.
Identity recallIdentity(const Link& link, const QString& name);
/// With the link's match, if it has one.
Result<> rememberIdentity(const Link& link, const Identity& identity);

} // namespace tafla::net
