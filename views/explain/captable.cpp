#include "views/explain/captable.h"

#include "model/ask/explanationwords.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"

namespace lsb {
namespace {

/// "Copy as text" has those beyond this.
constexpr std::size_t mostRows = 40;

class CapRows
{
public:
    CapRows(const Explanation &explanation, const Usage *usage, const Pendency *pendency)
        : m_explanation(explanation), m_usage(usage), m_pendency(pendency)
    {
    }

    TableColumns columns() const
    {
        using enum TableColumn::Kind;
        TableColumns all{
            {Tr::tr("Limit")}, {Tr::tr("Counts")}, {Tr::tr("At most"), Number}, {{}, Meter}, {Tr::tr("Why"), Prose}};
        if (m_usage)
            all.insert(all.begin() + 3, {{Tr::tr("In use"), Number}, {Tr::tr("Free"), Number}});
        return all;
    }

    TableRows of(const Explanation::Answer &answer) const
    {
        std::vector<Explanation::Hold> holds = answer.caps;
        std::erase_if(holds, [](const Explanation::Hold &hold) { return hold.missing != Domain::None; });
        const auto binds = [&](const Explanation::Hold &hold) {
            if (m_pendency && !m_pendency->waiting.waits.empty())
                return holdsJobBack(*hold.cap);
            return std::ranges::count(answer.ceiling.by, hold.cap) > 0;
        };
        std::ranges::stable_partition(holds, binds);
        double greatest = 0;
        for (const Explanation::Hold &hold : holds)
            greatest = std::max(greatest, hold.cap->amount < unlimited ? hold.cap->amount : 0);
        return firstOf(holds, [&](const Explanation::Hold &hold) {
            TableRow row = rowOf(hold, greatest);
            if (binds(hold)) {
                row.kind = TableRow::Kind::Marked;
                row.cells.front().weight = Weight::Strong;
            }
            return row;
        });
    }

    TableRows waitingForNames() const
    {
        std::map<Domain, std::vector<const Explanation::Verdict *>> waiting;
        for (const Explanation::Verdict &verdict : m_explanation.verdicts()) {
            const Domain missing = verdict.cap ? m_explanation.missingFor(*verdict.cap) : Domain::None;
            if (verdict.applies == Applies::Unknown && missing != Domain::None)
                waiting[missing].push_back(&verdict);
        }
        TableRows rows;
        for (const auto &[kind, verdicts] : waiting) {
            const QString count = Tr::tr("%n more limit(s) may apply.", nullptr, int(verdicts.size()));
            rows.emplace_back(TableRow::note(count + ' ' + requestFor(kind))).children = ofLimits(verdicts);
        }
        return rows;
    }

    TableRow aside() const
    {
        std::vector<Explanation::Hold> replaced = m_explanation.otherCaps();
        std::erase_if(replaced, [](const Explanation::Hold &hold) { return hold.cap->trust != Cap::Trust::Replaced; });
        std::vector<const Explanation::Verdict *> verdicts;
        for (const Explanation::Verdict &verdict : m_explanation.verdicts()) {
            if (verdict.applies == Applies::No)
                verdicts.push_back(&verdict);
        }
        TableRow row =
            TableRow::note(Tr::tr("%Ln limit(s) that do not apply", nullptr, int(replaced.size() + verdicts.size())));
        row.children = firstOf(replaced, [this](const Explanation::Hold &hold) { return rowOf(hold, 0); });
        std::ranges::move(ofLimits(verdicts), std::back_inserter(row.children));
        return row;
    }

private:
    template <typename Item>
    static TableRows firstOf(const std::vector<Item> &items, const auto &rowFor)
    {
        TableRows rows;
        std::ranges::transform(items | std::views::take(mostRows), std::back_inserter(rows), rowFor);
        if (items.size() > mostRows)
            rows.push_back(TableRow::note(Tr::tr("%n more", nullptr, int(items.size() - mostRows))));
        return rows;
    }

