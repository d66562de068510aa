#include "model/edit/entries/takingback.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/batch/selectionbatches.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/grants/ending.h"
#include "model/structure/timewords.h"
#include "model/structure/valueplaces.h"
#include "model/words/grantwords.h"
#include "parser/values.h"

namespace lsb {

namespace {

using Users = std::set<std::string_view>;

const Value *userListOf(const Entry &limit)
{
    return limit.find(Key::PerUser) ? limit.find(Key::PerUser) : limit.find(Key::Users);
}

Users usersOf(const Entry &limit)
{
    Users users;
    for (const ListedName &listed : parseNames(userListOf(limit) ? userListOf(limit)->text : "")) {
        if (!listed.isExcluded() && listed.name != "all")
            users.insert(listed.name);
    }
    return users;
}

bool excludesOneOf(const Entry &limit, const Users &users)
{
    const auto isExclusion = [&](const ListedName &listed) {
        return listed.isExcluded() && users.contains(listed.name);
    };
    return std::ranges::any_of(limit.valuesOf(Key::PerUser), [&](const Value &value) {
        return std::ranges::any_of(parseNames(value.text), isExclusion);
    });
}

/// Its consumers but the users, and the keys of its resources.
std::set<std::string> patternOf(const Entry &limit)
{
    std::set<std::string> parts;
    for (const Value &value : limit.values | std::views::filter(&Value::isFilled)) {
        if (value.isResource() || (value.isConsumer() && value.spec->domain != Domain::User))
            parts.insert(std::string(value.keyName()) + (value.isConsumer() ? '=' + simplified(value.text) : ""));
    }
    return parts;
}

/// The limit that excludes a user of the exception: the one of this name, or else the nearest like it. May be null.
const Entry *liftedBy(const Snapshot &snapshot, const Entry &exception, std::string_view name)
{
    const Users users = exception.kind == SectionKind::Limit ? usersOf(exception) : Users();
    const auto rank = [&](const Entry &limit) {
        return std::tuple(limit.name != name, &limit > &exception, std::abs(&limit - &exception));
    };
    const Entry *best = nullptr;
    for (const Entry &limit : snapshot.liveEntries(SectionKind::Limit)) {
        const bool fits = excludesOneOf(limit, users)
                          && ((!name.empty() && limit.name == name) || patternOf(limit) == patternOf(exception));
        if (fits && (!best || rank(limit) < rank(*best)))
            best = &limit;
    }
    return best;
}

/// An exception's row is a copy, so it tells whether the original's cell had parentheses before the exclusion.
bool hasBareUserCell(const Snapshot &snapshot, const Entry &exception)
{
    const Value &users = *userListOf(exception);
    const std::string_view code = snapshot.line(users.line).code;
    return !trimmed(code.substr(0, users.text.data() - code.data())).ends_with('(');
}

BatchItem withoutExclusions(const Snapshot &snapshot, const Entry &limit, const Users &users, bool isBare)
{
    BatchItem item{BatchItem::Kind::Change, &limit, snapshot.title(limit)};
    const KeySpec &key = *findKey(limit.kind, Key::PerUser);
    const std::vector<ValuePlace> places = valuePlacesOf(snapshot, limit, key);
    std::vector<Change> changes;
    for (int slot = 0; slot < std::ssize(places); ++slot) {
        const Value *value = places[slot].value;
        if (!value || value->spec != &key)
            continue;
        std::vector<std::string> kept;
        for (const ListedName &listed : parseNames(value->text)) {
            if (!listed.isExcluded() || !users.contains(listed.name))
                kept.emplace_back(listed.text);
        }
        changes.push_back({&key, joined(kept), slot, isBare && kept.size() == 1});
        item.before = key.name() + " = " + toText(simplified(value->text));
        item.after = key.name() + " = " + toText(joined(kept));
    }
    item.plan = setValues(snapshot, limit, changes);
    item.plan.aim.intend(SideEffect::WidensScope, &key);
    item.plan.aim.ending = Ending::SameDay;
    return item;
}

BatchItem withoutExclusions(const Snapshot &snapshot, const Entry &limit, const std::vector<const Entry *> &exceptions)
{
    Users users;
    bool isBare = false;
    for (const Entry *exception : exceptions) {
        isBare |= usersOf(*exception).size() > 1 || hasBareUserCell(snapshot, *exception);
        users.merge(usersOf(*exception));
    }
    return withoutExclusions(snapshot, limit, users, isBare);
}

/// The limits that keep the old amount beside this exception.
std::vector<EndDate> keepersOf(const std::vector<EndDate> &terms, const EndDate &exception)
{
    std::vector<EndDate> keepers;
    for (const EndDate &term : terms) {
        if (!term.keeps || term.keeps != exception.lifts
            || term.entry->activity.overlaps(exception.entry->activity) == Overlap::Never)
            continue;
        if (std::ranges::includes(usersOf(*exception.entry), usersOf(*term.entry)))
            keepers.push_back(term);
    }
    return keepers;
}

} // namespace

std::vector<BatchItem> partsGoingWith(const Snapshot &snapshot, const std::vector<const Entry *> &entries)
{
    std::set going(entries.begin(), entries.end());
    const auto goes = [&](const Entry &entry) {
        return going.contains(&entry) || going.contains(&snapshot.sectionOf(entry));
    };
    std::vector<BatchItem> items;
    std::map<const Entry *, std::vector<const Entry *>> exceptionsOf;
    for (const EndDate &term : snapshot.endDates) {
        if (!term.lifts || !goes(*term.entry))
            continue;
        if (const Entry *limit = liftedBy(snapshot, *term.entry, *term.lifts); limit && !goes(*limit))
            exceptionsOf[limit].push_back(term.entry);
        for (const EndDate &keeper : keepersOf(snapshot.endDates, term)) {
            if (!going.insert(keeper.entry).second)
                continue;
            items.push_back(
                BatchItem::planned(snapshot, *keeper.entry, removeEntry(snapshot, *keeper.entry), Tr::tr("(deleted)")));
            items.back().kind = BatchItem::Kind::Removal;
        }
    }
    for (const auto &[limit, exceptions] : exceptionsOf)
        items.push_back(withoutExclusions(snapshot, *limit, exceptions));
    Grants grants;
    QStringList titles;
    for (const Entry *entry : entries) {
        if (const Grant *grant = grantBehind(snapshot, *entry); grant && std::ranges::count(grants, grant) == 0)
            titles << titleOf(grants.emplace_back(grant)->terms);
    }
    std::erase_if(going, [&](const Entry *entry) { return grantBehind(snapshot, *entry); });
    if (!grants.empty())
        items.push_back({.kind = BatchItem::Kind::Removal,
                         .title = listText(titles),
                         .after = Tr::tr("(ended)"),
                         .plan = endGrants(snapshot, grants, going)});
    return items;
}

Plan deleteEntry(const Snapshot &snapshot, const Entry &entry)
{
    if (const Grant *grant = grantBehind(snapshot, entry))
        return endGrants(snapshot, {grant});
    Plan plan = removeEntry(snapshot, entry);
    for (const BatchItem &item : partsGoingWith(snapshot, {&entry}))
        plan.add(item.plan);
    return plan;
}

Batch takeBackExceptions(const Snapshot &snapshot, std::string_view user)
{
    Entries exceptions;
    for (const EndDate &term : snapshot.endDates) {
        if (term.lifts && usersOf(*term.entry) == Users{user})
            exceptions.push_back(term.entry);
    }
    return removeAll(snapshot, exceptions);
}

Plan removeStrandedExclusions(const Snapshot &snapshot, const std::vector<Consequence> &consequences)
{
    std::map<const Entry *, Users> stranded;
    for (const Consequence &consequence : consequences) {
        if (const Entry *limit = snapshot.entry(consequence.entry);
            limit && consequence.effect == SideEffect::StrandsExclusion)
            stranded[limit].insert(consequence.user);
    }
    Plan plan;
    for (const auto &[limit, users] : stranded)
        plan.add(withoutExclusions(snapshot, *limit, users, false).plan);
    return plan;
}

Plan takeBack(const Snapshot &snapshot, const Entry &entry)
{
    for (const EndDate &term : snapshot.endDates) {
        if (term.entry != &entry && term.lifts
            && std::ranges::count(keepersOf(snapshot.endDates, term), &entry, &EndDate::entry) > 0)
            return deleteEntry(snapshot, *term.entry);
    }
    const Entry *limit = liftedBy(snapshot, entry, {});
    if (!limit || !partsGoingWith(snapshot, {&entry}).empty())
        return deleteEntry(snapshot, entry);
    return removeEntry(snapshot, entry).add(withoutExclusions(snapshot, *limit, {&entry}).plan);
}

} // namespace lsb
