#include "gui/design/RuleList.h"

#include "device/QtText.h"
#include "gui/Theme.h"
#include "gui/design/FieldWords.h"
#include "rules/script/Loading.h"
#include "rules/words/Sentences.h"

#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace tafla::gui::design {
namespace {

using editor::Path;
using rules::Field;
using rules::Value;

/// The usual one leaves the theme's padding out when it wraps, and so cuts off a last word.
class WrappingDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr QSize padding(36, 14);
        const int icon = index.data(Qt::DecorationRole).isValid() ? option.decorationSize.width() + 8 : 0;
        const QRect room(0, 0, std::max(option.widget->width() - padding.width() - icon, 40), 0);
        const QRect text = option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString());
        return {1, text.height() + padding.height()};
    }
};

std::vector<Path> rulesUnder(const Value& file, const Field& field)
{
    const Path path(field.name);
    const Value& value = file[field.name];
    std::vector<Path> found;
    if (field.flags & Field::Named) {
        for (const Value& entry : value.items) {
            if (value.type == Value::Type::Table)
                found.push_back(path / entry.key);
        }
    } else if (field.flags & Field::Many) {
        for (std::size_t i = 0; i < value.each().size(); ++i)
            found.push_back(path / i);
    } else if (value || field.name == "turn") {
        found.push_back(path);
    }
    return found;
}

} // namespace

const std::vector<const Field*>& ruleFields()
{
    static const std::vector<const Field*> fields = [] {
        std::vector<const Field*> ordered;
        for (const char* name : {"moves", "endings", "turn", "triggers", "laws", "score", "counters", "marks", "decks"})
            ordered.push_back(fieldNamed("game", name));
        constexpr std::array<std::string_view, 8> elsewhere{"script", "format",  "name",  "summary",
                                                            "seats",  "options", "board", "pieces"};
        for (const Field& field : blockNamed("game").fields) {
            if (std::ranges::count(ordered, &field) == 0 && std::ranges::count(elsewhere, field.name) == 0)
                ordered.push_back(&field);
        }
        return ordered;
    }();
    return fields;
}

bool isLeftToScript(const Value& file, const Field& field)
{
    return file["script"] && std::ranges::count(rules::script::replacedBlocks, field.name) > 0;
}

Path ruleAround(const Path& path)
{
    for (const Field* field : ruleFields()) {
        Path whole(field->name);
        if (!path.isWithin(whole))
            continue;
        if (!(field->flags & (Field::Many | Field::Named)))
            return whole;
        return path == whole ? Path() : whole.with(path.steps()[1]);
    }
    return {};
}

QStringList sentencesOf(const Value& file, const Path& rule)
{
    const Field& field = *editor::fieldAt(rule);
    const Value& value = editor::valueAt(file, rule);
    const std::string key = field.flags & Field::Named ? std::get<std::string>(rule.steps().back()) : "";
    const rules::Sentences words(file);
    QStringList sentences;
    if (field.type != Field::Type::Block) {
        for (const Value& item : value.each())
            sentences << toQString(key.empty() ? Message::verbatim(item.text) : words.expression(item.text));
        const QString meaning = sentences.join("; ");
        if (field.name == "directions")
            return {RuleList::tr("“%1” leads %2.").arg(QString::fromStdString(key), meaning)};
        return {key.empty() ? meaning : RuleList::tr("“%1” is %2.").arg(QString::fromStdString(key), meaning)};
    }
    if (value.type == Value::Type::List)
        sentences << RuleList::tr("The deck “%1” has %n kind(s) of card.", nullptr,
                                  static_cast<int>(value.items.size()))
                         .arg(QString::fromStdString(key));
    const Value nothing = editor::tableValue();
    for (const Value& item : (value ? value : nothing).each()) {
        for (const Message& sentence : words.block(field.detail, item, key))
            sentences << toQString(sentence);
    }
    if (sentences.empty())
        sentences << placeLabel(rule);
    // The dice are as much the gist of a turn as its order is.
    return field.name == "turn" ? QStringList{sentences.join(' ')} : sentences;
}

RuleList::RuleList(const editor::Document& document) : m_document(document)
{
    setObjectName("rules");
    setAccessibleName(tr("Rules"));
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(this));
    setTextElideMode(Qt::ElideNone);
    setResizeMode(QListView::Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(this, &QListWidget::currentRowChanged, this, [this] {
        if (!m_adjusting)
            emit chosen();
    });
}

Path RuleList::current() const
{
    return currentRow() < 0 ? Path() : m_rules[currentRow()];
}

bool RuleList::select(const Path& rule)
{
    const auto found = std::ranges::find(m_rules, rule);
    if (rule.empty() || found == m_rules.end())
        return false;
    const QScopedValueRollback adjusting(m_adjusting, true);
    if (const auto row = static_cast<int>(found - m_rules.begin()); row != currentRow())
        setCurrentRow(row);
    return true;
}

QIcon RuleList::iconFor(const Path& rule) const
{
    QIcon icon;
    for (const editor::Finding& finding : m_document.findings()) {
        if (!finding.path.isWithin(rule))
            continue;
        if (finding.problem.severity == rules::Problem::Severity::Error)
            return themedIcon("warning", Ink::Bad);
        icon = themedIcon("info", Ink::Accent);
    }
    return icon;
}

void RuleList::setRow(int row, const Path& rule, const QString& text, const QIcon& icon)
{
    constexpr int longestGist = 300;
    QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
    m_rules.push_back(rule);
    QFont letters = font();
    letters.setBold(rule.empty());
    entry->setFont(letters);
    entry->setFlags(rule.empty() ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    entry->setText(text.size() > longestGist ? text.left(longestGist) + "…" : text);
    if (!icon.isNull() || !entry->icon().isNull())
        entry->setData(Qt::DecorationRole, icon.isNull() ? QVariant() : QVariant(icon));
}

void RuleList::refresh()
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    const Path before = current();
    const int rowBefore = std::max(currentRow(), 0);
    m_rules.clear();
    int row = 0;
    for (const Field* field : ruleFields()) {
        const std::vector<Path> listed = rulesUnder(m_document.file(), *field);
        const FieldWords words = wordsFor("game", *field);
        const bool unused = !m_document.file()[field->name];
        if ((listed.empty() && !(words.flags & FieldWords::Common))
            || (unused && isLeftToScript(m_document.file(), *field)))
            continue;
        setRow(row++, {}, listed.empty() ? tr("%1: none yet").arg(toQString(words.label)) : toQString(words.label), {});
        for (const Path& rule : listed) {
            const QStringList sentences = sentencesOf(m_document.file(), rule);
            // A move's effects, such as a capture, come after its first sentence.
            const bool hasEffects = field->name == "moves" && editor::valueAt(m_document.file(), rule)["do"];
            setRow(row++, rule, hasEffects ? sentences.join(' ') : sentences.front(), iconFor(rule));
        }
    }
    while (count() > row)
        delete takeItem(count() - 1);
    // A sentence that has grown may need another line.
    scheduleDelayedItemsLayout();
    if (select(before))
        return;
    for (int distance = 0; distance <= std::max(row, rowBefore); ++distance) {
        for (const int near : {rowBefore - distance, rowBefore + distance}) {
            if (near >= 0 && near < row && select(m_rules[near]))
                return;
        }
    }
}

} // namespace tafla::gui::design
