#include "model/edit/fixes/mending.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/config/expectations.h"
#include "model/edit/entries/freshnames.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/text/layout.h"
#include "model/limits/ceilingtable.h"
#include "model/limits/obstacles.h"
#include "model/rules/capwords.h"
#include "model/structure/valuetext.h"

namespace lsb {

namespace {

class Mender
{
public:
    Mender(const Snapshot &snapshot, const Entry &entry, const Budget &budget)
        : m_snapshot(snapshot), m_expectation(Expectation::of(snapshot, entry)), m_limits(snapshot), m_budget(budget)
    {
    }

    Batch mend() { return m_expectation.isAtLeast ? raise() : lower(); }

private:
    /// New amounts in the unit of the caps, by the value and the resource.
    using Amounts = std::map<std::pair<const Value *, std::string_view>, double>;

    static ClusterWeek anyWeek() { return ClusterWeek(Moment{.isZoneGuessed = true}); }

    double unitOf(std::string_view resource) const
    {
        return isMemory(resource) ? kilobytesPer(m_snapshot.unitOf(keyOfResource(resource)->key)) : 1;
    }

    bool isEditable(const Cap &cap) const
    {
        return cap.files == &m_snapshot && cap.type == Cap::Type::Limit && !amountIn(*cap.value, cap.resource).empty()
               && readOnlyReason(m_snapshot, *cap.limit).isEmpty();
    }

    static LimitModel::Supposition supposing(const Amounts &amounts)
    {
        return [&amounts](Cap &cap, NameTable &) {
            if (const auto fresh = amounts.find({cap.value, cap.resource}); fresh != amounts.end())
                cap.amount = fresh->second;
        };
    }

    bool reachesWith(const Amounts &amounts) const
    {
        const LimitModel limits(m_snapshot, {}, supposing(amounts));
        Ceilings ceilings({{&limits, Reading::Likely}}, anyWeek(), m_budget);
        const CeilingTable table(ceilings, m_expectation.questionFor(limits, 0));
        const auto reaches = [this](const CeilingTable::Tile &tile) {
            return !tile.sums->front().isBound && tile.sums->front().amount >= m_expectation.amount;
        };
        return std::ranges::all_of(table.tiles(), reaches);
    }

    /// A cap with several counters for these jobs, or with only some of them, needs less than the whole amount.
    void shrink(const Cap &cap, Amounts &amounts) const
    {
        const double unit = unitOf(cap.resource);
        double &amount = amounts.at({cap.value, cap.resource});
        const auto isTooLittle = [&](qint64 count) {
            amount = double(count) * unit;
            return !reachesWith(amounts);
        };
        const auto counts = std::views::iota(qint64(cap.amount / unit) + 1, qint64(m_expectation.amount / unit));
        const qint64 least = *counts.begin() + (std::ranges::partition_point(counts, isTooLittle) - counts.begin());
        amount = double(least) * unit;
    }

    Batch setAll(const std::vector<const Cap *> &caps, const Amounts &amounts) const
    {
        Batch batch;
        std::set<const Value *> done;
        for (const Cap *cap : caps) {
            if (!done.insert(cap->value).second)
                continue;
            const std::string text = withAmount(
                *cap->value, cap->resource, qint64(amounts.at({cap->value, cap->resource}) / unitOf(cap->resource)));
            batch.items.push_back(BatchItem::setting(m_snapshot, *cap->limit, *cap->value->spec, cap->value, text));
        }
        return batch;
    }

