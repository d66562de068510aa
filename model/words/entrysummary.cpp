#include "model/words/entrysummary.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/rules/proofwords.h"
#include "model/structure/annotations.h"
#include "model/structure/timewords.h"
#include "model/words/sentence.h"

#include <algorithm>
#include <ranges>

namespace lsb {

namespace {

constexpr std::size_t mostValues = 12;

std::vector<const Value *> valuesWhere(const Entry &entry, bool (*test)(const KeySpec &))
{
    std::vector<const Value *> values;
    for (const Value &value : entry.values) {
        if (value.spec && value.isFilled() && test(*value.spec))
            values.push_back(&value);
    }
    std::ranges::stable_sort(values, {}, &Value::spec);
    return values;
}

QString written(const Value &value)
{
    constexpr std::size_t longest = 200;
    return toText(simplified(value.text.substr(0, longest)));
}

QString valueSummary(const Snapshot &snapshot, const Value &value)
{
    if (value.isResource())
        return describeAmount(snapshot, value);
    if (value.spec->kind == ValueKind::Minutes && value.isValid())
        return Tr::tr("after %1 idle").arg(durationText(wholeNumber(value.text).value_or(0)));
    if (value.spec->kind != ValueKind::Distribution || !value.isValid())
        return choiceText(*value.spec, value.text);
    QStringList shares;
    for (const Pair &share : parsePairs(value.text).pairs | std::views::take(mostValues))
        shares << toText(share.name) + ' ' + toText(share.amount);
    return shares.join(", ");
}

QString subjectWord(const KeySpec &key)
{
    const bool isEach = key.role == Role::EachConsumer;
    switch (key.domain) {
    case Domain::User: return isEach ? Tr::tr("each user") : Tr::tr("users");
    case Domain::Queue: return isEach ? Tr::tr("each queue") : Tr::tr("queues");
    case Domain::Host: return isEach ? Tr::tr("each host") : Tr::tr("hosts");
    case Domain::Project: return isEach ? Tr::tr("each project") : Tr::tr("projects");
    case Domain::LicProject: return isEach ? Tr::tr("each licence project") : Tr::tr("licence projects");
    case Domain::App: return isEach ? Tr::tr("each application") : Tr::tr("applications");
    case Domain::None:
    case Domain::Resource:
    case Domain::ServiceClass: break;
    }
    return key.label();
}

QString describeTable(const Snapshot &snapshot, const Entry &table)
{
    QStringList columns;
    if (const std::span<const Header> headers = snapshot.headersOf(table); !headers.empty()) {
        for (const Column &column : headers.front().columns) {
            if (column.spec && column.spec != nameKeyOf(table.kind))
                columns << column.spec->label();
        }
    }
    const QString rows = Tr::tr("%n row(s)", nullptr, int(snapshot.rowsOf(table).size()));
    return columns.isEmpty() ? rows : rows + ": " + columns.join(", ");
}

} // namespace

std::vector<const Value *> amountValuesOf(const Entry &entry)
{
    return valuesWhere(entry, [](const KeySpec &key) {
        return key.isResource() || key.key == Key::Distribution || key.key == Key::MinIdleTime
               || key.key == Key::Method;
    });
}

std::vector<const Value *> scopeValuesOf(const Entry &entry)
{
    return valuesWhere(entry, [](const KeySpec &key) { return key.narrows(); });
}

QString choiceText(const KeySpec &key, std::string_view text)
{
    for (const Choice &choice : choicesOf(key.kind)) {
        if (sameWord(choice.spelling, text))
            return Tr::tr(choice.untranslatedLabel);
    }
    return toText(simplified(text));
}

QString amountsOf(const Snapshot &snapshot, const Entry &entry)
{
    if (entry.shape == Shape::Table)
        return describeTable(snapshot, entry);
    const std::vector<const Value *> values = amountValuesOf(entry);
    QString text;
    for (std::size_t index = 0; index < std::min(values.size(), mostValues); ++index) {
        const Value &value = *values[index];
        const bool goesOn = index + 1 < values.size() && values[index + 1]->spec == value.spec;
        const bool isCount = value.spec->kind == ValueKind::Slots || value.spec->kind == ValueKind::Count;
        const std::optional<std::int64_t> number = goesOn && isCount ? wholeNumber(value.text) : std::nullopt;
        text += number ? QLocale().toString(qint64(*number)) : valueSummary(snapshot, value);
        if (index + 1 < values.size())
            text += goesOn ? " / " : ", ";
    }
    return text;
}

QString briefOf(const Snapshot &snapshot, const Entry &entry)
{
    if (entry.shape == Shape::Table)
        return Tr::tr("%n row(s)", nullptr, int(snapshot.rowsOf(entry).size()));
    if (entry.isExpectation())
        return QStringList{Tr::tr("holds", "an expectation"), Tr::tr("unproved"), Tr::tr("broken"),
                           Tr::tr("unreadable")}
            .at(int(snapshot.standingOf(entry)));
    if (entry.kind == SectionKind::Reservation)
        return Tr::tr("may reserve");
    if (entry.kind == SectionKind::Power)
        return Tr::tr("sleep", "what the hosts of a power policy do");
    const std::vector<const Value *> values = amountValuesOf(entry);
    if (values.empty())
        return {};
    const Value &first = *values.front();
    if (first.key() == Key::Distribution)
        return Tr::tr("%n share(s)", nullptr, int(parsePairs(first.text).pairs.size()));

    std::set<qint64> numbers;
    const bool isCount = first.spec->kind == ValueKind::Slots || first.spec->kind == ValueKind::Count;
    std::size_t told = 0;
    for (const Value *value : values) {
        if (const auto number = wholeNumber(value->text); number && isCount && value->spec == first.spec) {
            numbers.insert(*number);
            ++told;
        }
    }
    const QString text = numbers.size() > 1
                             ? Tr::tr("%1 to %2").arg(countText(*numbers.begin()), countText(*numbers.rbegin()))
                             : valueSummary(snapshot, first);
    return std::max<std::size_t>(told, 1) < values.size() ? text + QStringLiteral(" …") : text;
}

QString briefOf(const EndDate &end)
{
    const QString day = dateText(end.lastDay);
    if (!end.then)
        return Tr::tr("the entry ends after %1").arg(day);
    const QString key = end.key() ? end.key()->label() : toText(end.then->key);
    if (end.then->value == "-")
        return Tr::tr("%1: only until %2").arg(key, day);
    return Tr::tr("%1: %2 again after %3").arg(key, toText(end.then->value), day);
}

QString scopeOf(const Entry &entry)
{
    QStringList parts;
    const std::vector<const Value *> values = scopeValuesOf(entry);
    for (const Value *value : values | std::views::take(mostValues)) {
        const bool saysItAll = value->spec->role == Role::EachConsumer && value->text == "all";
        parts << (saysItAll ? subjectWord(*value->spec) : subjectWord(*value->spec) + ": " + written(*value));
    }
    return parts.join(" · ");
}

QString timesOf(const Snapshot &snapshot, const Entry &entry)
{
    QStringList parts;
    if (entry.branch != rootBranch)
        parts << describeBranchPath(snapshot.tree, entry.branch);
    for (const Value &value : entry.values | std::views::take(4 * mostValues)) {
        if (value.branch != entry.branch && snapshot.tree.branches[value.branch].condition)
            parts << describeBranchPath(snapshot.tree, value.branch, entry.branch);
        if (value.key() == Key::TimeWindow)
            parts << (value.isValid() ? describeWindows(parseWindowValue(value.text)) : written(value));
    }
    parts.removeDuplicates();
    return parts.join(" / ");
}

QStringList endsOf(const Snapshot &snapshot, const Entry &entry)
{
    QStringList lines;
    for (const EndDate &end : snapshot.endDatesOf(entry)) {
        if (!end.holds())
            continue;
        const QString day = dateText(end.lastDay);
        if (!end.then)
            lines << Tr::tr("Until %1, then the whole entry is to go.").arg(day);
        else if (end.then->value == "-")
            lines << Tr::tr("Until %1, then %2 is to go again.").arg(day, toText(end.then->key));
        else
            lines << Tr::tr("Until %1, then %2 = %3 again.").arg(day, toText(end.then->key), toText(end.then->value));
    }
    return lines;
}

QStringList outdatedEndsOf(const Snapshot &snapshot, const Entry &entry)
{
    QStringList lines;
    for (const EndDate &end : snapshot.endDatesOf(entry) | std::views::filter(&EndDate::isOutdated))
        lines << Tr::tr("%2 has been changed since it got its end date, and so stays after %1.")
                     .arg(dateText(end.lastDay), toText(end.then->key));
    return lines;
}

QString shortTitleOf(const Snapshot &snapshot, const Entry &entry)
{
    if (entry.isExpectation() && !entry.broken)
        return describe(Expectation::of(snapshot, entry));
    const std::span<const Entry> rows = snapshot.rowsOf(entry);
    if (rows.empty() || rows.front().name.empty() || rows.back().name.empty())
        return snapshot.title(entry);
    return rows.size() == 1 ? Tr::tr("Table: %1").arg(toText(rows.front().name))
                            : toText(rows.front().name) + " … " + toText(rows.back().name);
}

} // namespace lsb
