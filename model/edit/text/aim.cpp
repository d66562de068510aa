#include "model/edit/text/aim.h"

#include "model/structure/temporaryvalues.h"

namespace lsb {

void Aim::mean(const Structure &structure, const Entry &entry, const Fate &fate)
{
    for (const Entry *reading : structure.readingsOf(entry)) {
        fates.emplace(reading, fate);
        for (const Entry &row : structure.rowsOf(*reading))
            fates.emplace(&row, fate);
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
    for (const auto &[entry, fate] : other.fates) {
        const auto [own, isNew] = fates.emplace(entry, fate);
        if (own->second.kind != fate.kind)
            own->second = {Fate::Kind::Rewritten};
        else if (!isNew)
            std::ranges::copy(fate.values, std::back_inserter(own->second.values));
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
