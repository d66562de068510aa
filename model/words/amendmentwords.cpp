#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/compare/facts.h"
#include "model/rules/capwords.h"
#include "model/schema/units.h"
#include "model/structure/timewords.h"
#include "model/words/diffwords.h"
#include "model/words/sentence.h"
#include "model/words/writtenwords.h"

namespace lsb {

namespace {

QString fileOf(Domain kind)
{
    if (kind == Domain::Queue)
        return "lsb.queues";
    return kind == Domain::Host ? "lsb.hosts" : "lsb.users";
}

QString subjectOf(const CapRow &row)
{
    const bool isEachMember = row.domain == Domain::User && row.rank == CapRow::Rank::EachMember;
    return toText(row.subject) + (isEachMember ? "@" : "");
}

bool isWindow(const SlotCap &cap)
{
    return cap.isBar && cap.kind == Domain::None && !cap.forwards;
}

QString everybodyOf(const SlotCap &bar)
{
    return bar.kind == Domain::Host ? Tr::tr("all hosts", "after 'on' or 'of'") : Tr::tr("all");
}

QString valueOf(const SlotCap &cap)
{
    if (isWindow(cap))
        return cap.activity.isUnknown() ? QStringLiteral("?") : describeMinutes(~cap.activity.minutes(0));
    const std::optional<qint64> number = wholeNumber(cap.amount);
    QString text = number ? countText(*number) : toText(cap.amount).left(60);
    if (cap.isBar)
        text = namesText(cap.admitted, everybodyOf(cap));
    return cap.activity.isAlways() ? text : text + " (" + describeMinutes(cap.activity.minutes(0)) + ')';
}

QString valuesOf(const std::vector<const SlotCap *> &caps, const SlotCap &some)
{
    QStringList texts;
    for (const SlotCap *cap : caps)
        texts << valueOf(*cap);
    if (!texts.isEmpty())
        return texts.join(" / ");
    if (isWindow(some))
        return whenText(WeekSet::wholeWeek());
    // It may be !, which is no cap.
    if (some.isHostSize())
        return Tr::tr("no fixed number");
    return some.isBar ? everybodyOf(some) : Tr::tr("(not set)");
}

class AmendmentWriter
{
public:
    AmendmentWriter(const std::vector<Amendment> &amendments, JobWords &words) : m_words(words)
    {
        for (const HostsAmended *hosts : allOf<HostsAmended>(amendments))
            m_hostsInOneVersion = hosts->come | hosts->gone;
    }

    void operator()(const HostsAmended &hosts)
    {
        for (const Names *names : {&hosts.come, &hosts.gone}) {
            if (names->isEmpty())
                continue;
            const JobWords::Subject subject = m_words.subjectOf(Domain::Host, *names);
            const int count = int(names->ids().size());
            const QString text = names == &hosts.come ? Tr::tr("The cluster gains %n host(s): %1.", nullptr, count)
                                                      : Tr::tr("The cluster loses %n host(s): %1.", nullptr, count);
            add(subject.text, text.arg(subject.text));
        }
    }

    void operator()(const GroupAmended &group)
    {
        // That hosts come or go says it all.
        if (group.kind == Domain::Host && (group.joined | group.left).isWithin(m_hostsInOneVersion))
            return;
        const QString name = toText(group.group);
        const QString title = titleIn(name, group.kind);
        if (!group.exists.after)
            return add(title, Tr::tr("The group %1 is removed.").arg(name));
        if (!group.exists.before)
            return add(title,
                       Tr::tr("%1 is a new group of %2.").arg(name, m_words.enumerate(group.kind, group.joined)));
        if (!group.joined.isEmpty()) {
            const JobWords::Subject who = m_words.subjectOf(group.kind, group.joined);
            add(title, Tr::tr("%1 join(s) %2.", nullptr, who.count).arg(who.text, name));
        }
        if (!group.left.isEmpty()) {
            const JobWords::Subject who = m_words.subjectOf(group.kind, group.left);
            add(title, Tr::tr("%1 leave(s) %2.", nullptr, who.count).arg(who.text, name));
        }
    }

    void operator()(const QueueAmended &queue)
    {
        const QString name = toText(queue.queue);
        add(titleIn(name, Domain::Queue),
            (queue.isNew ? Tr::tr("The queue %1 is new.") : Tr::tr("The queue %1 is removed.")).arg(name));
        (queue.isNew ? m_newQueues : m_goneQueues).insert(queue.queue);
    }

