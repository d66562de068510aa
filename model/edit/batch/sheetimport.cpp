#include "model/edit/batch/sheetimport.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/batch/sheetrepair.h"
#include "model/edit/entries/freshnames.h"
#include "model/edit/text/placement.h"
#include "model/edit/values/amountinput.h"
#include "model/meaning/validity.h"
#include "model/sheets/workbook.h"
#include "model/structure/timewords.h"
#include "model/structure/valueplaces.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace lsb {

namespace {

/// The sorted names of each kind of consumer.
using Consumers = std::map<Domain, QString>;

QString sortedNames(const QString &list)
{
    static const QRegularExpression separators(R"([\s,;()]+)");
    QStringList names = list.split(separators, Qt::SkipEmptyParts);
    names.sort();
    return names.join(' ');
}

bool isFilled(const QString &cell)
{
    return !cell.isEmpty() && cell.trimmed() != "-";
}

Consumers consumersOf(const Entry &limit)
{
    Consumers consumers;
    for (const Value &value : limit.values) {
        if (value.isConsumer() && value.isFilled())
            consumers[value.spec->domain] = sortedNames(exportedCell(limit, *value.spec));
    }
    return consumers;
}

std::vector<Domain> kindsOf(const Consumers &consumers)
{
    const auto kinds = consumers | std::views::keys;
    return {kinds.begin(), kinds.end()};
}

class Importer
{
public:
    Importer(const Snapshot &snapshot, const Sheet &sheet, const Entry *near, Ambiguity ambiguity)
        : m_snapshot(snapshot), m_sheet(sheet), m_near(near), m_ambiguity(ambiguity),
          m_nameColumn(sheet.columnOf(nameKeyOf(SectionKind::Limit))), m_names(snapshot, SectionKind::Limit)
    {
        for (const Entry &limit : snapshot.liveEntries(SectionKind::Limit)) {
            if (near && near->shape == Shape::Row && limit.table != near->table)
                continue;
            m_limits.push_back(&limit);
            m_byConsumers[consumersOf(limit)].push_back(&limit);
            m_byName[exportedCell(limit, *nameKeyOf(SectionKind::Limit))].push_back(&limit);
            for (const Value &name : limit.valuesOf(Key::Name))
                m_byName[toText(name.text)].push_back(&limit);
        }
    }

    Batch batch() &&
    {
        m_batch.remarks = m_sheet.remarks;
        std::vector<const Sheet::Row *> strangers;
        for (const Sheet::Row &row : m_sheet.rows) {
            const std::vector<const Entry *> limits = limitsFor(row);
            if (isSum(row, limits))
                m_batch.remarks << Tr::tr("Row %1 is taken for a sum, and skipped.").arg(row.number);
            else if (!row.objection.isEmpty())
                refuse(row, row.objection);
            else if (row.isTooLong)
                refuse(row, Tr::tr("It has more cells than the header. A number may hold the separator."));
            else if (!limits.empty())
                update(row, limits);
            else
                strangers.push_back(&row);
        }
        for (const Sheet::Row *row : strangers)
            offerAsNew(*row);
        addRemarks();
        return std::move(m_batch);
    }

private:
    static QString titleOf(const Sheet::Row &row) { return Tr::tr("Row %1").arg(row.number); }
    void refuse(const Sheet::Row &row, const QString &reason)
    {
        m_batch.items.push_back(BatchItem::refused(titleOf(row), reason));
    }
    QString nameIn(const Sheet::Row &row) const { return m_nameColumn ? row[*m_nameColumn] : QString(); }

    Consumers consumersIn(const Sheet::Row &row) const
    {
        Consumers consumers;
        for (const Sheet::Column &column : m_sheet.columns) {
            if (column.key->isConsumer() && isFilled(row[column]))
                consumers[column.key->domain] = sortedNames(row[column]);
        }
        return consumers;
    }

    static const KeySpec &keyFor(const Sheet::Column &column, const Entry *limit)
    {
        const bool hasTwin = column.mayMeanTwin && limit && limit->find(column.key->twin()->key);
        return hasTwin ? *column.key->twin() : *column.key;
    }

    bool saysTheSame(const Sheet::Row &row, const Entry &limit) const
    {
        return std::ranges::all_of(m_sheet.columns, [&](const Sheet::Column &column) {
            return row[column].isEmpty() || row[column] == exportedCell(limit, keyFor(column, &limit));
        });
    }

