#include "views/forms/amounteditor.h"

#include "model/base/tr.h"
#include "model/edit/values/amountinput.h"
#include "model/structure/timewords.h"
#include "views/common/keyinput.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace lsb {

AmountEditor::AmountEditor(Session &session, const KeySpec &key)
    : ValueEditor(session, key), m_field(addField(key.label())), m_meaning(hintLabel())
{
    m_field->setFixedWidth(space::letters(12));
    m_field->setAlignment(Qt::AlignRight);
    m_field->setPlaceholderText(key.defaultText());
    m_meaning->setObjectName("meaning");
    m_meaning->setWordWrap(false);
    setLayout(row(m_field));
    if (key.kind == ValueKind::Memory) {
        layout()->addWidget(m_unit = comboBox(Tr::tr("Unit of %1").arg(inQuotes(key.label()))));
        m_unit->setObjectName("memoryUnit");
        m_unit->setFixedWidth(space::letters(19));
        connect(m_unit, &QComboBox::activated, this, [this] { commit(); });
    }
    layout()->addWidget(m_meaning);
    layout()->setAlignment(Qt::AlignLeft);
    setMainField(m_field);
    connect(m_field, &QLineEdit::textChanged, this, [this] { setOptionalText(m_meaning, meaning()); });
}

void AmountEditor::display(std::string_view written)
{
    m_loaded = written;
    std::string number = m_loaded;
    if (m_unit) {
        const Snapshot &snapshot = session().snapshot();
        const QVariant chosen = m_unit->currentData();
        m_unit->clear();
        for (const MemoryUnit unit : typableUnitsOf(snapshot, key()))
            m_unit->addItem(toText(spelling(unit)), toText(spelling(unit)));
        if (m_unit->count() == 0)
            m_unit->addItem(Tr::tr("MB assumed"), QString(""));
        m_unit->addItem(Tr::tr("% of each host"), "%");
        const AmountParts parts = partsOfMemory(snapshot, key(), written);
        number = parts.number;
        // An empty field keeps the unit that was chosen for it.
        const int index = m_unit->findData(written.empty() && m_unit->hasFocus() ? chosen : toText(parts.unit));
        m_unit->setCurrentIndex(std::max(0, index));
    }
    if (number != textOf(m_field))
        m_field->setText(toText(number));
    m_loadedAs = typed();
    setOptionalText(m_meaning, meaning());
}

bool AmountEditor::present(std::string_view text)
{
    display(text);
    return true;
}

std::string AmountEditor::typed() const
{
    return m_unit ? withUnit(textOf(m_field), m_unit->currentData().toString().toStdString()) : textOf(m_field);
}

std::string AmountEditor::text() const
{
    return typed() == m_loadedAs ? m_loaded : readTypedAmount(session().snapshot(), key(), typed()).text;
}

QString AmountEditor::objection() const
{
    return readTypedAmount(session().snapshot(), key(), typed()).objection;
}

void AmountEditor::settle()
{
    if (objection().isEmpty() && typed() != m_loadedAs)
        display(text());
}

QString AmountEditor::meaning() const
{
    const std::string written = text();
    const std::int64_t number = parseAmount(written).value_or(Amount()).whole;
    if (key().kind == ValueKind::Minutes)
        return Tr::tr("minutes") + (number < 60 ? QString() : " = " + durationText(number));
    if (formOf(key().kind, written) == AmountForm::CpuCount)
        return Tr::tr("one for each CPU");
    if (!m_unit || !wholeNumber(written) || written == textOf(m_field))
        return {};
    return "= " + toText(written) + ' ' + toText(spelling(session().snapshot().unitOf(key().key)));
}

void AmountEditor::keyPressEvent(QKeyEvent *event)
{
    const bool counts = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
    const auto stepped = steppedAmount(textOf(m_field), event->key() == Qt::Key_Up ? 1 : -1);
    if (!counts || !stepped)
        return ValueEditor::keyPressEvent(event);
    m_field->setText(toText(*stepped));
    report(false);
}

} // namespace lsb
