#include "model/edit/exceptions.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/extents.h"
#include "model/edit/freshnames.h"
#include "model/edit/layout.h"
#include "model/meaning/capscopes.h"
#include "model/queries/explanation.h"
#include "model/queries/timewords.h"
#include "model/structure/annotations.h"
#include "model/structure/valuetext.h"

namespace lsb {

namespace {

/// The numbers of the resource in a value.
std::vector<std::string_view> amountsIn(const Value &value, std::string_view resource)
{
    std::vector<std::string_view> amounts;
    if (value.isResource() && value.keyName() == resource)
        amounts.push_back(value.text);
    for (const Pair &pair : value.isResource() ? parsePairs(value.text).pairs : std::vector<Pair>()) {
        if (pair.name == resource)
            amounts.push_back(pair.amount);
    }
    std::erase_if(amounts, [](std::string_view text) { return !wholeNumber(text); });
    return amounts;
}

/// Its one user, or empty.
std::string_view userOf(const Entry &limit)
{
    const Value *users = limit.find(Key::PerUser) ? limit.find(Key::PerUser) : limit.find(Key::Users);
    const std::vector<ListedName> names = users ? parseNames(users->text) : std::vector<ListedName>();
    return names.size() == 1 && names.front().name != "all" ? names.front().name : std::string_view();
}

class Granter
{
public:
    Granter(const Snapshot &snapshot, const Exception &exception)
        : m_snapshot(snapshot), m_exception(exception), m_user(exception.names.at(Domain::User)),
          m_matcher(*snapshot.cluster, {exception.names, {}}), m_names(snapshot, SectionKind::Limit),
          m_terms(termsOf(snapshot))
    {
    }

    Batch grant() &&
    {
        for (const Entry &limit : m_snapshot.liveEntries(SectionKind::Limit)) {
            if (!limit.isIgnored() && !tightAmountsOf(limit).empty() && appliesOf(limit) != Applies::No)
                consider(limit);
        }
        for (const auto &[domain, name] : m_exception.names)
            listOtherCaps(domain, name);
        m_batch.remarks << m_lesserRemarks;
        if (m_batch.items.empty() && m_batch.remarks.isEmpty())
            m_batch.remarks << Tr::tr("No cap is in the way: %1 may use that much already.").arg(toText(m_user));
        return std::move(m_batch);
    }

private:
    using Amounts = std::vector<std::pair<const Value *, std::string_view>>;

    Amounts tightAmountsOf(const Entry &limit) const
    {
        Amounts tight;
        for (const Value &value : limit.values) {
            for (const std::string_view amount : amountsIn(value, m_exception.resource)) {
                if (*wholeNumber(amount) < m_exception.amount && !value.inForce.isNever())
                    tight.emplace_back(&value, amount);
            }
        }
        return tight;
    }

    /// At the time at which it comes nearest. `only` leaves out all other kinds.
    Applies appliesOf(const Entry &limit, std::optional<Domain> only = {}) const
    {
        std::map<Domain, Applies> best;
        for (const Value &value : limit.values) {
            if (!value.isConsumer() || !value.isFilled() || (only && value.spec->domain != only))
                continue;
            const Applies applies =
                value.isValid() ? m_matcher.match(value.spec->domain, value.text).applies : Applies::Unknown;
            const bool isPartTime = value.inForce != limit.activity;
            best[value.spec->domain] =
                std::max({best[value.spec->domain], applies, isPartTime ? Applies::Unknown : Applies::No});
        }
        return best.empty() ? Applies::Yes : std::ranges::min(best | std::views::values);
    }

    QString amountsText(const Entry &limit) const
    {
        QStringList texts;
        std::ranges::transform(tightAmountsOf(limit) | std::views::values, std::back_inserter(texts), toText);
        return texts.join(" / ");
    }

