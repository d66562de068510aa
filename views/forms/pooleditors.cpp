#include "views/forms/pooleditors.h"

#include "model/base/tr.h"
#include "model/structure/valuetext.h"
#include "views/common/widgets.h"

namespace lsb {

namespace {

QLineEdit *narrow(QLineEdit *field, const QString &name)
{
    field->setObjectName(name);
    field->setFixedWidth(space::letters(9));
    return field;
}

} // namespace

PoolTypeEditor::PoolTypeEditor(Session &session, const KeySpec &key)
    : ValueEditor(session, key),
      m_unit(comboBox(key.label(), {Tr::tr("slots"), Tr::tr("whole hosts"), Tr::tr("packages"), Tr::tr("licences")})),
      m_resource(addField(Tr::tr("Name of the licence"), Domain::Resource)),
      m_slots(narrow(addField(Tr::tr("Slots per package")), "slots")),
      m_memory(narrow(addField(Tr::tr("Memory per package")), "memory")), m_size(hintLabel()),
      m_package(
          holding(row(new QLabel(Tr::tr("Slots")), m_slots, new QLabel(Tr::tr("Memory")), m_memory, wide(m_size))))
{
    m_resource->setObjectName("resource");
    m_resource->setPlaceholderText(m_resource->accessibleName());
    m_unit->setPlaceholderText(key.defaultText());
    setLayout(column(row(m_unit, wide(m_resource, 9), Stretch()), m_package));
    setMainField(m_unit);
    connect(m_unit, &QComboBox::activated, this, [this] {
        if (PoolUnit(m_unit->currentIndex()) == PoolUnit::Package && textOf(m_slots).empty()
            && textOf(m_memory).empty())
            m_slots->setText("1");
        showDetails();
        commit();
    });
    connect(m_memory, &QLineEdit::textChanged, this, [this] {
        const auto amount = wholeNumber(textOf(m_memory));
        m_size->setText(amount ? "= " + memoryText(*amount, this->session().snapshot().unitOf(Key::Mem)) : QString());
    });
    m_size->setWordWrap(false);
}

void PoolTypeEditor::showDetails()
{
    m_resource->setVisible(m_unit->currentIndex() == int(PoolUnit::Resource));
    m_package->setVisible(m_unit->currentIndex() == int(PoolUnit::Package));
}

bool PoolTypeEditor::present(std::string_view text)
{
    m_loaded = text;
    const std::optional<PoolType> type = parsePoolType(text);
    m_unit->setCurrentIndex(type ? int(type->unit) : -1);
    m_resource->setText(toText(type.value_or(PoolType()).resource));
    m_slots->setText(toText(type.value_or(PoolType()).packageSlots));
    m_memory->setText(toText(type.value_or(PoolType()).packageMemory));
    showDetails();
    return type || text.empty();
}

std::string PoolTypeEditor::text() const
{
    if (m_unit->currentIndex() < 0)
        return {};
    const std::string resource = textOf(m_resource);
    const std::string count = textOf(m_slots);
    const std::string memory = textOf(m_memory);
    PoolType type;
    type.unit = PoolUnit(m_unit->currentIndex());
    type.resource = resource;
    type.packageSlots = count;
    type.packageMemory = memory;
    return spellPoolType(type, m_loaded);
}

QString PoolTypeEditor::objection() const
{
    if (parsePoolType(text()))
        return {};
    return m_unit->currentIndex() == int(PoolUnit::Resource)
               ? Tr::tr("Give the name of one licence.")
               : Tr::tr("A package needs a whole number of slots, of memory or of both.");
}

LoanEditor::LoanEditor(Session &session, const KeySpec &key)
    : ValueEditor(session, key), m_queues(new NameListEditor(session, key)),
      m_duration(narrow(addField(Tr::tr("Longest run time in minutes")), "duration")),
      m_buffer(narrow(addField(Tr::tr("Keep idle (number or %)")), "buffer")),
      m_closeOnDemand(new QCheckBox(Tr::tr("Do not lend while guaranteed jobs wait")))
{
    m_duration->setPlaceholderText(Tr::tr("any"));
    m_buffer->setPlaceholderText(Tr::tr("none"));
    m_queues->setPlaceholder(Tr::tr("queues that may borrow"));
    m_closeOnDemand->setToolTip(toText(spelling(LoanWord::CloseOnDemand)));
    m_duration->setToolTip(m_duration->accessibleName() + ": " + toText(spelling(LoanWord::Duration)));
    m_buffer->setToolTip(m_buffer->accessibleName() + ": " + toText(spelling(LoanWord::IdleBuffer)));
    const auto labelled = [](QLineEdit *field, const QString &text) {
        auto *label = new QLabel(text);
        field->setAlignment(Qt::AlignRight);
        label->setMinimumWidth(1);
        label->setBuddy(field);
        return row(field, label);
    };
    setLayout(column(m_queues,
                     row(labelled(m_duration, Tr::tr("minutes of run time")),
                         labelled(m_buffer, Tr::tr("kept in reserve")), Stretch()),
                     m_closeOnDemand));
    setMainField(m_queues);
    connect(m_queues, &ValueEditor::edited, this, [this](const std::string &, Typing typing) {
        if (!typing.goesOn)
            commit();
        else if (objection().isEmpty())
            report(true);
    });
    connect(m_closeOnDemand, &QCheckBox::clicked, this, [this] { commit(); });
}

bool LoanEditor::present(std::string_view text)
{
    m_loaded = text;
    const std::optional<LoanParts> read = LoanParts::of(text);
    const LoanParts parts = read.value_or(LoanParts());
    m_duration->setText(toText(parts.duration));
    m_buffer->setText(toText(parts.buffer));
    m_closeOnDemand->setChecked(parts.closesOnDemand);

    return m_queues->load(parts.queues) && read;
}

std::string LoanEditor::text() const
{
    const LoanParts parts{m_queues->source(), textOf(m_duration), textOf(m_buffer), m_closeOnDemand->isChecked()};
    return parts.text(m_loaded);
}

bool LoanEditor::hasInputWithoutText() const
{
    // Taking the queues away ends the lending, and its terms go with it.
    const LoanParts loaded = LoanParts::of(m_loaded).value_or(LoanParts());
    const auto isNew = [](const std::string &typed, const std::string &old) { return !typed.empty() && typed != old; };
    return m_queues->source().empty()
           && (isNew(textOf(m_duration), loaded.duration) || isNew(textOf(m_buffer), loaded.buffer)
               || (m_closeOnDemand->isChecked() && !loaded.closesOnDemand));
}

QString LoanEditor::objection() const
{
    if (hasInputWithoutText())
        return Tr::tr("Name the queues that may borrow, or all. Without them nothing is lent.");
    const std::string typed = text();
    return parseLoanPolicy(typed).malformed.empty() ? QString()
                                                    : Tr::tr("The run time is whole minutes, the buffer a whole number "
                                                             "or up to 100%, and queue names have no brackets.");
}

} // namespace lsb