    std::vector<const Entry *> limitsFor(const Sheet::Row &row)
    {
        if (!nameIn(row).isEmpty())
            return distinct(m_byName[nameIn(row)]);
        const Consumers consumers = consumersIn(row);
        std::vector<const Entry *> limits = m_byConsumers[consumers];
        std::erase_if(limits, [&](const Entry *limit) {
            const auto lacksKey = [&](const Sheet::Column &column) {
                return column.key->isConsumer() && isFilled(row[column]) && !limit->find(keyFor(column, limit).key);
            };
            const bool isUnnamed = exportedCell(*limit, *nameKeyOf(SectionKind::Limit)).isEmpty();
            const bool isGuess = consumers.empty() && !(m_nameColumn && isUnnamed && saysTheSame(row, *limit));
            return isGuess || std::ranges::any_of(m_sheet.columns, lacksKey);
        });
        // Of a group's limits on slots and on a licence, a row of slots means the first.
        const auto capsNoneOfIt = [&](const Entry *limit) {
            return std::ranges::none_of(m_sheet.columns, [&](const Sheet::Column &column) {
                return column.key->isResource() && !row[column].isEmpty()
                       && !exportedCell(*limit, *column.key).isEmpty();
            });
        };
        if (!std::ranges::all_of(limits, capsNoneOfIt))
            std::erase_if(limits, capsNoneOfIt);
        return limits;
    }

    /// A limit or a project may be called "total" too.
    bool isSum(const Sheet::Row &row, const std::vector<const Entry *> &limits) const
    {
        const auto isSame = [&](const Entry *limit) { return saysTheSame(row, *limit); };
        return hasSumLabel(m_sheet, row)
               && (limits.empty() || (std::ranges::none_of(limits, isSame) && addsUp(m_sheet, row)));
    }

    static std::vector<const Entry *> distinct(std::vector<const Entry *> limits)
    {
        limits.erase(std::ranges::unique(limits).begin(), limits.end());
        return limits;
    }

    /// Nothing, and a refusal, for a cell that cannot be read.
    std::optional<std::string> valueOf(const Sheet::Row &row, const Sheet::Column &column)
    {
        const KeySpec &key = *column.key;
        const QString cell = row[column];
        if (cell == "-")
            return "";
        AmountInput value{cell.toStdString()};
        if (key.kind == ValueKind::Names)
            value.text = QString(cell).replace(QRegularExpression("[,;]"), " ").simplified().toStdString();
        if (isAmount(key.kind))
            value = readSheetAmount(m_snapshot, key, cell, column.unit);
        else if (cell.trimmed() == "-")
            value.objection = Tr::tr("Only a bare dash clears %1, and this one has blanks beside it.").arg(key.name());
        static const QRegularExpression scientific(R"(^\d[.,]\d+E\+\d+$)");
        if (!isAmount(key.kind) && cell.contains(scientific))
            value.objection = Tr::tr("%1 is in scientific format, which may have cut digits off. Give the workbook "
                                     "itself, or plain numbers.")
                                  .arg(cell);
        if (cell.startsWith('#'))
            value.objection = objectionToCell(cell, row.number - 1, column.index);
        if (cell.contains(QChar::ReplacementCharacter))
            value.objection = Tr::tr("The value of %1 is not UTF-8.").arg(key.name());
        if (value.objection.isEmpty())
            return value.text;
        refuse(row, value.objection);
        return std::nullopt;
    }

    void update(const Sheet::Row &row, const std::vector<const Entry *> &limits)
    {
        m_met.insert(limits.begin(), limits.end());
        const auto isSame = [&](const Entry *limit) { return saysTheSame(row, *limit); };
        if (outermost(m_snapshot, limits).size() > 1) {
            QStringList places;
            for (const Entry *limit : limits | std::views::take(7))
                places << m_snapshot.title(*limit) + " (" + m_snapshot.location(limit->first) + ')';
            if (std::ranges::any_of(limits, isSame) && m_nameColumn)
                return;
            if (m_ambiguity == Ambiguity::Refuse)
                return refuse(row, Tr::tr("It fits several limits: %1.").arg(listText(places)));
            return offerEach(row, outermost(m_snapshot, limits));
        }
        const auto same = std::ranges::find_if(limits, isSame);
        updateCells(row, same == limits.end() ? *limits.front() : **same);
    }

