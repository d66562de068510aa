#include "model/edit/batch/namebatches.h"

#include "model/ask/assist/uses.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/ends/marks.h"
#include "model/edit/grants/ending.h"
#include "model/structure/timewords.h"
#include "model/structure/valuenames.h"
#include "model/structure/valuetext.h"
#include "model/words/entrysummary.h"
#include "model/words/grantwords.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace lsb {

namespace {

/// The setting as a value of the entry. It points into the setting.
Value asValue(const Setting &setting)
{
    return {.spec = setting.key, .keyText = {}, .text = setting.text, .line = {}, .activity = {}};
}

class NameUses
{
public:
    NameUses(const Snapshot &snapshot, Domain domain, const std::string &name)
        : m_snapshot(snapshot), m_domain(domain), m_name(name), m_key(keyOf(name))
    {
    }

    /// Views into the value's text.
    std::vector<std::string_view> in(const Value &value) const
    {
        std::vector<std::string_view> found =
            value.spec && value.spec->domain == m_domain ? namesIn(value) : std::vector<std::string_view>();
        std::erase_if(found, [this](std::string_view written) { return keyOf(written) != m_key; });
        return found;
    }

    bool isOther(const NameUses &other) const { return m_key != other.m_key; }

    bool isUsed() const
    {
        const auto uses = [this](const Entry &entry) {
            return std::ranges::any_of(entry.values, [this](const Value &value) { return !in(value).empty(); });
        };
        const auto bringsBack = [this](const EndDate &mark) {
            return mark.key() && mark.holds() && !in(asValue(EndTerm::of(mark).then)).empty();
        };
        return std::ranges::any_of(m_snapshot.entries, uses) || std::ranges::any_of(m_snapshot.endDates, bringsBack);
    }

    /// The name may also stand where it cannot be changed safely.
    QStringList leftToDo() const
    {
        QStringList places;
        std::ranges::transform(looseMentionsOf(m_snapshot, m_domain, m_name), std::back_inserter(places),
                               &Spot::location);
        QStringList remarks;
        if (!places.isEmpty())
            remarks << Tr::tr("Still to do: %1 also stands in %2.").arg(inQuotes(toText(m_name)), listText(places, 40));
        return remarks;
    }

private:
    std::string keyOf(std::string_view name) const
    {
        return hasGroups(m_domain) ? m_snapshot.cluster->spaceOf(m_domain).keyOf(name) : std::string(name);
    }

