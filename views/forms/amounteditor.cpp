#include "views/forms/amounteditor.h"

#include "model/base/tr.h"
#include "model/edit/values/amountinput.h"
#include "model/structure/timewords.h"
#include "views/common/keyinput.h"
#include "views/common/widgets.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace lsb {

AmountEditor::AmountEditor(Session &session, const KeySpec &key)
    : ValueEditor(session, key), m_field(addField(key.label())), m_meaning(hintLabel())
{
    m_field->setFixedWidth(fontMetrics().averageCharWidth() * 13);
    m_field->setAlignment(Qt::AlignRight);
    m_field->setPlaceholderText(key.defaultText());
    m_meaning->setObjectName("meaning");
    m_meaning->setWordWrap(false);
    setLayout(row(m_field, m_meaning));
    layout()->setAlignment(Qt::AlignLeft);
    setMainField(m_field);
    connect(m_field, &QLineEdit::textChanged, this, [this] { m_meaning->setText(meaning()); });
}

bool AmountEditor::present(std::string_view text)
{
    m_loaded = text;
    m_field->setText(toText(text));
    m_meaning->setText(meaning());
    return true;
}

std::string AmountEditor::text() const
{
    const std::string typed = textOf(m_field);
    return typed == m_loaded ? typed : readTypedAmount(session().snapshot(), key(), typed, m_loaded).text;
}

QString AmountEditor::objection() const
{
    return readTypedAmount(session().snapshot(), key(), textOf(m_field)).objection;
}

void AmountEditor::settle()
{
    if (!objection().isEmpty())
        return;
    m_loaded = text();
    if (m_loaded != textOf(m_field))
        m_field->setText(toText(m_loaded));
}

QString AmountEditor::meaning() const
{
    const std::string written = text();
    const std::optional<AmountForm> form = formOf(key().kind, written);
    const std::int64_t number = parseAmount(written).value_or(Amount()).whole;
    if (key().kind == ValueKind::Minutes)
        return Tr::tr("minutes") + (number < 60 ? QString() : " = " + durationText(number));
    if (form == AmountForm::Percent)
        return written == textOf(m_field) ? Tr::tr("of each host") : Tr::tr("% of each host");
    if (form == AmountForm::CpuCount)
        return Tr::tr("one for each CPU");
    if (key().kind != ValueKind::Memory || !form || form == AmountForm::Zero)
        return {};
    const MemoryUnit unit = session().snapshot().unitOf(key().key);
    if (form == AmountForm::Unset)
        return session().snapshot().knownUnitOf(key().key) ? Tr::tr("such as 64 GB or 80%") : Tr::tr("MB assumed");
    if (written != textOf(m_field))
        return "= " + toText(written) + ' ' + toText(spelling(unit));
    if (!wholeNumber(written))
        return {};
    if (!session().snapshot().knownUnitOf(key().key))
        return Tr::tr("MB assumed");
    return toText(spelling(unit)) + (number < 1024 ? QString() : " = " + memoryText(number, unit));
}

void AmountEditor::keyPressEvent(QKeyEvent *event)
{
    const bool counts = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
    const auto stepped = steppedAmount(text(), event->key() == Qt::Key_Up ? 1 : -1);
    if (!counts || !stepped)
        return ValueEditor::keyPressEvent(event);
    m_field->setText(toText(*stepped));
    report(false);
}

} // namespace lsb
