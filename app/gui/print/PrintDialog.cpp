#include "gui/print/PrintDialog.h"

#include "device/QtText.h"
#include "gui/Background.h"
#include "gui/Parts.h"
#include "gui/SaveDialog.h"
#include "gui/Shelf.h"
#include "gui/UserFiles.h"
#include "gui/print/PagePreview.h"
#include "gui/print/Printing.h"
#include "publish/BookPages.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QStandardPaths>
#include <QTimer>

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>

namespace tafla::gui {
namespace {

constexpr const char* lastFolderKey = "print/folder";

struct Proof {
    std::shared_ptr<const publish::Booklet> booklet;
    Message summary;
};

Result<Proof> makeProof(const PrintChoice& choice, const rules::GamePtr& game, const publish::RuleBook* book)
{
    const auto shared = [](publish::Booklet booklet) { return std::make_shared<publish::Booklet>(std::move(booklet)); };
    if (choice.product == PrintChoice::Product::RuleBook)
        return Proof{shared(publish::typesetRuleBook(*book, choice.kit.paper))};
    if (choice.product == PrintChoice::Product::Kit) {
        const Result<publish::Kit> kit = publish::makeKit(*book, choice.kit);
        return kit ? Result<Proof>(Proof{shared(kit->booklet), publish::summaryOf(*kit)}) : fail(kit.error());
    }
    const Result<publish::Booklet> sheet = publish::makeWorksheet(game, choice.exercises, choice.worksheet);
    return sheet ? Result<Proof>(Proof{shared(*sheet)}) : fail(sheet.error());
}

/// The pages that were asked for in the system's dialog.
publish::Booklet pagesFor(const QPrinter& printer, publish::Booklet booklet)
{
    std::vector<publish::Page> wanted;
    for (int index = 0; index < std::ssize(booklet.pages); ++index) {
        if (printer.printRange() != QPrinter::PageRange || printer.pageRanges().contains(index + 1))
            wanted.push_back(booklet.pages[index]);
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(wanted);
    booklet.pages = std::move(wanted);
    return booklet;
}

} // namespace

void showPrintDialog(QWidget* parent, const rules::Cursor& position)
{
    auto* dialog = new PrintDialog(position, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

PrintDialog::PrintDialog(const rules::Cursor& position, QWidget* parent)
    : QDialog(parent),
      m_game(position.sharedGame()),
      m_diagram(publish::diagramOf(position.view())),
      m_form(new PrintForm(position)),
      m_preview(new PagePreview),
      m_summary(makeLabel({}, "muted")),
      m_problem(new Notice("printProblem", Notice::Kind::Problem)),
      m_done(new Notice("printDone", Notice::Kind::Hint)),
      m_progress(new QProgressBar),
      m_stop(makeButton("stopPrinting", tr("Stop"))),
      m_save(makeButton("savePrint", {}, {}, "primary")),
      m_print(makeButton("sendToPrinter", tr("&Print…"), themedIcon("print")))
{
    setObjectName("printDialog");
    setWindowTitle(tr("Print %1").arg(gameName(*m_game)));
    m_summary->setObjectName("printSummary");
    m_progress->setAccessibleName(tr("Pages done"));
    m_progress->setFormat(tr("Page %v of %m"));
    QPushButton* close = makeButton("closePrint", tr("Close"));
    // Return belongs to the fields.
    for (QPushButton* button : {m_stop, m_save, m_print, close})
        button->setAutoDefault(false);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->setSpacing(18);
    QVBoxLayout* card = addCard(layout);
    card->parentWidget()->setFixedWidth(380);
    layout->addWidget(m_preview, 1);
    card->addWidget(makeLabel(gameName(*m_game), "heading"));
    card->addWidget(m_form, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_summary, m_problem, m_done})
        card->addWidget(widget);
    auto* working = new QHBoxLayout;
    working->addWidget(m_progress, 1);
    working->addWidget(m_stop);
    card->addLayout(working);
    card->addWidget(m_save);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_print);
    buttons->addWidget(close);
    card->addLayout(buttons);
    resize(QSize(1000, 700).boundedTo(screen()->availableSize() - QSize(40, 80)));

    connect(m_form, &PrintForm::changed, this, &PrintDialog::refresh);
    connect(m_save, &QPushButton::clicked, this, &PrintDialog::askForFile);
    connect(m_print, &QPushButton::clicked, this, &PrintDialog::askForPrinter);
    connect(m_stop, &QPushButton::clicked, this, [this] { m_delivering.request_stop(); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    refresh();
    inBackground(
        this, [game = m_game, stop = m_writing.get_token()] { return publish::writeRuleBook(game, stop); },
        [this](const Result<publish::RuleBook>& book) {
            if (book)
                m_book = std::make_shared<publish::RuleBook>(*book);
            else
                m_bookFault = book.error();
            // These two need no book, and one may be on its way to a file by now.
            using enum PrintChoice::Product;
            if (const auto product = m_form->choice().product; product != Worksheet && product != Diagram)
                refresh();
        });
}

/// A file or print that is on its way is finished.
PrintDialog::~PrintDialog()
{
    m_writing.request_stop();
}

void PrintDialog::refresh()
{
    using enum PrintChoice::Product;
    const PrintChoice choice = m_form->choice();
    std::exchange(m_making, {}).request_stop();
    m_booklet.reset();
    m_problem->setText({});
    m_done->setText({});
    adaptButtons();
    if (choice.product == Diagram) {
        m_previewed = Diagram;
        m_summary->setText(tr("The position on the board, as a PNG or SVG picture."));
        return m_preview->showDiagram(m_game, m_diagram);
    }
    if (choice.product != Worksheet && !m_book)
        return m_preview->showMessage(m_bookFault.empty() ? tr("Playing a few games to find examples…")
                                                          : toQString(m_bookFault));

    const std::stop_token stop = m_making.get_token();
    inBackground(
        this, [choice, game = m_game, book = m_book] { return makeProof(choice, game, book.get()); },
        [this, stop, product = choice.product](const Result<Proof>& proof) {
            if (stop.stop_requested())
                return;
            m_summary->setText(proof ? toQString(proof->summary) : QString());
            if (!proof)
                return m_preview->showMessage(toQString(proof.error()));
            m_booklet = proof->booklet;
            m_preview->showBooklet(m_booklet, std::exchange(m_previewed, product) != product);
            adaptButtons();
        });
}

void PrintDialog::adaptButtons()
{
    const bool diagram = m_form->choice().product == PrintChoice::Product::Diagram;
    m_save->setText(diagram ? tr("&Save picture…") : tr("&Save as PDF…"));
    m_save->setEnabled(!m_busy && (diagram || m_booklet));
    m_print->setEnabled(!m_busy && m_booklet);
    m_print->setVisible(!diagram);
    m_progress->setVisible(m_busy);
    m_stop->setVisible(m_busy);
}

void PrintDialog::askForFile()
{
    const std::array names{tr("%1-rules.pdf"), tr("%1-kit.pdf"), tr("%1-worksheet.pdf"), tr("%1.png")};
    const QString id = QString::fromStdString(m_game->description().id);
    const QString name = names[static_cast<int>(m_form->choice().product)].arg(id.isEmpty() ? tr("game") : id);
    const QDir folder(userSettings()
                          .value(lastFolderKey, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
                          .toString());
    askWhereToSave(this, tr("Save"), (folder.exists() ? folder : QDir::home()).filePath(name),
                   m_booklet ? tr("PDF (*.pdf)") : tr("PNG (*.png);;SVG (*.svg)"),
                   [this](const QString& file) { save(file); });
}

void PrintDialog::save(const QString& file)
{
    userSettings().setValue(lastFolderKey, QFileInfo(file).absolutePath());
    deliver(
        [booklet = m_booklet, game = m_game, diagram = m_diagram, pixels = m_form->choice().pixels,
         path = toPath(file)](const publish::Progress& progress) {
            return booklet ? publish::savePdf(*booklet, path, progress)
                           : publish::saveDiagram(game, diagram, path, pixels);
        },
        tr("Saved as %1.").arg(QFileInfo(file).fileName()));
}

void PrintDialog::askForPrinter()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setFullPage(true);
    printer->setDuplex(QPrinter::DuplexNone); // What is cut out must have nothing on its back.
    printer->setPageLayout(publish::pageLayoutOf(m_booklet->paper, false));
    printer->setDocName(toQString(m_booklet->title));
    auto* dialog = new QPrintDialog(printer.get(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinMax(1, static_cast<int>(m_booklet->pages.size()));
    connect(dialog, qOverload<QPrinter*>(&QPrintDialog::accepted), this, [this, printer, whole = m_booklet] {
        deliver(
            [printer, booklet = pagesFor(*printer, *whole)](const publish::Progress& progress) -> Result<> {
                const auto goOn = [&](int pages) { return progress(pages) || (printer->abort(), false); };
                if (booklet.pages.empty() || !publish::printBooklet(booklet, *printer, goOn))
                    return fail(Message("gui", "Printing was not finished. Check the printer and the range of pages, "
                                               "or save a PDF and print that."));
                return {};
            },
            tr("Sent to the printer."));
    });
    dialog->open();
}

void PrintDialog::deliver(Delivery delivery, const QString& success)
{
    const auto pagesDone = std::make_shared<std::atomic<int>>(0);
    m_delivering = {};
    m_busy = true;
    m_progress->setRange(0, m_booklet ? static_cast<int>(m_booklet->pages.size()) : 0);
    m_progress->setValue(0);
    m_problem->setText({});
    m_done->setText({});
    adaptButtons();
    auto* ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, [this, pagesDone] { m_progress->setValue(*pagesDone); });
    ticker->start(100);
    inBackground(
        this,
        [work = std::move(delivery), pagesDone, stop = m_delivering.get_token()] {
            return work([&](int pages) {
                *pagesDone = pages;
                return !stop.stop_requested();
            });
        },
        [this, ticker, success](const Result<>& result) {
            delete ticker;
            m_busy = false;
            adaptButtons();
            if (result)
                m_done->setText(success);
            else
                m_problem->setText(toQString(result.error()));
        });
}

} // namespace tafla::gui
