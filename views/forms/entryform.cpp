#include "views/forms/entryform.h"

#include "model/ask/assist/assistance.h"
#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/style.h"
#include "views/common/widgets.h"
#include "views/forms/timingpane.h"

#include <QGridLayout>
#include <QLineEdit>

#include <algorithm>
#include <ranges>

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

/// "Narrow: Hosts, Projects, Applications…"
QString offerText(FormGroup group, const QStringList &labels)
{
    constexpr int mostNamed = 3;
    const QString list = labels.mid(0, mostNamed).join(", ");
    return (group == FormGroup::Who ? Tr::tr("Narrow: %1…") : Tr::tr("Add: %1…")).arg(list);
}

/// It is as wide as its text, and looks like a title until it is used.
void showAsTitle(QLineEdit *field)
{
    field->setFont(fontOf(Type::Title, Weight::Strong));
    field->setProperty(Style::isQuiet, true);
    field->setAttribute(Qt::WA_Hover);
    const auto fit = [field] {
        const QString text = field->text().isEmpty() ? field->placeholderText() : field->text();
        field->setFixedWidth(std::min(field->fontMetrics().horizontalAdvance(text) + space::block, space::letters(50)));
    };
    QObject::connect(field, &QLineEdit::textChanged, field, fit);
    fit();
}

} // namespace

EntryForm::EntryForm(Session &session, SectionKind kind, QSet<QKeySequence> taken)
    : m_session(session), m_grid(new QGridLayout(this)), m_title(holding(column())),
      m_rareLink(holding(padded(row(), space::tight))), m_kind(kind)
{
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(space::gap);
    m_grid->setColumnMinimumWidth(0, labelWidth());
    m_grid->setColumnStretch(1, 1);
    std::set<FormGroup> groups{FormGroup::When};
    std::ranges::transform(keysOf(kind), std::inserter(groups, groups.end()), groupOf);
    for (const FormGroup group : groups)
        addGroup(group, kind);
    // What is edited most has the first choice of letters.
    for (const auto role : {Role::Resource, Role::Required, Role::SharedConsumer, Role::Scope, Role::Optional}) {
        for (const Field &field : m_fields) {
            if (field.key->role == role && field.label)
                giveMnemonic(field.label, taken);
        }
    }
}

void EntryForm::addGroup(FormGroup group, SectionKind kind)
{
    QLabel *caption = group == FormGroup::Title ? nullptr : captionLabel(captionOf(group, kind));
    if (caption)
        m_grid->addWidget(caption, m_grid->rowCount(), 0, 1, 2);
    for (const KeySpec &key : keysOf(kind)) {
        if (groupOf(key) == group && key.role != Role::EachConsumer)
            addField(key);
    }
    if (!caption)
        return;
    if (group == FormGroup::When && kind != SectionKind::Expectation)
        m_grid->addWidget(m_timing = new TimingPane(m_session, kind), m_grid->rowCount(), 0, 1, 2);
    QToolButton *more = linkButton({});
    more->setObjectName("more" + QString::number(int(group)));
    if (group == FormGroup::Rare)
        m_rareLink->layout()->addWidget(more);
    else
        m_grid->addWidget(more, m_grid->rowCount(), 1, Qt::AlignLeft);
    connect(more, &QToolButton::clicked, this, [this, group] { reveal(group); });
    m_groups[group] = {caption, more};
}

void EntryForm::addField(const KeySpec &key)
{
    if (groupOf(key) == FormGroup::Title) {
        addEditor(m_fields.emplace_back(Field{&key, nullptr, m_title}));
        return;
    }
    QLabel *label = formLabel(key.label());
    Field &field = m_fields.emplace_back(Field{&key, label, holding(column())});
    label->setToolTip(plainToolTip(key.twin() ? helpFor(key) + "\n\n" + helpFor(*key.twin()) : helpFor(key)));
    const int line = m_grid->rowCount();
    m_grid->addWidget(label, line, 0, Qt::AlignTop);
    m_grid->addWidget(field.stack, line, 1, Qt::AlignTop);
    addEditor(field);
    label->setBuddy(field.editors.front());
    if (key.kind == ValueKind::Distribution)
        m_grid->addWidget(m_pool = new PoolSummary(m_session), line + 1, 1);
}

void EntryForm::addEditor(Field &field)
{
    SlotEditor *editor = field.editors.emplace_back(new SlotEditor(m_session, *field.key, int(field.editors.size())));
    field.stack->layout()->addWidget(editor);
    connect(editor, &SlotEditor::messagesChanged, this, &EntryForm::messagesChanged);
    if (field.stack != m_title)
        return;
    for (QLineEdit *name : editor->findChildren<QLineEdit *>())
        showAsTitle(name);
}

