#include "gui/design/canvas/Workspace.h"

#include "device/QtText.h"

namespace tafla::gui::design {

std::shared_ptr<const editor::Survey> Workspace::survey() const
{
    if (m_document.sketch() && (!m_survey || m_surveyedText != m_document.text())) {
        m_survey = std::make_shared<editor::Survey>(m_document.file(), *m_document.sketch());
        m_surveyedText = m_document.text();
    }
    return m_survey;
}

std::shared_ptr<const board::Board> Workspace::board() const
{
    const rules::GamePtr& game = m_document.sketch();
    return {game, game ? &game->board() : nullptr};
}

bool Workspace::edit(const QString& title, const Edit& change, const QString& gesture)
{
    const std::shared_ptr<const editor::Survey> before = survey();
    const Result<> done = before ? m_document.edit(
                                       title, [&](editor::Patch& patch) { change(patch, *before); }, gesture)
                                 : fail(Message("gui", "Put the board and the seats right first."));
    emit refused(done ? QString() : toQString(done.error()));
    return done.has_value();
}

} // namespace tafla::gui::design
