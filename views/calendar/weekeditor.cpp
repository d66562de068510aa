#include "views/calendar/weekeditor.h"

#include "model/base/tr.h"
#include "model/edit/conditionedits.h"
#include "model/edit/structureedits.h"
#include "views/common/changerequest.h"
#include "views/common/widgets.h"
#include "views/forms/conditions.h"

namespace lsb {

void WeekEditor::change(const TimeBlock &block, WindowChange change)
{
    if (block.source != TimeBlock::Source::Window)
        return open(block);
    if (change.remove && change.onlyDay < 0 && block.windowCount == 1)
        return removeLastWindow(block);
    const QString name = change.remove                          ? Tr::tr("Remove window")
                         : change.begin == 0 && change.end == 0 ? Tr::tr("Split window")
                         : change.begin == change.end           ? Tr::tr("Move window")
                                                                : Tr::tr("Resize window");
    m_session.workspace().submit(Intent::forEntry(
        name, block.entry->id,
        [list = block.list, window = block.window, change](const Snapshot &snapshot, const Entry &entry) {
            return changeWindow(snapshot, entry, list, window, change);
        }));
}

void WeekEditor::removeLastWindow(const TimeBlock &block)
{
    const EntryId id = block.entry->id;
    const int index = block.list.index;
    if (!block.list.inCondition) {
        requestChange(m_parent, m_session, {id, findKey(block.entry->kind, Key::TimeWindow), {}, index});
        return;
    }
    const int answer = ask(m_parent,
                           Tr::tr("This is the condition's last window. Without the condition, its lines hold all "
                                  "week, and its other branches are commented out."),
                           {Tr::tr("&Widen the entry"), Tr::tr("&Delete the entry")});
    if (answer == 1)
        m_session.workspace().submit(Intent::forEntry(Tr::tr("Delete entry"), id, removeEntry));
    if (answer != 0)
        return;
    m_session.workspace().submit(
        Intent::forEntry(Tr::tr("Remove condition"), id, [index](const Snapshot &snapshot, const Entry &entry) {
            const std::vector<int> branches = branchesOf(snapshot, entry);
            return index < std::ssize(branches) ? removeCondition(snapshot, branches[index])
                                                : Plan::refused(Tr::tr("That branch is no longer there."));
        }));
}

void WeekEditor::add(EntryId entry, const TimeBlock *near, const std::vector<TimeWindow> &windows, int clusterOffset)
{
    if (!m_session.snapshot().entry(entry)) {
        emit m_session.noticed(Tr::tr("Select the entry that is to get the window first."));
        return;
    }
    const auto list = near && near->entry->id == entry && near->source == TimeBlock::Source::Window
                          ? std::optional(near->list)
                          : std::nullopt;
    m_session.workspace().submit(
        Intent::forEntry(Tr::tr("Add window"), entry, [=](const Snapshot &snapshot, const Entry &current) {
            return addWindows(snapshot, current, list, windows, clusterOffset);
        }));
}

void WeekEditor::open(const TimeBlock &block)
{
    const bool byCondition = block.source == TimeBlock::Source::Derived || block.list.inCondition;
    if (byCondition && block.branch != rootBranch && block.entry == m_session.snapshot().entry(block.entry->id))
        editCondition(m_parent, m_session, block.entry->id, block.branch);
    else
        emit m_session.formRequested(findKey(block.entry->kind, Key::TimeWindow));
}

} // namespace lsb
