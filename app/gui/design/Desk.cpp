#include "gui/design/Desk.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/SaveDialog.h"
#include "gui/UserFiles.h"
#include "gui/design/Controls.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QTimer>

namespace tafla::gui::design {
namespace {

QMessageBox* makeQuestion(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons)
{
    auto* box = new QMessageBox(QMessageBox::Question, Desk::tr("Design"), {}, buttons, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->button(QMessageBox::Discard)->setObjectName("discardWork");
    box->button(QMessageBox::Discard)->setText(Desk::tr("Throw away"));
    box->button(QMessageBox::Cancel)->setObjectName("keepWorking");
    box->setDefaultButton(buttons & QMessageBox::Save ? QMessageBox::Save : QMessageBox::Cancel);
    return box;
}

/// The answer is queued, so that the question has gone before the next dialog comes.
void ask(QMessageBox* box, const std::function<void()>& onSave, const std::function<void()>& onDiscard)
{
    if (QAbstractButton* save = box->button(QMessageBox::Save)) {
        save->setObjectName("saveWork");
        QObject::connect(save, &QAbstractButton::clicked, box->parent(), onSave, Qt::QueuedConnection);
    }
    QObject::connect(box->button(QMessageBox::Discard), &QAbstractButton::clicked, box->parent(), onDiscard,
                     Qt::QueuedConnection);
    box->open();
}

} // namespace

Desk::Desk(QWidget* page) : m_page(page), m_drafts(draftFolder())
{
    connect(&m_drafts, &editor::Drafts::failed, this, [this](const Message& why) {
        emit reported(tr("Your work is not being autosaved. %1").arg(toQString(why)));
    });
}

Desk::~Desk() = default;

QString Desk::gameName() const
{
    const QString name = QString::fromStdString(m_document->file()["name"].text).simplified().left(80);
    return name.isEmpty() ? tr("Untitled game") : name;
}

bool Desk::hasUnsavedWork() const
{
    return m_document && m_document->isModified();
}

QDateTime Desk::fileTime() const
{
    return QFileInfo(m_document->path()).lastModified();
}

void Desk::close()
{
    emit closing();
    m_drafts.discardCurrent();
    m_drafts.keep(nullptr);
    m_document.reset();
}

void Desk::adopt(std::unique_ptr<editor::Document> document)
{
    m_document = std::move(document);
    m_knownTime = fileTime();
    emit reported({});
    emit opened();
}

void Desk::startFrom(const std::string& text)
{
    afterAsking([this, text] {
        close();
        adopt(std::make_unique<editor::Document>(text));
        m_drafts.keep(m_document.get());
    });
}

void Desk::open(const QString& file)
{
    const QString path = QFileInfo(file).absoluteFilePath();
    if (m_document && m_document->path() == path && fileTime() == m_knownTime) {
        emit opened();
        return;
    }
    afterAsking([this, path] {
        Result<std::unique_ptr<editor::Document>> read = editor::Document::open(path);
        if (!read) {
            emit reported(toQString(read.error()));
            return;
        }
        close();
        rememberGame(path);
        adopt(std::move(*read));
        m_drafts.keep(m_document.get());
    });
}

void Desk::askForFile()
{
    askForPath(m_page, tr("Open a game"), tr("Tafla games (*.tafla);;All files (*)"), PathKind::File,
               [this](const QString& file) { open(file); });
}

void Desk::recover(const editor::Draft& draft)
{
    afterAsking([this, draft] {
        close();
        Result<std::unique_ptr<editor::Document>> read = m_drafts.recover(draft);
        if (read)
            adopt(std::move(*read));
        else
            emit reported(toQString(read.error()));
        emit draftsChanged();
    });
}

void Desk::discard(const editor::Draft& draft)
{
    QMessageBox* box =
        makeQuestion(m_page, tr("Throw away the unsaved work on “%1”? It cannot be brought back.").arg(draft.name),
                     QMessageBox::Discard | QMessageBox::Cancel);
    ask(box, {}, [this, draft] {
        m_drafts.discard(draft);
        emit draftsChanged();
    });
}

void Desk::afterAsking(const std::function<void()>& then)
{
    finishTyping();
    if (!hasUnsavedWork()) {
        then();
        return;
    }
    QMessageBox* box = makeQuestion(m_page, tr("Save your changes to “%1”?").arg(gameName()),
                                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    ask(box, [this, then] { save(then); }, then);
}

void Desk::save(const std::function<void()>& then)
{
    finishTyping();
    if (m_document->path().isEmpty()) {
        saveAs(then);
        return;
    }
    const auto overwrite = [this, then] { write(m_document->path(), then); };
    if (!fileTime().isValid() || fileTime() == m_knownTime) {
        overwrite();
        return;
    }
    QMessageBox* box =
        makeQuestion(m_page,
                     tr("Another program has changed %1. Throw its changes away, or save yours under another name?")
                         .arg(QFileInfo(m_document->path()).fileName()),
                     QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Save)->setText(tr("Save as…"));
    box->button(QMessageBox::Discard)->setText(tr("Throw its changes away"));
    ask(box, [this, then] { saveAs(then); }, overwrite);
}

QString Desk::suggestedFile() const
{
    static const QRegularExpression unsafe("[^\\w]+", QRegularExpression::UseUnicodePropertiesOption);
    if (!m_document->path().isEmpty())
        return m_document->path();
    QDir().mkpath(gameFolder());
    const QString stem = gameName().toLower().split(unsafe, Qt::SkipEmptyParts).join('-');
    return gameFolder() + '/' + (stem.isEmpty() ? "game" : stem) + ".tafla";
}

void Desk::saveAs(const std::function<void()>& then)
{
    finishTyping();
    askWhereToSave(m_page, tr("Save the game"), suggestedFile(), tr("Tafla games (*.tafla)"),
                   [this, then](const QString& file) {
                       // What follows may close the window, so the dialog goes first.
                       QTimer::singleShot(0, this, [this, file, then] { write(file, then); });
                   });
}

void Desk::write(const QString& file, const std::function<void()>& then)
{
    const Result<> saved = m_document->save(file);
    emit reported(saved ? QString() : toQString(saved.error()));
    if (!saved)
        return;
    m_knownTime = fileTime();
    rememberGame(file);
    if (then)
        then();
}

} // namespace tafla::gui::design