    void offerEach(const Sheet::Row &row, const std::vector<const Entry *> &limits)
    {
        const std::size_t first = m_batch.items.size();
        for (const Entry *limit : limits)
            updateCells(row, *limit);
        for (BatchItem &item : std::span(m_batch.items).subspan(first))
            item.needsConsent = true;
        m_batch.remarks << Tr::tr("Row %1 fits several limits. Tick the one that is meant.").arg(row.number);
    }

    void updateCells(const Sheet::Row &row, const Entry &limit)
    {
        for (const Sheet::Column &column : m_sheet.columns) {
            const bool isIdentity = nameIn(row).isEmpty() ? column.key->isConsumer() : column.key->key == Key::Name;
            if (!isIdentity && !row[column].isEmpty())
                updateCell(row, column, limit);
        }
    }

    void updateCell(const Sheet::Row &row, const Sheet::Column &column, const Entry &limit)
    {
        const KeySpec &key = keyFor(column, &limit);
        const QString current = exportedCell(limit, key);
        const QString cell =
            key.kind == ValueKind::Names ? withKnownSpellings(row[column], current.split(' ')) : row[column];
        const bool isAsItIs =
            (cell == current && !column.unit) || (!isFilled(cell) && current.isEmpty() && !isAmount(key.kind));
        const std::optional<std::string> text = isAsItIs ? current.toStdString() : valueOf(row, column);
        if (!text)
            return;
        const auto [earlier, isFirst] = m_given.try_emplace({&limit, &key}, row.number, *text);
        if (earlier->second.second != *text && m_snapshot.readingsOf(limit).size() == 1)
            return refuse(
                row, Tr::tr("Row %1 gives %2 another value.").arg(earlier->second.first).arg(m_snapshot.title(limit)));
        if (!isFirst || toText(*text) == current)
            return;
        const std::vector<ValuePlace> all = valuePlacesOf(m_snapshot, limit, key);
        const Value *old = all.front().value;
        if (all.size() > 1 || (old && old->branch != limit.branch))
            return refuse(row, Tr::tr("%1 of %2 depends on the time. Change it in the form.")
                                   .arg(key.name(), m_snapshot.title(limit)));
        if (text->empty() && old && old->spec != &key)
            return;
        m_batch.items.push_back(BatchItem::setting(m_snapshot, limit, key, old, *text));
    }

    /// The last limit of the same kinds of consumer, if possible in a table that the sheet speaks of.
    const Entry *kinFor(const Consumers &consumers)
    {
        const auto [known, isNew] = m_kin.try_emplace(kindsOf(consumers), m_near);
        if (!isNew || m_near)
            return known->second;
        std::map<int, int> metInTable;
        for (const Entry *limit : m_met)
            metInTable[limit->table] += int(limit->table >= 0);
        const auto rank = [&](const Entry *limit) {
            const bool isAlike = kindsOf(consumersOf(*limit)) == known->first;
            return std::tuple(limit->branch == rootBranch && !limit->broken, isAlike, limit->last.file == 0,
                              metInTable[limit->table], limit->table < 0 && m_met.contains(limit), limit);
        };
        if (m_limits.empty())
            return nullptr;
        const Entry *kin = std::ranges::max(m_limits, {}, rank);
        known->second = std::get<0>(rank(kin)) && std::get<1>(rank(kin)) ? kin : &m_snapshot.sectionOf(*kin);
        return known->second;
    }

    /// Like that of its kin, if that is made from a consumer's name.
    std::string nameFor(const Consumers &consumers, const Entry *kin)
    {
        static const QRegularExpression illegal("[^A-Za-z0-9_-]+");
        const auto stemOf = [](const Consumers &own) {
            return own.empty() ? QString() : QString(own.begin()->second).replace(illegal, "_");
        };
        const QString model = kin ? stemOf(consumersOf(*kin)) : QString();
        const bool followsPattern = !model.isEmpty() && toText(kin->name).contains(model);
        const QString name = followsPattern ? toText(kin->name).replace(model, stemOf(consumers)) : stemOf(consumers);
        return m_names.like(name.left(sectionSpec(SectionKind::Limit).longestName).toStdString());
    }

