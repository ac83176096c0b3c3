// The tools that brush over cells: colour, text, pictures, holes and regions.
#include "editor/board/Painting.h"
#include "editor/board/Pictures.h"
#include "editor/board/Reshaping.h"
#include "editor/board/SiteText.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/canvas/BoardTool.h"
#include "gui/design/canvas/Choosers.h"
#include "rules/file/Bundled.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace tafla::gui::design {

using board::SiteSet;
using editor::Patch;
using editor::Path;
using editor::Survey;

namespace {

/// Puts one field of `paint` on cells.
class PaintTool : public BoardTool {
public:
    PaintTool(Workspace& workspace, const Card& card, std::string field)
        : BoardTool(workspace, card),
          m_field(std::move(field)),
          m_brush({boardSource(), [this](const SiteSet& sites, bool add) { add ? paint(sites) : put(sites, {}); }})
    {
    }

    CanvasTool& hand() override { return m_brush; }

protected:
    virtual void paint(const SiteSet& sites) = 0;

    /// An empty value takes the field off.
    void put(const SiteSet& sites, const std::string& value)
    {
        workspace().stroke(card().title, [&](Patch& patch, const Survey& survey) {
            if (value.empty())
                editor::unpaintCells(patch, survey, sites, m_field);
            else
                editor::paintCells(patch, survey, sites, m_field, value);
        });
    }

    /// Adds a button that puts a value on many cells at once.
    QPushButton* addShortcut(const char* name, const QString& text, const std::function<SiteSet(const Survey&)>& cells,
                             const std::function<std::string()>& value)
    {
        QPushButton* button = makeButton(name, text);
        column()->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, cells, value] {
            put(cells(*workspace().survey()), value());
            workspace().document().endGesture();
        });
        return button;
    }

private:
    std::string m_field;
    Brush m_brush;
};

class ColourTool final : public PaintTool {
    Q_DECLARE_TR_FUNCTIONS(ColourTool)

public:
    explicit ColourTool(Workspace& workspace)
        : PaintTool(workspace,
                    {"brush", tr("Colour"), Qt::Key_C,
                     tr("Click or drag to paint cells. The right button takes the colour off.")},
                    "colour"),
          m_colours(new ColourChooser("paintColour"))
    {
        column()->addWidget(m_colours);
        m_pattern = addShortcut(
            "chequer", {},
            [this](const Survey& survey) { return editor::patternCells(this->workspace().file(), survey); },
            [this] { return m_colours->colour(); });
    }

    void refresh() override
    {
        const bool hexagons = workspace().board()->shape() == board::CellShape::Hex;
        m_pattern->setText(hexagons ? tr("Paint every third cell") : tr("Paint every other cell"));
    }

private:
    void paint(const SiteSet& sites) override { put(sites, m_colours->colour()); }

    ColourChooser* m_colours;
    QPushButton* m_pattern = nullptr;
};

class TextTool final : public PaintTool {
    Q_DECLARE_TR_FUNCTIONS(TextTool)

public:
    explicit TextTool(Workspace& workspace)
        : PaintTool(workspace,
                    {"text", tr("Text"), Qt::Key_T,
                     tr("Type a word or a number, then click the cells that are to carry it.")},
                    "text"),
          m_text(new QLineEdit("1")),
          m_counting(makeCheckBox("countUp", tr("Count up from cell to cell")))
    {
        m_text->setObjectName("cellText");
        m_text->setAccessibleName(tr("Text"));
        m_text->setMaxLength(200);
        column()->addWidget(m_text);
        column()->addWidget(m_counting);
        addShortcut(
            "showNames", tr("Write each cell's name on it"),
            [](const Survey& survey) { return survey.sites("cells").value_or(SiteSet()); }, [] { return "{name}"; });
    }

private:
    void paint(const SiteSet& sites) override
    {
        bool isNumber = false;
        int number = m_text->text().toInt(&isNumber);
        if (!isNumber || !m_counting->isChecked())
            return put(sites, m_text->text().toStdString());
        workspace().stroke(card().title, [&](Patch& patch, const Survey& survey) {
            std::vector<board::Site> cells;
            for (const board::Site site : sites)
                cells.push_back(site);
            // A quick drag to the left or upwards brings its cells at once, against their order.
            const auto fromLast = [&](board::Site site) { return distance(survey.terrain()[site].centre, m_last); };
            if (fromLast(cells.back()) < std::min(fromLast(cells.front()), 1.5 * survey.plan().pitch))
                std::ranges::reverse(cells);
            m_last = survey.terrain()[cells.back()].centre;
            for (const board::Site site : cells)
                editor::paintCells(patch, survey, SiteSet(site), "text", std::to_string(number++));
        });
        m_text->setText(QString::number(number));
    }

    QLineEdit* m_text;
    QCheckBox* m_counting;
    board::Point m_last{-1e6, -1e6}; // The cell that was last numbered.
};

class PictureTool final : public PaintTool {
    Q_DECLARE_TR_FUNCTIONS(PictureTool)

public:
    explicit PictureTool(Workspace& workspace)
        : PaintTool(
              workspace,
              {"picture", tr("Picture"), Qt::Key_I, tr("Choose a picture, then click the cells that are to carry it.")},
              "picture"),
          m_pictures(makeChoiceBox("cellPicture", tr("Picture")))
    {
        for (const rules::BundledFile& picture : rules::bundledPictures()) {
            const QString name = QString::fromUtf8(picture.name);
            m_pictures->addItem(name, name);
        }
        m_pictures->setCurrentText("rosette");
        QPushButton* import = makeButton("importCellPicture", tr("Import a picture…"), themedIcon("open"));
        column()->addWidget(m_pictures);
        column()->addWidget(import);
        connect(import, &QPushButton::clicked, this, [this, &workspace] {
            askForPicture(this, workspace, editor::piecePictureSide, [this](const std::string& picture) {
                m_pictures->addItem(tr("Your picture %1").arg(++m_imported), QString::fromStdString(picture));
                m_pictures->setCurrentIndex(m_pictures->count() - 1);
            });
        });
    }

private:
    void paint(const SiteSet& sites) override { put(sites, m_pictures->currentData().toString().toStdString()); }

