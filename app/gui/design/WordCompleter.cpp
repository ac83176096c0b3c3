#include "gui/design/WordCompleter.h"

#include "device/QtText.h"
#include "gui/design/Phrasebook.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QStandardItemModel>

namespace tafla::gui::design {
namespace {

int startOfWord(const QLineEdit& edit)
{
    const QString text = edit.text();
    int start = edit.cursorPosition();
    while (start > 0 && (text[start - 1].isLetterOrNumber() || text[start - 1] == '_'))
        --start;
    return start;
}

void listWords(QStandardItemModel& model, const rules::Value& file, const QString& begun)
{
    model.clear();
    QStringList listed;
    const Phrasebook book(file);
    for (const Term* term : book.offered({})) {
        const bool opens = term->kind == Syntax::Kind::Call || term->kind == Syntax::Kind::Names;
        const QString word = QString::fromStdString(term->word) + (opens ? "(" : "");
        if (begun.isEmpty() || !word.startsWith(begun) || listed.contains(word))
            continue;
        listed << word;
        auto* item = new QStandardItem(word + (opens ? "…)" : "") + "  –  " + toQString(term->title));
        item->setData(word, Qt::UserRole);
        // Return takes the first, which must not lengthen a word that is complete.
        model.insertRow(word == begun ? 0 : model.rowCount(), item);
    }
    if (listed == QStringList{begun})
        model.clear();
}

} // namespace

void completeWordsIn(QLineEdit* edit, const editor::Document& document)
{
    auto* model = new QStandardItemModel(edit);
    auto* completer = new QCompleter(model, edit);
    completer->setWidget(edit);
    completer->setCompletionRole(Qt::UserRole);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    QObject::connect(edit, &QLineEdit::textEdited, completer, [=, &document](const QString& text) {
        const int start = startOfWord(*edit);
        listWords(*model, document.file(), text.mid(start, edit->cursorPosition() - start));
        if (model->rowCount() > 0)
            completer->complete();
        else
            completer->popup()->hide();
    });
    QObject::connect(completer, qOverload<const QString&>(&QCompleter::activated), edit,
                     [edit, completer](const QString& word) {
                         const int start = startOfWord(*edit);
                         edit->setSelection(start, edit->cursorPosition() - start);
                         edit->insert(word);
                         completer->popup()->hide();
                     });
}

} // namespace tafla::gui::design
