#include "model/edit/grants/ending.h"

#include "model/base/tr.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/linelayout.h"
#include "model/edit/values/valueedits.h"
#include "model/structure/timewords.h"
#include "model/structure/valueplaces.h"
#include "model/structure/valuetext.h"
#include "model/words/grantwords.h"

namespace lsb {

namespace {

using Deed = GrantDeed::Kind;

bool restsOn(const Snapshot &snapshot, const Grant &grant, const Grant &base)
{
    const auto liesInBase = [&](const GrantMark &mark) {
        return mark.entry && grantBehind(snapshot, *mark.entry) == &base;
    };
    return &grant != &base && grant.terms.user == base.terms.user && std::ranges::any_of(grant.marks, liesInBase);
}

class GrantEnder
{
public:
    GrantEnder(const Snapshot &snapshot, Grants grants, std::set<const Entry *> going)
        : m_snapshot(snapshot), m_grants(std::move(grants)), m_going(std::move(going))
    {
        for (std::size_t index = 0; index < m_grants.size(); ++index) {
            for (const Grant &other : snapshot.grants) {
                if (!ends(&other) && restsOn(snapshot, other, *m_grants[index]))
                    m_grants.push_back(&other);
            }
        }
    }

    Plan plan() &&
    {
        removeAdditions();
        std::map<const Entry *, std::set<const Value *>> changed;
        for (const Grant *grant : m_grants) {
            for (const GrantMark &mark : grant->marks) {
                if (goes(mark.entry ? mark.entry : m_snapshot.entryAt(mark.line)))
                    continue;
                m_plan.replace({mark.line.file, m_snapshot.line(mark.line).whole}, {});
                if (mark.value)
                    changed[mark.entry].insert(mark.value);
                if (mark.value && !mark.layout.empty())
                    m_layouts[mark.entry] = mark.layout;
            }
        }
        for (const auto &[entry, values] : changed)
            restore(*entry, values);
        // All goes back to what it was.
        m_plan.aim.intend(SideEffect::WidensScope);
        m_plan.aim.intend(SideEffect::StrandsExclusion);
        m_plan.aim.ending = Ending::SameDay;
        return std::move(m_plan);
    }

private:
    bool ends(const Grant *grant) const { return std::ranges::count(m_grants, grant) > 0; }
    bool goes(const Entry *entry) const
    {
        return entry && (m_going.contains(entry) || m_going.contains(&m_snapshot.sectionOf(*entry)));
    }

    std::optional<LineKind> kindOf(int file, int line) const
    {
        const std::vector<Line> &lines = m_snapshot.text(file).lines();
        return line < 0 || line >= std::ssize(lines) ? std::nullopt : std::optional(lines[line].kind);
    }

    /// With the #if blocks that hold nothing else, and the blank line that was put before it.
    Place placeOfAddition(const Entry &entry) const
    {
        const int file = entry.first.file;
        int first = m_snapshot.lineAt(extentOf(m_snapshot, entry)).line;
        int last = entry.last.line;
        while (kindOf(file, first - 1) == LineKind::If && kindOf(file, last + 1) == LineKind::Endif) {
            --first;
            ++last;
        }
        if (kindOf(file, first - 1) == LineKind::Blank
            && kindOf(file, last + 1).value_or(LineKind::Blank) == LineKind::Blank)
            --first;
        return placeOfLines(m_snapshot, {file, first}, {file, last});
    }

    void removeAdditions()
    {
        std::vector<Place> places;
        for (const Entry &entry : m_snapshot.liveEntries(SectionKind::Limit)) {
            if (goes(&entry) || !ends(grantBehind(m_snapshot, entry)))
                continue;
            if (const QString objection = objectionToMoving(m_snapshot, entry); !objection.isEmpty())
                return void(m_plan = Plan::refused(objection));
            const Place place = placeOfAddition(entry);
            if (!places.empty() && places.back().file == place.file && places.back().range.end == place.range.begin)
                places.back().range.end = place.range.end;
            else
                places.push_back(place);
            m_plan.aim.mean(m_snapshot, entry, {Fate::Kind::Removed});
            m_going.insert(&entry);
        }
        for (Place place : places) {
            // A file without a final line end stays so.
            const SourceText &source = m_snapshot.text(place.file);
            if (place.range.begin > 0 && !source.text(place.range).ends_with('\n'))
                place.range.begin -= int(source.lineEndAt(place.range.begin - 1).size());
            m_plan.replace(place, {});
        }
    }