    Batch raise() const
    {
        Ceilings ceilings({{&m_limits, Reading::Likely}}, anyWeek(), m_budget);
        const CeilingQuestion question = m_expectation.questionFor(m_limits, 0);
        const auto costOf = [&](const Cap &cap) {
            const bool isComparable = cap.resource == question.resource || question.resource == jobsResource;
            return isEditable(cap) && isComparable ? std::optional(0) : std::nullopt;
        };
        const auto [caps, wall] = obstaclesOf(ceilings, question, costOf, 0);
        if (wall || caps.empty())
            return Batch::refused(wall && !wall->by.empty()
                                      ? Tr::tr("No edit of this file can mend it: the ceiling stays at %1, by %2.")
                                            .arg(amountText(question.resource, wall->amount), sourcesText(wall->by))
                                      : Tr::tr("No edit was found that mends it."));
        Amounts amounts;
        for (const Cap *cap : caps)
            amounts[{cap->value, cap->resource}] = m_expectation.amount;
        // Each takes a dozen readings of all caps.
        constexpr int mostShrunk = 4;
        const Kinds single = Cap{.jobs = question.jobs, .each = question.each}.singleKinds();
        const auto isPartial = [&](const Cap *cap) { return !cap->counts(question.jobs, single); };
        for (const Cap *cap : caps | std::views::filter(isPartial) | std::views::take(mostShrunk))
            shrink(*cap, amounts);
        return setAll(caps, amounts);
    }

    /// Whether to lower it would hit no job and no minute that the expectation is not about.
    bool liesWithin(const Cap &cap) const
    {
        const Cap scope{.jobs = m_expectation.jobsIn(m_limits), .each = m_expectation.each};
        return isEditable(cap) && cap.resource == m_expectation.resource && cap.amount > m_expectation.amount
               && scope.counts(cap.jobs, cap.singleKinds())
               && cap.during.exceeds(m_expectation.during) == Overlap::Never;
    }

    Batch lower() const
    {
        const Proof proof = Prover(m_limits, m_budget).prove(m_expectation);
        std::vector<const Cap *> caps;
        Amounts amounts;
        for (const Cap &cap : m_limits.caps()) {
            if (proof.caps.size() == 1 && cap.limit == proof.caps.front().limit && liesWithin(cap))
                amounts[{caps.emplace_back(&cap)->value, cap.resource}] = m_expectation.amount;
        }
        const LimitModel lowered(m_snapshot, {}, supposing(amounts));
        if (!caps.empty() && Prover(lowered, m_budget).prove(m_expectation).outcome == Proof::Outcome::Holds)
            return setAll(caps, amounts);
        return {{addLimit()}};
    }

    BatchItem addLimit() const
    {
        constexpr SectionKind kind = SectionKind::Limit;
        const Entry &entry = *m_expectation.entry;
        std::vector<NewValue> values{{nameKeyOf(kind), FreshNames(m_snapshot, kind).like("expected")}};
        for (const Value &consumer : entry.values | std::views::filter(&Value::isConsumer))
            values.emplace_back(findKey(kind, consumer.key()), simplified(consumer.text));
        if (values.size() == 1)
            values.emplace_back(findKey(kind, Key::Users), "all");
        const std::string amount(entry.find(Key::Bound)->text);
        if (const KeySpec *key = keyOfResource(m_expectation.resource))
            values.emplace_back(key, amount);
        else
            values.emplace_back(findKey(kind, Key::Resource),
                                PairParts{std::string(m_expectation.resource), amount}.text({}));
        BatchItem item = BatchItem::adding(nullptr, values);
        const Value *windows = entry.find(Key::TimeWindow);
        if (!windows)
            return item;
        const auto [begin, end] = sectionFrame(sectionSpec(kind).name());
        std::string lines = "#if " + spellCondition({simplified(windows->text)}) + '\n' + begin.toStdString() + '\n';
        for (const auto &[key, text] : std::exchange(item.addition, {}))
            lines += AssignmentStyle().line(key->spelling, text);
        item.plan = insertSections(m_snapshot, lines + end.toStdString() + "\n#endif\n", nullptr, -1);
        return item;
    }

    const Snapshot &m_snapshot;
    Expectation m_expectation;
    LimitModel m_limits;
    Budget m_budget;
};

} // namespace

Batch mendExpectation(const Snapshot &snapshot, const Entry &entry, const Budget &budget)
{
    return Mender(snapshot, entry, budget).mend();
}

} // namespace lsb