std::vector<const Finding *> EntryForm::present(const Entry &entry, std::span<const Mark> marks)
{
    std::map<const Value *, std::vector<const Finding *>> byValue;
    for (const Mark &mark : marks)
        byValue[mark.subject.value].push_back(mark.finding);
    const bool otherEntry = std::exchange(m_entry, entry.id) != entry.id;
    const std::vector<const KeySpec *> needed = keysStillNeeded(entry, m_session.newEntry().task);
    for (Field &field : m_fields) {
        field.isSet =
            !entry.valuesOf(field.key).empty() || (field.key->twin() && !entry.valuesOf(field.key->twin()).empty());
        const bool isNew = m_session.newEntry().id == entry.id;
        field.isNeeded = isNew && std::ranges::count(needed, field.key) > 0;
        const bool isWanted = field.isSet || isEssential(*field.key, isNew && !m_session.newEntry().task)
                              || std::ranges::count(needed, field.key) > 0;
        field.isShown = isWanted || (field.isShown && !otherEntry);
        presentField(field, entry, byValue);
    }
    showGroups();
    if (m_timing)
        m_timing->present(entry);
    if (m_pool)
        m_pool->present(entry);
    std::vector<const Finding *> rest;
    std::ranges::copy(byValue | std::views::values | std::views::join, std::back_inserter(rest));
    return rest;
}

void EntryForm::presentField(Field &field, const Entry &entry,
                             std::map<const Value *, std::vector<const Finding *>> &findings)
{
    // More branches than this are better edited in the text.
    constexpr std::size_t mostSlots = 48;
    std::vector<ValuePlace> all = valuePlacesOf(m_session.snapshot(), entry, *field.key);
    all.resize(std::min(all.size(), mostSlots));
    while (field.editors.size() < all.size())
        addEditor(field);
    for (std::size_t i = 0; i < field.editors.size(); ++i) {
        if (i < all.size()) {
            auto own = all[i].value ? findings.extract(all[i].value)
                                    : std::remove_reference_t<decltype(findings)>::node_type();
            field.editors[i]->present(entry, all[i], own ? own.mapped() : std::vector<const Finding *>(),
                                      field.isNeeded);
        }
        field.editors[i]->setVisible(i < all.size());
    }
}

void EntryForm::showGroups()
{
    for (const auto &[group, parts] : m_groups) {
        QStringList offered;
        bool hasField = false;
        for (const Field &field : m_fields) {
            if (groupOf(*field.key) != group)
                continue;
            field.label->setVisible(field.isShown);
            field.stack->setVisible(field.isShown);
            hasField |= field.isShown;
            if (!field.isShown && field.key->role != Role::Old)
                offered << field.key->label();
        }
        parts.caption->setVisible(hasField || group != FormGroup::Rare);
        parts.more->setText(group == FormGroup::Rare ? captionOf(group, m_kind) + QStringLiteral("…")
                                                     : offerText(group, offered));
        parts.more->setVisible(!offered.isEmpty());
    }
}

void EntryForm::reveal(FormGroup group)
{
    std::vector<Field *> fresh;
    for (Field &field : m_fields) {
        if (groupOf(*field.key) == group && field.key->role != Role::Old && !std::exchange(field.isShown, true))
            fresh.push_back(&field);
    }
    for (const Field *field : fresh)
        field->stack->show();
    // Before the button goes, or the focus would pass on to some other field.
    if (!fresh.empty())
        fresh.front()->editors.front()->setFocus(Qt::TabFocusReason);
    showGroups();
}

std::vector<SlotEditor *> EntryForm::editors() const
{
    std::vector<SlotEditor *> shown;
    for (const Field &field : m_fields | std::views::filter(&Field::isShown))
        std::ranges::copy_if(field.editors, std::back_inserter(shown), std::not_fn(&QWidget::isHidden));
    return shown;
}

void EntryForm::commit()
{
    for (SlotEditor *editor : editors())
        editor->commit();
}

void EntryForm::focusKey(const KeySpec *key, const Value *value)
{
    const auto isWanted = [&](const Field &field) {
        if (key)
            return field.key == key || field.key->twin() == key;
        return (field.key->isResource() && field.isShown) || field.key->kind == ValueKind::Distribution;
    };
    // Whoever types at once must not rename the entry.
    const auto isValue = [](const Field &field) { return field.isShown && field.key != nameKeyOf(field.key->section); };
    auto found = std::ranges::find_if(m_fields, isWanted);
    if (found == m_fields.end())
        found = std::ranges::find_if(m_fields, isValue);
    Field &field = found == m_fields.end() ? m_fields.front() : *found;
    field.isShown = true;
    showGroups();
    std::size_t index = 0;
    if (const Entry *entry = m_session.snapshot().entry(m_entry); entry && value) {
        const std::vector<ValuePlace> all = valuePlacesOf(m_session.snapshot(), *entry, *field.key);
        index = std::ranges::find(all, value, &ValuePlace::value) - all.begin();
    }
    field.editors[index < field.editors.size() ? index : 0]->setFocus(Qt::TabFocusReason);
}

} // namespace lsb
