#include "model/base/codec.h"
#include "model/limits/capreaders.h"
#include "parser/values.h"

#include <QFileInfo>

namespace lsb {

namespace {

using Rank = CapRow::Rank;

class OtherFilesReader
{
public:
    OtherFilesReader(const Cluster &cluster, NameTable &names, std::vector<Cap> &caps)
        : m_cluster(cluster), m_names(names), m_caps(caps)
    {
    }

    void read()
    {
        for (const CapRow &row : m_cluster.capRows) {
            const NameSet *subject = subjectOf(row);
            if (row.rank == Rank::WholeGroup || row.repetition == CapRow::Repetition::Later)
                addRow(row, row.subject, subject, row.activity.orAlways());
            else
                addUnlessBeaten(row, *subject);
            if (row.domain == Domain::User && row.rank == Rank::WholeGroup)
                take(m_groupsWithRow, m_cluster.users.group(row.subject), row.activity);
            if (row.domain == Domain::User && row.rank == Rank::Default)
                addGroupsWithoutRow(row);
        }
        addMissingQueues();
        addMissingHosts();
        addGaps();
    }

private:
    template <typename Key>
    static void take(std::unordered_map<Key, Activity> &taken, Key key, const Activity &during)
    {
        Activity &times = taken.try_emplace(key, Activity::never()).first->second;
        times = times | during.orAlways();
    }

    const NameSet *subjectOf(const CapRow &row)
    {
        if (row.rank == Rank::Default)
            return m_names.list(m_cluster, row.domain, "all");
        if (row.rank == Rank::WholeGroup || (row.rank == Rank::EachMember && row.domain == Domain::User))
            return m_names.list(m_cluster, row.domain, row.subject);
        return m_names.kept(NameSet::of(row.domain == Domain::Host ? m_names.membersOf(m_cluster, row.domain, row.hosts)
                                                                   : Names::of(m_names.idOf(row.domain, row.subject))));
    }

    /// Adds the row for the names and times that no earlier row has taken.
    void addUnlessBeaten(const CapRow &row, const NameSet &subject)
    {
        std::unordered_map<int, Activity> &taken = m_taken[row.domain];
        QList<int> beaten;
        if (subject.listed.isFinite())
            std::ranges::copy_if(subject.listed.ids(), std::back_inserter(beaten),
                                 [&](int id) { return taken.contains(id); });
        else
            std::ranges::copy(taken | std::views::keys, std::back_inserter(beaten));
        const Names others(beaten);

        NameSet &doubt = m_doubts[row.domain];
        NameSet free = subject.without(NameSet::of(others)).without(doubt);
        addRow(row, row.subject,
               others.isEmpty() && doubt.possible.isEmpty() ? &subject : m_names.kept(std::move(free)),
               row.activity.orAlways());
        for (const int id : others.ids()) {
            if (!taken.at(id).isAlways() && subject.listed.contains(id))
                addRow(row, row.subject, m_names.kept(NameSet::of(Names::of(id)).without(doubt)),
                       row.activity.orAlways() & ~taken.at(id));
        }
        for (const int id : subject.sure.isFinite() ? subject.sure.ids() : std::span<const int>())
            take(taken, id, row.activity);
        if (!subject.isSettled)
            doubt = {.isSettled = false,
                     .possible = doubt.possible | subject.possible,
                     .included = {doubt.hash() + subject.hash()}};
    }

    void addGroupsWithoutRow(const CapRow &row)
    {
        for (const NameSpace::Group &group :
             row.caps.empty() ? std::span<const NameSpace::Group>() : m_cluster.users.groups()) {
            const auto own = m_groupsWithRow.find(&group);
            const Activity during =
                own == m_groupsWithRow.end() ? row.activity.orAlways() : row.activity.orAlways() & ~own->second;
            if (!during.isNever())
                addRow(row, group.name, m_names.list(m_cluster, Domain::User, group.name), during, true);
        }
    }

