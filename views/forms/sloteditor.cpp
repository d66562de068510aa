#include "views/forms/sloteditor.h"

#include "model/base/tr.h"
#include "model/queries/timewords.h"
#include "views/common/changerequest.h"
#include "views/common/widgets.h"
#include "views/forms/conditions.h"
#include "views/forms/namelisteditor.h"

#include <QPointer>

namespace lsb {

SlotEditor::SlotEditor(Session &session, const KeySpec &key, int index)
    : m_session(session), m_key(key), m_index(index), m_condition(hintLabel()), m_editor(createEditor(session, key)),
      m_editors(column()), m_time(iconButton("clock", Tr::tr("Times at which %1 holds").arg(key.label()))),
      m_findings(new FindingsStrip(session))
{
    setObjectName(key.name() + (index > 0 ? '/' + QString::number(index) : QString()));
    // A label's Alt key passes over a buddy that takes no focus at all.
    setFocusPolicy(Qt::ClickFocus);
    m_condition->setObjectName("condition");
    m_time->setObjectName("time");
    QSizePolicy policy = m_time->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_time->setSizePolicy(policy);
    QBoxLayout *line = row();
    if (key.isConsumer()) {
        m_counting = comboBox(Tr::tr("How %1 are counted").arg(key.label()), {Tr::tr("together"), Tr::tr("each")});
        m_counting->setObjectName("counting");
        m_counting->setItemData(0, key.name(), Qt::ToolTipRole);
        m_counting->setItemData(1, key.twin()->name(), Qt::ToolTipRole);
        line->addWidget(m_counting, 0, Qt::AlignTop);
        connect(m_counting, &QComboBox::activated, this, &SlotEditor::switchCounting);
    }
    line->addLayout(m_editors, 1);
    line->addWidget(m_time, 0, Qt::AlignTop);
    setLayout(column(m_condition, line, m_findings));
    layout()->setSpacing(2);
    adopt(m_editor);
    setFocusProxy(m_editor);
    connect(m_time, &QToolButton::clicked, this, &SlotEditor::showTimeMenu);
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
        m_findings->setRefusal(reason);
        if (!reason.isEmpty())
            m_session.leaveOut(*chosenKey(), reason);
    });
}

void SlotEditor::present(const Entry &entry, const Slot &slot, const std::vector<const Finding *> &findings)
{
    const bool otherEntry = std::exchange(m_entry, entry.id) != entry.id;
    const std::string text = slot.value ? m_session.codec().decode(simplified(slot.value->text)).toStdString() : "";
    const bool changed = std::exchange(m_written, text) != text;
    const bool beingEdited = activeEditor()->isDirty() && (!changed || hasFocusWithin(this));
    if (otherEntry && activeEditor()->isDirty())
        m_session.notify(Tr::tr("What you typed for %1 was not written to the file.").arg(chosenKey()->name()));
    if (otherEntry || (!beingEdited && simplified(activeEditor()->source()) != text)) {
        m_findings->setRefusal({});
        load(text, !slot.value || slot.value->state != Value::State::Unread);
    }
    if (otherEntry || slot.value)
        m_emptiedHere = false;
    if (m_counting && !m_emptiedHere)
        m_counting->setCurrentIndex(slot.value && slot.value->spec != &m_key ? 1 : 0);
    const bool conditional = slot.branch != entry.branch;
    m_condition->setText(conditional ? describeBranchPath(m_session.snapshot().tree, slot.branch, entry.branch) + ':'
                                     : QString());
    m_condition->setVisible(conditional);
    m_time->setVisible(conditional || (slot.value && m_key.kind != ValueKind::Name));
    m_findings->setFindings(findings);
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
    setFocusProxy(activeEditor());
    if (hadFocus && before != activeEditor())
        activeEditor()->setFocus();
}

void SlotEditor::switchCounting()
{
    if (!activeEditor()->source().empty())
        submit(activeEditor()->source(), Merging::Never);
    else if (chosenKey() != &m_key)
        static_cast<NameListEditor *>(m_editor)->proposeAll();
}

void SlotEditor::submit(const std::string &text, Merging merging)
{
    const auto refuse = [self = QPointer(this), entry = m_entry, session = &m_session](const QString &reason) {
        if (!self || self->m_entry != entry) {
            session->notify(reason);
            return;
        }
        self->activeEditor()->reject();
        self->m_findings->setRefusal(reason);
    };
    m_emptiedHere = text.empty();
    if (!requestChange(m_session, {m_entry, chosenKey(), toText(text), m_index, merging, refuse}))
        load(m_written, true);
}

void SlotEditor::showTimeMenu()
{
    m_session.workspace().drain();
    const Entry *entry = m_session.snapshot().entry(m_entry);
    const std::vector<Slot> all = entry ? slotsOf(m_session.snapshot(), *entry, m_key) : std::vector<Slot>();
    if (m_index >= std::ssize(all))
        return;
    if (all[m_index].branch == entry->branch)
        return makeTimeDependent(this, m_session, m_entry, &m_key, m_index);
    QMenu menu(this);
    addConditionActions(&menu, m_session, *entry, all[m_index].branch);
    menu.exec(m_time->mapToGlobal(m_time->rect().bottomLeft()));
}

} // namespace lsb
