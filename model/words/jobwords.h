#pragma once

#include "model/limits/ceilingtable.h"

namespace lsb {

constexpr int mostNamedInDetails = 200;

/// Puts sets of names and of jobs into words, with groups where it can.
class JobWords
{
public:
    /// A long list of names ends in "and 3 more". In details it does so much later than in a line.
    struct Wordings {
        QString line;
        QString details;
    };

    /// Names as the subject of a sentence, and how many words they are.
    struct Subject {
        QString text;
        int count;
    };

    explicit JobWords(NameTable &names) : m_names(names) {}

    /// "optics (without kim) and lou", "every user except cad"
    QString describe(Domain kind, const Names &names);
    /// With all of the names, and with these words for all that there are.
    QString describe(Domain kind, const Names &names, const QString &everything);
    Subject subjectOf(Domain kind, const Names &names);
    /// Whether the files tell that each of the names is one user or host, and no group.
    bool areSingle(Domain kind, const Names &names) const;
    /// Without groups.
    QString enumerate(Domain kind, const Names &names) const;
    /// "each user in optics in queue short", "queues long and regress together on rack1"
    /// A list of `written` that has just these names lends its words.
    Wordings describe(const Counters &counters, const JobSet &written);
    /// For the jobs of a cap, which counts each name of the kinds in `each`. It always begins with the users.
    QString describe(const JobSet &jobs, Kinds each);
    /// "no longer kim; now also lou"
    QString describeChange(Domain kind, const Names &before, const Names &after);
    /// Sorted, with * for all that no file mentions.
    QStringList spellOut(Domain kind, const Names &names) const;

private:
    /// Those whose members are all known.
    struct Groups {
        /// The largest first.
        std::vector<const NameSet *> bySize;
        /// Their positions, under their first few members.
        std::unordered_map<int, std::vector<int>> byEarlyMember;
    };
    /// The words for some names: those that are in or, for all but some, those that are not.
    struct Listing {
        QStringList included = {};
        QStringList excluded = {};
        bool isAll = false;
        bool isOne = false;
    };

    Listing listingOf(Domain kind, const Names &names, const NameSet *written);
    QStringList cover(Domain kind, const Names &names);
    static QString textOf(const Listing &listing, const QString &everything, int mostNamed);
    static QString subjectOf(Domain kind, const std::optional<Listing> &listing, bool isEach, int mostNamed);
    /// Of the kinds from `first` on.
    static QString phraseOf(const ByKind<std::optional<Listing>> &listings, Domain first, Kinds each, int mostNamed);
    const Groups &groupsOf(Domain kind);

    NameTable &m_names;
    ByKind<std::optional<Groups>> m_groups;
};

} // namespace lsb
