#include "gui/design/PlainEditors.h"

#include "base/Text.h"
#include "device/QtText.h"
#include "editor/board/Pictures.h"
#include "gui/Background.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/Starters.h"
#include "render/Picture.h"
#include "rules/file/Bundled.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace tafla::gui::design {
namespace {

constexpr int widestChooser = 260;

/// Keeps a control from stretching across a wide form.
void layOutNarrowly(QWidget* owner, QWidget* control, QWidget* button = nullptr)
{
    control->setMaximumWidth(widestChooser);
    QBoxLayout* row = makeRow(owner);
    row->addWidget(control, 1);
    if (button)
        row->addWidget(button);
    row->addStretch();
}

class LineEditor final : public ValueEditor {
public:
    explicit LineEditor(const Slot& slot) : ValueEditor(slot), m_edit(new QLineEdit)
    {
        m_edit->setObjectName(controlName());
        m_edit->setAccessibleName(slot.label());
        m_edit->setPlaceholderText(absentText());
        m_edit->setMaxLength(std::numeric_limits<int>::max());
        makeRow(this)->addWidget(m_edit);
        connect(m_edit, &QLineEdit::textEdited, this, [this](const QString& text) { store(text, true); });
        connect(m_edit, &QLineEdit::editingFinished, &document(), &editor::Document::endGesture);
    }

private:
    void display(const QString& text) override
    {
        m_edit->setText(text);
        if (!m_edit->hasFocus())
            m_edit->setCursorPosition(0);
    }

    QLineEdit* m_edit;
};

class ParagraphEditor final : public ValueEditor {
public:
    explicit ParagraphEditor(const Slot& slot) : ValueEditor(slot), m_edit(new QPlainTextEdit)
    {
        m_edit->setObjectName(controlName());
        m_edit->setAccessibleName(slot.label());
        m_edit->setPlaceholderText(absentText());
        m_edit->setTabChangesFocus(true);
        m_edit->setUndoRedoEnabled(false);
        m_edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_edit->setFixedHeight(5 * fontMetrics().lineSpacing());
        makeRow(this)->addWidget(m_edit);
        connect(m_edit, &QPlainTextEdit::textChanged, this, [this] { store(m_edit->toPlainText(), true); });
    }

private:
    void display(const QString& text) override
    {
        const QSignalBlocker quiet(m_edit);
        m_edit->setPlainText(text);
        m_edit->moveCursor(QTextCursor::End);
    }

    QPlainTextEdit* m_edit;
};

class SwitchEditor final : public ValueEditor {
public:
    explicit SwitchEditor(const Slot& slot) : ValueEditor(slot), m_box(new QCheckBox)
    {
        m_box->setObjectName(controlName());
        m_box->setAccessibleName(slot.label());
        m_box->setToolTip(plainToolTip(toQString(slot.field.help)));
        m_box->setMinimumHeight(28);
        makeRow(this)->addWidget(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) {
            const bool needed = (this->slot().field.flags & (Field::Required | Field::Main)) != 0;
            storeAndDisplay(on == isUsuallyOn() && !needed ? "" : on ? "true" : "false");
        });
    }

private:
    bool isUsuallyOn() const { return slot().words().usual == "true"; }

    void display(const QString& text) override
    {
        m_box->setChecked(text.isEmpty() ? isUsuallyOn() : text == "true");
        m_box->setText(m_box->isChecked() ? Editor::tr("Yes") : Editor::tr("No"));
    }

    QCheckBox* m_box;
};

class ChoiceEditor final : public ValueEditor {
public:
    explicit ChoiceEditor(const Slot& slot)
        : ValueEditor(slot),
          m_box(makeChooser(controlName(), slot.label())),
          m_usual(QString::fromUtf8(slot.words().usual))
    {
        if (m_usual.isEmpty() && !(slot.field.flags & (Field::Required | Field::Main)))
            m_box->addItem(Editor::tr("As usual"), "");
        for (const std::string_view choice : base::split(slot.field.detail, "|"))
            m_box->addItem(choiceLabel(slot.field, choice), QString::fromUtf8(choice));
        layOutNarrowly(this, m_box);
        connect(m_box, &QComboBox::activated, this, [this] {
            const QString chosen = m_box->currentData().toString();
            storeAndDisplay(chosen == m_usual ? QString() : chosen);
        });
    }

private:
    void display(const QString& text) override
    {
        m_box->setCurrentIndex(m_box->findData(text.isEmpty() ? m_usual : text));
    }

    QComboBox* m_box;
    QString m_usual;
};

/// A value that is usually one of a few, but may be typed.
class SuggestingEditor : public ValueEditor {
public:
    explicit SuggestingEditor(const Slot& slot, QWidget* button = nullptr)
        : ValueEditor(slot), m_box(makeChooser(controlName(), slot.label()))
    {
        m_box->setEditable(true);
        m_box->setInsertPolicy(QComboBox::NoInsert);
        m_box->setCompleter(nullptr);
        m_box->lineEdit()->setPlaceholderText(absentText());
        layOutNarrowly(this, m_box, button);
        connect(m_box, &QComboBox::textActivated, this, [this](const QString& text) { storeAndDisplay(text); });
        connect(m_box->lineEdit(), &QLineEdit::textEdited, this, [this](const QString& text) { store(text, true); });
    }

    void refresh() override
    {
        if (const std::vector<std::string> now = suggestions(); now != m_suggested) {
            m_suggested = now;
            const QString typed = m_box->currentText();
            m_box->clear();
            for (const std::string& suggestion : now)
                m_box->addItem(iconFor(suggestion), QString::fromStdString(suggestion));
            display(typed);
        }
        ValueEditor::refresh();
    }

protected:
    virtual std::vector<std::string> suggestions() const
    {
        if (slot().field.type == Field::Type::Name)
            return namesFor(slot().field, document().file());
        return {"true", "false", "1", "2", "3", "4", "5", "8", "10"};
    }
    virtual QIcon iconFor(const std::string& /*suggestion*/) const { return {}; }

