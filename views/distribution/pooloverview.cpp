#include "views/distribution/pooloverview.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/sentence.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"
#include "views/distribution/poolsummary.h"
#include "views/distribution/sizeeditor.h"

namespace lsb {

namespace {

struct PoolLine {
    EntryId id;
    QString title;
    QString size;
    /// By column.
    std::map<int, qint64> totals = {};
    bool isCertain = true;

    QVariant data(int column, int role) const
    {
        if (role == Qt::UserRole)
            return id;
        if (role == Qt::FontRole && id == 0)
            return boldFont();
        if (role != Qt::DisplayRole)
            return {};
        if (column < 2)
            return column == 0 ? title : size;
        return totals.contains(column) ? PoolPicture::amountText(totals.at(column), !isCertain) : QString();
    }
};

} // namespace

PoolOverview::PoolOverview() : FittedTable("overview", Tr::tr("All pools, in the order of evaluation")) {}

void PoolOverview::present(const Snapshot &snapshot, const PoolSizes &sizes, const Moment &moment)
{
    QStringList headings{Tr::tr("Guarantee pool"), Tr::tr("Size")};
    std::map<std::string, int> columns;
    std::vector<PoolLine> lines;
    // Slots, hosts and packages do not add up, so each unit has its own sum.
    std::map<PoolType, PoolLine> sums;
    std::size_t summed = 0;
    for (const Pool &pool : sizes.pools()) {
        const Entry &entry = *pool.entry;
        const QString when =
            describeBranchPath(snapshot.tree, pool.sharesValue ? pool.sharesValue->branch : entry.branch);
        PoolLine &line =
            lines.emplace_back(PoolLine{entry.id, snapshot.title(entry) + (when.isEmpty() ? when : ", " + when), {}});
        if (!pool.holds || !moment.isIn(entry.activity)) {
            line.size = moment.isIn(entry.activity) ? Tr::tr("Ignored by LSF") : Tr::tr("Not at this time");
            continue;
        }
        const PoolType type = pool.type.value_or(PoolType());
        const PoolSize size = sizes.of(pool);
        const Distribution &distribution = pool.distribution;
        const Allocation allocation = Allocation::of(distribution, size.size);
        line.size = sizeText(size, type);
        line.isCertain = size.isCertain();

        const PoolLine empty{0, {}, unitText(type, snapshot.unitOf(Key::Mem))};
        PoolLine &sum = sums.try_emplace(type, empty).first->second;
        ++summed;
        sum.isCertain &= line.isCertain && !entry.activity.isUnknown();
        sum.title = sum.isCertain ? Tr::tr("Total") : Tr::tr("%1 (uncertain)").arg(Tr::tr("Total"));
        for (std::size_t i = 0; i < allocation.parts.size(); ++i) {
            const auto [column, isNew] = columns.try_emplace(distribution.shares[i].name, int(headings.size()));
            if (isNew)
                headings << toText(column->first);
            line.totals[column->second] += allocation.parts[i].total();
            sum.totals[column->second] += allocation.parts[i].total();
        }
    }
    if (sums.size() < summed)
        std::ranges::copy(sums | std::views::values, std::back_inserter(lines));
    grid().present(headings, int(lines.size()),
                   [lines](int row, int column, int role) { return lines[row].data(column, role); });
    fit();
}

} // namespace lsb
