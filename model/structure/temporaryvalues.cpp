#include "model/structure/temporaryvalues.h"

#include "model/structure/structure.h"

namespace lsb {

namespace {

/// The innermost #if branch of a section that a comment line lies in.
int branchAt(const Structure &structure, const Entry &entry, LineRef line)
{
    if (entry.shape == Shape::Row)
        return entry.branch;
    // In an included file, only the value below the comment tells under which #INCLUDE it is read.
    for (const Value &value : entry.values) {
        if (value.line.file == line.file && line.file != entry.first.file && value.line.line == line.line + 1)
            return value.branch;
    }
    int found = entry.branch;
    for (int branch = entry.branch + 1; branch < std::ssize(structure.tree.branches); ++branch) {
        const Branch &each = structure.tree.branches[branch];
        if (each.directive.file == entry.last.file && entry.last < each.directive)
            break;
        if (each.directive.file == line.file && each.directive < line && line < each.closer)
            found = branch;
    }
    return found;
}

std::vector<const Value *> valuesUnder(const Entry &entry, const KeySpec *key, int branch)
{
    std::vector<const Value *> values;
    for (const Value &value : entry.values) {
        if (firstOfPair(value.spec) == key)
            values.push_back(&value);
    }
    const auto isElsewhere = [branch](const Value *value) { return value->branch != branch; };
    const bool gotSchedule = branch == entry.branch && std::ranges::all_of(values, isElsewhere);
    if (entry.shape != Shape::Row && !gotSchedule)
        std::erase_if(values, isElsewhere);
    if (std::ranges::any_of(values, &Value::isFilled))
        std::erase_if(values, std::not_fn(&Value::isFilled));
    return values;
}

} // namespace

Setting Setting::of(const Value &value)
{
    return {value.spec, value.isFilled() ? simplified(value.text) : std::string()};
}

Setting Setting::of(SectionKind kind, const Assignment &written)
{
    return {findKey(kind, written.key), written.value == "-" ? std::string() : simplified(written.value)};
}

std::string Setting::spell() const
{
    return std::string(key->spelling) + " = " + (text.empty() ? "-" : text);
}

EndTerm EndTerm::of(const EndDate &mark)
{
    EndTerm term{mark.lastDay, Setting::of(mark.entry->kind, *mark.then), std::nullopt, std::string(mark.layout)};
    if (mark.now && findKey(mark.entry->kind, mark.now->key))
        term.now = Setting::of(mark.entry->kind, *mark.now);
    return term;
}

std::string EndTerm::spell() const
{
    std::string text = EndDate::spell(lastDay).substr(2) + " then " + then.spell();
    if (now)
        text += " # now " + now->spell();
    if (!layout.empty())
        text += " # was \"" + layout + '"';
    return text;
}

std::vector<Setting> TemporaryValue::settings() const
{
    std::vector<Setting> found;
    for (const Value *value : values) {
        if (std::ranges::count(found, Setting::of(*value)) == 0)
            found.push_back(Setting::of(*value));
    }
    if (found.empty())
        found.push_back({key, {}});
    return found;
}

std::vector<EndTerm> TemporaryValue::terms() const
{
    std::vector<EndTerm> found;
    for (const EndDate *mark : marks) {
        if (!mark->isOutdated)
            found.push_back(EndTerm::of(*mark));
    }
    return found;
}

const KeySpec *firstOfPair(const KeySpec *key)
{
    return key && key->role == Role::EachConsumer ? key->twin() : key;
}

std::vector<TemporaryValue> temporaryValuesOf(const Structure &structure, const Entry &entry)
{
    std::vector<TemporaryValue> found;
    for (const EndDate &mark : structure.endDatesOf(entry)) {
        const KeySpec *key = firstOfPair(mark.key());
        if (!key || !mark.lastDay.isValid())
            continue;
        const int branch = branchAt(structure, entry, mark.line);
        const auto isItsValue = [&](const TemporaryValue &each) { return each.key == key && each.branch == branch; };
        if (const auto known = std::ranges::find_if(found, isItsValue); known != found.end())
            known->marks.push_back(&mark);
        else
            found.push_back({&entry, key, branch, {&mark}, valuesUnder(entry, key, branch)});
    }
    return found;
}

void findOutdatedMarks(Structure &structure)
{
    const Entry *done = nullptr;
    for (const EndDate &first : structure.endDates) {
        if (std::exchange(done, first.entry) == first.entry)
            continue;
        for (const TemporaryValue &value : temporaryValuesOf(structure, *first.entry)) {
            const std::vector<Setting> settings = value.settings();
            for (const EndDate *mark : value.marks) {
                const std::optional<Setting> now = EndTerm::of(*mark).now;
                if (!now || std::ranges::count(settings, *now) > 0)
                    break;
                structure.endDates[mark - structure.endDates.data()].isOutdated = true;
            }
        }
    }
}

} // namespace lsb
