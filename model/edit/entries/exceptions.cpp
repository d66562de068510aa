#include "model/edit/entries/exceptions.h"

#include "model/ask/explanation.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/entries/freshnames.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/entries/takingback.h"
#include "model/edit/entries/transfer.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/layout.h"
#include "model/limits/capwords.h"
#include "model/structure/annotations.h"
#include "model/structure/timewords.h"
#include "model/structure/valuetext.h"
#include "parser/cells.h"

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
    const ListedNames names = users ? parseNames(users->text) : ListedNames();
    return names.size() == 1 && names.front().name != "all" ? names.front().name : std::string_view();
}

class Granter
{
public:
    Granter(const Snapshot &snapshot, const Exception &exception)
        : m_snapshot(snapshot), m_exception(exception), m_user(exception.names.at(Domain::User)),
          m_jobs(SnapshotPointer(SnapshotPointer(), &snapshot), {exception.names, {}}),
          m_names(snapshot, SectionKind::Limit)
    {
    }

    Batch grant() &&
    {
        for (const Entry &limit : m_snapshot.liveEntries(SectionKind::Limit)) {
            if (!limit.isIgnored() && !tightAmountsOf(limit).empty() && appliesOf(limit) != Applies::No)
                consider(limit);
        }
        listOtherCaps();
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

    /// Unknown if that differs with the time. `only` leaves out all other kinds.
    Applies appliesOf(const Entry &limit, std::optional<Domain> only = {}) const
    {
        const std::vector<Cap> &caps = m_jobs.limits().caps();
        const auto own = std::ranges::partition_point(
            caps, [&](const Cap &cap) { return cap.files == &m_snapshot && cap.limit && cap.limit < &limit; });
        std::set<Applies> answers;
        for (auto cap = own; cap != caps.end() && cap->limit == &limit; ++cap) {
            const bool isUnkeyed = only && !cap->jobs[*only];
            answers.insert(isUnkeyed ? Applies::Unknown : m_jobs.appliesOf({.jobs = cap->jobs}, only));
        }
        if (answers.empty())
            return Applies::No;
        return answers.size() == 1 ? *answers.begin() : Applies::Unknown;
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
        const auto term = std::ranges::find_if(m_snapshot.endDates,
                                               [&](const EndDate &each) { return each.entry == &limit && !each.then; });
        const bool isOwn = userOf(limit) == m_user;
        if (isOwn && term != m_snapshot.endDates.end())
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
        if (m_exclusion)
            std::tie(item.before, item.after) = *std::exchange(m_exclusion, {});
        std::vector<BatchItem> parts = std::exchange(m_additions, {});
        if (item.objection.isEmpty())
            std::ranges::move(parts, std::back_inserter(m_batch.items));
    }

    /// For the preview of the next offer.
    void noteAddition(const std::string &name, const QString &what)
    {
        m_additions.push_back({.kind = BatchItem::Kind::Addition,
                               .title = toText(name),
                               .before = Tr::tr("(new)"),
                               .after = what,
                               .isPart = true});
    }

    Plan raised(const Entry &limit) const
    {
        Plan plan;
        for (const auto &[value, amount] : tightAmountsOf(limit))
            plan.replace(m_snapshot.placeOf(value->line, amount), std::to_string(m_exception.amount));
        return plan;
    }

    Plan renewal(const Entry &limit, const EndDate &term)
    {
        Plan plan = raised(limit);
        std::vector<EndDate> parts = keepersOf(m_snapshot.endDates, term);
        if (parts.empty())
            plan.add(keepers(limit, term.lifts.value_or(term.keeps.value_or(limit.name))));
        parts.push_back(term);
        for (const EndDate &part : parts)
            plan.replace(m_snapshot.placeOf(part.line, part.dateText),
                         m_exception.lastDay.toString(Qt::ISODate).toStdString());
        plan.insert(
            term.line.file, placeOfLines(m_snapshot, firstOwnLine(limit, term), limit.last).range.begin,
            reasonLine(limit, m_snapshot.text(term.line.file).lineEndAt(m_snapshot.line(term.line).whole.begin)));
        plan.aim.mean(m_snapshot, limit, {Fate::Kind::Rewritten});
        return plan;
    }

    static LineRef firstOwnLine(const Entry &limit, const EndDate &term)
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

    /// With the parentheses that a cell has only because of other exceptions.
    Place placeInCopy(const Entry &limit, const Value &value) const
    {
        std::string_view text = value.text;
        if (limit.shape == Shape::Row && contains(text, "~"))
            text = splitCells(m_snapshot.line(value.line).code)
                       .cells[m_snapshot.headers[limit.header].columnOf(value.spec)];
        return m_snapshot.placeOf(value.line, text);
    }

    /// With the user alone, the new amount and a name of its own, and without the comments, which speak of the
    /// original.
    std::string copyOf(const Entry &limit)
    {
        Plan plan = raised(limit);
        const std::string name = m_names.like(std::string(limit.name) + '_' + nameSafe(m_user));
        noteAddition(name, Tr::tr("%1 for %2").arg(m_exception.amount).arg(toText(m_user)));
        for (const Value &value : limit.values | std::views::filter(&Value::isFilled)) {
            if (value.key() == Key::PerUser || value.key() == Key::Name)
                plan.replace(placeInCopy(limit, value), value.key() == Key::Name ? name : m_user);
        }
        for (const LineRef ref : commentsOf(m_snapshot, limit)) {
            const Line &line = m_snapshot.line(ref);
            if (ref.file != limit.first.file || ref < limit.first)
                continue;
            const Range comment{m_snapshot.placeOf(ref).range.end, m_snapshot.placeOf(ref, line.comment).range.end};
            plan.replace({ref.file, line.kind == LineKind::Comment ? line.whole : comment}, {});
        }
        return plan.appliedTo(m_snapshot, placeOfLines(m_snapshot, limit.first, limit.last));
    }

    /// The list without the name that was asked for. Empty if nothing is left.
    static std::string restOf(std::string_view list, const std::string &name)
    {
        std::vector<std::string> rest;
        const ListedNames names = parseNames(list);
        for (const ListedName &listed : names) {
            if (listed.text != name)
                rest.emplace_back(listed.text);
        }
        if (std::ranges::all_of(rest, [](const std::string &word) { return word.starts_with('~'); }))
            return {};
        return std::ssize(rest) < names.size() ? joined(rest) : joined(rest) + " ~" + name;
    }

    /// The keys of a limit for the user's old amount outside the one name of this kind. Empty if the limit counts no
    /// other.
    std::string keeperKeys(const Entry &limit, Domain domain, const std::string &name) const
    {
        const AssignmentStyle style;
        std::string lines = style.line(findKey(limit.kind, Key::PerUser)->spelling, m_user);
        bool hasKind = false;
        for (const Value &value : limit.values | std::views::filter(&Value::isFilled)) {
            std::string text = simplified(value.text);
            const std::vector<std::string_view> amounts = amountsIn(value, m_exception.resource);
            if (value.isConsumer() && value.spec->domain == domain) {
                hasKind = true;
                text = restOf(value.text, name);
            } else if (!amounts.empty() && value.keyName() != m_exception.resource) {
                text = PairParts{m_exception.resource, std::string(amounts.front())}.text({});
            }
            if (text.empty())
                return {};
            if (!amounts.empty() || (value.isConsumer() && value.spec->domain != Domain::User))
                lines += underBranch(m_snapshot.tree, value.branch, limit.branch, style.line(value.keyName(), text));
        }
        const auto isShared = [&](const KeySpec &key) {
            return key.role == Role::SharedConsumer && key.domain == domain;
        };
        const KeySpec &key = *std::ranges::find_if(keysOf(limit.kind), isShared);
        return hasKind ? lines : lines + style.line(key.spelling, "all ~" + name);
    }

    /// A limit for each queue, host or the like that was asked for, which keeps the old amount for all others.
    Plan keepers(const Entry &limit, std::string_view liftedName)
    {
        Plan plan;
        for (const auto &[domain, name] : m_exception.names) {
            const std::string keys = domain == Domain::User ? "" : keeperKeys(limit, domain, name);
            if (keys.empty())
                continue;
            const auto [begin, end] = sectionFrame(sectionSpec(limit.kind).name());
            const std::string own =
                m_names.like(nameSafe(m_user + "_not_" + name).substr(0, sectionSpec(limit.kind).longestName));
            noteAddition(own, Tr::tr("%1 for %2 outside %3").arg(amountsText(limit), toText(m_user), toText(name)));
            const std::string section =
                EndDate::spell(m_exception.lastDay, "keeps", liftedName) + '\n' + begin.toStdString() + '\n'
                + AssignmentStyle().line(nameKeyOf(limit.kind)->spelling, own) + keys + end.toStdString() + '\n';
            plan.add(insertSections(m_snapshot, underBranch(m_snapshot.tree, limit.branch, rootBranch, section), &limit,
                                    -1));
        }
        return plan;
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
        const std::vector<ValuePlace> places = valuePlacesOf(m_snapshot, limit, key);
        for (int slot = 0; slot < std::ssize(places); ++slot) {
            if (const Value *value = places[slot].value)
                changes.push_back({&key, simplified(withoutParentheses(value->text)) + " ~" + m_user, slot});
        }
        Plan plan = setValues(m_snapshot, limit, changes);
        m_exclusion = {key.name() + " = " + toText(simplified(limit.find(key.key)->text)),
                       key.name() + " = " + toText(changes.front().text)};
        const Place extent = extentOf(m_snapshot, limit);
        const std::string lineEnd(m_snapshot.text(extent.file).lineEndAt(extent.range.begin));
        const std::string above = (limit.shape == Shape::Row ? "" : lineEnd) + reasonLine(limit, lineEnd)
                                  + indentationOf(limit) + EndDate::spell(m_exception.lastDay, "lifts", limit.name)
                                  + lineEnd;
        plan.add(replaceLines(m_snapshot, {extent.file, {extent.range.end, extent.range.end}}, above + copyOf(limit),
                              int(above.size())));
        plan.add(keepers(limit, limit.name));
        plan.aim.addsEntries = true;
        warnOfReplacedCaps(limit);
        return plan;
    }

    void warnOfReplacedCaps(const Entry &limit)
    {
        const std::vector<Cap> &caps = m_jobs.limits().caps();
        const auto replaced = std::ranges::find_if(
            caps, [&](const Cap &cap) { return cap.trust == Cap::Trust::Replaced && cap.rival == &limit; });
        if (replaced != caps.end())
            m_batch.remarks
                << Tr::tr("With an exclusion, %1 may no longer replace %2, for anyone. Review shows who is hit.")
                       .arg(m_snapshot.title(limit), titleOf(*replaced));
    }

    void listOtherCaps()
    {
        std::set<const SlotCap *> told;
        for (const Cap *each : m_jobs.limits().capsOn(m_jobs.jobs(), true)) {
            const Cap &cap = *each;
            const bool isInWay = cap.slotCap && !cap.slotCap->isUnread && cap.bearsOn(m_exception.resource)
                                 && cap.amount < double(m_exception.amount);
            if (isInWay && m_jobs.missingFor(cap) == Domain::None && told.insert(cap.slotCap).second)
                remark(titleOf(cap), toText(cap.slotCap->amount),
                       Tr::tr("It stands in %1, which lsbedit does not change.").arg(locationOf(cap)));
        }
    }

    const Snapshot &m_snapshot;
    const Exception &m_exception;
    std::string m_user;
    Explanation m_jobs;
    FreshNames m_names;
    Batch m_batch;
    /// What the plan in the making does, for its preview: the list before and after, and the new limits.
    std::optional<std::pair<QString, QString>> m_exclusion;
    std::vector<BatchItem> m_additions;
    /// They follow those about caps that are certain.
    QStringList m_lesserRemarks;
};

} // namespace

Batch grantException(const Snapshot &snapshot, const Exception &exception)
{
    const auto user = exception.names.find(Domain::User);
    if (user == exception.names.end() || words(user->second).size() != 1 || containsAny(user->second, "~#()*=\\")
        || user->second == "all" || snapshot.cluster->users.group(user->second))
        return Batch::refused(Tr::tr("An exception is for one user."));
    return Granter(snapshot, exception).grant();
}

} // namespace lsb