    const Snapshot &m_snapshot;
    Domain m_domain;
    std::string m_name;
    std::string m_key;
};

/// The items of a list: names with their marks, or pairs. None for a value that is one name.
std::vector<std::string_view> itemsOf(const Value &value)
{
    std::vector<std::string_view> items;
    if (value.spec->kind == ValueKind::Names)
        std::ranges::transform(parseNames(value.text), std::back_inserter(items), &ListedName::text);
    else if (value.spec->kind == ValueKind::Loan)
        items = words(parseLoanPolicy(value.text).find(LoanWord::Queues)->argument);
    else if (value.spec->kind == ValueKind::Resources || value.spec->kind == ValueKind::Distribution)
        std::ranges::transform(parsePairs(value.text).pairs, std::back_inserter(items), &Pair::text);
    return items;
}

/// Empty if nothing would be left that it includes.
std::string without(const Value &value, const std::vector<std::string_view> &uses)
{
    const std::vector<std::string_view> items = itemsOf(value);
    std::vector<std::string> kept;
    for (const std::string_view item : items) {
        const auto liesInItem = [&](std::string_view use) {
            return use.data() >= item.data() && use.data() < item.data() + item.size();
        };
        if (std::ranges::none_of(uses, liesInItem))
            kept.emplace_back(item);
    }
    const auto isExclusion = [](const std::string &item) { return item.starts_with('~'); };
    return std::ranges::all_of(kept, isExclusion) ? "" : respelled(value.text, items, kept);
}

/// Whether the entry would say more, or nothing at all, without this value.
bool isEssential(const Entry &entry, const Value &value)
{
    const auto isOtherResource = [&](const Value &other) { return other.isResource() && other.spec != value.spec; };
    if (value.isResource())
        return std::ranges::none_of(entry.values, isOtherResource);
    return value.spec->narrows() || value.spec->role == Role::Required;
}

/// What a value becomes, or nothing if it does not use the name.
using Rewording = std::function<std::optional<std::string>(const Value &)>;

/// An item for each temporary value of the entry whose marks have the name.
std::vector<BatchItem> rewordMarks(const Snapshot &snapshot, const Entry &entry, const Rewording &reword)
{
    std::vector<BatchItem> items;
    for (const TemporaryValue &value : temporaryValuesOf(snapshot, entry)) {
        std::vector<EndTerm> terms = value.terms();
        BatchItem item{BatchItem::Kind::Change, &entry};
        for (std::size_t index = 0; index < terms.size(); ++index) {
            EndTerm &term = terms[index];
            const std::optional<std::string> text = reword(asValue(term.then));
            if (!text)
                continue;
            item.title = Tr::tr("%1, after %2").arg(snapshot.title(entry), dateText(term.lastDay));
            item.before = toText(term.then.spell());
            if (text->empty() && isEssential(entry, asValue(term.then)))
                item.objection = Tr::tr("Nothing would be left of the value that is to come back. Change that end date "
                                        "or make the entry permanent first.");
            term.then.text = *text;
            term.layout.clear();
            if (index + 1 < terms.size())
                terms[index + 1].now = term.then;
            item.after = toText(term.then.spell());
        }
        if (item.title.isEmpty())
            continue;
        item.plan = rewriteMarks(snapshot, value, terms);
        items.push_back(std::move(item));
    }
    return items;
}

/// The name of this kind in a grant's terms, or null.
std::string *nameIn(GrantTerms &terms, Domain domain)
{
    if (domain == Domain::Resource)
        return &terms.resource;
    if (domain == Domain::Queue)
        return &terms.queue;
    return domain == Domain::User ? &terms.user : nullptr;
}

/// An item for each grant that has the name. With a new one it gets that, and without one it objects.
void addGrantsNaming(Batch &batch, const Snapshot &snapshot, Domain domain, const std::string &name,
                     const std::string &fresh)
{
    for (const Grant &grant : snapshot.grants) {
        GrantTerms terms = grant.terms;
        std::string *own = nameIn(terms, domain);
        if (!own || std::exchange(*own, fresh) != name)
            continue;
        BatchItem &item = batch.items.emplace_back(
            BatchItem{.title = titleOf(grant.terms), .before = toText(name), .after = toText(fresh)});
        if (fresh.empty())
            item.objection = Tr::tr("End this grant first.");
        else
            item.plan = rewordGrant(snapshot, grant, terms);
    }
}

/// Names change in a temporary value as in any other, and it keeps its end date.
Batch keepingEndDates(Batch batch)
{
    for (BatchItem &item : batch.items)
        item.plan.aim.ending = Ending::SameDay;
    return batch;
}

/// Whether another value is to take the place of this one.
bool isTemporary(const Snapshot &snapshot, const Entry &entry, const Value &value)
{
    return std::ranges::any_of(temporaryValuesOf(snapshot, entry), [&](const TemporaryValue &temporary) {
        return !temporary.terms().empty() && std::ranges::count(temporary.values, &value) > 0;
    });
}

void retireIn(Batch &batch, const Snapshot &snapshot, const Entry &entry, const NameUses &uses)
{
    std::vector<BatchItem> items;
    std::vector<const Value *> emptied;
    for (const Value &value : entry.values) {
        const std::vector<std::string_view> found = uses.in(value);
        if (found.empty())
            continue;
        const std::string text = without(value, found);
        items.push_back(BatchItem::setting(snapshot, entry, *value.spec, &value, text));
        if (!text.empty() || !isEssential(entry, value))
            continue;
        if (isTemporary(snapshot, entry, value)) {
            items.back().objection = Tr::tr("Nothing would be left of %1 until its end date. Give it its old value "
                                            "or make it permanent first.")
                                         .arg(value.spec->name());
            continue;
        }
        emptied.push_back(&value);
        items.back().objection =
            Tr::tr("Nothing would be left of %1 at these times. Edit this branch in the form.").arg(value.spec->name());
    }
    Activity idle = Activity::never();
    for (const Value *value : emptied)
        idle = idle | value->activity;
    if (emptied.empty() || entry.activity.exceeds(idle) != Overlap::Never) {
        const auto reword = [&](const Value &value) {
            const std::vector<std::string_view> found = uses.in(value);
            return found.empty() ? std::nullopt : std::optional(without(value, found));
        };
        std::ranges::move(items, std::back_inserter(batch.items));
        std::ranges::move(rewordMarks(snapshot, entry, reword), std::back_inserter(batch.items));
        return;
    }
    BatchItem &item = batch.items.emplace_back(
        BatchItem::planned(snapshot, entry, removeEntry(snapshot, entry), Tr::tr("(deleted, since nothing is left)")));
    item.kind = BatchItem::Kind::Removal;
    item.before = emptied.front()->spec->name() + " = " + toText(simplified(emptied.front()->text));
    item.needsConsent = true;
}

QString objectionToUnreadFiles(const Snapshot &snapshot)
{
    QStringList places;
    for (const IncludeLine &include : snapshot.sources.includeLines) {
        if (include.outcome == IncludeLine::Outcome::Unreadable || include.outcome == IncludeLine::Outcome::Malformed)
            places << snapshot.location(include.line);
    }
    return places.isEmpty() ? QString()
                            : Tr::tr("The file that is included at %1 was not read, and may use the name too.")
                                  .arg(listText(places));
}

bool isMarked(const Value &value, std::string_view name)
{
    return name.data() > value.text.data() && contains("~!", std::string_view(name.data() - 1, 1));
}

/// For a list that has both names. Empty if they say different things there.
std::string withoutRepeat(const Value &value, const std::vector<std::string_view> &old, std::string_view kept)
{
    const bool isPlainList = value.spec->kind == ValueKind::Names || value.spec->kind == ValueKind::Loan;
    return isPlainList && isMarked(value, old.front()) == isMarked(value, kept) ? without(value, old) : "";
}

QStringList exclusionsThatGo(const Snapshot &snapshot, const NameUses &uses)
{
    QStringList remarks;
    for (const Entry &entry : snapshot.entries) {
        for (const Value &value : entry.values) {
            for (const std::string_view name : uses.in(value)) {
                if (value.spec->kind == ValueKind::Names && isMarked(value, name))
                    remarks << Tr::tr("%1 no longer excludes %2, and so holds for %2 too.")
                                   .arg(snapshot.title(entry), toText(name));
            }
        }
    }
    remarks.removeDuplicates();
    return remarks;
}

QString objectionToRenaming(const Snapshot &snapshot, Domain domain, const std::string &from, const std::string &to)
{
    if (QString objection = objectionToName(to); !objection.isEmpty() || !hasGroups(domain))
        return objection;
    const NameSpace &space = snapshot.cluster->spaceOf(domain);
    if (space.group(to) && !space.group(from) && space.knows(from))
        return Tr::tr("%1 is a group, so the entries would hold for more than they do.").arg(inQuotes(toText(to)));
    return {};
}

} // namespace