    void offerAsNew(const Sheet::Row &row)
    {
        const Consumers consumers = consumersIn(row);
        if (consumers.empty() && nameIn(row).isEmpty())
            return refuse(row, Tr::tr("It names no limit and no consumer."));
        const auto givesAmount = [&](const Sheet::Column &column) {
            return column.key->isResource() && !row[column].isEmpty() && row[column] != "-";
        };
        // As a footnote under the table does.
        if (std::ranges::none_of(m_sheet.columns, givesAmount)) {
            m_batch.remarks << Tr::tr("Row %1 fits no limit and gives no amount, and is skipped.").arg(row.number);
            return;
        }
        const Entry *kin = kinFor(consumers);
        std::vector<NewValue> values;
        const KeySpec *nameKey = nameKeyOf(SectionKind::Limit);
        const Entry *predecessor = m_near ? m_near : usualPredecessor(m_snapshot, SectionKind::Limit, kin);
        const bool isRow = predecessor && lineForRow(m_snapshot, *predecessor).isValid();
        const bool needsName = !isRow || m_snapshot.headers[predecessor->header].columnOf(nameKey) >= 0;
        if (needsName && nameIn(row).isEmpty())
            values.emplace_back(nameKey, nameFor(consumers, kin));
        for (const Sheet::Column &column : m_sheet.columns) {
            const bool isEmpty = isAmount(column.key->kind) ? row[column].isEmpty() : !isFilled(row[column]);
            const std::optional<std::string> text = isEmpty ? "" : valueOf(row, column);
            if (!text)
                return;
            if (!text->empty())
                values.emplace_back(&keyFor(column, kin), *text);
        }
        if (const auto [earlier, isFirst] = m_added.try_emplace({nameIn(row), consumers}, row.number); !isFirst)
            return refuse(row, Tr::tr("It repeats row %1.").arg(earlier->second));
        BatchItem &item = m_batch.items.emplace_back(BatchItem::adding(predecessor, values));
        item.title = titleOf(row) + (item.title.isEmpty() ? QString() : ", " + item.title);
        item.needsConsent = true;
        if (consumers.empty())
            item.plan.aim.foreseen.push_back(
                {SideEffect::HoldsForAll,
                 Tr::tr("Row %1 names no consumer, so its limit holds for the whole cluster.").arg(row.number)});
    }

    void addRemarks()
    {
        if (!m_sheet.skippedHeadings.isEmpty())
            m_batch.remarks
                << Tr::tr("These columns name no key, and are skipped: %1.").arg(listText(m_sheet.skippedHeadings, 20));
        std::set<std::pair<int, std::vector<Domain>>> families;
        for (const Entry *limit : m_met)
            families.emplace(limit->table, kindsOf(consumersOf(*limit)));
        QStringList missing;
        for (const Entry *limit : m_limits) {
            if (!m_met.contains(limit) && families.contains({limit->table, kindsOf(consumersOf(*limit))}))
                missing << m_snapshot.title(*limit);
        }
        if (!missing.isEmpty())
            m_batch.remarks
                << Tr::tr("The sheet lacks these limits, which stay as they are: %1.").arg(missing.join(", "));
    }

    const Snapshot &m_snapshot;
    const Sheet &m_sheet;
    const Entry *m_near;
    Ambiguity m_ambiguity;
    const Sheet::Column *m_nameColumn;
    FreshNames m_names;
    std::vector<const Entry *> m_limits;
    std::map<QString, std::vector<const Entry *>> m_byName;
    std::map<Consumers, std::vector<const Entry *>> m_byConsumers;
    std::map<std::vector<Domain>, const Entry *> m_kin;
    std::set<const Entry *> m_met;
    /// The row that first gave a value, and that value.
    std::map<std::pair<const Entry *, const KeySpec *>, std::pair<int, std::string>> m_given;
    std::map<std::pair<QString, Consumers>, int> m_added;
    Batch m_batch;
};

} // namespace

Batch importSheet(const Snapshot &snapshot, const Sheet &sheet, const Entry *near, Ambiguity ambiguity)
{
    return sheet.error.isEmpty() ? Importer(snapshot, withKnownSpellings(sheet, snapshot), near, ambiguity).batch()
                                 : Batch::refused(sheet.error);
}

} // namespace lsb
