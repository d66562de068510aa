#include "views/forms/sloteditor.h"

#include "model/ask/assist/assistance.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/entrysummary.h"
#include "model/words/sentence.h"
#include "views/common/changerequest.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"
#include "views/forms/namelisteditor.h"
#include "views/schedule/conditions.h"

#include <QApplication>
#include <QLineEdit>
#include <QPointer>

namespace lsb {

SlotEditor::SlotEditor(Session &session, const KeySpec &key, int index)
    : m_session(session), m_key(key), m_index(index), m_condition(new ElidedLabel),
      m_editor(createEditor(session, key)), m_editors(column()), m_time(linkButton(Tr::tr("Schedule…"))),
      m_was(new ElidedLabel(QPalette::PlaceholderText))
{
    setObjectName(key.name() + (index > 0 ? '/' + QString::number(index) : QString()));
    // A label's Alt key passes over a buddy that takes no focus at all.
    setFocusPolicy(Qt::ClickFocus);
    m_condition->setObjectName("condition");
    m_time->setObjectName("time");
    m_time->setAccessibleName(Tr::tr("Times at which %1 holds").arg(key.label()));
    m_was->setObjectName("was");

    QBoxLayout *line = row();
    line->addLayout(m_editors, isAmount(key.kind) ? 0 : 1);
    if (key.isConsumer()) {
        m_counting = comboBox(Tr::tr("How %1 are counted").arg(key.label()), {Tr::tr("together"), Tr::tr("each")});
        m_counting->setObjectName("counting");
        m_counting->setItemData(0, key.help(), Qt::ToolTipRole);
        m_counting->setItemData(1, key.twin()->help(), Qt::ToolTipRole);
        line->addWidget(m_counting, 0, Qt::AlignTop);
        connect(m_counting, &QComboBox::activated, this, &SlotEditor::switchCounting);
    }
    setLayout(column(line));
    layout()->setSpacing(2);
    if (isAmount(key.kind)) {
        line->addSpacing(6);
        line->addWidget(m_condition, 3);
        line->addWidget(m_was, 2);
    } else {
        static_cast<QBoxLayout *>(layout())->insertWidget(0, m_condition);
        layout()->addWidget(m_was);
    }
    line->addWidget(m_time, 0, Qt::AlignTop);

    // Windows have a schedule of their own, and a name has the title's whole width.
    if (key.kind != ValueKind::Windows && key.kind != ValueKind::Name)
        keepRoomFor(m_time);
    adopt(m_editor);
    setMainField(m_editor);
    connect(m_time, &QToolButton::clicked, this, &SlotEditor::showTimeMenu);
}

void SlotEditor::followAttention()
{
    // Most schedules are for an amount, so there the link is on show from the start.
    const bool isOffered = m_key.kind == ValueKind::Windows || (m_key.isResource() && m_index == 0);
    m_time->setVisible(m_hasSchedule && (isOffered || underMouse() || hasFocusWithin(this)));
}

std::vector<FormMessages::Message> SlotEditor::messages() const
{
    std::vector<FormMessages::Message> all;
    if (!m_refusal.isEmpty())
        all.push_back(
            {Severity::Error, Tr::tr("Not written to the file. %1").arg(inFormWords(m_refusal, m_key.section))});
    for (const Finding *finding : m_findings)
        all.push_back({finding->severity, inFormWords(finding->message(), m_key.section), finding});
    return all;
}

void SlotEditor::setRefusal(const QString &reason)
{
    if (std::exchange(m_refusal, reason) == reason)
        return;
    showMessages();
    emit messagesChanged();
}

void SlotEditor::showMessages()
{
    std::vector<FormMessages::Message> all = messages();
    if (m_isNeeded && all.empty())
        all.push_back({Severity::Note, Tr::tr("This is still needed.")});
    if (!m_messages && all.empty())
        return;
    if (!m_messages)
        layout()->addWidget(m_messages = new FormMessages(m_session));
    m_messages->present(all);
    m_messages->setVisible(!all.empty());
}

void SlotEditor::showOldValue(const Entry &entry, const ValuePlace &slot)
{
    const SnapshotPointer saved = m_session.changes().saved();
    const Entry *old = saved->entry(entry.id);
    const std::vector<ValuePlace> places = old && old->kind == entry.kind && old->isLive()
                                               ? valuePlacesOf(*saved, *old, m_key)
                                               : std::vector<ValuePlace>();
    QString text;
    if (!places.empty()
        && (places.size() == 1 || places.size() == valuePlacesOf(m_session.snapshot(), entry, m_key).size())) {
        const Value *was = places[places.size() == 1 ? 0 : m_index].value;
        if (simplified(was ? was->text : "") != simplified(slot.value ? slot.value->text : ""))
            text = was ? Tr::tr("was %1").arg(was->isResource() ? describeAmount(*saved, *was)
                                                                : choiceText(m_key, was->text))
                       : Tr::tr("was not set");
    }
    setOptionalText(m_was, text);
}

const KeySpec *SlotEditor::chosenKey() const
{
    return m_counting && m_counting->currentIndex() == 1 ? m_key.twin() : &m_key;
}

void SlotEditor::adopt(ValueEditor *editor)
{
    m_editors->addWidget(editor);
    connect(editor, &ValueEditor::edited, this, &SlotEditor::submit);
    connect(editor, &ValueEditor::objected, this, [this](const QString &reason) {
        setRefusal(reason);
        if (!reason.isEmpty()) {
            const Entry *entry = m_session.snapshot().entry(m_entry);
            m_session.leaveOut(entry ? m_session.snapshot().title(*entry) : chosenKey()->name(), reason);
        }
    });
}

void SlotEditor::present(const Entry &entry, const ValuePlace &slot, const std::vector<const Finding *> &findings,
                         bool isNeeded)
{
    const bool hadEntry = m_entry != 0;
    const bool otherEntry = std::exchange(m_entry, entry.id) != entry.id;
    const std::string text = slot.value ? m_session.codec().decode(simplified(slot.value->text)).toStdString() : "";
    const bool changed = std::exchange(m_written, text) != text;
    const bool beingEdited = activeEditor()->isDirty() && (!changed || hasFocusWithin(this));
    if (otherEntry && hadEntry && activeEditor()->isDirty())
        m_session.notify(Tr::tr("What you typed for %1 was not written to the file.").arg(chosenKey()->name()));
    if (otherEntry || (!beingEdited && simplified(activeEditor()->source()) != text)) {
        m_refusal.clear();
        load(text, !slot.value || slot.value->state != Value::State::Unread);
    }
    if (otherEntry || slot.value)
        m_emptiedHere = false;
    if (m_counting && !m_emptiedHere)
        m_counting->setCurrentIndex(slot.value && slot.value->spec != &m_key ? 1 : 0);
    const bool conditional = slot.branch != entry.branch;
    const QString times = describeBranchPath(m_session.snapshot().tree, slot.branch, entry.branch);
    m_condition->setText(conditional && !isAmount(m_key.kind) ? capitalised(times) + ':' : times);
    m_hasSchedule = conditional || (slot.value && m_key.kind != ValueKind::Name && m_key.kind != ValueKind::Windows);
    followAttention();
    m_snapshot = m_session.workspace().snapshot();
    m_findings = findings;
    m_isNeeded = isNeeded;
    showOldValue(entry, slot);
    // Beside an amount, one of the two fills the line.
    m_condition->setVisible(conditional || (isAmount(m_key.kind) && m_was->isHidden()));
    showMessages();
}

void SlotEditor::load(const std::string &text, bool representable)
{
    const bool hadFocus = hasFocusWithin(activeEditor());
    const ValueEditor *before = activeEditor();
    const bool raw = !representable || !m_editor->load(text);
    if (raw && !m_raw) {
        adopt(m_raw = createRawEditor(m_session, m_key));
        m_raw->setObjectName("raw");
        setTabOrder(m_time, m_raw);
    }
    if (m_raw) {
        m_raw->load(text);
        m_raw->setVisible(raw);
    }
    m_editor->setVisible(!raw);
    setMainField(activeEditor());
    if (hadFocus && before != activeEditor())
        activeEditor()->setFocus();
}

void SlotEditor::switchCounting()
{
    if (!activeEditor()->source().empty())
        submit(activeEditor()->source(), {});
    else if (chosenKey() != &m_key)
        static_cast<NameListEditor *>(m_editor)->proposeAll();
}

void SlotEditor::submit(const std::string &text, Typing typing)
{
    const auto refuse = [self = QPointer(this), entry = m_entry, session = &m_session](const QString &reason) {
        if (!self || self->m_entry != entry) {
            if (!reason.isEmpty())
                session->notify(reason);
            return;
        }
        self->activeEditor()->reject();
        self->setRefusal(reason);
    };
    m_emptiedHere = text.empty();
    if (!requestChange(m_session, {m_entry, chosenKey(), toText(text), m_index, typing.run, typing.goesOn, refuse}))
        load(m_written, true);
}

void SlotEditor::showTimeMenu()
{
    m_session.workspace().drain();
    const Entry *entry = m_session.snapshot().entry(m_entry);
    const std::vector<ValuePlace> all =
        entry ? valuePlacesOf(m_session.snapshot(), *entry, m_key) : std::vector<ValuePlace>();
    if (m_index >= std::ssize(all))
        return;
    if (all[m_index].branch == entry->branch) {
        // What is typed next is the amount for the new times.
        const QPointer amount = isAmount(m_key.kind) ? activeEditor()->findChild<QLineEdit *>() : nullptr;
        makeTimeDependent(this, m_session, m_entry, &m_key, m_index);
        if (amount)
            amount->selectAll();
        return;
    }
    QMenu menu(this);
    addConditionActions(&menu, m_session, *entry, all[m_index].branch);
    menu.exec(m_time->mapToGlobal(m_time->rect().bottomLeft()));
}

} // namespace lsb
