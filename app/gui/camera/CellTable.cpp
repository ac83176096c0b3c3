#include "gui/camera/CellTable.h"

#include "gui/Theme.h"
#include "gui/camera/LookNames.h"
#include "gui/camera/TableDraft.h"

#include <QHeaderView>

namespace tafla::gui {
namespace {

/// Each cell of the table has the number that it sorts by; under the name, that is the site.
constexpr int orderRole = Qt::UserRole;
/// In per cent: below this, a move onto the cell would be asked about.
constexpr int sureEnough = 80;

class CellRow final : public QTreeWidgetItem {
public:
    using QTreeWidgetItem::QTreeWidgetItem;

    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        return data(column, orderRole).toInt() < other.data(column, orderRole).toInt();
    }
};

board::Site siteOfRow(const QTreeWidgetItem* row)
{
    return row ? board::Site(row->data(CellTable::Name, orderRole).toInt()) : board::Site();
}

/// False if the field had that value already.
bool fillField(QTreeWidgetItem& row, int column, int order, const QString& text)
{
    if (row.data(column, orderRole) == QVariant(order))
        return false;
    row.setData(column, orderRole, order);
    row.setText(column, text);
    return true;
}

} // namespace

CellTable::CellTable(TableDraft& draft) : m_draft(draft)
{
    setObjectName("cells");
    setAccessibleName(tr("What each cell reads as"));
    setHeaderLabels({tr("Cell"), tr("RGB"), tr("Read as"), tr("Sure")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(ReadAs, QHeaderView::Stretch);
    for (const auto& [column, widest] : {std::pair{Name, "Mm00"}, {Rgb, "MM255, 255, 255"}, {Sureness, "M100%"}})
        setColumnWidth(column, fontMetrics().horizontalAdvance(widest) + 16);
    sortByColumn(Name, Qt::AscendingOrder);

    connect(&draft, &TableDraft::gameChanged, this, &CellTable::startOver);
    connect(&draft.looks(), &LookDraft::found, this, &CellTable::showFindings);
    connect(this, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* row) { emit selected(siteOfRow(row)); });
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) {
        const QPoint below(columnViewportPosition(ReadAs), visualItemRect(row).bottom());
        emit chosen(siteOfRow(row), viewport()->mapToGlobal(below));
    });
    startOver();
}

void CellTable::startOver()
{
    clear();
    m_rows.clear();
    m_icons.clear();
    for (device::Look look = 0; m_draft.table() && look < std::ssize(m_draft.table()->looks.infos()); ++look)
        m_icons.push_back(lookIcon(*m_draft.table(), look));
}

void CellTable::select(board::Site site)
{
    if (m_rows.contains(site))
        setCurrentItem(m_rows.at(site));
}

void CellTable::showFindings(const Findings& findings)
{
    const table::Table& table = *m_draft.table();
    setSortingEnabled(false);
    for (int index = 0; index < std::ssize(findings.colours); ++index) {
        const board::Site site(index);
        const device::SiteReading& read = findings.reading.sites[index];
        const std::optional<board::Colour> colour = findings.colours[index];
        if (!read.sensed() || !colour)
            continue;
        QTreeWidgetItem*& row = m_rows[site];
        if (!row) {
            row = new CellRow(this);
            fillField(*row, Name, index, QString::fromStdString(table.game->board()[site].name));
        }
        if (fillField(*row, Rgb, colour->red << 16 | colour->green << 8 | colour->blue, rgbText(*colour)))
            row->setIcon(Rgb, swatchIcon(*colour));
        const bool covered = read.covered();
        const device::Look look = read.likeliest();
        if (fillField(*row, ReadAs, covered ? -1 : look, covered ? tr("Covered") : lookName(table, look)))
            row->setIcon(ReadAs, covered ? themedIcon("close") : m_icons[look]);
        const int sure = covered ? 0 : qRound(100 * read.likelihoods[look]);
        if (fillField(*row, Sureness, sure, tr("%1%").arg(sure)))
            row->setIcon(Name, sure < sureEnough ? themedIcon("warning", Ink::Bad) : QIcon());
    }
    setSortingEnabled(true);
}

} // namespace tafla::gui
