// Small operations on UTF-8 text that never depend on the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tafla::base {

constexpr bool isDigit(char sign)
{
    return sign >= '0' && sign <= '9';
}

/// Only A to Z change.
std::string lowerCase(std::string_view text);

std::string_view trimmed(std::string_view text);

/// Counting from 1. A line beyond the end gives the last.
std::string_view lineOf(std::string_view text, int line);

/// The parts between any of the separators, without empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\r\n");

std::string joined(std::span<const std::string> parts, std::string_view separator = ", ");

std::optional<std::int64_t> parseInteger(std::string_view text);
std::optional<double> parseNumber(std::string_view text);

/// The shortest text that reads back as the number: 7 or 7.5.
std::string numberText(double number);

/// How many bytes the UTF-8 character at the start takes, or 0 if there is none.
std::size_t characterLength(std::string_view text);

/// Somebody's text made fit to quote in a message: one line, valid UTF-8, and short.
std::string excerpt(std::string_view text, std::size_t characters = 60);

/// The name that was most likely meant, if one is close enough.
std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> names);

} // namespace tafla::base
