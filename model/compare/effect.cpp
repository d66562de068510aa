#include "model/compare/effect.h"

#include "model/base/codec.h"

namespace lsb {

Effect Effect::about(const EntryPair &pair, const Snapshot &shownIn)
{
    const Entry &entry = pair.shown();
    return {.pair = &pair,
            .section = toText(shownIn.sectionName(entry)),
            .name = toText(entry.name),
            .path = shownIn.path(entry.first.file),
            .line = shownIn.lineNumber(entry.first)};
}

MovedAmount Effect::amountOf(const CeilingMoved &row) const
{
    const EntryId entry = pair && !pair->entries.after.empty() ? pair->entries.after.front()->id : 0;
    return {entry, name, path, std::string(row.resource()), row.during};
}

std::vector<MovedAmount> Effect::cuts() const
{
    std::vector<MovedAmount> amounts;
    for (const CeilingMoved *row : allOf<CeilingMoved>(facts)) {
        if (row->ceiling.after >= row->ceiling.before)
            continue;
        const auto same = std::ranges::find(amounts, row->resource(), &MovedAmount::resource);
        if (same == amounts.end())
            amounts.push_back(amountOf(*row));
        else
            same->during = same->during | row->during;
    }
    return amounts;
}

Verdict Effect::verdict() const
{
    const Verdict verdict = verdictOf(facts);
    const bool isOfCaps = !pair || pair->shown().kind == SectionKind::Limit;
    return isOfCaps || verdict == Verdict::None || verdict == Verdict::Unknown ? verdict : Verdict::Changed;
}

} // namespace lsb
