#include "model/limits/askednames.h"

#include "model/base/distinct.h"

namespace lsb {

AskedNames::AskedNames(const TermIndex::Axis &axis, const NameSet &asked)
    : m_names(asked.parts()), m_parts(axis.classes.partsOf(m_names)), m_held(axis.sets.size(), Held::None)
{
    std::vector<int> met = countClasses(axis);
    // Its words can prove that a list holds the names, although nobody knows their members.
    for (const int number : std::vector(met)) {
        const TermIndex::Set &set = axis.sets[number];
        const bool isInDoubt = !set.origin->isSettled || !asked.isSettled;
        if (number != set.firstReading || !isInDoubt || !set.origin->covers(asked))
            continue;
        for (int reading = set.firstReading; reading <= set.lastReading; ++reading) {
            m_held[reading] = Held::All;
            met.push_back(reading);
        }
    }
    sortDistinct(met);
    for (const int set : met) {
        if (m_held[set] == Held::Some)
            m_cutting.push_back(set);
        else if (m_held[set] == Held::All && !axis.classes.heldBy(set).isComplement)
            m_covering.push_back(set);
    }
}

std::vector<int> AskedNames::countClasses(const TermIndex::Axis &axis)
{
    std::vector<int> met = axis.complements;
    std::vector<int> listed(axis.sets.size());
    for (const ClassPart &part : m_parts) {
        for (const int set : axis.setsListing[part.number]) {
            if (++listed[set] == 1 && !axis.classes.heldBy(set).isComplement)
                met.push_back(set);
        }
    }
    const int all = int(m_parts.size());
    for (const int set : met) {
        const int held = axis.classes.heldBy(set).isComplement ? all - listed[set] : listed[set];
        if (held > 0)
            m_held[set] = held == all ? Held::All : Held::Some;
    }
    return met;
}

const ClassPart *AskedNames::partOf(int number) const
{
    // Many questions ask for nearly all classes.
    if (number < std::ssize(m_parts) && m_parts[number].number == number)
        return &m_parts[number];
    const auto found = std::ranges::lower_bound(m_parts, number, {}, &ClassPart::number);
    return found != m_parts.end() && found->number == number ? &*found : nullptr;
}

} // namespace lsb
