#include "model/ceilings/reach.h"

#include <algorithm>
#include <array>

namespace lsb {

Reach Reach::anyOf(const std::vector<const Reach *> &parts)
{
    if (parts.size() == 1)
        return *parts.front();
    // How many parts give each answer.
    using Votes = std::array<int, 3>;
    const auto best = [](const Votes &votes) {
        if (votes[int(Applies::Yes)] > 0)
            return Applies::Yes;
        return votes[int(Applies::Unknown)] > 0 ? Applies::Unknown : Applies::No;
    };
    Votes usual{};
    for (const Reach *part : parts)
        ++usual[int(part->fallback)];
    std::map<int, Votes> differing;
    for (const Reach *part : parts) {
        for (const auto &[number, applies] : part->exceptions) {
            Votes &votes = differing.try_emplace(number, usual).first->second;
            --votes[int(part->fallback)];
            ++votes[int(applies)];
        }
    }
    Reach any{best(usual)};
    for (const auto &[number, votes] : differing) {
        if (best(votes) != any.fallback)
            any.exceptions.emplace_back(number, best(votes));
    }
    return any;
}

Reach Reach::mapped(Applies (*replacement)(Applies)) const
{
    Reach result{replacement(fallback)};
    for (const auto &[number, applies] : exceptions) {
        if (replacement(applies) != result.fallback)
            result.exceptions.emplace_back(number, replacement(applies));
    }
    return result;
}

Reach Reach::operator~() const
{
    return mapped([](Applies applies) { return Applies(int(Applies::Yes) - int(applies)); });
}

Reach Reach::operator&(const Reach &other) const
{
    const Reach notThis = ~*this;
    const Reach notOther = ~other;
    return ~anyOf({&notThis, &notOther});
}

} // namespace lsb
