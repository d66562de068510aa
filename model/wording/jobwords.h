#pragma once

#include "model/limits/ceilingtable.h"

namespace lsb {

/// "no longer kim; now also lou". Either may be empty.
QString membersChangeText(const QString &gone, const QString &come);

/// Puts sets of names and of jobs into words, with groups where it can.
class JobWords
{
public:
    /// A list of more than `mostNamed` names ends in "and 3 more".
    explicit JobWords(NameTable &names, int mostNamed = 5) : m_names(names), m_mostNamed(mostNamed) {}

    /// "optics (without kim) and lou", "every user except cad"
    QString describe(Domain kind, const Names &names);
    /// "each user in optics in queue short", "optics together on rack1"
    QString describe(const CeilingTable &table, const CeilingTable::Tile &tile);
    /// The same for the jobs of a cap, which counts each name of the kinds in `each`.
    QString describe(const JobSet &jobs, Kinds each);
    /// As membersChangeText() words it.
    QString describeChange(Domain kind, const Names &before, const Names &after);
    /// Sorted, with * for all that no file mentions.
    QStringList spellOut(Domain kind, const Names &names) const;

private:
    /// The words for some names: those that are in or, for all but some, those that are not.
    struct Listing {
        QStringList included = {};
        QStringList excluded = {};
        bool isAll = false;
        bool isOne = false;
    };

    Listing listingOf(Domain kind, const Names &names, const NameSet *written);
    QStringList cover(Domain kind, const Names &names);
    QString textOf(const Listing &listing, const QString &everything) const;
    QString sentenceOf(const ByKind<std::optional<Listing>> &listings, Kinds each) const;

    NameTable &m_names;
    int m_mostNamed;
    /// The groups whose members are all known, the largest first.
    ByKind<std::optional<std::vector<const NameSet *>>> m_groups;
};

} // namespace lsb
