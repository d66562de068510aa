#include "model/edit/text/aim.h"

#include "model/structure/temporaryvalues.h"

namespace lsb {

void Aim::mean(const Structure &structure, const Entry &entry, const Expectation &expectation)
{
    for (const Entry *reading : structure.readingsOf(entry)) {
        expectations.emplace(reading, expectation);
        for (const Entry &row : structure.rowsOf(*reading))
            expectations.emplace(&row, expectation);
    }
}

void Aim::intend(SideEffect effect, const KeySpec *key)
{
    m_intended.emplace(effect, firstOfPair(key));
}

void Aim::withdraw(SideEffect effect)
{
    std::erase_if(m_intended, [effect](const auto &intended) { return intended.first == effect; });
}

bool Aim::intends(SideEffect effect, const KeySpec *key) const
{
    return m_intended.contains({effect, nullptr}) || m_intended.contains({effect, firstOfPair(key)});
}

void Aim::add(const Aim &other)
{
    for (const auto &[entry, expectation] : other.expectations) {
        const auto [own, isNew] = expectations.emplace(entry, expectation);
        if (own->second.kind != expectation.kind)
            own->second = {Expectation::Kind::Rewritten};
        else if (!isNew)
            std::ranges::copy(expectation.values, std::back_inserter(own->second.values));
    }
    block = std::max(block, other.block);
    ending = std::max(ending, other.ending);
    addsEntries |= other.addsEntries;
    revealsFaults |= other.revealsFaults;
    rereadsFile |= other.rereadsFile;
    needsValidValues |= other.needsValidValues;
    keepsMeaning |= other.keepsMeaning;
    mends = mends ? mends : other.mends;
    foreseen.insert(foreseen.end(), other.foreseen.begin(), other.foreseen.end());
    m_intended.insert(other.m_intended.begin(), other.m_intended.end());
}

} // namespace lsb
