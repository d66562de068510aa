#include "views/calendar/weekeditor.h"

#include "model/base/tr.h"
#include "model/edit/conditionedits.h"
#include "views/common/changerequest.h"
#include "views/forms/conditions.h"

namespace lsb {

namespace {

QString nameOf(const WindowChange &change)
{
    if (change.remove)
        return Tr::tr("Remove window");
    if (change.begin != change.end)
        return Tr::tr("Resize window");
    return change.begin == 0 ? Tr::tr("Split window") : Tr::tr("Move window");
}

} // namespace

void WeekEditor::change(const TimeBlock &block, WindowChange change)
{
    if (block.source != TimeBlock::Source::Window)
        return open(block);
    if (change.remove && change.onlyDay < 0 && block.windowCount == 1)
        return removeLastWindow(block);

    m_session.workspace().submit(Intent::forEntry(
        nameOf(change), block.entry->id,
        [list = block.list, window = block.window, change](const Snapshot &snapshot, const Entry &entry) {
            return changeWindow(snapshot, entry, list, window, change);
        }));
}

void WeekEditor::removeLastWindow(const TimeBlock &block)
{
    const EntryId id = block.entry->id;
    const int index = block.list.index;
    if (!block.list.inCondition) {
        requestChange(m_session, {id, findKey(block.entry->kind, Key::TimeWindow), {}, index});
        return;
    }
    m_session.workspace().submit(
        Intent::forEntry(Tr::tr("Remove condition"), id, [index](const Snapshot &snapshot, const Entry &entry) {
            return lsb::removeLastWindow(snapshot, entry, index);
        }));
}

void WeekEditor::add(EntryId entry, const TimeBlock *near, const std::vector<TimeWindow> &windows, int clusterOffset)
{
    if (!m_session.snapshot().entry(entry)) {
        m_session.notify(Tr::tr("Select the entry that is to get the window first."));
        return;
    }
    std::optional<WindowListRef> list;
    if (near && near->entry->id == entry && near->source == TimeBlock::Source::Window)
        list = near->list;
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
        m_session.showForm(findKey(block.entry->kind, Key::TimeWindow));
}

} // namespace lsb
