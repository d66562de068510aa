#include "model/compare/timeline.h"

#include "model/base/codec.h"
#include "model/base/distinct.h"

#include <algorithm>
#include <ranges>

namespace lsb {

namespace {

std::string sortedWords(std::vector<std::string> all)
{
    sortDistinct(all);
    return joined(all);
}

std::string sortedWords(std::string_view text)
{
    const std::vector<std::string_view> all = words(withoutParentheses(text));
    return sortedWords(std::vector<std::string>(all.begin(), all.end()));
}

std::string canonicalAmount(std::string_view text)
{
    const std::optional<Amount> amount = parseAmount(text);
    return !amount || amount->isCpuCount || amount->exceeds(largestNumber)
               ? std::string(text)
               : std::to_string(amount->whole) + '.' + std::to_string(amount->fraction) + upperCased(amount->suffix);
}

/// The same for all spellings of one meaning, and empty for what is the default anyway.
std::string canonical(const Value &value)
{
    std::vector<std::string> parts;
    switch (value.spec && value.isValid() ? value.spec->kind : ValueKind::Unchecked) {
    case ValueKind::Names:
        // Hosts match in any case, but the word "all" does not.
        for (const std::string_view word : words(withoutParentheses(value.text)))
            parts.push_back(value.spec->domain == Domain::Host && word != "all" && word != "allremote"
                                ? upperCased(word)
                                : std::string(word));
        return sortedWords(parts);
    case ValueKind::Minutes: return wholeNumber(value.text) == 0 ? "" : canonicalAmount(value.text);
    case ValueKind::Count:
    case ValueKind::Slots:
    case ValueKind::SlotsPerCpu:
    case ValueKind::Memory: return canonicalAmount(value.text);
    case ValueKind::YesNo: return sameWord(value.text, "N") ? "" : "Y";
    case ValueKind::Method: return sameWord(value.text, "PER_SLOT") ? "PER_TASK" : upperCased(value.text);
    case ValueKind::Resources:
    case ValueKind::Distribution:
        for (const Pair &pair : parsePairs(value.text).pairs)
            parts.push_back(std::string(pair.name) + ',' + canonicalAmount(pair.amount));
        return value.key() == Key::Distribution ? joined(parts) : sortedWords(parts);
    case ValueKind::PoolType: {
        const PoolType type = parsePoolType(value.text).value_or(PoolType());
        return joined({std::to_string(int(type.unit)), std::string(type.resource), canonicalAmount(type.packageSlots),
                       canonicalAmount(type.packageMemory)});
    }
    case ValueKind::Loan:
        for (const LoanClause &clause : parseLoanPolicy(value.text).clauses) {
            const LoanWord word = clause.word == LoanWord::Retain ? LoanWord::IdleBuffer : clause.word;
            parts.push_back(std::string(spelling(word)) + sortedWords(clause.argument));
        }
        return sortedWords(parts);
    case ValueKind::Windows: {
        const WindowList list = parseWindowValue(value.text);
        const WeekSet minutes = list.minutes(0);
        for (const Span &span : minutes.spans())
            parts.push_back(std::to_string(span.begin) + '-' + std::to_string(span.end));
        return joined(parts) + (list.isZoned() ? " zoned" : " local");
    }
    case ValueKind::Requirement: {
        std::string text(value.text);
        std::erase_if(text, isBlank);
        return text;
    }
    case ValueKind::Name:
    case ValueKind::ResourceName:
    case ValueKind::Measure:
    case ValueKind::Relation:
    case ValueKind::Prose:
    case ValueKind::Unchecked: break;
    }
    return simplified(value.text);
}

/// An old key means the same as its successor. Beside that, it holds as well.
std::string canonicalKey(const Entry &entry, const Value &value)
{
    if (value.spec && value.spec->successor != Key::Other && !entry.find(value.spec->successor))
        return std::string(findKey(value.spec->section, value.spec->successor)->spelling);
    return upperCased(value.keyName());
}

std::vector<Timeline::Phase> settled(std::vector<Timeline::Phase> written)
{
    Activity free;
    for (Timeline::Phase &phase : written | std::views::reverse) {
        phase.during = phase.during & free;
        free = free & ~phase.during;
    }
    std::vector<Timeline::Phase> phases;
    std::unordered_map<std::string_view, std::size_t> indexOf;
    for (const Timeline::Phase &phase : written) {
        if (phase.during.isNever())
            continue;
        const auto [same, isNew] = indexOf.try_emplace(phase.meaning, phases.size());
        if (isNew)
            phases.push_back(phase);
        else
            phases[same->second].during = phases[same->second].during | phase.during;
    }
    return phases;
}

std::string signatureOf(const Entry &entry, bool consumersOnly)
{
    std::vector<std::string> parts;
    for (const Value &value : entry.values) {
        if (!consumersOnly || (value.spec && value.spec->isConsumer()))
            parts.push_back(canonicalKey(entry, value) + '=' + canonical(value));
    }
    return sortedWords(parts);
}

} // namespace

void Timeline::add(const Entry &part)
{
    present = present | part.activity.orAlways();
    ignored = ignored | (part.ignored & part.activity.orAlways());
    for (const Value &value : part.values) {
        if (value.state == Value::State::Missing || isNameOf(part, value))
            continue;
        keys[canonicalKey(part, value)].push_back(
            {canonical(value), toText(simplified(value.text)), value.activity.orAlways(), value.isValid()});
    }
}

void Timeline::settle()
{
    for (std::vector<Phase> &phases : keys | std::views::values) {
        if (phases.size() > 1)
            phases = settled(std::move(phases));
    }
}

std::vector<Timeline::Phase> Timeline::phasesOf(const std::string &key) const
{
    std::vector<Phase> phases = keys.contains(key) ? keys.at(key) : std::vector<Phase>();
    Activity unset = present;
    for (const Phase &phase : phases)
        unset = unset & ~phase.during;
    phases.push_back({{}, {}, unset});
    return phases;
}

QString Timeline::summary() const
{
    QStringList parts;
    for (const auto &[key, phases] : keys) {
        QStringList texts;
        for (const Phase &phase : phases)
            texts << phase.text;
        parts << toText(key) + " = " + texts.join(" / ");
    }
    return parts.join(", ");
}

std::string Timeline::content() const
{
    std::string text = section.toStdString();
    for (const auto &[key, phases] : keys) {
        for (const Phase &phase : phases)
            text += '\n' + key + '=' + phase.meaning;
    }
    return text;
}

std::string identityOf(std::string_view section, std::string_view name)
{
    return upperCased(section) + ' ' + simplified(name);
}

std::string identityOf(const Snapshot &snapshot, const Entry &entry)
{
    const std::string_view section = snapshot.sectionName(entry);
    if (entry.broken)
        return identityOf(section, snapshot.line(entry.first).code);
    return entry.name.empty() ? upperCased(section) + "  " + signatureOf(entry, true) : identityOf(section, entry.name);
}

Timelines timelinesOf(const Snapshot &snapshot)
{
    std::vector<const Entry *> entries;
    for (const Entry &entry : snapshot.entries | std::views::filter(&Entry::isLive))
        entries.push_back(&entry);
    return timelinesOf(snapshot, entries);
}

Timelines timelinesOf(const Snapshot &snapshot, std::span<const Entry *const> entries)
{
    std::vector<std::pair<std::string, const Entry *>> ordered;
    for (const Entry *entry : entries) {
        if (entry->activity.orAlways().occurs() != Overlap::Never)
            ordered.emplace_back(entry->name.empty() ? signatureOf(*entry, false) : "", entry);
    }
    // The order of rows without a name means nothing.
    std::ranges::stable_sort(ordered, {}, [](const auto &pair) -> const std::string & { return pair.first; });
    Timelines all;
    std::unordered_map<std::string, int> repeats;
    for (const Entry *entry : ordered | std::views::values) {
        const std::string id = identityOf(snapshot, *entry);
        int &number = repeats[id];
        if (const auto last = all.find({id, number});
            last != all.end() && last->second.present.overlaps(entry->activity.orAlways()) != Overlap::Never)
            ++number;
        all.try_emplace({id, number}, Timeline{entry, toText(snapshot.sectionName(*entry)), snapshot.title(*entry)})
            .first->second.add(*entry);
    }
    for (Timeline &timeline : all | std::views::values)
        timeline.settle();
    return all;
}

} // namespace lsb
