#include "gui/design/ExpressionTree.h"

#include "base/Text.h"
#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/canvas/SitePicker.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace tafla::gui::design {
namespace {

std::vector<std::size_t> within(std::vector<std::size_t> address, std::size_t argument)
{
    address.push_back(argument);
    return address;
}

QString sortTitle(Sort sort)
{
    switch (sort) {
    case Sort::Sites: return ExpressionTree::tr("Cells and pieces");
    case Sort::Number: return ExpressionTree::tr("Numbers");
    case Sort::Test: return ExpressionTree::tr("Tests");
    case Sort::Directions: return ExpressionTree::tr("Directions");
    default: return ExpressionTree::tr("Others");
    }
}

/// A comparison or a sum, whose sign stands between its two parts.
bool isInfix(const Syntax& node)
{
    return node.kind == Syntax::Kind::Operator && node.arguments.size() == 2 && node.text != "and" && node.text != "or"
           && node.text != "..";
}

bool isLeaf(const Syntax& node)
{
    return node.arguments.empty() || Phrasebook::isNumber(node);
}

} // namespace

ExpressionTree::ExpressionTree(editor::Document& document, Subject subject, std::optional<Syntax> tree)
    : m_document(document), m_subject(std::move(subject)), m_tree(std::move(tree))
{
    makeColumn(this)->addWidget(makeNode(Phrasebook(document.file()), {}, m_subject.need));
}

QString ExpressionTree::nameOf(const Address& address) const
{
    QStringList places;
    for (const std::size_t place : address)
        places << QString::number(place);
    return places.empty() ? m_subject.name : m_subject.name + '@' + places.join('.');
}

Syntax& ExpressionTree::nodeAt(const Address& address)
{
    Syntax* node = &*m_tree;
    for (const std::size_t place : address)
        node = &node->arguments[place];
    return *node;
}

Need ExpressionTree::needAt(const Phrasebook& book, const Address& address)
{
    if (address.empty())
        return m_subject.need;
    const Address outer(address.begin(), address.end() - 1);
    return book.needOf(nodeAt(outer), needAt(book, outer), address.back());
}

void ExpressionTree::replace(const Address& address, Syntax node, bool typing)
{
    if (address.empty())
        m_tree = std::move(node);
    else
        nodeAt(address) = std::move(node);
    emit edited(QString::fromStdString(Phrasebook::write(*m_tree)), typing);
}

QWidget* ExpressionTree::makeNode(const Phrasebook& book, const Address& address, Need need)
{
    auto* widget = new QFrame;
    QBoxLayout* column = makeColumn(widget, 3);
    QBoxLayout* row = makeRow();
    column->addLayout(row);
    const auto fill = [this, address, need](QMenu& menu) { fillMenu(menu, address, need); };
    const Syntax* node = m_tree ? &nodeAt(address) : nullptr;

    if (node ? Phrasebook::isNumber(*node) : need.sort == Sort::Number) {
        QToolButton* other = makeIconButton(nameOf(address) + ":menu", "down", tr("Something other than a number"));
        giveMenu(other, fill);
        row->addWidget(makeNumberField(address));
        row->addWidget(other);
        row->addStretch();
        return widget;
    }

    const Term* term = node ? book.termOf(*node, need) : nullptr;
    QPushButton* chip = makeChip(term   ? toQString(term->title)
                                 : node ? QString::fromStdString(node->text)
                                        : m_subject.absent);
    chip->setObjectName(nameOf(address));
    chip->setAccessibleDescription(m_subject.label);
    chip->setProperty("absent", !node);
    giveMenu(chip, fill);
    const auto part = [&](std::size_t i) { return makeNode(book, within(address, i), book.needOf(*node, need, i)); };
    row->addWidget(chip, 0, Qt::AlignTop);
    if (node && isInfix(*node)) {
        (isLeaf(node->arguments[0]) ? row : column)->insertWidget(0, part(0), 0, Qt::AlignTop);
        row->addWidget(part(1), 0, Qt::AlignTop);
        // The frame stands for brackets.
        if (!address.empty())
            widget->setProperty("role", "brackets");
    } else if (node && node->kind == Syntax::Kind::Names) {
        column->addWidget(makeNamesField(address));
    } else if (node && node->arguments.size() == 1 && isLeaf(node->arguments[0])) {
        // A short phrase reads best on one line.
        row->addWidget(part(0), 0, Qt::AlignTop);
    } else if (node && !node->arguments.empty()) {
        column->addWidget(makeArguments(book, address, need));
    }
    row->addStretch();
    return widget;
}

