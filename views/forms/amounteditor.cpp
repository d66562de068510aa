#include "views/forms/amounteditor.h"

#include "model/base/tr.h"
#include "model/rules/checks.h"
#include "views/common/widgets.h"

#include <QKeyEvent>

namespace lsb {

AmountEditor::AmountEditor(Session &session, const KeySpec &key)
    : ValueEditor(session, key), m_field(addField(key.label())),
      m_mode(comboBox(Tr::tr("Kind of amount for %1").arg(key.label()))), m_meaning(hintLabel())
{
    m_mode->addItem(Tr::tr("not set"), Unset);
    m_mode->addItem(key.kind == ValueKind::Minutes ? Tr::tr("minutes") : Tr::tr("number"), Number);
    if (key.kind == ValueKind::Memory)
        m_mode->addItem(Tr::tr("percent"), Percent);
    m_mode->addItem(key.kind == ValueKind::Minutes ? Tr::tr("0: no wait") : Tr::tr("0: blocks all"), Zero);
    if (key.kind == ValueKind::Slots || key.kind == ValueKind::SlotsPerCpu)
        m_mode->addItem(Tr::tr("!: CPU count"), CpuCount);
    m_mode->setFixedWidth(fontMetrics().averageCharWidth() * 18);
    m_field->setFixedWidth(fontMetrics().averageCharWidth() * 14);
    m_field->setPlaceholderText(key.defaultText());
    m_meaning->setObjectName("meaning");
    m_meaning->setWordWrap(false);
    setLayout(row(m_field, m_mode, wide(m_meaning)));
    setFocusProxy(m_field);
    connect(m_field, &QLineEdit::textChanged, this, &AmountEditor::explain);
    connect(m_mode, &QComboBox::activated, this, [this] { choose(Mode(m_mode->currentData().toInt())); });
}

std::optional<AmountEditor::Mode> AmountEditor::modeOf(std::string_view text) const
{
    if (text.empty())
        return Unset;
    const std::optional<Amount> amount = parseAmount(text);
    if (!amount || (amount->hasPoint && key().kind != ValueKind::SlotsPerCpu)
        || (!amount->suffix.empty() && !amount->isPercent()) || contains(text, " "))
        return std::nullopt;
    const Mode mode = amount->isCpuCount    ? CpuCount
                      : amount->isPercent() ? Percent
                      : amount->exceeds(0)  ? Number
                                            : Zero;
    return m_mode->findData(mode) < 0 ? std::nullopt : std::optional(mode);
}

bool AmountEditor::present(std::string_view text)
{
    m_lastNumbers.clear();
    m_field->setText(toText(text));
    explain();
    return modeOf(text).has_value();
}

QString AmountEditor::objection() const
{
    return modeOf(text()) ? QString() : Tr::tr("%1 takes %2.").arg(key().name(), Tr::tr(expectedAmount(key().kind)));
}

void AmountEditor::settle()
{
    std::string typed = text();
    if (!isDirty())
        return;
    // People type 0,5 and 80 % and 10 GB. The file gets what LSF reads.
    std::erase_if(typed, [&](char c) { return isBlank(c) && !isDigit(text().back()); });
    if (key().kind == ValueKind::SlotsPerCpu)
        std::ranges::replace(typed, ',', '.');
    const std::optional<Amount> amount = parseAmount(typed);
    if (const auto unit = amount && key().kind == ValueKind::Memory ? parseMemoryUnit(amount->suffix) : std::nullopt) {
        if (const auto converted = convertMemory(*amount, *unit, session().snapshot().unitOf(key().key)))
            typed = std::to_string(*converted);
    }
    if (typed != text() && modeOf(typed))
        m_field->setText(toText(typed));
}

void AmountEditor::choose(Mode mode)
{
    if (mode == modeOf(text()))
        return;
    // Arrow keys pass through the other kinds on their way back.
    if (const auto left = modeOf(text()))
        m_lastNumbers[*left] = parseAmount(text()).value_or(Amount()).whole;
    if (mode == Number || mode == Percent) {
        // The number is only a proposal to type over, so it is not committed yet.
        const std::int64_t old = m_lastNumbers.value(mode, parseAmount(text()).value_or(Amount()).whole);
        const QString digits = QString::number(old > 0 && (mode == Number || old <= 100) ? old
                                               : mode == Percent                         ? 100
                                                                                         : 1);
        m_field->setText(digits + (mode == Percent ? "%" : ""));
        m_field->setFocus();
        m_field->setSelection(0, int(digits.size()));
        return;
    }
    m_field->setText(mode == Unset ? "" : mode == Zero ? "0" : "!");
    commit();
}

void AmountEditor::explain()
{
    const std::string typed = text();
    const std::optional<Mode> mode = modeOf(typed);
    if (mode)
        m_mode->setCurrentIndex(m_mode->findData(*mode));
    const std::int64_t number = parseAmount(typed).value_or(Amount()).whole;
    const MemoryUnit unit = session().snapshot().unitOf(key().key);
    QString meaning;
    if (mode == Percent) {
        meaning = Tr::tr("of each host");
    } else if (mode == Number && key().kind == ValueKind::Minutes) {
        meaning = number < 60 ? QString() : "= " + durationText(number);
    } else if (mode == Number && key().kind == ValueKind::Memory) {
        meaning = toText(spelling(unit)) + (number < 1024 ? QString() : " = " + memoryText(number, unit));
    }
    m_meaning->setText(meaning);
}

void AmountEditor::keyPressEvent(QKeyEvent *event)
{
    const std::string typed = text();
    const std::optional<Amount> amount = parseAmount(typed);
    const int step = event->key() == Qt::Key_Up ? 1 : event->key() == Qt::Key_Down ? -1 : 0;
    if (step == 0 || !m_field->hasFocus() || !amount || amount->hasPoint || amount->isCpuCount)
        return ValueEditor::keyPressEvent(event);
    m_field->setText(QString::number(std::max<std::int64_t>(0, amount->whole + step)) + toText(amount->suffix));
    commit(Merging::Repeats);
}

} // namespace lsb
