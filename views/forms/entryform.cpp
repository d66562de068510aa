#include "views/forms/entryform.h"

#include "model/queries/assistance.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

namespace lsb {

namespace {

void giveMnemonic(QLabel *label, QSet<QKeySequence> &taken)
{
    QString text = label->text();
    const auto keyFor = [](QChar letter) { return QKeySequence::mnemonic(QString('&') + letter); };
    const auto free =
        std::ranges::find_if(text, [&](QChar c) { return isLetter(c.toLatin1()) && !taken.contains(keyFor(c)); });
    if (free == text.end())
        return;
    taken << keyFor(*free);
    label->setText(text.insert(free - text.begin(), '&'));
}

} // namespace

EntryForm::EntryForm(Session &session, SectionKind kind, QSet<QKeySequence> taken) : m_session(session)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    for (const KeySpec &key : keysOf(kind)) {
        if (key.role == Role::EachConsumer)
            continue;
        Field &field = m_fields.emplace_back(Field{&key, new QLabel(key.label()), column()});
        field.label->setToolTip(plainToolTip(key.twin() ? helpFor(key) + "\n\n" + helpFor(*key.twin()) : helpFor(key)));
        field.label->setContentsMargins(0, 4, 0, 0);
        const int line = grid->rowCount();
        grid->addWidget(field.label, line, 0, Qt::AlignTop);
        grid->addLayout(field.stack, line, 1);
        addEditor(field);
        field.label->setBuddy(field.editors.front());
    }
    // What is edited most has the first choice of letters.
    for (const auto role : {Role::Required, Role::Resource, Role::SharedConsumer, Role::Scope, Role::Optional}) {
        for (const Field &field : m_fields) {
            if (field.key->role == role)
                giveMnemonic(field.label, taken);
        }
    }
}

void EntryForm::addEditor(Field &field)
{
    field.editors.push_back(new SlotEditor(m_session, *field.key, int(field.editors.size())));
    field.stack->addWidget(field.editors.back());
}

std::vector<const Finding *> EntryForm::present(const Entry &entry, std::span<const Mark> marks)
{
    // More branches than this are better edited in the text.
    constexpr std::size_t mostSlots = 48;
    const Snapshot &snapshot = m_session.snapshot();
    std::map<const Value *, std::vector<const Finding *>> byValue;
    for (const Mark &mark : marks)
        byValue[mark.subject.value].push_back(mark.finding);
    for (Field &field : m_fields) {
        std::vector<Slot> all = slotsOf(snapshot, entry, *field.key);
        const bool isOffered = field.key->role != Role::Old || !entry.valuesOf(field.key).empty();
        all.resize(isOffered ? std::min(all.size(), mostSlots) : 0);
        while (field.editors.size() < all.size())
            addEditor(field);
        for (std::size_t i = 0; i < field.editors.size(); ++i) {
            if (i < all.size()) {
                auto own = all[i].value ? byValue.extract(all[i].value) : decltype(byValue)::node_type();
                field.editors[i]->present(entry, all[i], own ? own.mapped() : std::vector<const Finding *>());
            }
            field.editors[i]->setVisible(i < all.size());
        }
        field.label->setVisible(!all.empty());
        markAsSet(field, all.size() > 1 || (!all.empty() && all.front().value));
    }
    std::vector<const Finding *> rest;
    for (const auto &[value, own] : byValue)
        rest.insert(rest.end(), own.begin(), own.end());
    return rest;
}

void EntryForm::markAsSet(Field &field, bool isSet)
{
    if (std::exchange(field.isSet, isSet) == isSet)
        return;
    QFont font = field.label->font();
    font.setBold(isSet);
    field.label->setFont(font);
}

void EntryForm::commit()
{
    for (const Field &field : m_fields) {
        for (SlotEditor *editor : field.editors) {
            if (!editor->isHidden())
                editor->commit();
        }
    }
}

void EntryForm::focusKey(const KeySpec *key)
{
    const auto wanted = [&](const Field &f) {
        return key ? f.key == key || f.key->twin() == key : f.key->isResource() && f.isSet;
    };
    const auto field = std::ranges::find_if(m_fields, wanted);
    (field == m_fields.end() ? m_fields.front() : *field).editors.front()->setFocus(Qt::TabFocusReason);
}

} // namespace lsb