QWidget* ExpressionTree::makeArguments(const Phrasebook& book, const Address& address, Need need)
{
    const Syntax& node = nodeAt(address);
    auto* branch = new QFrame;
    branch->setProperty("role", "branch");
    QBoxLayout* column = makeColumn(branch, 3);
    for (std::size_t i = 0; i < node.arguments.size(); ++i) {
        QBoxLayout* row = makeRow(nullptr, 6);
        const rules::Parameter* parameter = book.parameterOf(node, need, i);
        if (parameter && node.kind == Syntax::Kind::Call && node.arguments.size() > 1) {
            QLabel* label = makeLabel(toQString(parameter->name), "muted");
            label->setWordWrap(false);
            label->setContentsMargins(0, 6, 0, 0);
            row->addWidget(label, 0, Qt::AlignTop);
        }
        row->addWidget(makeNode(book, within(address, i), book.needOf(node, need, i)), 1);
        column->addLayout(row);
    }
    return branch;
}

QWidget* ExpressionTree::makeNumberField(const Address& address)
{
    auto* edit = new QLineEdit(m_tree ? QString::fromStdString(Phrasebook::write(nodeAt(address))) : QString());
    edit->setObjectName(nameOf(address));
    edit->setAccessibleName(m_subject.label);
    edit->setPlaceholderText(m_subject.absent);
    edit->setMinimumWidth(50);
    edit->setMaximumWidth(std::max(76, address.empty() ? fontMetrics().horizontalAdvance(m_subject.absent) + 28 : 0));
    connect(edit, &QLineEdit::textEdited, this, [this, address](const QString& text) {
        const std::optional<Syntax> typed = Phrasebook::read(text.toStdString(), {});
        if (typed && Phrasebook::isNumber(*typed)) {
            replace(address, *typed, true);
        } else if (address.empty() && text.isEmpty()) {
            m_tree.reset();
            emit edited({}, true);
        }
    });
    // Somebody who knows the words may as well type one here.
    connect(edit, &QLineEdit::editingFinished, this, [this, address, edit] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        const Need need = needAt(Phrasebook(m_document.file()), address);
        const std::optional<Syntax> typed = Phrasebook::read(edit->text().toStdString(), need);
        if (typed && !Phrasebook::isNumber(*typed))
            replace(address, *typed);
        else if (!typed)
            edit->setText(m_tree ? QString::fromStdString(Phrasebook::write(nodeAt(address))) : QString());
        m_document.endGesture();
    });
    return edit;
}

QWidget* ExpressionTree::makeNamesField(const Address& address)
{
    QStringList stretches;
    for (const Syntax& stretch : nodeAt(address).arguments)
        stretches << QString::fromStdString(stretch.text).simplified();
    auto* edit = new QLineEdit(stretches.join(", "));
    edit->setObjectName(nameOf(address) + ":names");
    edit->setAccessibleName(tr("Names of sites"));
    edit->setCursorPosition(0);
    connect(edit, &QLineEdit::textEdited, this, [this, address](const QString& text) {
        const std::string names = QString(text).remove(')').toStdString();
        if (const std::optional<Syntax> typed = Phrasebook::read(nodeAt(address).text + '(' + names + ')', {}))
            replace(address, *typed, true);
    });
    QToolButton* pick = makeIconButton(nameOf(address) + ":sites", "board", tr("Click them on the board…"));
    connect(pick, &QToolButton::clicked, this, [this, address] { pickSites(address); });
    auto* field = new QFrame;
    field->setProperty("role", "branch");
    QBoxLayout* row = makeRow(field);
    row->addWidget(edit, 1);
    row->addWidget(pick);
    return field;
}

