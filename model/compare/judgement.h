#pragma once

#include "model/compare/amendments.h"
#include "model/compare/effect.h"

namespace lsb {

/// One change as people think of it, however many entries and caps it touches.
struct Cause {
    /// What was written: the entries whose text says something else, and the rest.
    std::vector<const EntryPair *> entries = {};
    std::vector<Amendment> amendments = {};
    /// Positions among the Judgement's effects, in order. An effect can have several causes. None for a change in
    /// another file that nothing here depends on.
    std::vector<std::size_t> effects = {};
    /// The grants that its entries come or go with. Null where a version lacks one.
    std::vector<Versions<const Grant *>> grants = {};
    /// What that does.
    Facts facts = {};

    Verdict verdict() const { return verdictOf(facts); }
};

/// All that differs between the versions of an Impact, which must outlive it.
struct Judgement {
    /// The worst first.
    std::vector<Effect> effects;
    /// Faulty lines first, and then the worst.
    std::vector<Cause> causes;

    /// What was not worked out within the budget is unknown.
    static Judgement of(const Impact &impact, const Impact::Options &options);
    static Judgement of(const Impact &impact);
};

} // namespace lsb
