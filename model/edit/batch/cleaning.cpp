#include "model/edit/batch/cleaning.h"

#include "model/ask/idlelimits.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/ends/enddates.h"
#include "model/edit/entries/structureedits.h"
#include "model/structure/comments.h"
#include "model/structure/timewords.h"
#include "model/structure/valuetext.h"
#include "model/words/entrysummary.h"

#include <QRegularExpression>

#include <deque>

namespace lsb {

namespace {

/// Of "until 2025-03-31" or "bis 31.3.2025". Invalid without one.
QDate lastDayIn(std::string_view comment)
{
    static const QRegularExpression phrase(
        R"(\b(?:until|till|expires|ends|bis)(?: on| zum)?:? +(?:(\d{4}-\d\d-\d\d)|(\d\d?\.\d\d?\.\d{4}))\b)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = phrase.match(toText(comment));
    return match.hasCaptured(1) ? QDate::fromString(match.captured(1), Qt::ISODate)
                                : QDate::fromString(match.captured(2), "d.M.yyyy");
}

class Cleaner
{
public:
    explicit Cleaner(const Snapshot &snapshot) : m_snapshot(snapshot), m_limits(snapshot)
    {
        for (const Cap &cap : m_limits.caps()) {
            if (cap.type == Cap::Type::Unread)
                m_settled.insert(cap.limit);
            for (const Domain kind : {Domain::Queue, Domain::Host}) {
                if (cap.type == Cap::Type::Absence && cap.jobs[kind])
                    m_absent[kind] = m_absent[kind] | cap.jobs[kind]->sure;
            }
        }
        std::ranges::transform(m_limits.rivalries(), std::inserter(m_rivals, m_rivals.end()), &Rivalry::limit);
    }

    Batch clean(QDate today, const Budget &budget) &&
    {
        removeIdleLimits(budget);
        explainWhatBindsAtTimes();
        for (const Entry &entry : m_snapshot.entries) {
            const bool isMarked =
                !m_snapshot.endDatesOf(entry).empty()
                || std::ranges::any_of(m_snapshot.grants, [&](const Grant &grant) { return grant.touches(entry); });
            if (!entry.isLive() || !entry.ignored.isNever() || isMarked || m_settled.contains(&entry)
                || !readOnlyReason(m_snapshot, entry).isEmpty() || m_snapshot.readingsOf(entry).size() > 1)
                continue;
            for (const Value &value : entry.values)
                removeIdleExclusions(entry, value);
            offerEndDate(entry, today);
        }
        std::ranges::stable_partition(m_batch.items, std::not_fn(&BatchItem::needsConsent));
        return std::move(m_batch);
    }

private:
    void removeIdleLimits(const Budget &budget)
    {
        const IdleLimits idle = idleLimitsOf(m_limits, budget);
        for (const auto &[limit, reason, objection] : idle.limits) {
            m_idle.insert(limit);
            BatchItem item =
                BatchItem::planned(m_snapshot, *limit, removeEntry(m_snapshot, *limit), Tr::tr("(deleted)"));
            if (const QString why = objection + item.objection; !why.isEmpty()) {
                m_batch.remarks << Tr::tr("%1 never binds, but stays. %2").arg(item.title, why);
                continue;
            }
            item.kind = BatchItem::Kind::Removal;
            item.before = amountsOf(m_snapshot, *limit);
            item.reason = reason;
            // Whoever it has listed was held by the others all along.
            item.plan.aim.intend(SideEffect::StrandsExclusion);
            m_settled.insert(limit);
            m_batch.items.push_back(std::move(item));
        }
        if (!idle.areAll)
            m_batch.remarks << Tr::tr("The limits overlap too much to examine them all. More may never bind.");
    }

    /// Why the word takes nobody out of the rest of its list, or empty.
    QString whyIdle(Domain kind, std::string_view word, const std::vector<std::string> &rest) const
    {
        const Cluster &cluster = *m_snapshot.cluster;
        const Names &excluded = m_limits.names().list(cluster, kind, word)->possible;
        if (excluded.isEmpty())
            return Tr::tr("%1 has no members.").arg(toText(word));
        if (excluded.isWithin(m_absent[kind]))
            return Tr::tr("The cluster has no %1.").arg(inQuotes(toText(word)));
        if (!excluded.intersects(m_limits.names().list(cluster, kind, m_lists.emplace_back(joined(rest)))->possible))
            return Tr::tr("The rest of the list holds nothing of %1 anyway.").arg(toText(word));
        return {};
    }

    /// With one word, a limit may be written as LSF's equivalent of a cap in another file, and then replace that.
    bool mayLoseLastExclusion(const Entry &entry, const Value &list, std::string_view left) const
    {
        if (entry.kind != SectionKind::Limit || m_snapshot.cluster->capRows.empty())
            return true;
        return !m_rivals.contains(&entry) && (left != "all" || list.spec->role == Role::EachConsumer);
    }

    /// A finding leads here for one amount that is never reached, but a limit goes only if none is.
    void explainWhatBindsAtTimes()
    {
        QStringList titles;
        for (const Finding &finding : m_snapshot.findings | std::views::filter(&Finding::isAboutIdleLimit)) {
            if (const Entry *limit = finding.subject.entry; limit && !m_idle.contains(limit))
                titles << m_snapshot.title(*limit);
        }
        titles.removeDuplicates();
        if (!titles.isEmpty())
            m_batch.remarks << Tr::tr("These stay, since they may bind at other times or with another amount: %1.")
                                   .arg(listText(titles));
    }

    void removeIdleExclusions(const Entry &entry, const Value &list)
    {
        if (!list.spec || list.spec->kind != ValueKind::Names || !list.isValid() || !contains(list.text, "~")
            || list.line.file != entry.first.file || std::ranges::count(consumerKinds, list.spec->domain) == 0)
            return;
        std::vector<std::string_view> items;
        std::ranges::transform(parseNames(list.text), std::back_inserter(items), &ListedName::text);
        std::vector<std::string> kept(items.begin(), items.end());
        QStringList reasons;
        for (std::size_t index = items.size(); index-- > 0;) {
            std::vector<std::string> rest = kept;
            rest.erase(rest.begin() + std::ptrdiff_t(index));
            if (!items[index].starts_with('~') || rest.empty()
                || (rest.size() == 1 && !mayLoseLastExclusion(entry, list, rest.front())))
                continue;
            if (const QString reason = whyIdle(list.spec->domain, items[index].substr(1), rest); !reason.isEmpty()) {
                kept = std::move(rest);
                reasons.prepend(reason);
            }
        }
        if (reasons.isEmpty())
            return;
        m_batch.items
            .emplace_back(BatchItem::setting(m_snapshot, entry, *list.spec, &list, respelled(list.text, items, kept)))
            .reason = reasons.join(' ');
    }

    void offerEndDate(const Entry &entry, QDate today)
    {
        for (const LineRef ref : remarksOf(m_snapshot, entry)) {
            const Line &line = m_snapshot.line(ref);
            // Behind a value that is commented out, the day tells of the past.
            const bool isOfOldCode = line.kind == LineKind::Comment && contains(line.comment.substr(1), "#");
            const QDate lastDay = isOfOldCode ? QDate() : lastDayIn(line.comment);
            if (!lastDay.isValid() || lastDay >= today)
                continue;
            BatchItem &item = m_batch.items.emplace_back(
                BatchItem::planned(m_snapshot, entry, endEntry(m_snapshot, &entry, m_snapshot, entry, lastDay),
                                   Tr::tr("ends after %1").arg(dateText(lastDay))));
            item.before = Tr::tr("no end date");
            item.reason = Tr::tr("Its comment says: %1").arg(toText(commentText(line).substr(0, 200)));
            item.needsConsent = true;
            return;
        }
    }

    const Snapshot &m_snapshot;
    /// The model's names point into these.
    mutable std::deque<std::string> m_lists;
    LimitModel m_limits;
    ByKind<Names> m_absent;
    std::set<const Entry *> m_rivals;
    std::set<const Entry *> m_idle;
    /// Those that go, and those that are not understood well enough to be touched.
    std::set<const Entry *> m_settled;
    Batch m_batch;
};

} // namespace

Batch cleanUp(const Snapshot &snapshot, QDate today, const Budget &budget)
{
    return Cleaner(snapshot).clean(today, budget);
}

} // namespace lsb