void ExpressionTree::pickSites(const Address& address)
{
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setProperty("role", "card");
    const Syntax& node = nodeAt(address);
    auto* picker = new SitePicker(m_document, Phrasebook::write(node), node.text == "track");
    (new QVBoxLayout(popup))->addWidget(picker);
    auto* edit = findChild<QLineEdit*>(nameOf(address) + ":names");
    // As typing, so that the tree and with it the popup stay.
    connect(picker, &SitePicker::picked, this, [this, address, edit](const QString& text) {
        const QString names = text.section('(', 1).chopped(text.endsWith(')') ? 1 : 0);
        edit->setText(names);
        emit edit->textEdited(names);
    });
    popup->adjustSize();
    const QRect room = window()->geometry();
    const QPoint below = edit->mapToGlobal(edit->rect().bottomLeft());
    popup->move(std::min(below.x(), room.right() - popup->width()),
                std::min(below.y(), room.bottom() - popup->height()));
    popup->show();
}

void ExpressionTree::fillMenu(QMenu& menu, const Address& address, Need need)
{
    const Phrasebook book(m_document.file());
    if (need.sort == Sort::Number || need.sort == Sort::Any)
        addEntry(menu, "number", tr("a number"), [this, address] { replace(address, {Syntax::Kind::Number, "1"}); });
    offerTerms(menu, book, address, need);
    menu.addSeparator();
    if (m_tree) {
        for (const Phrasebook::Addition& addition : book.additions(nodeAt(address), need)) {
            addEntry(menu, "add", tr("Add: %1").arg(toQString(addition.name)),
                     [this, address, addition] { replace(address, addition.result); });
        }
        if (const std::optional<Phrasebook::Addition> outer = book.enclosing(nodeAt(address), need)) {
            addEntry(menu, "enclose", tr("Put it inside “%1”").arg(toQString(outer->name)),
                     [this, address, outer] { replace(address, outer->result); });
        }
        if (const Syntax* core = book.core(nodeAt(address), need))
            addEntry(menu, "unwrap", tr("Keep only its first part"),
                     [this, address, kept = *core] { replace(address, kept); });
        offerRemoval(menu, book, address);
    }
    addEntry(menu, "type", tr("Type it instead"), [this] { emit typingWanted(); });
}

void ExpressionTree::offerTerms(QMenu& menu, const Phrasebook& book, const Address& address, Need need)
{
    constexpr std::size_t fewTerms = 6;
    const std::vector<const Term*> terms = book.offered(need);
    const auto ownCount = std::ranges::count_if(terms, [&](const Term* term) { return book.isOwn(*term); });
    const std::optional<Syntax> old = m_tree ? std::optional(nodeAt(address)) : std::nullopt;
    std::map<std::pair<QMenu*, QString>, QMenu*> submenus;
    const auto submenu = [&](QMenu* outer, const QString& title) {
        QMenu*& known = submenus[{outer, title}];
        return known = known ? known : addSubmenu(*outer, title);
    };
    for (const Term* term : terms) {
        const bool atTop = term->group.empty() || (book.isOwn(*term) && std::cmp_less_equal(ownCount, fewTerms));
        QMenu* group = need.sort == Sort::Any ? submenu(&menu, sortTitle(term->sort)) : &menu;
        if (!atTop)
            group = submenu(group, toQString(term->group));
        const QString word = QString::fromStdString(term->word);
        addEntry(*group, word, toQString(term->title),
                 [this, address, node = book.replacing(old, *term)] { replace(address, node); });
    }
}

void ExpressionTree::offerRemoval(QMenu& menu, const Phrasebook& book, const Address& address)
{
    if (address.empty())
        return;
    const Address outer(address.begin(), address.end() - 1);
    if (const std::optional<Syntax> shorter = book.without(nodeAt(outer), needAt(book, outer), address.back()))
        addEntry(menu, "remove", tr("Remove this part"), [this, outer, shorter] { replace(outer, *shorter); });
}

} // namespace tafla::gui::design
