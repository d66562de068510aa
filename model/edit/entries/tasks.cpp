#include "model/edit/entries/tasks.h"

#include "model/edit/entries/freshnames.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/text/placement.h"

#include <algorithm>

namespace lsb {

const std::vector<Task> &allTasks()
{
    using enum SectionKind;
    static const std::vector<Task> tasks{
        {"user_slots",
         QT_TRANSLATE_NOOP("Tr", "Slots for each user"),
         QT_TRANSLATE_NOOP("Tr", "Nobody may use more than a number of slots at once."),
         Limit,
         {{Key::PerUser, "all"}},
         {Key::Slots}},
        {"group_total",
         QT_TRANSLATE_NOOP("Tr", "A group's total"),
         QT_TRANSLATE_NOOP("Tr", "The members of a group share a number of slots."),
         Limit,
         {},
         {Key::Users, Key::Slots}},
        {"gpus",
         QT_TRANSLATE_NOOP("Tr", "GPUs for each user"),
         QT_TRANSLATE_NOOP("Tr", "Nobody may use more than a number of GPUs at once."),
         Limit,
         {{Key::PerUser, "all"}, {Key::Resource, "[ngpus_physical,4]"}},
         {}},
        {"licences",
         QT_TRANSLATE_NOOP("Tr", "Licences for each project"),
         QT_TRANSLATE_NOOP("Tr", "No project may take more than a number of one licence."),
         Limit,
         {{Key::PerProject, "all"}},
         {Key::Resource}},
        {"resource",
         QT_TRANSLATE_NOOP("Tr", "Count a licence once for each job"),
         QT_TRANSLATE_NOOP("Tr", "A job takes what it asks for once, however many tasks it has."),
         Usage,
         {{Key::Method, "PER_JOB"}},
         {}},
        {"host_memory",
         QT_TRANSLATE_NOOP("Tr", "Memory on each host"),
         QT_TRANSLATE_NOOP("Tr", "Jobs may reserve only a part of each host's memory."),
         Limit,
         {{Key::PerHost, "all"}, {Key::Mem, "90%"}},
         {}},
        {"closed",
         QT_TRANSLATE_NOOP("Tr", "Close hosts to jobs"),
         QT_TRANSLATE_NOOP("Tr", "No new job starts on these hosts."),
         Limit,
         {},
         {Key::Hosts},
         {Key::Slots, "0"}},
        {"night_sleep",
         QT_TRANSLATE_NOOP("Tr", "Let hosts sleep at night"),
         QT_TRANSLATE_NOOP("Tr", "Idle hosts are suspended from 20:00 to 06:00."),
         Power,
         {{Key::TimeWindow, "20:00-6:00"}, {Key::MinIdleTime, "30"}},
         {Key::Hosts}},
    };
    return tasks;
}

Plan startTask(const Snapshot &snapshot, const Task &task, const Entry *near)
{
    std::vector<NewValue> values{{nameKeyOf(task.kind), FreshNames(snapshot, task.kind).after(task.id)}};
    for (const Preset &preset : task.presets)
        values.emplace_back(findKey(task.kind, preset.key), preset.text);
    return unfinished(addSection(snapshot, task.kind, values, usualPredecessor(snapshot, task.kind, near)));
}

Plan continueTask(const Snapshot &snapshot, const Entry &entry, const Task &task, const Change &change)
{
    const bool isAnswer = !change.text.empty() && std::ranges::count(task.asked, change.key->key) > 0;
    if (!isAnswer || task.deferred.key == Key::Other || entry.find(task.deferred.key))
        return setField(snapshot, entry, change);
    return setValues(snapshot, entry,
                     {change, {findKey(task.kind, task.deferred.key), std::string(task.deferred.text)}});
}

std::vector<const KeySpec *> keysStillNeeded(const Entry &entry, const Task *task)
{
    // The name that we make up serves any entry, but it is no resource.
    const bool hasMadeUpResource =
        entry.kind == SectionKind::Usage && entry.name.starts_with(std::string(sectionSpec(entry.kind).nameStem) + '_');
    const auto isMissing = [&](const KeySpec *key) {
        return !key || entry.valuesOf(key).empty() || (hasMadeUpResource && key == nameKeyOf(entry.kind));
    };
    const bool lacksAmount = !task && std::ranges::none_of(entry.values, &Value::isResource);
    std::vector<const KeySpec *> needed;
    for (const KeySpec &key : keysOf(entry.kind)) {
        const bool isAsked = task && std::ranges::count(task->asked, key.key) > 0;
        const bool isRequired = key.role == Role::Required && (entry.shape != Shape::Row || key.key != Key::Name);
        if ((isAsked || isRequired || (lacksAmount && key.key == Key::Slots)) && isMissing(&key)
            && isMissing(key.twin()))
            needed.push_back(&key);
    }
    return needed;
}

} // namespace lsb
