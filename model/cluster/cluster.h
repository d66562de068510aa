#pragma once

#include "model/cluster/namespace.h"
#include "model/cluster/unjudged.h"
#include "model/schema/schema.h"
#include "model/schema/units.h"
#include "model/structure/sources.h"

#include <QMap>

#include <map>
#include <mutex>
#include <set>

namespace lsb {

struct Structure;

/// Where the rest of the configuration is to be found.
struct ClusterChoice {
    bool enabled = true;
    /// Empty to find it from the file's own folder.
    QString folder = {};
    /// The unit of memory, for where lsf.conf does not tell it.
    std::optional<MemoryUnit> unit = {};
};

/// What the rest of the cluster's configuration tells. It is only ever read, and immutable once loaded.
struct Cluster {
    /// Why some or all of a file's names are missing.
    enum class Gap {
        None,
        Unreadable,
        StrayText,
        UnreadInclude,
        Placeholder,
        OpenParenthesis,
        MergeConflict,
        UnpairedDirective,
        MissingColumn,
        LineEnds,
        PastLimit,
        BadRange,
        SeveralClusters
    };

    struct File {
        QString path;
        Gap gap = Gap::None;
        /// Where that is, as in lsb.users:12, if it has a place.
        QString location = {};
        std::string_view missingColumn = {};
        /// Such as lsb.queues or lsf.cluster. An included file has that of the file which it is part of.
        QString name = {};
        /// Empty if there is no text to show.
        QString identity = {};
        QByteArray bytes = {};
        bool isIncluded = false;
        /// Of its #INCLUDE lines.
        Lookups lookups = {};
    };

    struct Host {
        /// MXJ, or -1 where the file does not tell, as for !.
        int slotCount = -1;
        bool runsJobs = false;
        bool hasSlotPerCpu = false;
        /// As in lsf.cluster.*. Empty where that does not tell.
        std::string type = {};
        std::string model = {};
        std::optional<std::string> resources = {};
    };

    QString name;
    std::vector<File> files;
    /// From lsf.conf, or else as the user has named it.
    std::optional<MemoryUnit> unit;
    /// Nothing without an lsf.conf.
    std::optional<bool> unitAppliesToTmp;
    bool isUnitFromFile = false;
    NameSpace hosts;
    NameSpace users;
    /// By the hosts' ids. Those known from groups alone may be missing at the end. The first has the default MXJ.
    std::vector<Host> hostFacts;
    std::vector<std::string> managementHosts;
    /// Queues, applications, service classes and resources.
    std::map<Domain, std::set<std::string, std::less<>>> names;
    /// The kinds of names for which every file that defines them was read whole.
    std::set<Domain> complete;
    std::set<std::string, std::less<>> guaranteeClasses;
    std::set<std::string, std::less<>> nonNumericResources;
    std::set<std::string, std::less<>> booleanResources;
    std::set<std::string, std::less<>> unconsumableResources;
    /// For each kind, a row comes before those that it beats.
    std::vector<CapRow> capRows;
    /// lsf.cluster.* was read whole, and no host can join.
    bool listsAllHosts = false;
    bool takesInHosts = false;
    bool hasDefaultApplication = false;
    /// Some queue takes slots from the jobs of another.
    bool preempts = false;
    /// By SECURE_JOB_INFO_LEVEL, bjobs may not show them.
    bool hidesOthersJobs = false;
    /// Those of lsf.cluster.*, as a list of names.
    std::string administrators;
    /// The host types and models that lsf.shared lists.
    std::set<std::string, std::less<>> hostTypes;
    std::set<std::string, std::less<>> hostModels;
    /// lsb.modules was read whole, and does not load schmod_limit.
    bool lacksLimitModule = false;
    /// The users who can choose with bsub -G whose limits hold for them, by their ids.
    std::map<int, std::size_t> groupChoosers;
    /// lsb.globalpolicies, if its limits hold here.
    std::shared_ptr<const Structure> globalPolicies;
    /// The lists of each service class's ACCESS_CONTROL, if all of it is understood.
    std::map<std::string, std::map<Domain, std::string>, std::less<>> classOwners;
    UnjudgedKeys unjudged;
    /// The copy that bconf has made, which LSF reads instead of the open file. Usually empty.
    QString liveCopy;
    /// Where such a copy would be.
    QString liveFolder;
    /// Of the bytes of all files. The same for two readings of the same content.
    std::size_t digest = 0;
    /// Differs as soon as a file has changed, come or gone.
    QString stamp;

    /// Null unless it was read as text.
    const File *fileWith(const QString &identity) const;
    /// Of those that were.
    QStringList paths() const;
    const NameSpace &spaceOf(Domain domain) const { return domain == Domain::Host ? hosts : users; }
    /// For completion: members and groups.
    std::vector<std::string_view> namesOf(Domain domain) const;
    bool knows(Domain domain, std::string_view name) const;
    /// The known name that this is probably meant to be; for a user, a group one edit away. Remembered, since every
    /// analysis asks again.
    std::string_view nearest(Domain domain, std::string_view name) const;

private:
    using Shortening = std::pair<std::size_t, const NameSpace::Group *>;

    std::string_view groupOneEditFrom(std::string_view name) const;

    mutable std::mutex m_mutex;
    mutable std::optional<std::vector<Shortening>> m_groupsByShortening;
    mutable std::map<std::pair<Domain, std::string>, std::string_view> m_nearest;
};

using ClusterPointer = std::shared_ptr<const Cluster>;

/// Knows nothing.
ClusterPointer noCluster();

} // namespace lsb