    std::string withoutExclusions(const Value &users) const
    {
        std::vector<std::string_view> items;
        std::ranges::transform(parseNames(users.text), std::back_inserter(items), &ListedName::text);
        std::vector<std::string> kept(items.begin(), items.end());
        for (const auto &[grant, mark] : grantMarksOn(m_snapshot, users, Deed::Excludes)) {
            const auto own = std::find(kept.rbegin(), kept.rend(), '~' + grant->terms.user);
            if (ends(grant) && own != kept.rend())
                kept.erase(std::prev(own.base()));
        }
        return respelled(users.text, items, kept);
    }

    /// Each amount falls to the highest that another grant has set, or else to its old one.
    std::string withoutRaises(const Value &value) const
    {
        const auto marks = grantMarksOn(m_snapshot, value, Deed::Raises);
        std::map<const char *, std::pair<std::string_view, std::string>> amounts;
        for (const auto &[grant, mark] : marks) {
            if (!ends(grant) || wholeNumber(amountIn(value, mark->resource)) != mark->to)
                continue;
            qint64 lasting = 0;
            for (const auto &[other, raise] : marks) {
                if (!ends(other) && raise->resource == mark->resource && raise->from == mark->from)
                    lasting = std::max(lasting, raise->to);
            }
            const std::string_view amount = amountIn(value, mark->resource);
            amounts[amount.data()] = {amount, lasting > 0 ? std::to_string(lasting) : std::string(mark->from)};
        }
        std::string text(value.text);
        for (const auto &[amount, old] : amounts | std::views::values | std::views::reverse)
            text.replace(amount.data() - value.text.data(), amount.size(), old);
        return text;
    }

    void restore(const Entry &entry, const std::set<const Value *> &values)
    {
        std::vector<Change> changes;
        changes.reserve(values.size());
        for (const Value *value : values)
            changes.push_back({value->spec, value->isConsumer() ? withoutExclusions(*value) : withoutRaises(*value),
                               slotOf(m_snapshot, entry, value)});
        Plan plan = setValues(m_snapshot, entry, changes);
        if (entry.shape == Shape::Row)
            layOut(m_snapshot, entry.first, entry.shape, m_layouts[&entry], plan);
        m_plan.add(plan);
    }

    const Snapshot &m_snapshot;
    Grants m_grants;
    std::set<const Entry *> m_going;
    std::map<const Entry *, std::string_view> m_layouts;
    Plan m_plan;
};

} // namespace

Plan endGrants(const Snapshot &snapshot, Grants grants, const std::set<const Entry *> &going)
{
    return GrantEnder(snapshot, std::move(grants), going).plan();
}

Plan rewordGrant(const Snapshot &snapshot, const Grant &grant, const GrantTerms &terms)
{
    Plan plan;
    for (const GrantMark &mark : grant.marks) {
        plan.replace(snapshot.placeOf(mark.line, mark.termsText), terms.spell());
        if (mark.resource == grant.terms.resource && terms.resource != mark.resource)
            plan.replace(snapshot.placeOf(mark.line, mark.resource), terms.resource);
    }
    return plan;
}

QString objectionToEnd(const Snapshot &snapshot, const Entry &entry, const GrantTerms &terms)
{
    for (const EndDate &end : snapshot.endDatesOf(entry)) {
        if (end.holds() && (end.then || end.lastDay < terms.lastDay))
            return Tr::tr("It has an end date of its own, %1. Change that in its form first.")
                .arg(dateText(end.lastDay));
    }
    const Grant *base = grantBehind(snapshot, entry);
    if (base && base->terms.user == terms.user && !base->terms.isForSameJobs(terms)
        && base->terms.lastDay < terms.lastDay)
        return Tr::tr("It belongs to the same user's grant of %1. Extend or end that first.")
            .arg(describe(snapshot, base->terms));
    return {};
}

Plan extendGrant(const Snapshot &snapshot, const Grant &grant, QDate lastDay)
{
    GrantTerms terms = grant.terms;
    terms.lastDay = lastDay;
    for (const GrantMark &mark : grant.marks) {
        if (const QString objection = mark.entry ? objectionToEnd(snapshot, *mark.entry, terms) : QString();
            !objection.isEmpty())
            return Plan::refused(snapshot.title(*mark.entry) + ": " + objection);
    }
    return rewordGrant(snapshot, grant, terms);
}

const Grant *findGrant(const Snapshot &snapshot, const GrantTerms &terms)
{
    const auto found = std::ranges::find(snapshot.grants, terms, &Grant::terms);
    return found == snapshot.grants.end() ? nullptr : &*found;
}

} // namespace lsb