    bool holdsJobBack(const Cap &cap) const
    {
        return std::ranges::any_of(m_pendency->waiting.waits, [&cap](const Wait &wait) {
            return Usage::sourceOf(*wait.counter.cap) == Usage::sourceOf(cap);
        });
    }

    TableRow rowWith(std::vector<Cell> cells, const QString &reason, EntryId entry) const
    {
        cells.front().tone = entry == 0 ? Tone::Plain : Tone::Accent;
        cells.resize(columns().size() - 1);
        cells.push_back({reason, Tone::Faint});
        return {.cells = std::move(cells), .target = entry};
    }

    /// Without a listing, its bar is its amount beside the greatest.
    TableRow rowOf(const Explanation::Hold &hold, double greatest) const
    {
        const Cap &cap = *hold.cap;
        const bool isOwn = cap.limit && cap.files == &m_explanation.snapshot();
        const QString amount =
            hold.applies == Applies::Yes ? amountText(cap) : Tr::tr("perhaps %1").arg(amountText(cap));
        const QString source = isOwn || lineOf(cap) == 0 ? titleOf(cap) : titleOf(cap) + " (" + locationOf(cap) + ')';
        std::vector<Cell> cells{{source}, {counterText(cap)}, {amount}};
        const std::optional<Usage::Counter> counter =
            m_usage ? m_usage->counterOf(cap, m_explanation.job().names) : std::nullopt;
        if (counter && counter->used) {
            const bool isExact = counter->isCertain && hold.applies == Applies::Yes;
            cells.push_back({(isExact ? "" : "≥ ") + countText(*counter->used)});
            cells.push_back(
                {(isExact ? "" : "≤ ") + countText(counter->free()), counter->isFull() ? Tone::Tighter : Tone::Plain});
            cells.push_back({.fill = counter->fill()});
        } else if (!m_usage && greatest > 0 && cap.type != Cap::Type::Unread) {
            cells.push_back({.fill = cap.amount / greatest, .series = 0});
        }
        return rowWith(std::move(cells), reasonFor(m_explanation, cap), isOwn ? cap.limit->id : 0);
    }

    TableRows ofLimits(const std::vector<const Explanation::Verdict *> &verdicts) const
    {
        return firstOf(verdicts, [this](const Explanation::Verdict *verdict) {
            constexpr int longestAmounts = 28;
            const QString amounts = amountsText(m_explanation, *verdict);
            const bool isLong = amounts.size() > longestAmounts;
            return rowWith({{m_explanation.snapshot().title(*verdict->limit)},
                            {verdict->cap ? counterText(*verdict->cap) : QString()},
                            {isLong ? QString() : amounts}},
                           (isLong ? amounts + ". " : QString()) + reasonFor(m_explanation, *verdict),
                           verdict->limit->id);
        });
    }

    const Explanation &m_explanation;
    const Usage *m_usage;
    const Pendency *m_pendency;
};

} // namespace

void presentCaps(Table &table, const Explanation &explanation, std::string_view resource, const Usage *usage,
                 const Pendency *pendency)
{
    const CapRows caps(explanation, usage, pendency);
    TableRows rows;
    TableRows others;
    for (const Explanation::Answer &answer : explanation.answers()) {
        const QString headline = headlineOf(answer);
        if (answer.resource == resource) {
            rows = caps.of(answer);
        } else if (!headline.isEmpty() && !answer.ceiling.isBarred() && !answer.caps.empty()) {
            TableRow &row =
                others.emplace_back(TableRow::note(resourceLabel(answer.resource) + ": " + headline, Tone::Plain));
            row.children = caps.of(answer);
            row.isUnfolded = pendency && !pendency->waiting.waits.empty()
                             && std::ranges::count(row.children, TableRow::Kind::Marked, &TableRow::kind) > 0;
        }
    }
    std::ranges::move(others, std::back_inserter(rows));
    std::ranges::move(caps.waitingForNames(), std::back_inserter(rows));
    if (TableRow aside = caps.aside(); !aside.children.empty())
        rows.push_back(std::move(aside));
    table.present(caps.columns(), std::move(rows));
}

} // namespace lsb
