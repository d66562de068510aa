#include "model/ask/assist/assistance.h"
#include "model/base/tr.h"
#include "views/common/widgets.h"
#include "views/forms/formpage.h"
#include "views/problems/fixmenu.h"

#include <QMenu>

namespace lsb {

// The part of FormPage that gathers its messages and offers their fixes.

SlotEditor *FormPage::focusedEditor() const
{
    const std::vector<SlotEditor *> editors = m_form ? m_form->editors() : std::vector<SlotEditor *>();
    const auto focused = std::ranges::find_if(editors, hasFocusWithin);
    return focused == editors.end() ? nullptr : *focused;
}

/// Those of the field with the focus first.
std::vector<FormMessages::Message> FormPage::problems() const
{
    const SlotEditor *focused = focusedEditor();
    std::vector<FormMessages::Message> all = focused ? focused->messages() : std::vector<FormMessages::Message>();
    const auto ofOthers = std::ssize(all);
    for (const SlotEditor *editor : m_form ? m_form->editors() : std::vector<SlotEditor *>()) {
        if (editor != focused)
            std::ranges::copy(editor->messages(), std::back_inserter(all));
    }
    // A new entry's sentence says what it lacks.
    const Entry *entry = m_shown ? m_shown->entry(m_entry) : nullptr;
    const Session::NewEntry fresh = session().newEntry();
    if (entry && (fresh.id != m_entry || keysStillNeeded(*entry, fresh.task).empty())) {
        for (const Finding *finding : m_findings)
            all.push_back({finding->severity, finding->message(), finding});
    }
    std::ranges::stable_sort(all.begin() + ofOthers, all.end(), {}, &FormMessages::Message::severity);
    return all;
}

void FormPage::showMessages()
{
    const std::vector<FormMessages::Message> all = problems();
    const Entry *entry = session().selectedEntry();
    QString help = entry && (entry->isLive() || entry->isExpectation()) && entry->kind != SectionKind::Unknown
                       ? sectionSpec(entry->kind).help()
                       : QString();
    if (const SlotEditor *editor = focusedEditor()) {
        help = helpFor(*editor->chosenKey());
        window()->focusWidget()->setAccessibleDescription(all.empty() ? help : all.front().text);
    }
    m_help->setText(help);
    m_messages->present(all);
}

void FormPage::offerFixes()
{
    session().workspace().drain();
    QMenu menu(this);
    const std::vector<FormMessages::Message> all = problems();
    const auto first = std::ranges::find_if(all, [](const FormMessages::Message &message) { return message.finding; });
    if (first == all.end())
        return session().notify(Tr::tr("This entry has no finding to fix."));
    addRemedies(&menu, session(), *first->finding);
    menu.setActiveAction(menu.actions().constFirst());
    const QWidget *anchor = focusedEditor() ? static_cast<QWidget *>(focusedEditor()) : m_sentence;
    menu.exec(anchor->mapToGlobal(anchor->rect().bottomLeft()));
}

} // namespace lsb