    QComboBox* m_pictures;
    int m_imported = 0;
};

class HoleTool final : public BoardTool {
    Q_DECLARE_TR_FUNCTIONS(HoleTool)

public:
    explicit HoleTool(Workspace& workspace)
        : BoardTool(workspace, {"hole", tr("Hole"), Qt::Key_H,
                                tr("Click or drag to leave cells out of the board, and again to bring them back."),
                                Boards::Tiled}),
          m_brush({[this] { return wholeBoard(); },
                   [&workspace](const SiteSet& cells, bool add) {
                       workspace.stroke(
                           add ? tr("Make holes") : tr("Fill holes"),
                           [&](Patch& patch, const Survey& survey) { editor::setHoles(patch, survey, cells, add); });
                   },
                   [&workspace] { return workspace.survey()->plan().holes; }})
    {
    }

    CanvasTool& hand() override { return m_brush; }
    bool findsWorkAt(board::Point point) override
    {
        return workspace().survey()->plan().holes.contains(wholeBoard()->siteAt(point));
    }

private:
    std::shared_ptr<const board::Board> wholeBoard() const
    {
        const std::shared_ptr<const Survey> survey = workspace().survey();
        return {survey, &survey->whole().board()};
    }

    Brush m_brush;
};

class RegionTool final : public BoardTool {
    Q_DECLARE_TR_FUNCTIONS(RegionTool)

public:
    explicit RegionTool(Workspace& workspace)
        : BoardTool(workspace, {"region", tr("Region"), Qt::Key_R,
                                tr("A region is a name for some cells, such as a goal, which rules can then use. Click "
                                   "or drag to put cells in or take them out.")}),
          m_regions(new EntryChooser(workspace, "region", tr("Region"), Path("regions"))),
          m_seats(makeChoiceBox("regionSeat", tr("Whose region"))),
          m_brush({boardSource(), [this](const SiteSet& sites, bool add) { change(sites, add); },
                   [this] { return shown(); }, true})
    {
        QPushButton* add = makeLinkButton("region:add", tr("New region"));
        column()->addWidget(m_regions);
        column()->addWidget(labelled(tr("For"), m_seats));
        column()->addWidget(add, 0, Qt::AlignLeft);
        connect(add, &QPushButton::clicked, this, [this, &workspace] {
            workspace.edit(tr("New region"), [this](Patch& patch, auto&) { addRegion(patch); });
        });
        connect(m_regions, &EntryChooser::removalAsked, this, [this, &workspace] {
            workspace.edit(tr("Delete region"), [this](Patch& patch, auto&) { patch.remove(path()); });
        });
        connect(m_regions, &EntryChooser::chosen, this, &BoardTool::looksChanged);
        connect(m_seats, &QComboBox::currentIndexChanged, this, &BoardTool::looksChanged);
    }

    CanvasTool& hand() override { return m_brush; }

    void refresh() override
    {
        std::vector<std::string> names;
        std::ranges::transform(workspace().file()["regions"].items, std::back_inserter(names), &rules::Value::key);
        m_regions->setEntries(names);
        offerEntries(m_seats, QStringList(tr("Every seat")) + seatNames(*workspace().document().sketch()));
    }

private:
    Path path() const { return Path("regions") / m_regions->current(); }
    board::Seat seat() const
    {
        return m_seats->currentIndex() > 0 ? board::Seat::fromNumber(m_seats->currentIndex()) : board::Seat();
    }

    void addRegion(Patch& patch)
    {
        m_regions->prefer(editor::freshName(patch.file(), "zone"));
        patch.set(path(), editor::textValue("nowhere"));
    }

    void change(const SiteSet& sites, bool add)
    {
        workspace().stroke(tr("Change region"), [&](Patch& patch, const Survey& survey) {
            if (!patch.at(path()))
                addRegion(patch);
            editor::changeSites(patch, survey, path(), seat(), sites, add);
        });
    }

    SiteSet shown() const
    {
        const std::vector<SiteSet> bySeat =
            workspace().survey()->sitesBySeat(workspace().document().at(path())).value_or(std::vector<SiteSet>());
        SiteSet sites;
        for (int index = 0; index < std::ssize(bySeat); ++index)
            sites |= !seat().exists() || seat().index() == index ? bySeat[index] : SiteSet();
        return sites;
    }

    EntryChooser* m_regions;
    QComboBox* m_seats;
    Brush m_brush;
};

} // namespace

BoardTool* makeColourTool(Workspace& workspace)
{
    return new ColourTool(workspace);
}

BoardTool* makeTextTool(Workspace& workspace)
{
    return new TextTool(workspace);
}

BoardTool* makePictureTool(Workspace& workspace)
{
    return new PictureTool(workspace);
}

BoardTool* makeHoleTool(Workspace& workspace)
{
    return new HoleTool(workspace);
}

BoardTool* makeRegionTool(Workspace& workspace)
{
    return new RegionTool(workspace);
}

} // namespace tafla::gui::design
