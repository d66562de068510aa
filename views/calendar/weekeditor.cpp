#include "views/calendar/weekeditor.h"

#include "model/base/tr.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/entries/tasks.h"
#include "model/edit/times/conditionedits.h"
#include "model/edit/times/timing.h"
#include "model/structure/timewords.h"
#include "views/common/changerequest.h"
#include "views/schedule/conditions.h"

#include <QMenu>

namespace lsb {

namespace {

QString nameOf(const WindowChange &change)
{
    if (change.remove)
        return Tr::tr("Remove period");
    if (change.begin != change.end)
        return Tr::tr("Resize period");
    return change.begin == 0 ? Tr::tr("Split period") : Tr::tr("Move period");
}

} // namespace

void WeekEditor::change(const TimeBlock &block, WindowChange change)
{
    if (block.source != TimeBlock::Source::Window)
        return m_session.notify(Tr::tr("These times follow from others. Double-click to edit the schedule."));
    if (change.remove && change.onlyDay < 0 && block.isWholeList)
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
        Intent::forEntry(Tr::tr("Remove schedule"), id, [index](const Snapshot &snapshot, const Entry &entry) {
            return lsb::removeLastWindow(snapshot, entry, index);
        }));
}

void WeekEditor::add(EntryId entry, const TimeBlock *near, const std::vector<TimeWindow> &windows, int clusterOffset)
{

    std::optional<WindowListRef> list;
    if (near && near->entry->id == entry && near->source == TimeBlock::Source::Window)
        list = near->list;
    // In the time that is left over, the periods of that #if are meant.
    if (const Entry *owner = m_session.snapshot().entry(entry);
        owner && near && near->entry == owner && !list && !near->isPolicy) {
        const Tree &tree = m_session.snapshot().tree;
        const std::vector<int> branches = branchesOf(m_session.snapshot(), *owner);
        const auto first = std::ranges::find(branches, tree.branches[near->branch].block,
                                             [&](int branch) { return tree.branches[branch].block; });
        if (first != branches.end())
            list = WindowListRef{true, int(first - branches.begin())};
    }
    m_session.workspace().submit(
        Intent::forEntry(Tr::tr("Add period"), entry, [=](const Snapshot &snapshot, const Entry &current) {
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

void WeekEditor::offerLimit(Span span, QPoint globalPosition)
{
    if (span.length() >= minutesPerDay)
        return addLimit(WeekSet({span}));

    QMenu menu(m_parent);
    for (const unsigned days : {Period::everyDay, Period::mondayToFriday, 1U << span.begin / minutesPerDay}) {
        const WeekSet minutes = minutesOf({{days, span.begin % minutesPerDay, span.end % minutesPerDay}});
        menu.addAction(capitalised(describeMinutes(minutes)), &m_session, [this, minutes] { addLimit(minutes); });
    }
    menu.setActiveAction(menu.actions().constFirst());
    menu.exec(globalPosition);
}

void WeekEditor::addLimit(const WeekSet &minutes)
{
    const Task &task = allTasks().front();
    const QString name = Tr::tr("Add %1").arg(sectionSpec(task.kind).label());
    const Run run = newRun();
    const auto start = [&task, near = m_session.selection()](const Snapshot &snapshot) {
        return startTask(snapshot, task, snapshot.entry(near));
    };
    if (!m_session.produce({name, start, run}, &task))
        return;
    Intent confine =
        Intent::forEntry(name, m_session.selection(), [minutes](const Snapshot &snapshot, const Entry &entry) {
            return unfinished(confineOnPurpose(snapshot, entry, conditionFor(minutes)));
        });
    confine.run = run;
    m_session.workspace().submit(std::move(confine));
    m_session.workspace().drain();
    m_session.showForm(findKey(task.kind, task.asked.front()));
}

} // namespace lsb