    QString obstacleIn(const Entry &limit) const
    {
        if (!limit.find(Key::PerUser))
            return Tr::tr("Its counter is shared with others.");
        if (appliesOf(limit, Domain::User) != Applies::Yes)
            return Tr::tr("The files do not settle whether it always holds for this user.");
        const auto isElsewhere = [&](const Value &value) { return value.line.file != limit.first.file; };
        if (std::ranges::any_of(limit.values, isElsewhere) || m_snapshot.readingsOf(limit).size() > 1
            || limit.incomplete || !objectionToMoving(m_snapshot, limit).isEmpty())
            return Tr::tr("It can be changed only in the text.");
        return {};
    }

    void consider(const Entry &limit)
    {
        const auto term = std::ranges::find(m_terms, &limit, &Term::entry);
        const bool isOwn = userOf(limit) == m_user;
        if (isOwn && term != m_terms.end())
            return offer(limit, renewal(limit, *term));
        const QString obstacle =
            isOwn ? Tr::tr("It is this user's own limit: change it in its form.") : obstacleIn(limit);
        if (obstacle.isEmpty())
            return offer(limit, exclusionAndCopy(limit));
        if (appliesOf(limit) == Applies::Yes)
            return remark(m_snapshot.title(limit), amountsText(limit), obstacle);
        m_lesserRemarks << Tr::tr("May be in the way of some jobs: %1 (%2). %3")
                               .arg(m_snapshot.title(limit), amountsText(limit), obstacle);
    }

    void remark(const QString &title, const QString &amount, const QString &why)
    {
        m_batch.remarks << Tr::tr("Still in the way: %1 (%2). %3").arg(title, amount, why);
    }

    void offer(const Entry &limit, Plan plan)
    {
        const QString after = Tr::tr("%1 for %2").arg(m_exception.amount).arg(toText(m_user));
        BatchItem &item = m_batch.items.emplace_back(BatchItem::planned(m_snapshot, limit, std::move(plan), after));
        item.before = amountsText(limit);
        // It counts only jobs of some project or host, which may not be the ones that are meant.
        item.needsConsent = appliesOf(limit) != Applies::Yes;
    }

    Plan raised(const Entry &limit) const
    {
        Plan plan;
        for (const auto &[value, amount] : tightAmountsOf(limit))
            plan.replace(m_snapshot.placeOf(value->line, amount), std::to_string(m_exception.amount));
        return plan;
    }

    Plan renewal(const Entry &limit, const Term &term) const
    {
        Plan plan = raised(limit);
        plan.replace(m_snapshot.placeOf(term.line, term.dateText),
                     m_exception.lastDay.toString(Qt::ISODate).toStdString());
        plan.insert(
            term.line.file, placeOfLines(m_snapshot, firstOwnLine(limit, term), limit.last).range.begin,
            reasonLine(limit, m_snapshot.text(term.line.file).lineEndAt(m_snapshot.line(term.line).whole.begin)));
        plan.aim.mean(m_snapshot, limit, {Fate::Kind::Rewritten});
        return plan;
    }

    static LineRef firstOwnLine(const Entry &limit, const Term &term)
    {
        return term.line.file == limit.first.file ? std::min(term.line, limit.first) : limit.first;
    }

    std::string indentationOf(const Entry &limit) const
    {
        return std::string(lsb::indentationOf(m_snapshot.text(limit.first.file), m_snapshot.line(limit.first)));
    }

    std::string reasonLine(const Entry &limit, std::string_view lineEnd) const
    {
        if (m_exception.reason.empty())
            return {};
        return indentationOf(limit) + standaloneComment("# " + simplified(m_exception.reason)) + std::string(lineEnd);
    }

