// The step in which what the camera reads is checked, tuned and corrected.
#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/camera/CellTable.h"
#include "gui/camera/ClusterPlot.h"
#include "gui/camera/LookNames.h"
#include "gui/camera/TableDraft.h"
#include "gui/camera/WizardStep.h"
#include "render/Renderer.h"
#include "vision/Tuning.h"

#include <QColorDialog>
#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace tafla::gui {
namespace {

class VerifyStep final : public WizardStep {
    Q_DECLARE_TR_FUNCTIONS(VerifyStep)

public:
    VerifyStep(TableDraft& draft, CalibrationView& view, QWidget& shelf)
        : WizardStep(tr("Verify"), tr("Is this what stands there?"),
                     tr("Move a few pieces to try it. Click a cell that is wrong, to correct it and teach the camera."),
                     CalibrationView::Task::Verify),
          m_draft(draft),
          m_looks(draft.looks()),
          m_view(view),
          m_shelf(shelf),
          m_grid(new QGridLayout),
          m_warnings(new Notice("warnings", Notice::Kind::Problem)),
          m_allClear(makeLabel({}, "muted")),
          m_guesses(new Notice("guesses", Notice::Kind::Hint))
    {
        m_grid->setHorizontalSpacing(6);
        m_grid->setColumnStretch(1, 1);
        column()->addLayout(m_grid);
        column()->addWidget(m_warnings);
        column()->addWidget(m_guesses);
        column()->addWidget(m_allClear);
        column()->addStretch();
        connect(&draft, &TableDraft::gameChanged, this, &VerifyStep::offerLooks);
        connect(&m_looks, &LookDraft::changed, this, &VerifyStep::showLooks);
        connect(&m_looks, &LookDraft::found, this, &VerifyStep::showWarnings);
        connect(&view, &CalibrationView::cellClicked, this, &VerifyStep::askWhatStands);
    }

    void enter() override
    {
        if (!m_cells)
            fillShelf();
        m_warnings->setText({});
        m_allClear->clear();
        m_draft.startReading();
    }

    bool isComplete() const override { return m_looks.calibration() != nullptr; }

private:
    struct Row {
        QLineEdit* colour;
        QAction* swatch;
        QSpinBox* tolerance;
    };

    /// Not before it is needed, so that the window opens quickly.
    void fillShelf()
    {
        auto* row = new QHBoxLayout(&m_shelf);
        row->setContentsMargins(0, 0, 0, 0);
        row->setSpacing(12);
        m_cells = new CellTable(m_draft);
        for (QWidget* part : {static_cast<QWidget*>(m_cells), makeClusterPlot(m_draft)}) {
            QVBoxLayout* card = addCard(row);
            card->setContentsMargins(6, 6, 6, 6);
            card->addWidget(part);
            row->setStretchFactor(card->parentWidget(), 1);
        }
        setTabOrder(&m_view, m_cells);
        connect(m_cells, &CellTable::selected, &m_view, &CalibrationView::setSelected);
        connect(m_cells, &CellTable::chosen, this, &VerifyStep::askWhatStands);
    }

    void offerLooks()
    {
        clearLayout(m_grid);
        m_rows.clear();
        m_grid->addWidget(makeLabel(tr("RGB"), "caption"), 0, 2);
        m_grid->addWidget(makeLabel(tr("Tolerance"), "caption"), 0, 3);
        for (device::Look look = 0; look < std::ssize(m_draft.table()->looks.infos()); ++look)
            addRow(look);
        tabInto(&m_view, this);
    }

