#include "gui/lab/EngineDialog.h"

#include "gui/Parts.h"
#include "gui/lab/Fields.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace tafla::gui::lab {
namespace {

class EngineDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(EngineDialog)

public:
    explicit EngineDialog(QWidget* parent)
        : QDialog(parent), m_protocol(makeComboBox("protocol", tr("Protocol"))), m_command(new QLineEdit)
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Add an outside engine"));
        m_protocol->addItem(tr("UCI, as chess engines speak"), "uci:");
        m_protocol->addItem(tr("GTP, as Go and Hex engines speak"), "gtp:");
        m_command->setObjectName("engineCommand");
        m_command->setAccessibleName(tr("Command"));
        m_command->setPlaceholderText("gnugo --mode gtp --level 1");
        m_command->setMinimumWidth(46 * fontMetrics().averageCharWidth());
        QPushButton* browse = makeButton("browseEngine", tr("Find the program…"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        QPushButton* add = buttons->button(QDialogButtonBox::Ok);
        add->setEnabled(false);
        buttons->addButton(browse, QDialogButtonBox::ResetRole);

        auto* column = new QVBoxLayout(this);
        column->addWidget(makeLabel(tr("Tafla will run this program whenever the engine plays."), "muted"));
        QFormLayout* form = addForm(column);
        addFormRow(form, tr("Protocol"), m_protocol);
        addFormRow(form, tr("Command"), m_command);
        column->addWidget(buttons);

        connect(m_command, &QLineEdit::textChanged, add,
                [add](const QString& text) { add->setEnabled(!text.trimmed().isEmpty()); });
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(browse, &QPushButton::clicked, this, [this] {
            askForPath(this, tr("Find the program"), {}, PathKind::File, [this](const QString& file) {
                m_command->setText(file.contains(' ') ? '"' + file + '"' : file);
            });
        });
    }

    QString engine() const { return m_protocol->currentData().toString() + m_command->text().trimmed(); }

private:
    QComboBox* m_protocol;
    QLineEdit* m_command;
};

} // namespace

void askForEngine(QWidget* parent, std::function<void(const QString&)> chosen)
{
    auto* dialog = new EngineDialog(parent);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, chosen = std::move(chosen)] { chosen(dialog->engine()); });
    dialog->open();
}

} // namespace tafla::gui::lab