    void display(const QString& text) override
    {
        m_box->setCurrentIndex(m_box->findText(text));
        m_box->setEditText(text);
    }

private:
    QComboBox* m_box;
    std::vector<std::string> m_suggested;
};

std::optional<QColor> colourNamed(const std::string& text)
{
    const std::optional<board::Colour> colour = board::Colour::parse(text);
    return colour ? std::optional(QColor(colour->red, colour->green, colour->blue)) : std::nullopt;
}

/// A wheel of all colours, if the text names none.
QIcon swatchIcon(const std::string& text)
{
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    QConicalGradient wheel(24, 24, 90);
    for (int sixth = 0; sixth <= 6; ++sixth)
        wheel.setColorAt(sixth / 6.0, QColor::fromHsv(sixth * 60 % 360, 130, 240));
    const std::optional<QColor> colour = colourNamed(text);
    painter.setPen(QPen(Qt::gray, 2));
    painter.setBrush(colour ? QBrush(*colour) : QBrush(wheel));
    painter.drawEllipse(3, 3, 42, 42);
    painter.end();
    return {pixmap};
}

class ColourEditor final : public SuggestingEditor {
public:
    ColourEditor(const Slot& slot, QToolButton* button) : SuggestingEditor(slot, button), m_button(button)
    {
        connect(button, &QToolButton::clicked, this, [this] {
            auto* dialog = new QColorDialog(colourNamed(value().text).value_or(Qt::white), this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QColorDialog::colorSelected, this,
                    [this](const QColor& colour) { storeAndDisplay(colour.name()); });
            dialog->open();
        });
    }

    void refresh() override
    {
        SuggestingEditor::refresh();
        if (std::exchange(m_drawn, value().text) != value().text)
            m_button->setIcon(swatchIcon(value().text));
    }

private:
    std::vector<std::string> suggestions() const override
    {
        return {"black", "white", "grey", "red", "orange", "yellow", "green", "blue", "purple", "pink", "brown"};
    }
    QIcon iconFor(const std::string& suggestion) const override { return swatchIcon(suggestion); }

    QToolButton* m_button;
    std::optional<std::string> m_drawn;
};

QIcon pictureIcon(std::string_view bytes)
{
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    render::Picture(bytes, Qt::white).draw(painter, pixmap.rect());
    painter.end();
    return {pixmap};
}

class PictureEditor final : public ValueEditor {
public:
    explicit PictureEditor(const Slot& slot) : ValueEditor(slot), m_button(makeChip({}))
    {
        m_button->setObjectName(controlName());
        m_button->setAccessibleName(slot.label());
        QBoxLayout* row = makeRow(this);
        row->addWidget(m_button);
        row->addStretch();
        giveMenu(m_button, [this](QMenu& menu) {
            addEntry(menu, "file", Editor::tr("From a file…"), [this] {
                askForPath(this, Editor::tr("Choose a picture"),
                           Editor::tr("Pictures (%1);;All files (*)").arg(editor::picturePatterns()), PathKind::File,
                           [this](const QString& file) { import(file); });
            });
            addEntry(menu, "none", Editor::tr("None"), [this] { storeAndDisplay({}); });
            menu.addSeparator();
            for (const rules::BundledFile& picture : rules::bundledPictures()) {
                const QString name = QString::fromUtf8(picture.name);
                addEntry(menu, name, name, [this, name] {
                    storeAndDisplay(name);
                })->setIcon(pictureIcon(picture.content));
            }
        });
    }

private:
    void display(const QString& text) override
    {
        const auto pictures = rules::bundledPictures();
        const auto bundled = std::ranges::find(pictures, value().text, &rules::BundledFile::name);
        m_button->setIcon(bundled == pictures.end() ? QIcon() : pictureIcon(bundled->content));
        if (bundled != pictures.end())
            m_button->setText(text);
        else if (text.isEmpty())
            m_button->setText(Editor::tr("None"));
        else
            m_button->setText(Editor::tr("Your own, %1").arg(QLocale().formattedDataSize(text.size(), 0)));
    }

    void import(const QString& file)
    {
        const int side = slot().block == "board" ? editor::boardPictureSide : editor::piecePictureSide;
        m_button->setText(Editor::tr("Reading…"));
        inBackground(
            this, [file, side] { return editor::embedPicture(file, side); },
            [this](const Result<std::string>& picture) {
                display(QString::fromStdString(value().text));
                if (picture)
                    storeAndDisplay(QString::fromStdString(*picture));
                else
                    showRefusal(toQString(picture.error()));
            });
    }

    QPushButton* m_button;
};

} // namespace

Editor* makePlainEditor(const Slot& slot)
{
    switch (slot.field.type) {
    case Field::Type::Switch: return new SwitchEditor(slot);
    case Field::Type::Choice: return new ChoiceEditor(slot);
    case Field::Type::Name:
    case Field::Type::Expression: return new SuggestingEditor(slot);
    case Field::Type::Colour:
        return new ColourEditor(slot, makeIconButton({}, "empty", Editor::tr("Mix another colour…")));
    case Field::Type::Picture: return new PictureEditor(slot);
    default:
        if (slot.field.name == "summary" || (slot.block == "chapter" && slot.field.name == "text"))
            return new ParagraphEditor(slot);
        return new LineEditor(slot);
    }
}

} // namespace tafla::gui::design