    /// With the user alone, the new amount and a name of its own, and without the comments, which speak of the
    /// original.
    std::string copyOf(const Entry &limit)
    {
        Plan plan = raised(limit);
        const std::string name = m_names.like(std::string(limit.name) + '_' + nameSafe(m_user));
        for (const Value &value : limit.values | std::views::filter(&Value::isFilled)) {
            if (value.key() == Key::PerUser || value.key() == Key::Name)
                plan.replace(m_snapshot.placeOf(value.line, value.text), value.key() == Key::Name ? name : m_user);
        }
        for (const LineRef ref : innerComments(m_snapshot, limit)) {
            const Line &line = m_snapshot.line(ref);
            if (ref.file != limit.first.file)
                continue;
            const Range comment{m_snapshot.placeOf(ref).range.end, m_snapshot.placeOf(ref, line.comment).range.end};
            plan.replace({ref.file, line.kind == LineKind::Comment ? line.whole : comment}, {});
        }
        return plan.appliedTo(m_snapshot, placeOfLines(m_snapshot, limit.first, limit.last));
    }

    static std::string nameSafe(std::string name)
    {
        const auto isOdd = [](unsigned char c) { return c >= 0x80 || std::isalnum(c) == 0; };
        std::ranges::replace_if(name, isOdd, '_');
        return name;
    }

    Plan exclusionAndCopy(const Entry &limit)
    {
        const KeySpec &key = *findKey(limit.kind, Key::PerUser);
        std::vector<Change> changes;
        const std::vector<Slot> places = slotsOf(m_snapshot, limit, key);
        for (int slot = 0; slot < std::ssize(places); ++slot) {
            if (const Value *value = places[slot].value)
                changes.push_back({&key, simplified(withoutParentheses(value->text)) + " ~" + m_user, slot});
        }
        Plan plan = setValues(m_snapshot, limit, changes);
        const Place extent = extentOf(m_snapshot, limit);
        const std::string lineEnd(m_snapshot.text(extent.file).lineEndAt(extent.range.begin));
        const std::string above = (limit.shape == Shape::Row ? "" : lineEnd) + reasonLine(limit, lineEnd)
                                  + indentationOf(limit) + Term::spell(m_exception.lastDay, limit.name) + lineEnd;
        plan.add(replaceLines(m_snapshot, {extent.file, {extent.range.end, extent.range.end}}, above + copyOf(limit),
                              int(above.size())));
        plan.aim.addsEntries = true;
        warnOfReplacedCaps(limit);
        return plan;
    }

    void warnOfReplacedCaps(const Entry &limit)
    {
        std::vector<const Value *> values;
        std::ranges::transform(limit.values, std::back_inserter(values), [](const Value &value) { return &value; });
        const CapScope scope = CapScope::ofLimit(values);
        const Cluster &cluster = *m_snapshot.cluster;
        for (const CapRow &row : cluster.slotCaps.rows) {
            for (const SlotCap &cap : row.caps) {
                if (!limit.find(limitKeyOf(cap))
                    || scope.relationTo(cluster, CapScope::ofCap(row, cap, row.subject))
                           != CapScope::Relation::Replaces)
                    continue;
                m_batch.remarks
                    << Tr::tr("With an exclusion, %1 may no longer replace %2, for anyone. Review shows who is hit.")
                           .arg(m_snapshot.title(limit), Explanation::OtherCap{&row, &cap, Applies::Yes}.title());
                return;
            }
        }
    }

    void listOtherCaps(Domain domain, const std::string &name)
    {
        const auto atSomeTime = [](const Activity &activity) { return !activity.isNever(); };
        if (domain > Domain::Host)
            return;
        for (const auto &[row, isCertain] : rowsGoverning(*m_snapshot.cluster, domain, name, atSomeTime)) {
            for (const SlotCap &cap : row->caps) {
                const Explanation::OtherCap other{row, &cap, Applies::Yes};
                if (findKey(SectionKind::Limit, limitKeyOf(cap))->spelling == m_exception.resource
                    && parseAmount(cap.amount)->whole < m_exception.amount)
                    remark(other.title(), toText(cap.amount),
                           Tr::tr("It stands in %1, which lsbedit does not change.").arg(other.location()));
            }
        }
    }

