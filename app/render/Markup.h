// What an annotator draws over a position: arrows, ringed sites, and the mark of the last move.
#pragma once

#include "render/Renderer.h"

#include <QString>

namespace tafla::render {

struct Markup {
    /// An arrow whose ends are the same site is a ring. Only arrows and lines have two ends.
    enum class Form : std::uint8_t { Arrow, Line, Tint, Square, Triangle, Cross, Label };

    struct Stroke {
        board::Site from;
        board::Site to;
        QColor colour;
        Form form = Form::Arrow;
        QString label;

        bool operator==(const Stroke&) const = default;
    };

    /// A few letters on a disc at the corner of a site, such as `??`.
    struct Badge {
        board::Site site;
        QString text;
        QColor colour;

        bool operator==(const Badge&) const = default;
    };

    std::vector<Stroke> strokes;
    std::vector<Badge> badges;

    bool operator==(const Markup&) const = default;
};

/// In the board's millimetres, after the scene. Sites that have no place on the board are left out.
void drawMarkup(QPainter& painter, const board::Board& board, const board::Appearance& appearance,
                const Markup& markup);

} // namespace tafla::render
