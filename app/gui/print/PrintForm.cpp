#include "gui/print/PrintForm.h"

#include "gui/Parts.h"
#include "gui/Shelf.h"
#include "gui/UserFiles.h"
#include "gui/print/ExerciseList.h"
#include "publish/Output.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tafla::gui {
namespace {

using Product = PrintChoice::Product;

constexpr const char* letterPaperKey = "print/letter";

QSpinBox* makeNumberField(const char* name, const QString& title, int least, int most, int usual)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setRange(least, most);
    field->setValue(usual);
    return field;
}

} // namespace

PrintForm::PrintForm(const rules::Cursor& position)
    : m_products(new QButtonGroup(this)),
      m_rows(new QFormLayout),
      m_paper(makeComboBox("paper", tr("Paper"))),
      m_scale(makeComboBox("scale", tr("Board"))),
      m_copies(makeNumberField("copies", tr("Copies"), 1, publish::mostCopies, 1)),
      m_withRules(new QCheckBox(tr("With the &rule book"))),
      m_title(new QLineEdit),
      m_pixels(makeNumberField("pixels", tr("Size"), publish::fewestDiagramPixels, publish::mostDiagramPixels,
                               publish::usualDiagramPixels)),
      m_exercises(new ExerciseList(position))
{
    auto* products = new QGridLayout;
    for (const auto& [product, name, title] : {std::tuple{Product::Kit, "kitChoice", tr("Print and play")},
                                               {Product::RuleBook, "ruleBookChoice", tr("Rule book")},
                                               {Product::Worksheet, "worksheetChoice", tr("Worksheet")},
                                               {Product::Diagram, "diagramChoice", tr("Diagram")}}) {
        QPushButton* button = makeButton(name, title);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::StrongFocus);
        button->setAutoDefault(false);
        button->setChecked(product == Product::Kit);
        products->addWidget(button, products->count() / 2, products->count() % 2);
        m_products->addButton(button, static_cast<int>(product));
    }
    m_paper->addItems({tr("A4"), tr("Letter")});
    m_paper->setCurrentIndex(
        userSettings().value(letterPaperKey, publish::usualPaper() == publish::Paper::Letter).toBool());
    m_scale->addItems({tr("At true scale"), tr("Fitted to one page")});
    m_withRules->setObjectName("withRules");
    m_withRules->setChecked(true);
    m_title->setObjectName("worksheetTitle");
    m_title->setAccessibleName(tr("Title"));
    m_title->setPlaceholderText(gameName(position.game()));
    m_pixels->setSuffix(tr(" pixels"));
    m_pixels->setSingleStep(100);
    for (QWidget* field : std::initializer_list<QWidget*>{m_paper, m_scale, m_copies, m_title, m_pixels})
        addFormRow(m_rows, field->accessibleName(), field);
    m_rows->addRow(m_withRules);

    // In a widget of their own, the rows' labels cannot take the spare height.
    auto* rows = new QWidget;
    rows->setLayout(m_rows);
    rows->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_rows->setContentsMargins(0, 0, 0, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(12);
    layout->addLayout(products);
    layout->addWidget(rows);
    layout->addWidget(m_exercises, 1);
    layout->addStretch();
    adapt();

    connect(m_products, &QButtonGroup::idClicked, this, &PrintForm::adapt);
    connect(m_paper, &QComboBox::activated, this, [](int row) { userSettings().setValue(letterPaperKey, row == 1); });
    for (QComboBox* box : {m_paper, m_scale})
        connect(box, &QComboBox::currentIndexChanged, this, &PrintForm::changed);
    connect(m_copies, &QSpinBox::valueChanged, this, &PrintForm::changed);
    connect(m_withRules, &QCheckBox::toggled, this, &PrintForm::changed);
    connect(m_title, &QLineEdit::textChanged, this, &PrintForm::changed);
    connect(m_exercises, &ExerciseList::changed, this, &PrintForm::changed);
}

PrintChoice PrintForm::choice() const
{
    const publish::Paper paper = m_paper->currentIndex() == 0 ? publish::Paper::A4 : publish::Paper::Letter;
    return {static_cast<Product>(m_products->checkedId()),
            {paper, m_scale->currentIndex() == 1, m_withRules->isChecked(), m_copies->value()},
            {paper, Message::verbatim(m_title->text().trimmed().toStdString()), m_copies->value()},
            m_exercises->exercises(),
            m_pixels->value()};
}

void PrintForm::adapt()
{
    const auto product = static_cast<Product>(m_products->checkedId());
    m_rows->setRowVisible(m_paper, product != Product::Diagram);
    m_rows->setRowVisible(m_scale, product == Product::Kit);
    m_rows->setRowVisible(m_withRules, product == Product::Kit);
    m_rows->setRowVisible(m_copies, product == Product::Kit || product == Product::Worksheet);
    m_rows->setRowVisible(m_title, product == Product::Worksheet);
    m_rows->setRowVisible(m_pixels, product == Product::Diagram);
    m_exercises->setVisible(product == Product::Worksheet);
    emit changed();
}

} // namespace tafla::gui
