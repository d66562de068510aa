#include "views/forms/sloteditor.h"

#include "model/ask/assist/assistance.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/entrysummary.h"
#include "model/words/sentence.h"
#include "views/common/changerequest.h"
#include "views/common/decorations.h"
#include "views/common/segmented.h"
#include "views/common/style.h"
#include "views/common/widgets.h"
#include "views/forms/namelisteditor.h"
#include "views/schedule/conditions.h"

#include <QApplication>
#include <QLineEdit>
#include <QPointer>

namespace lsb {

SlotEditor::SlotEditor(Session &session, const KeySpec &key, int index)
    : m_session(session), m_key(key), m_index(index), m_condition(linkButton({})), m_editor(createEditor(session, key)),
      m_editors(column()), m_time(iconButton("clock", Tr::tr("Give %1 a schedule…").arg(inQuotes(key.label())))),
      m_was(new ElidedLabel(QPalette::PlaceholderText)), m_mark(new QLabel)
{
    setObjectName(key.name() + (index > 0 ? '/' + QString::number(index) : QString()));
    // A label's Alt key passes over a buddy that takes no focus at all.
    setFocusPolicy(Qt::ClickFocus);
    m_condition->setObjectName("condition");
    m_time->setObjectName("time");
    m_was->setObjectName("was");
    m_was->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_mark->setObjectName("mark");
    m_mark->setFixedSize(space::icon, space::control());

    QBoxLayout *line = row();
    line->addLayout(m_editors, isAmount(key.kind) ? 0 : 1);
    if (key.kind == ValueKind::Names && key.narrows()) {
        QToolButton *except = linkButton(Tr::tr("except…"));
        except->setObjectName("except");
        except->setFixedSize(except->sizeHint().width(), space::control());
        line->addWidget(except, 0, Qt::AlignTop);
        connect(except, &QToolButton::clicked, static_cast<NameListEditor *>(m_editor),
                &NameListEditor::askForExclusions);
    }
    if (key.isConsumer()) {
        m_counting = new Segmented(Tr::tr("How %1 are counted").arg(key.label()), {Tr::tr("together"), Tr::tr("each")});
        m_counting->setObjectName("counting");
        m_counting->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        m_counting->segment(0)->setToolTip(plainToolTip(key.help()));
        m_counting->segment(1)->setToolTip(plainToolTip(key.twin()->help()));
        line->addWidget(m_counting, 0, Qt::AlignTop);
        connect(m_counting, &Segmented::chosen, this, &SlotEditor::switchCounting);
    }
    if (isAmount(key.kind)) {
        setLayout(column(line));
        line->addWidget(m_condition);
        line->addWidget(m_was, 1);
    } else {
        setLayout(spaced(column(m_condition, line), 2));
        m_was->setParent(this);
        m_was->hide();
    }
    line->addWidget(m_time, 0, Qt::AlignTop);
    line->addWidget(m_mark, 0, Qt::AlignTop);
    line->setSpacing(space::gap - 2);
    // Windows have a schedule of their own, and a name has none.
    if (key.kind != ValueKind::Windows && &key != nameKeyOf(key.section))
        keepRoomFor(m_time);
    adopt(m_editor);
    setMainField(m_editor);
    for (QToolButton *button : {m_time, m_condition})
        connect(button, &QToolButton::clicked, this, [this, button] { showTimeMenu(button); });
}

void SlotEditor::followAttention()
{
    m_time->setVisible(m_hasSchedule && (underMouse() || hasFocusWithin(this)));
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
    showMark();
    emit messagesChanged();
}

void SlotEditor::showMark()
{
    Severity worst = m_refusal.isEmpty() ? Severity::None : Severity::Error;
    for (const Finding *finding : m_findings)
        worst = std::min(worst, finding->severity);
    const QString name = worst == Severity::None ? QString() : severityLabel(worst);
    const QString told = m_isNeeded && name.isEmpty() ? Tr::tr("This is still needed.") : name;
    if (m_mark->accessibleName() == told)
        return;
    m_mark->setAccessibleName(told);
    m_mark->setToolTip(plainToolTip(told));
    const Severity shown = m_isNeeded ? std::min(worst, Severity::Note) : worst;
    m_mark->setPixmap(icon(shown).pixmap(space::icon));
    for (QWidget *part : activeEditor()->findChildren<QWidget *>()) {
        part->setProperty(Style::borderTone, shown == Severity::None ? QVariant() : int(toneOf(shown)));
        part->update();
    }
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
    m_was->setText(text);
}

const KeySpec *SlotEditor::chosenKey() const
{
    return m_counting && m_counting->current() == 1 ? m_key.twin() : &m_key;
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
        m_counting->setCurrent(slot.value && slot.value->spec != &m_key ? 1 : 0);
    const bool conditional = slot.branch != entry.branch;
    const QString times = describeBranchPath(m_session.snapshot().tree, slot.branch, entry.branch);
    m_condition->setText(withoutMnemonic(isAmount(m_key.kind) ? times : capitalised(times) + ':'));
    m_hasSchedule = !entry.isExpectation() && !conditional && slot.value && &m_key != nameKeyOf(m_key.section)
                    && m_key.kind != ValueKind::Windows;
    followAttention();
    m_snapshot = m_session.workspace().snapshot();
    m_findings = findings;
    m_isNeeded = isNeeded;
    if (isAmount(m_key.kind))
        showOldValue(entry, slot);
    m_condition->setVisible(conditional);
    showMark();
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

void SlotEditor::showTimeMenu(QWidget *button)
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
    menu.exec(button->mapToGlobal(button->rect().bottomLeft()));
}

} // namespace lsb
