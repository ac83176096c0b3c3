// An expression as nested buttons, each with a menu of what may stand in its place.
#pragma once

#include "editor/Document.h"
#include "gui/design/Phrasebook.h"

#include <QWidget>

class QBoxLayout;
class QMenu;

namespace tafla::gui::design {

class ExpressionTree final : public QWidget {
    Q_OBJECT

public:
    struct Subject {
        QString name;  ///< The object name of the outermost control. The others add their places: `name@0.1`.
        QString label; ///< For screen readers.
        Need need;
        QString absent; ///< What is shown for no expression.
    };

    /// It is made anew for each change, except for those made by typing.
    ExpressionTree(editor::Document& document, Subject subject, std::optional<Syntax> tree);

signals:
    /// Empty text for no expression.
    void edited(const QString& text, bool typing);
    void typingWanted();

private:
    /// The arguments to follow from the root.
    using Address = std::vector<std::size_t>;

    QWidget* makeNode(const Phrasebook& book, const Address& address, Need need);
    QWidget* makeNumberField(const Address& address);
    QWidget* makeNamesField(const Address& address);
    QWidget* makeArguments(const Phrasebook& book, const Address& address, Need need);
    void fillMenu(QMenu& menu, const Address& address, Need need);
    void offerTerms(QMenu& menu, const Phrasebook& book, const Address& address, Need need);
    void offerRemoval(QMenu& menu, const Phrasebook& book, const Address& address);
    void pickSites(const Address& address);

    QString nameOf(const Address& address) const;
    Syntax& nodeAt(const Address& address);
    Need needAt(const Phrasebook& book, const Address& address);
    void replace(const Address& address, Syntax node, bool typing = false);

    editor::Document& m_document;
    Subject m_subject;
    std::optional<Syntax> m_tree;
};

} // namespace tafla::gui::design
