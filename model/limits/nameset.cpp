#include "model/limits/nameset.h"

#include <QHashFunctions>

#include <algorithm>

namespace lsb {

namespace {

void addWords(NameSet::Words &words, const NameSet::Words &more)
{
    words.append(more.data(), more.size());
    std::ranges::sort(words);
}

} // namespace

NameSet NameSet::of(const Names &names)
{
    return {.listed = names, .sure = names, .possible = names, .included = {names.hash()}};
}

NameSet NameSet::unionOf(std::span<const NameSet *const> words)
{
    if (words.size() == 1)
        return *words.front();
    const auto unite = [&](Names NameSet::*reading) {
        QVarLengthArray<const Names *> parts;
        for (const NameSet *word : words)
            parts.push_back(&(word->*reading));
        return Names::unionOf(parts);
    };
    NameSet set;
    for (const NameSet *word : words) {
        set.included.append(word->included.data(), word->included.size());
        set.isSettled &= word->isSettled;
        set.namesAll |= word->namesAll;
        set.namesGroup |= word->namesGroup;
    }
    std::ranges::sort(set.included);
    set.listed = unite(&NameSet::listed);
    const auto isSure = [](const NameSet *word) { return word->sure == word->listed; };
    set.sure = set.isSettled || std::ranges::all_of(words, isSure) ? set.listed : unite(&NameSet::sure);
    set.possible = set.isSettled ? set.listed : unite(&NameSet::possible);
    return set;
}

NameSet NameSet::without(const NameSet &other) const
{
    NameSet set = *this;
    set.text = {};
    if (other.possible.isEmpty())
        return set;
    // The unlisted members of any group may be among those who are left out.
    set.sure = sure - other.possible - Names::all(Names::Unlisted);
    set.listed = listed - other.sure;
    set.possible = possible - other.sure;
    set.isSettled &= other.isSettled;
    addWords(set.excluded, other.excluded.isEmpty() ? other.included : Words{other.hash()});
    return set;
}

bool NameSet::covers(const NameSet &inner) const
{
    if (this == &inner || (inner.listed.isFinite() ? inner.listed : inner.parts()).isWithin(sure))
        return true;
    if (isSettled && inner.isSettled)
        return false;
    const bool hasItsWords = std::ranges::includes(included, inner.included)
                             || (namesAll && !inner.listed.intersects(Names::all(Names::Outside)));
    return hasItsWords && std::ranges::includes(inner.excluded, excluded);
}

Applies NameSet::holds(const NameSet &inner) const
{
    if (covers(inner))
        return Applies::Yes;
    return possible.intersects(inner.possible) ? Applies::Unknown : Applies::No;
}

bool NameSet::isSameAs(const NameSet &other) const
{
    if (isSettled || other.isSettled)
        return isSettled == other.isSettled && listed == other.listed;
    return included == other.included && excluded == other.excluded;
}

std::size_t NameSet::hash() const
{
    return isSettled ? listed.hash()
                     : qHashRange(excluded.begin(), excluded.end(), qHashRange(included.begin(), included.end()) + 1);
}

bool mayMeet(const JobSet &first, const JobSet &second)
{
    return std::ranges::all_of(consumerKinds, [&](Domain kind) {
        return !first[kind] || !second[kind] || first[kind]->possible.intersects(second[kind]->possible);
    });
}

} // namespace lsb