QString objectionToName(std::string_view name)
{
    static const QRegularExpression plain(R"(^[^\s~!#,;=()\[\]\\*"']+$)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const bool isKeyword = sameWord(name, "all") || name == "-" || isRemoteHost(name);
    return isKeyword || !toText(name).contains(plain)
               ? Tr::tr("Give one name, without blanks or punctuation, and not the word for all.")
               : QString();
}

Batch renameEverywhere(const Snapshot &snapshot, Domain domain, const std::string &from, const std::string &to)
{
    if (const QString objection = objectionToRenaming(snapshot, domain, from, to); !objection.isEmpty())
        return Batch::refused(objection);
    if (const QString objection = objectionToUnreadFiles(snapshot); !objection.isEmpty())
        return Batch::refused(objection);
    const NameUses uses(snapshot, domain, from);
    const NameUses taken(snapshot, domain, to);
    const Consequence merging{SideEffect::MergesNames,
                              Tr::tr("The file already uses %1, so the entries for %2 would hold for it too.")
                                  .arg(inQuotes(toText(to)), inQuotes(toText(from)))};
    Batch batch{{}, uses.leftToDo()};
    // Empty where the value has both names, and they say different things.
    const auto reword = [&](const Value &value) -> std::optional<std::string> {
        const std::vector<std::string_view> found = uses.in(value);
        std::vector<std::string> names;
        // A slash marks a UNIX group.
        std::ranges::transform(found, std::back_inserter(names), [&](std::string_view old) {
            return old.ends_with('/') && !from.ends_with('/') ? to + '/' : to;
        });
        const std::string text = found.empty() ? std::string(value.text) : respelled(value.text, found, names);
        if (text == value.text)
            return std::nullopt;
        const std::vector<std::string_view> others =
            taken.isOther(uses) ? taken.in(value) : std::vector<std::string_view>();
        return others.empty() ? text : withoutRepeat(value, found, others.front());
    };
    for (const Entry &entry : snapshot.entries) {
        for (const Value &value : entry.values) {
            const std::optional<std::string> text = reword(value);
            if (!text)
                continue;
            BatchItem &item = batch.items.emplace_back(BatchItem::setting(snapshot, entry, *value.spec, &value, *text));
            if (text->empty())
                item.objection = Tr::tr("%1 already names %2.").arg(value.spec->name(), inQuotes(toText(to)));
        }
        std::ranges::move(rewordMarks(snapshot, entry, reword), std::back_inserter(batch.items));
    }
    addGrantsNaming(batch, snapshot, domain, from, to);
    if (taken.isOther(uses) && taken.isUsed()) {
        for (BatchItem &item : batch.items)
            item.plan.aim.foreseen = {merging};
    }
    return keepingEndDates(std::move(batch));
}

Batch retireEverywhere(const Snapshot &snapshot, Domain domain, const std::string &name)
{
    if (const QString objection = objectionToUnreadFiles(snapshot); !objection.isEmpty())
        return Batch::refused(objection);
    const NameUses uses(snapshot, domain, name);
    Batch batch{{}, exclusionsThatGo(snapshot, uses) + uses.leftToDo()};
    for (const Entry &entry : snapshot.entries)
        retireIn(batch, snapshot, entry, uses);
    addGrantsNaming(batch, snapshot, domain, name, {});
    return keepingEndDates(std::move(batch));
}

} // namespace lsb
