#include "views/forms/pooleditors.h"

#include "model/base/tr.h"
#include "views/common/widgets.h"

namespace lsb {

namespace {

QLineEdit *narrow(QLineEdit *field, const QString &name)
{
    field->setObjectName(name);
    field->setFixedWidth(field->fontMetrics().averageCharWidth() * 11);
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
    setFocusProxy(m_unit);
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
    const auto unit = PoolUnit(m_unit->currentIndex());
    const std::optional<PoolType> old = parsePoolType(m_loaded);
    const bool sameUnit = old && old->unit == unit;
    if (unit == PoolUnit::Resource)
        return sameUnit ? respelled(m_loaded, {old->resource}, {textOf(m_resource)})
                        : "resource[" + textOf(m_resource) + ']';
    if (unit != PoolUnit::Package)
        return sameUnit ? m_loaded : unit == PoolUnit::Slots ? "slots" : "hosts";
    const std::string count = textOf(m_slots);
    const std::string memory = textOf(m_memory);
    if (sameUnit && !count.empty() && !memory.empty() && !old->packageSlots.empty() && !old->packageMemory.empty()) {
        const bool slotsFirst = old->packageSlots.data() < old->packageMemory.data();
        return slotsFirst ? respelled(m_loaded, {old->packageSlots, old->packageMemory}, {count, memory})
                          : respelled(m_loaded, {old->packageMemory, old->packageSlots}, {memory, count});
    }
    return "package[" + (count.empty() ? "" : "slots=" + count) + (count.empty() || memory.empty() ? "" : ":")
           + (memory.empty() ? "" : "mem=" + memory) + ']';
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
    : ValueEditor(session, key), m_queues(new NameListEditor(session, key, '!')),
      m_duration(narrow(addField(Tr::tr("Longest run time in minutes")), "duration")),
      m_buffer(narrow(addField(Tr::tr("Keep idle (number or %)")), "buffer")),
      m_closeOnDemand(new QCheckBox(Tr::tr("Stop lending while guaranteed jobs wait")))
{
    m_queues->setPlaceholder(Tr::tr("queues that may borrow"));
    m_closeOnDemand->setToolTip("CLOSE_ON_DEMAND");
    m_duration->setToolTip("DURATION");
    m_buffer->setToolTip("IDLE_BUFFER");
    const auto labelled = [](QLineEdit *field) {
        QLabel *label = plainLabel(field->accessibleName());
        label->setFocusPolicy(Qt::ClickFocus);
        label->setFocusProxy(field);
        return row(field, wide(label));
    };
    m_details = holding(column(labelled(m_duration), labelled(m_buffer), m_closeOnDemand));
    setLayout(column(m_queues, m_details));
    setFocusProxy(m_queues);
    connect(m_queues, &ValueEditor::edited, this, [this] {
        m_details->setEnabled(!m_queues->source().empty());
        commit();
    });
    connect(m_closeOnDemand, &QCheckBox::clicked, this, [this] { commit(); });
}

bool LoanEditor::present(std::string_view text)
{
    m_loaded = text;
    const LoanPolicy policy = parseLoanPolicy(m_loaded);
    const auto argument = [&](LoanWord word) {
        return policy.find(word) ? policy.find(word)->argument : std::string_view();
    };
    m_duration->setText(toText(argument(LoanWord::Duration)));
    m_buffer->setText(toText(argument(LoanWord::IdleBuffer)));
    m_closeOnDemand->setChecked(policy.find(LoanWord::CloseOnDemand));
    m_details->setEnabled(!text.empty());
    return m_queues->load(std::string(argument(LoanWord::Queues))) && policy.malformed.empty()
           && !policy.find(LoanWord::Retain) && (text.empty() || policy.find(LoanWord::Queues));
}

std::optional<std::string> LoanEditor::argumentOf(LoanWord word) const
{
    if (word == LoanWord::CloseOnDemand)
        return m_closeOnDemand->isChecked() ? std::optional<std::string>("") : std::nullopt;
    const std::string typed =
        word == LoanWord::Queues ? m_queues->source() : textOf(word == LoanWord::Duration ? m_duration : m_buffer);
    return typed.empty() ? std::nullopt : std::optional(typed);
}

std::string LoanEditor::text() const
{
    if (m_queues->source().empty())
        return {};
    const LoanPolicy old = parseLoanPolicy(m_loaded);
    std::vector<std::string_view> before;
    std::vector<std::string> clauses;
    for (const LoanClause &clause : old.clauses) {
        before.push_back(clause.text);
        if (const auto argument = argumentOf(clause.word))
            clauses.push_back(argument->empty() ? std::string(clause.text)
                                                : respelled(clause.text, {clause.argument}, {*argument}));
    }
    for (const LoanWord word : {LoanWord::Queues, LoanWord::CloseOnDemand, LoanWord::Duration, LoanWord::IdleBuffer}) {
        if (const auto argument = argumentOf(word); argument && !old.find(word))
            clauses.push_back(std::string(spelling(word)) + (argument->empty() ? "" : '[' + *argument + ']'));
    }
    return respelled(m_loaded, before, clauses);
}

QString LoanEditor::objection() const
{
    const std::string typed = text();
    return parseLoanPolicy(typed).malformed.empty() ? QString()
                                                    : Tr::tr("The run time is whole minutes, the buffer a whole number "
                                                             "or up to 100%, and queue names have no brackets.");
}

} // namespace lsb
