#include "gui/lab/Fields.h"

#include "ai/Opponents.h"
#include "gui/OpponentList.h"
#include "gui/Parts.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QSpinBox>
#include <QTableWidget>

namespace tafla::gui::lab {

QSpinBox* makeSpinBox(const char* name, const QString& help, Bounds bounds, const QString& unit)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(help);
    box->setToolTip(help);
    box->setRange(bounds.least, bounds.most);
    box->setValue(bounds.usual);
    box->setSuffix(unit.isEmpty() ? unit : ' ' + unit);
    box->setKeyboardTracking(false);
    return box;
}

QTableWidget* makeTable(const char* name, const QString& title)
{
    auto* table = new QTableWidget;
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setHighlightSections(false);
    return table;
}

void setCell(QTableWidget& table, int row, int column, const QString& text, Qt::Alignment alignment)
{
    auto* item = new QTableWidgetItem(text);
    item->setTextAlignment(alignment | Qt::AlignVCenter);
    table.setItem(row, column, item);
}

QHBoxLayout* layOutTab(QWidget* tab)
{
    auto* row = new QHBoxLayout(tab);
    row->setContentsMargins(0, 12, 0, 0);
    row->setSpacing(14);
    return row;
}

QVBoxLayout* addSettingsCard(QHBoxLayout* row)
{
    QVBoxLayout* card = addCard(row);
    card->parentWidget()->setFixedWidth(54 * card->parentWidget()->fontMetrics().averageCharWidth());
    return card;
}

QFormLayout* addForm(QVBoxLayout* column)
{
    auto* form = new QFormLayout;
    column->addLayout(form);
    return form;
}

void listOpponents(QComboBox& box, const rules::Game& game, const QString& chosen)
{

    for (const ListedOpponent& opponent : opponentsFor(game)) {
        box.addItem(opponent.title, opponent.name);
        box.setItemData(box.count() - 1, plainToolTip(opponent.summary), Qt::ToolTipRole);
    }
    const int row = box.findData(chosen);
    box.setCurrentIndex(row >= 0 ? row : box.findData(QString::fromUtf8(ai::defaultOpponent)));
}

} // namespace tafla::gui::lab
