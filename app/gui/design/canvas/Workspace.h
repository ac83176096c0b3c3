// What the tools of one tab share: the document, its surveyed board, and a way to say why an edit was refused.
#pragma once

#include "editor/Document.h"
#include "editor/board/Survey.h"

namespace tafla::gui::design {

class Workspace final : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(editor::Patch&, const editor::Survey&)>;

    explicit Workspace(editor::Document& document) : m_document(document) {}

    editor::Document& document() const { return m_document; }
    const rules::Value& file() const { return m_document.file(); }
    /// Null while there is no board. A change of the document makes a new one.
    std::shared_ptr<const editor::Survey> survey() const;
    std::shared_ptr<const board::Board> board() const;

    /// False if it was refused.
    bool edit(const QString& title, const Edit& change, const QString& gesture = {});
    /// As part of a stroke on a canvas, all of which is one step of the history.
    bool stroke(const QString& title, const Edit& change) { return edit(title, change, "stroke"); }

signals:
    /// Empty after an edit that went well.
    void refused(const QString& why);

private:
    editor::Document& m_document;
    mutable std::shared_ptr<const editor::Survey> m_survey;
    mutable std::string m_surveyedText;
};

} // namespace tafla::gui::design
