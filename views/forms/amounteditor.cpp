#include "views/forms/amounteditor.h"

#include "model/base/tr.h"
#include "model/rules/checks.h"
#include "views/common/widgets.h"

#include <QKeyEvent>

namespace lsb {

namespace {

QString labelOf(AmountForm form, ValueKind kind)
{
    const bool isTime = kind == ValueKind::Minutes;
    switch (form) {
    case AmountForm::Number: return isTime ? Tr::tr("minutes") : Tr::tr("number");
    case AmountForm::Percent: return Tr::tr("percent");
    case AmountForm::Zero: return isTime ? Tr::tr("0: no wait") : Tr::tr("0: blocks all");
    case AmountForm::CpuCount: return Tr::tr("!: CPU count");
    case AmountForm::Unset: break;
    }
    return Tr::tr("not set");
}

std::int64_t numberIn(std::string_view text)
{
    return parseAmount(text).value_or(Amount()).whole;
}

} // namespace

AmountEditor::AmountEditor(Session &session, const KeySpec &key)
    : ValueEditor(session, key), m_field(addField(key.label())),
      m_mode(comboBox(Tr::tr("Kind of amount for %1").arg(key.label()))), m_meaning(hintLabel())
{
    for (const AmountForm form : formsOf(key.kind))
        m_mode->addItem(labelOf(form, key.kind), int(form));
    m_mode->setFixedWidth(fontMetrics().averageCharWidth() * 18);
    m_field->setFixedWidth(fontMetrics().averageCharWidth() * 14);
    m_field->setPlaceholderText(key.defaultText());
    m_meaning->setObjectName("meaning");
    m_meaning->setWordWrap(false);
    setLayout(row(m_field, m_mode, wide(m_meaning)));
    setFocusProxy(m_field);
    connect(m_field, &QLineEdit::textChanged, this, &AmountEditor::explain);
    connect(m_mode, &QComboBox::activated, this, [this] { choose(AmountForm(m_mode->currentData().toInt())); });
}

bool AmountEditor::present(std::string_view text)
{
    m_lastNumbers.clear();
    m_field->setText(toText(text));
    explain();
    return formOf(key().kind, text).has_value();
}

QString AmountEditor::objection() const
{
    return formOf(key().kind, text()) ? QString()
                                      : Tr::tr("%1 takes %2.").arg(key().name(), Tr::tr(expectedAmount(key().kind)));
}

void AmountEditor::settle()
{
    if (!isDirty())
        return;
    const std::string tidied = tidiedAmount(key().kind, text(), session().snapshot().unitOf(key().key));
    if (tidied != text())
        m_field->setText(toText(tidied));
}

void AmountEditor::choose(AmountForm form)
{
    const std::optional<AmountForm> left = formOf(key().kind, text());
    if (form == left)
        return;
    // Arrow keys pass through the other kinds on their way back.
    if (left)
        m_lastNumbers[*left] = numberIn(text());
    std::int64_t number = m_lastNumbers.value(form, numberIn(text()));
    if (form == AmountForm::Percent && (number < 1 || number > 100))
        number = 100;
    number = std::max<std::int64_t>(number, 1);
    m_field->setText(toText(spellAmount(form, number)));
    if (form != AmountForm::Number && form != AmountForm::Percent)
        return commit();
    // The number is only a proposal to type over, so it is not committed yet.
    m_field->setFocus();
    m_field->setSelection(0, int(QString::number(number).size()));
}

void AmountEditor::explain()
{
    const std::string typed = text();
    const std::optional<AmountForm> mode = formOf(key().kind, typed);
    if (mode)
        m_mode->setCurrentIndex(m_mode->findData(int(*mode)));
    const std::int64_t number = numberIn(typed);
    const MemoryUnit unit = session().snapshot().unitOf(key().key);
    QString meaning;
    if (mode == AmountForm::Percent) {
        meaning = Tr::tr("of each host");
    } else if (mode == AmountForm::Number && key().kind == ValueKind::Minutes) {
        meaning = number < 60 ? QString() : "= " + durationText(number);
    } else if (mode == AmountForm::Number && key().kind == ValueKind::Memory) {
        meaning = toText(spelling(unit)) + (number < 1024 ? QString() : " = " + memoryText(number, unit));
    }
    m_meaning->setText(meaning);
}

void AmountEditor::keyPressEvent(QKeyEvent *event)
{
    const bool counts = m_field->hasFocus() && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down);
    const auto stepped = steppedAmount(text(), event->key() == Qt::Key_Up ? 1 : -1);
    if (!counts || !stepped)
        return ValueEditor::keyPressEvent(event);
    m_field->setText(toText(*stepped));
    commit(Merging::Repeats);
}

} // namespace lsb
