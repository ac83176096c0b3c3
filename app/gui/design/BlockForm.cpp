#include "gui/design/BlockForm.h"

#include "gui/design/BlockEditor.h"
#include "gui/design/Controls.h"
#include "gui/design/FieldRow.h"
#include "gui/design/Watch.h"

#include <QBoxLayout>

namespace tafla::gui::design {

BlockForm::BlockForm(editor::Document& document, const editor::Path& path, std::string_view block,
                     const FieldChoice& fields)
    : m_editor(makeBlockEditor(document, path, block, fields))
{
    setObjectName("blockForm");
    // The problems that no row shows belong to the form only if it stands for the whole block.
    if (fields.only.empty() && fields.except.empty())
        m_editor = new FieldRow(document, {}, {}, m_editor);
    makeColumn(this)->addWidget(m_editor);
    watch(this, document, [this] { m_editor->refreshAll(); }, Watched::TextAndFindings);
}

bool BlockForm::reveal(const editor::Path& field)
{
    return m_editor->reveal(field);
}

} // namespace tafla::gui::design
