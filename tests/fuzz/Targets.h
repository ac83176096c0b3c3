// Each parser of ours behind one call that takes any bytes, for libFuzzer and for the tests of what it has found.
#pragma once

#include <map>
#include <string>

namespace tafla::fuzz {

/// It returns whatever the bytes are, unless it meets a fault of ours.
using Target = void (*)(const std::string& bytes);

/// By name.
const std::map<std::string, Target>& targets();

[[noreturn]] void giveUp(const std::string& what, const std::string& text);

void readRecords(const std::string& bytes, const std::string& extension);
void readGame(const std::string& bytes);
void readExpression(const std::string& bytes);
void readNotation(const std::string& bytes);
void readTable(const std::string& bytes);
void readEvent(const std::string& bytes);
void readOpponent(const std::string& bytes);
void hearDevices(const std::string& bytes);
void answerCalls(const std::string& bytes);

} // namespace tafla::fuzz