    void addRow(device::Look look)
    {
        const QString id = QString::fromStdString(m_draft.table()->looks.infos()[look].id);
        const QString name = lookName(*m_draft.table(), look);
        auto* colour = new QLineEdit;
        colour->setObjectName("colour-" + id);
        colour->setAccessibleName(tr("Colour of %1").arg(name));
        colour->setToolTip(tr("Red, green and blue from 0 to 255, or #rrggbb."));
        colour->setFixedWidth(colour->fontMetrics().horizontalAdvance("255, 255, 255") + 48);
        QAction* swatch = colour->addAction(QIcon(), QLineEdit::LeadingPosition);
        swatch->setText(tr("Choose a colour"));
        auto* tolerance = new QSpinBox;
        tolerance->setObjectName("tolerance-" + id);
        tolerance->setAccessibleName(tr("Tolerance of %1").arg(name));
        tolerance->setToolTip(tr("Raise it if this look is missed. Lower it if other things are taken for it."));
        tolerance->setRange(qRound(100 * vision::leastTolerance), qRound(100 * vision::mostTolerance));
        tolerance->setSingleStep(10);
        tolerance->setSuffix("%");
        tolerance->setKeyboardTracking(false);
        tolerance->setFixedWidth(tolerance->fontMetrics().horizontalAdvance("400%") + 48);

        m_grid->addWidget(new IconView(18, lookIcon(*m_draft.table(), look)), look + 1, 0);
        m_grid->addWidget(makeLabel(name), look + 1, 1);
        m_grid->addWidget(colour, look + 1, 2);
        m_grid->addWidget(tolerance, look + 1, 3);
        m_rows.push_back({colour, swatch, tolerance});

        connect(colour, &QLineEdit::editingFinished, this, [this, look, colour] {
            const bool edited = colour->isModified();
            colour->setModified(false);
            if (const std::optional<board::Colour> typed = parseRgb(colour->text()); edited && typed)
                m_looks.setColour(look, *typed);
            showLooks();
        });
        connect(swatch, &QAction::triggered, this, [this, look] { askForColour(look); });
        connect(tolerance, &QSpinBox::valueChanged, this,
                [this, look](int percent) { m_looks.setTolerance(look, static_cast<float>(percent) / 100); });
    }

    void askForColour(device::Look look)
    {
        auto* dialog =
            new QColorDialog(render::toQt(parseRgb(m_rows[look].colour->text()).value_or(board::Colour())), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this, [this, look](const QColor& chosen) {
            m_looks.setColour(look, *board::Colour::parse(chosen.name().toStdString()));
        });
        dialog->open();
    }

    void showLooks()
    {
        const vision::Calibration* calibration = m_looks.calibration();
        QStringList guessed;
        for (device::Look look = 0; calibration && look < std::ssize(m_rows); ++look) {
            const device::LookInfo& info = m_looks.looks()[look];
            const board::Colour colour = vision::learntColour(*calibration, info);
            const Row& row = m_rows[look];
            if (!row.colour->isModified())
                row.colour->setText(rgbText(colour));
            row.swatch->setIcon(swatchIcon(colour));
            const QSignalBlocker quietly(row.tolerance);
            row.tolerance->setValue(qRound(100 * calibration->toleranceOf(info.id)));
            if (!vision::isLearnt(*calibration, info))
                guessed << lookName(*m_draft.table(), look);
        }
        m_guesses->setText(guessed.empty() ? QString()
                                           : tr("Guessed from the game's colours: %1. Put such pieces down to try it.")
                                                 .arg(QLocale().createSeparatedList(guessed)));
    }

    void showWarnings(const Findings& findings)
    {
        QStringList advice;
        for (const vision::Warning& warning : findings.warnings)
            advice << toQString(warning.advice);
        m_warnings->setText(advice.join("\n\n"));
        m_allClear->setText(advice.empty() ? tr("No glare or blur was found, and no looks are too alike.") : QString());
    }

    void askWhatStands(board::Site site, QPoint at)
    {
        const device::Reading& reading = m_looks.findings().reading;
        if (!isVisible() || !reading.picture || !reading.sites[site.index()].sensed())
            return;
        m_cells->select(site);
        auto* menu = new QMenu(this);
        menu->setObjectName("whatStands");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const QString cell = QString::fromStdString(m_draft.table()->game->board()[site].name);
        menu->addAction(withoutShortcuts(tr("What stands on %1?").arg(cell)))->setEnabled(false);
        for (device::Look look = 0; look < std::ssize(m_rows); ++look) {
            menu->addAction(lookIcon(*m_draft.table(), look), withoutShortcuts(lookName(*m_draft.table(), look)), this,
                            [this, frame = reading.picture->frame, site, look] { m_looks.correct(frame, site, look); });
        }
        menu->popup(at);
    }

    TableDraft& m_draft;
    LookDraft& m_looks;
    CalibrationView& m_view;
    QWidget& m_shelf;
    QGridLayout* m_grid;
    Notice* m_warnings;
    QLabel* m_allClear;
    Notice* m_guesses;
    CellTable* m_cells = nullptr;
    std::vector<Row> m_rows; // By look.
};

} // namespace

WizardStep* makeVerifyStep(TableDraft& draft, CalibrationView& view, QWidget& shelf)
{
    return new VerifyStep(draft, view, shelf);
}

} // namespace tafla::gui
