// Pages that are ready to be drawn, on paper, in a PDF or on the screen.
#pragma once

#include "base/Result.h"
#include "rules/Game.h"

#include <QRectF>

#include <functional>

class QPainter;

namespace tafla::publish {

class Illustrator;

enum class Paper : std::uint8_t { A4, Letter };

/// Letter where the user's locale has it, else A4.
Paper usualPaper();
/// In millimetres.
QSizeF sizeOf(Paper paper, bool landscape = false);

/// Nothing is drawn nearer to the edge of a sheet, in millimetres, since printers cannot reach there.
constexpr double printerMargin = 10;

/// Draws in millimetres from the top left corner of a sheet. It holds only plain data, so any thread may call it.
using Drawing = std::function<void(QPainter&, const Illustrator&)>;

struct Page {
    bool landscape = false;
    std::vector<Drawing> drawings;
};

struct Booklet {
    rules::GamePtr game;
    Message title;
    Paper paper = Paper::A4;
    std::vector<Page> pages;
};

constexpr int mostCopies = 100;
constexpr int mostPages = 2000;

/// Makes so many copies of all the pages, one copy after another.
Result<> repeatPages(Booklet& booklet, int copies);

} // namespace tafla::publish
