// Controls that several of the Test and Opponents tabs have.
#pragma once

#include "rules/Game.h"

#include <QString>

class QComboBox;
class QFormLayout;
class QHBoxLayout;
class QSpinBox;
class QTableWidget;
class QVBoxLayout;
class QWidget;

namespace tafla::gui::lab {

struct Bounds {
    int least = 0;
    int usual = 0;
    int most = 0;
};

/// `name` is its object name, and `help` its tool tip and accessible name.
QSpinBox* makeSpinBox(const char* name, const QString& help, Bounds bounds, const QString& unit = {});
/// Read-only, with whole rows selected. Its texts are never read as HTML.
QTableWidget* makeTable(const char* name, const QString& title);
void setCell(QTableWidget& table, int row, int column, const QString& text, Qt::Alignment alignment = Qt::AlignCenter);

/// Gives a tab its margins. Returns the row for its columns.
QHBoxLayout* layOutTab(QWidget* tab);
/// A card of a fixed width for a tab's settings.
QVBoxLayout* addSettingsCard(QHBoxLayout* row);
QFormLayout* addForm(QVBoxLayout* column);

/// Lists those of opponentsFor, with the default one chosen unless `chosen` is among them.
void listOpponents(QComboBox& box, const rules::Game& game, const QString& chosen);

} // namespace tafla::gui::lab