    void operator()(const CapAmended &cap)
    {
        const bool isInOneVersion = cap.caps.before.empty() || cap.caps.after.empty();
        const bool isOfGoneQueue = cap.row->domain == Domain::Queue && m_goneQueues.contains(cap.row->subject);
        if (isOfGoneQueue || (isInOneVersion && goesWithHosts(*cap.row)))
            return;
        const SlotCap &some = *(cap.caps.after.empty() ? cap.caps.before : cap.caps.after).front();
        const Versions<QString> values{valuesOf(cap.caps.before, some), valuesOf(cap.caps.after, some)};
        const QString subject =
            cap.hosts.isEmpty() ? subjectOf(*cap.row) : m_words.subjectOf(Domain::Host, cap.hosts).text;
        QString sentence =
            Tr::tr("%1 of %2: %3.").arg(toText(cap.key), subject, arrowText(values.before, values.after));
        // Whom a bar lets pass is worked out, and may stand under another queue.
        if (some.isBar && hasGroups(some.kind) && m_newQueues.contains(cap.row->subject)) {
            const QString text = some.kind == Domain::Host ? Tr::tr("By %1, the jobs of %2 run on %3.")
                                                           : Tr::tr("By %1, %2 is open to %3.");
            sentence = text.arg(toText(cap.key), subject, values.after);
        } else if (some.isBar && hasGroups(some.kind)) {
            const QString text = some.kind == Domain::Host ? Tr::tr("By %1, the jobs of %2 run on %3 instead of %4.")
                                                           : Tr::tr("By %1, %2 is open to %3 instead of %4.");
            sentence = text.arg(toText(cap.key), subject, values.after, values.before);
        }
        // A list that only follows the hosts that come or go is no subject of its own.
        if (some.kind == Domain::Host && some.isBar && !m_hostsInOneVersion.isEmpty())
            m_result.sentences << sentence;
        else
            add(titleIn(subject, cap.row->domain), sentence);
    }

    void operator()(const RowAmended &row)
    {
        if (goesWithHosts(*row.row))
            return;
        const QString text = row.isNew ? Tr::tr("%1 gets a row of its own, without a fixed limit.")
                                       : Tr::tr("The row of %1, which had no fixed limit, is removed.");
        add(titleIn(subjectOf(*row.row), row.row->domain), text.arg(subjectOf(*row.row)));
    }

    void operator()(const OwnersAmended &owners)
    {
        const QString name = toText(owners.serviceClass);
        add(name + " (lsb.serviceclasses)", Tr::tr("The ACCESS_CONTROL of %1 is changed.").arg(name));
    }

    void operator()(const AdministratorsAmended &amended)
    {
        const QString title = Tr::tr("Administrators") + " (lsf.cluster)";
        if (!amended.joined.isEmpty()) {
            const auto [who, count] = m_words.subjectOf(Domain::User, amended.joined);
            add(title,
                Tr::tr("%1 now administer(s) the cluster, so no queue's USERS bars them.", nullptr, count).arg(who));
        }
        if (!amended.left.isEmpty()) {
            const auto [who, count] = m_words.subjectOf(Domain::User, amended.left);
            add(title, Tr::tr("%1 no longer administer(s) the cluster.", nullptr, count).arg(who));
        }
    }

    void operator()(const HostAttributesAmended &amended)
    {
        const auto [hosts, count] = m_words.subjectOf(Domain::Host, amended.hosts);
        add(hosts + " (lsf.cluster)",
            Tr::tr("%1 has/have another model, type or resource.", nullptr, count).arg(hosts));
    }

    void operator()(const UnitAmended &amended)
    {
        add(Tr::tr("Unit of memory"),
            Tr::tr("Memory is counted in %1 instead of %2.")
                .arg(toText(spelling(amended.unit.after)), toText(spelling(amended.unit.before))));
    }

    void operator()(const PoolOrderAmended &amended) { add(Tr::tr("Order of pools"), describe(*amended.order) + '.'); }

    AmendmentWords result() &&
    {
        m_result.titles.removeDuplicates();
        return std::move(m_result);
    }

private:
    static QString titleIn(const QString &name, Domain kind) { return name + " (" + fileOf(kind) + ')'; }

    bool goesWithHosts(const CapRow &row) const
    {
        return row.domain == Domain::Host && row.rank >= CapRow::Rank::EachMember && !m_hostsInOneVersion.isEmpty();
    }

    void add(const QString &title, const QString &sentence)
    {
        m_result.titles << title;
        m_result.sentences << sentence;
    }

    JobWords &m_words;
    Names m_hostsInOneVersion;
    std::set<std::string_view> m_newQueues;
    std::set<std::string_view> m_goneQueues;
    AmendmentWords m_result;
};

} // namespace

AmendmentWords AmendmentWords::of(const std::vector<Amendment> &amendments, JobWords &words)
{
    AmendmentWriter writer(amendments, words);
    for (const Amendment &amendment : amendments)
        std::visit(writer, amendment);
    return std::move(writer).result();
}

} // namespace lsb
