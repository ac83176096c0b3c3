// The terminal's part in a match on a server: getting in, telling of offers, and the words that answer them.
#pragma once

#include "base/Result.h"

#include <QObject>

namespace tafla::net {
class RemoteMatch;
}

namespace tafla::cli {

class Narrator;

/// Waits until it is in. Null after Ctrl-C.
Result<std::shared_ptr<net::RemoteMatch>> enterMatch(const std::string& link, const std::string& name, bool watchOnly);

/// Tells what happens besides the moves, for as long as `context` lives.
void narrateRemoteMatch(net::RemoteMatch& match, Narrator& narrator, bool json, QObject& context);

Message remoteWordsHelp();
/// Whether it is one of the words for offers and links.
bool isRemoteWord(const std::string& word);
/// A script's answer waits for the offer that it is meant for.
bool remoteWordIsDue(const net::RemoteMatch& match, const std::string& word);
void obeyRemoteWord(net::RemoteMatch& match, const std::string& word, bool json);

} // namespace tafla::cli