    void addRow(const CapRow &row, std::string_view subject, const NameSet *names, const Activity &during,
                bool isTotal = false)
    {
        isTotal |= row.rank == Rank::WholeGroup;
        for (const SlotCap &own : row.caps) {
            Cap cap{.type = own.isHostSize() ? Cap::Type::HostSize : Cap::Type::Elsewhere,
                    .resource = own.isPerCpu ? slotsPerCpuResource : slotsResource,
                    .amount = toText(own.amount).toDouble(),
                    .during = during & own.activity.orAlways(),
                    .row = &row,
                    .slotCap = &own,
                    .subject = subject};
            cap.jobs[row.domain] =
                row.domain == Domain::User && isTotal ? withoutGroupChoosers(m_cluster, m_names, names) : names;
            cap.each = isTotal ? 0 : bitOf(row.domain);
            if (own.isBar)
                makeBar(cap, own);
            else if (own.kind != Domain::None)
                countEach(cap, own.kind);
            if (row.repetition == CapRow::Repetition::Later || own.activity.isUnknown() || own.forwards)
                cap.trust = Cap::Trust::Possible;
            else if (row.repetition == CapRow::Repetition::First)
                cap.trust = Cap::Trust::Likely;
            if (own.isUnread)
                markUnread(cap, own);
            const auto isEmpty = [](const NameSet *set) { return set && set->possible.isEmpty(); };
            if (!cap.during.isNever() && std::ranges::none_of(cap.jobs, isEmpty))
                m_caps.push_back(std::move(cap));
        }
    }

    static void markUnread(Cap &cap, const SlotCap &own)
    {
        cap.type = Cap::Type::Unread;
        cap.trust = Cap::Trust::Possible;
        cap.amount = 0;
        cap.text = own.amount;
    }

    void countEach(Cap &cap, Domain kind)
    {
        cap.jobs[kind] = m_names.list(m_cluster, kind, "all");
        cap.each |= bitOf(kind);
    }

    void makeBar(Cap &cap, const SlotCap &bar)
    {
        cap.type = Cap::Type::Bar;
        cap.each = 0;
        if (bar.kind != Domain::None)
            cap.jobs[bar.kind] = allBut(bar.kind, *m_names.list(m_cluster, bar.kind, bar.admitted));
        if (bar.origin.key == "USERS" && !m_cluster.administrators.empty()) {
            const NameSet *administrators = m_names.list(m_cluster, Domain::User, m_cluster.administrators);
            cap.jobs[Domain::User] = m_names.kept(cap.jobs[Domain::User]->without(*administrators));
        }
    }

    const NameSet *allBut(Domain kind, const NameSet &names)
    {
        return m_names.kept(m_names.list(m_cluster, kind, "all")->without(names));
    }

    void addAbsence(Domain kind, const NameSet *names, std::string_view subject)
    {
        Cap cap{.type = Cap::Type::Absence, .resource = slotsResource, .subject = subject};
        cap.jobs[kind] = names;
        if (!names->listed.isEmpty())
            m_caps.push_back(std::move(cap));
    }

    /// A queue that only the other version has gets a cap of its own, so that the change is told under its name.
    void addMissingQueues()
    {
        if (!m_cluster.complete.contains(Domain::Queue))
            return;
        QList<int> known;
        for (const ClusterPointer &version : m_names.clusters()) {
            for (const std::string_view queue : version->namesOf(Domain::Queue)) {
                known << m_names.idOf(Domain::Queue, queue);
                if (!m_cluster.knows(Domain::Queue, queue))
                    addAbsence(Domain::Queue, m_names.list(m_cluster, Domain::Queue, queue), queue);
            }
        }
        addAbsence(Domain::Queue, allBut(Domain::Queue, NameSet::of(Names(known))), "lsb.queues");
    }

    void addMissingHosts()
    {
        std::vector<int> servers;
        for (int id = 1; m_cluster.listsAllHosts && id < std::ssize(m_cluster.hostFacts); ++id) {
            if (m_cluster.hostFacts[id].runsJobs)
                servers.push_back(id);
        }
        if (!servers.empty())
            addAbsence(Domain::Host,
                       allBut(Domain::Host, NameSet::of(m_names.membersOf(m_cluster, Domain::Host, servers))),
                       "lsf.cluster");
    }

    void addGaps()
    {
        for (const Cluster::File &file : m_cluster.files) {
            for (const std::string_view name : {"lsb.queues", "lsb.users", "lsb.hosts", "lsb.globalpolicies"}) {
                if (file.gap != Cluster::Gap::None && QFileInfo(file.path).fileName() == toText(name))
                    m_caps.push_back({.type = Cap::Type::Unread,
                                      .trust = Cap::Trust::Possible,
                                      .resource = slotsResource,
                                      .subject = name});
            }
        }
    }

    const Cluster &m_cluster;
    NameTable &m_names;
    std::vector<Cap> &m_caps;
    /// When a name has a row that beats those to come, and who may have one.
    ByKind<std::unordered_map<int, Activity>> m_taken;
    ByKind<NameSet> m_doubts;
    std::unordered_map<const NameSpace::Group *, Activity> m_groupsWithRow;
};

} // namespace

void readOtherFiles(const Cluster &cluster, NameTable &names, std::vector<Cap> &caps)
{
    OtherFilesReader(cluster, names, caps).read();
}

} // namespace lsb
