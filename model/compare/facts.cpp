#include "model/compare/facts.h"

namespace lsb {

namespace {

Verdict tighterIf(bool isTighter)
{
    return isTighter ? Verdict::Tighter : Verdict::Looser;
}

struct VerdictOf {
    Verdict operator()(const CeilingMoved &fact) const { return tighterIf(fact.isTighter); }
    Verdict operator()(const SharingChanged &fact) const { return tighterIf(fact.joins); }
    Verdict operator()(const GuaranteeMoved &fact) const { return tighterIf(!fact.grows); }
    Verdict operator()(const LendingChanged &fact) const { return fact.direction; }
    Verdict operator()(const RightMoved &fact) const { return tighterIf(!fact.isGained); }
    Verdict operator()(const Unjudged & /*fact*/) const { return Verdict::Unknown; }
    Verdict operator()(const ShareMoved & /*fact*/) const { return Verdict::Changed; }
    Verdict operator()(const GuaranteeUnused & /*fact*/) const { return Verdict::Changed; }
    Verdict operator()(const HostsMoved & /*fact*/) const { return Verdict::Changed; }
    Verdict operator()(const MeaningMoved & /*fact*/) const { return Verdict::Changed; }
    Verdict operator()(const OutOfReach & /*fact*/) const { return Verdict::None; }
    Verdict operator()(const TakesOver & /*fact*/) const { return Verdict::None; }
    Verdict operator()(const Unmoved & /*fact*/) const { return Verdict::None; }

    /// More members can use more, but nobody has gained by that.
    Verdict operator()(const TotalMoved &fact) const
    {
        const Versions<double> amount{fact.cap.before->amount, fact.cap.after->amount};
        return amount.differ() ? tighterIf(amount.after < amount.before) : Verdict::Changed;
    }

    /// A guarantee that comes with a group is no part of joining it.
    Verdict operator()(const MembersChanged &fact) const
    {
        const bool gains = !fact.members.after.isWithin(fact.members.before);
        const bool loses = !fact.members.before.isWithin(fact.members.after);
        if (!fact.isWritten || (!gains && !loses))
            return Verdict::Changed;
        return gains && loses ? Verdict::Mixed : tighterIf(loses);
    }

    Verdict operator()(const ExclusionChanged &fact) const
    {
        double apart = unlimited;
        if (fact.substitute)
            apart = fact.substitute->amount;
        return apart == fact.cap->amount ? Verdict::Changed : tighterIf((apart < fact.cap->amount) == fact.isExcluded);
    }

    Verdict operator()(const CountingChanged &fact) const
    {
        constexpr auto unknown = Counting::Method::ClusterDefault;
        if (fact.caps.empty() || fact.method.before == unknown || fact.method.after == unknown)
            return Verdict::Changed;
        return tighterIf(fact.method.after > fact.method.before);
    }
};

} // namespace

std::string_view ShareMoved::resource() const
{
    switch (type().unit) {
    case PoolUnit::Slots: return slotsResource;
    case PoolUnit::Hosts: return "HOSTS";
    case PoolUnit::Package: return "PACKAGES";
    case PoolUnit::Resource: return type().resource;
    }
    Q_UNREACHABLE();
}

Verdict verdictOf(const Fact &fact)
{
    return std::visit(VerdictOf(), fact);
}

Verdict verdictOf(const Facts &facts)
{
    std::set<Verdict> verdicts{Verdict::None};
    for (const Fact &fact : facts)
        verdicts.insert(verdictOf(fact));
    const bool loosens = verdicts.contains(Verdict::Looser) || verdicts.contains(Verdict::Mixed);
    return loosens && verdicts.contains(Verdict::Tighter) ? Verdict::Mixed : *verdicts.begin();
}

QString spelling(Verdict verdict)
{
    return QStringList{"tighter", "mixed", "unknown", "looser", "changed", "none"}.at(int(verdict));
}

} // namespace lsb