    const Snapshot &m_snapshot;
    const Exception &m_exception;
    std::string m_user;
    JobMatcher m_matcher;
    FreshNames m_names;
    std::vector<Term> m_terms;
    Batch m_batch;
    /// They follow those about caps that are certain.
    QStringList m_lesserRemarks;
};

bool excludes(const Value &value, std::string_view user)
{
    const auto isExclusion = [user](const ListedName &listed) { return listed.isExcluded() && listed.name == user; };
    return value.key() == Key::PerUser && std::ranges::any_of(parseNames(value.text), isExclusion);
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

/// The limit that excludes the exception's user: the one of this name, or else the nearest like it. May be null.
const Entry *liftedBy(const Snapshot &snapshot, const Entry &exception, std::string_view name)
{
    const std::string_view user = exception.kind == SectionKind::Limit ? userOf(exception) : std::string_view();
    const Entry *best = nullptr;
    const auto rank = [&](const Entry &limit) {
        return std::tuple(limit.name != name, &limit > &exception, std::abs(&limit - &exception));
    };
    for (const Entry &limit : snapshot.liveEntries(SectionKind::Limit)) {
        const bool fits = !user.empty() && std::ranges::any_of(limit.values, [&](const Value &value) {
            return excludes(value, user);
        }) && ((!name.empty() && limit.name == name) || patternOf(limit) == patternOf(exception));
        if (fits && (!best || rank(limit) < rank(*best)))
            best = &limit;
    }
    return best;
}

BatchItem withoutExclusions(const Snapshot &snapshot, const Entry &limit, const std::set<std::string_view> &users)
{
    BatchItem item{BatchItem::Kind::Change, &limit, snapshot.title(limit)};
    const KeySpec &key = *findKey(limit.kind, Key::PerUser);
    const std::vector<Slot> places = slotsOf(snapshot, limit, key);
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
        changes.push_back({&key, joined(kept), slot});
        item.before = key.name() + " = " + toText(simplified(value->text));
        item.after = key.name() + " = " + toText(joined(kept));
    }
    item.plan = setValues(snapshot, limit, changes);
    item.plan.aim.intend(Effect::WidensScope, &key);
    return item;
}

} // namespace

Batch grantException(const Snapshot &snapshot, const Exception &exception)
{
    const auto user = exception.names.find(Domain::User);
    if (user == exception.names.end() || words(user->second).size() != 1 || containsAny(user->second, "~#()*=\\")
        || user->second == "all" || snapshot.cluster->users.group(user->second))
        return Batch::refused(Tr::tr("An exception is for one user."));
    return Granter(snapshot, exception).grant();
}

std::vector<BatchItem> exclusionsGoingWith(const Snapshot &snapshot, const std::vector<const Entry *> &entries)
{
    const std::set going(entries.begin(), entries.end());
    const auto goes = [&](const Entry &entry) {
        return going.contains(&entry) || going.contains(&snapshot.sectionOf(entry));
    };
    std::map<const Entry *, std::set<std::string_view>> users;
    for (const Term &term : termsOf(snapshot)) {
        const Entry *limit = term.lifts && goes(*term.entry) ? liftedBy(snapshot, *term.entry, *term.lifts) : nullptr;
        if (limit && !goes(*limit))
            users[limit].insert(userOf(*term.entry));
    }
    std::vector<BatchItem> items;
    items.reserve(users.size());
    for (const auto &[limit, own] : users)
        items.push_back(withoutExclusions(snapshot, *limit, own));
    return items;
}

Plan deleteEntry(const Snapshot &snapshot, const Entry &entry)
{
    Plan plan = removeEntry(snapshot, entry);
    for (const BatchItem &item : exclusionsGoingWith(snapshot, {&entry}))
        plan.add(item.plan);
    return plan;
}

Plan takeBack(const Snapshot &snapshot, const Entry &entry)
{
    const Entry *limit = liftedBy(snapshot, entry, {});
    if (!limit || !exclusionsGoingWith(snapshot, {&entry}).empty())
        return deleteEntry(snapshot, entry);
    return removeEntry(snapshot, entry).add(withoutExclusions(snapshot, *limit, {userOf(entry)}).plan);
}

} // namespace lsb
