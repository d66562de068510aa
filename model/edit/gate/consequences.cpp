#include "model/edit/gate/consequences.h"

#include "model/base/tr.h"
#include "model/edit/gate/entrymapping.h"
#include "model/meaning/ignoring.h"
#include "model/structure/timewords.h"
#include "model/words/sentence.h"
#include "parser/timewindow.h"

#include <QMap>

namespace lsb {

namespace {

const QMap<SideEffect, QString> refusedSideEffects{
    {SideEffect::AddsError, "errors"},          {SideEffect::HoldsForAll, "widening"},
    {SideEffect::StrandsExclusion, "widening"}, {SideEffect::GetsOverwritten, "managed"},
    {SideEffect::GoesUnread, "unread"},         {SideEffect::MergesNames, "merging"}};

/// A time during which a key has one value, or none.
struct Phase {
    const Value *value;
    Activity during;

    bool countsEach() const { return value && value->spec->role == Role::EachConsumer; }
    std::string_view text() const { return value ? value->text : std::string_view(); }
};

/// Of the key and its twin. An entry that is never active is still worth a warning, so all its times count.
std::vector<Phase> phasesOf(const Entry &entry, const KeySpec &key)
{
    const bool dormant = entry.activity.isNever();
    std::vector<Phase> phases;
    std::map<std::pair<const KeySpec *, std::string_view>, std::size_t> known;
    Activity unset = dormant ? Activity() : entry.activity;
    for (const Value &value : entry.values) {
        if (!value.spec || (value.spec != &key && value.spec != key.twin()) || !value.isFilled())
            continue;
        const Activity during = dormant ? Activity() : value.inForce.orAlways();
        unset = unset & ~during;
        const auto [phase, isNew] = known.try_emplace({value.spec, value.text}, phases.size());
        if (isNew)
            phases.push_back({&value, during});
        else
            phases[phase->second].during = phases[phase->second].during | during;
    }
    phases.push_back({nullptr, unset});
    return phases;
}

bool reachesFurther(const KeySpec &key, const Phase &now, const Phase &then)
{
    if (!now.value || key.kind != ValueKind::Names)
        return now.value && !then.value;
    const ListedNames old = parseNames(now.text());
    if (!then.value) {
        // A job need not have an application or a licence project, so "all" of those is not every job.
        const bool isOptional = key.domain == Domain::App || key.domain == Domain::LicProject;
        return isOptional || !namesAll(old) || std::ranges::any_of(old, &ListedName::isExcluded);
    }
    const ListedNames fresh = parseNames(then.text());
    const auto textsOf = [](const ListedNames &names) {
        const auto texts = names | std::views::transform(&ListedName::text);
        return std::set<std::string_view>(texts.begin(), texts.end());
    };
    const std::set<std::string_view> oldTexts = textsOf(old);
    const std::set<std::string_view> freshTexts = textsOf(fresh);
    const auto isGained = [&](const ListedName &n) { return !n.isExcluded() && !oldTexts.contains(n.text); };
    const auto isLetIn = [&](const ListedName &n) { return n.isExcluded() && !freshTexts.contains(n.text); };
    return (!namesAll(old) && std::ranges::any_of(fresh, isGained)) || std::ranges::any_of(old, isLetIn);
}

/// When the entry is active, within its windows, and has something to cap.
Activity timeInEffect(const Entry &entry)
{
    Activity effective = entry.activity;
    for (const Value &value : entry.values) {
        if (!value.spec || value.spec->kind != ValueKind::Windows || !value.isFilled())
            continue;
        const WindowList list = parseWindowValue(value.text);
        const Activity open([&](int offset) { return list.minutes(offset); }, list.isZoned());
        if (!value.inForce.isUnknown())
            effective = effective & ~(value.inForce & ~open);
    }
    if (entry.kind != SectionKind::Limit)
        return effective;
    return effective & timeWithResource(entry).value_or(Activity());
}

class Assessor
{
public:
    Assessor(const EntryMapping &mapping, const Aim &aim, int clusterOffset)
        : m_mapping(mapping), m_aim(aim), m_offset(clusterOffset)
    {
    }

    std::vector<Consequence> assess() &&
    {
        for (const auto &[entry, fate] : m_aim.fates) {
            const Entry *successor = m_mapping.successorOf(*entry);
            if (!successor || !entry->isLive() || fate.kind == Fate::Kind::Follows || saysTheSame(*entry, *successor))
                continue;
            for (const KeySpec &key : keysOf(entry->kind)) {
                if (key.narrows() && key.role != Role::EachConsumer)
                    compareScopes(*entry, *successor, key);
            }
            compareTimes(*entry, *successor);
            if (m_aim.block >= 0 && fate.kind == Fate::Kind::Rewritten)
                nameDroppedValues(*entry, *successor);
        }
        nameSharers();
        return std::move(m_found);
    }

private:
    QString titleOf(const Entry &entry) const { return m_mapping.before().title(entry); }
    QString timesOf(const Activity &activity) const { return describeMinutes(activity.minutes(m_offset)); }

    void report(SideEffect effect, const QString &text, EntryId entry = 0) { m_found.push_back({effect, text, entry}); }

    void compareScopes(const Entry &entry, const Entry &successor, const KeySpec &key)
    {
        const std::vector<Phase> fresh = phasesOf(successor, key);
        for (const Phase &now : phasesOf(entry, key)) {
            const auto isUnchanged = [&](const Phase &then) {
                return now.text() == then.text() && now.countsEach() == then.countsEach() && now.during == then.during;
            };
            if (!now.value || std::ranges::any_of(fresh, isUnchanged))
                continue;
            for (const Phase &then : fresh) {
                if (now.during.overlaps(then.during) != Overlap::Never)
                    comparePhases(entry, key, now, then);
            }
        }
    }

    void comparePhases(const Entry &entry, const KeySpec &key, const Phase &now, const Phase &then)
    {
        const QString names = namesText(then.text(), key.defaultText());
        const SideEffect widening = then.value ? SideEffect::WidensScope : SideEffect::HoldsForAll;
        if (reachesFurther(key, now, then) && !m_aim.intends(widening, &key)) {
            const QString text = key.kind == ValueKind::Names
                                     ? Tr::tr("With this change, %1 holds for %2, instead of %3.")
                                           .arg(titleOf(entry), names, namesText(now.text(), key.defaultText()))
                                     : Tr::tr("With this change, %1 also takes the hosts that its filter keeps out.")
                                           .arg(titleOf(entry));
            report(widening, text, entry.id);
        }
        const SideEffect sharing = then.value ? SideEffect::SharesCounter : SideEffect::HoldsForAll;
        if (now.countsEach() && !then.countsEach() && !m_aim.intends(sharing, &key))
            report(sharing,
                   Tr::tr("With this change, %1 has one shared counter for %2, instead of one each.")
                       .arg(titleOf(entry), names),
                   entry.id);
    }

    void compareTimes(const Entry &entry, const Entry &successor)
    {
        const Activity now = timeInEffect(entry);
        const Activity then = timeInEffect(successor);
        if (const Activity gained = then & ~now; !gained.isNever() && !m_aim.intends(SideEffect::WidensTimes))
            report(SideEffect::WidensTimes,
                   Tr::tr("With this change, %1 also holds at these times: %2.").arg(titleOf(entry), timesOf(gained)),
                   entry.id);
        if (const Activity lost = now & ~then; !lost.isNever() && !m_aim.intends(SideEffect::SwitchesOff))
            report(
                SideEffect::SwitchesOff,
                Tr::tr("With this change, %1 no longer holds at these times: %2.").arg(titleOf(entry), timesOf(lost)),
                entry.id);
    }

    void nameDroppedValues(const Entry &entry, const Entry &successor)
    {
        if (successor.values.size() < entry.values.size() && !m_aim.intends(SideEffect::SpreadsValue))
            report(SideEffect::SpreadsValue,
                   Tr::tr("With this change, %1 loses the values that it has at other times.").arg(titleOf(entry)),
                   entry.id);
    }

    /// With its place or its times, since two entries that share a line often have one title too.
    QString fullTitleOf(const Entry &entry) const
    {
        const Snapshot &before = m_mapping.before();
        const bool hasTwins = before.readingsOf(entry).size() > 1;
        return titleOf(entry) + " ("
               + (hasTwins ? timesOf(entry.activity) : before.location(before.sectionOf(entry).first)) + ')';
    }

    QString listOf(const std::vector<const Entry *> &entries) const
    {
        constexpr int mostNamed = 6;
        QStringList titles(std::ssize(entries));
        for (int i = 0; i < std::min<int>(mostNamed, titles.size()); ++i)
            titles[i] = fullTitleOf(*entries[i]);
        return listText(titles, mostNamed);
    }

    void nameSharers()
    {
        std::vector<const Entry *> sharers = m_mapping.sharers();
        // A table's rows say more than the table.
        if (std::ranges::any_of(sharers, &Entry::isLive))
            std::erase_if(sharers, std::not_fn(&Entry::isLive));
        if (!sharers.empty())
            report(SideEffect::ChangesOthers,
                   Tr::tr("LSF reads this line for several entries, so the change also hits %1.").arg(listOf(sharers)));
    }

    const EntryMapping &m_mapping;
    const Aim &m_aim;
    int m_offset;
    std::vector<Consequence> m_found;
};

} // namespace

std::vector<Consequence> consequencesOf(const EntryMapping &mapping, const Aim &aim, int clusterOffset)
{
    return Assessor(mapping, aim, clusterOffset).assess();
}

QString allowWordOf(SideEffect effect)
{
    return refusedSideEffects.value(effect);
}

QStringList allowWords()
{
    QStringList words = refusedSideEffects.values();
    words.removeDuplicates();
    return words;
}

QString describeConsequences(const std::vector<Consequence> &consequences, const std::vector<ReviewLine> &lines)
{
    // A batch can hit thousands of entries alike.
    constexpr int mostOfAKind = 6;
    std::map<SideEffect, int> counts;
    int untold = 0;
    QStringList texts;
    for (const Consequence &consequence : consequences) {
        if (++counts[consequence.effect] > mostOfAKind) {
            ++untold;
            continue;
        }
        texts << consequence.text;
    }
    if (untold > 0)
        texts << Tr::tr("And %n more like these.", nullptr, untold);
    if (!lines.empty())
        texts << QString();
    for (ReviewLine line : lines | std::views::take(mostOfAKind)) {
        const int furtherRows = int(line.rows.size()) - mostOfAKind;
        line.rows.resize(std::min<std::size_t>(line.rows.size(), mostOfAKind));
        texts << line.text();
        if (furtherRows > 0)
            texts << "    " + Tr::tr("The Review has %n more row(s).", nullptr, furtherRows);
    }
    if (std::ssize(lines) > mostOfAKind)
        texts << Tr::tr("And %n more like these.", nullptr, int(lines.size()) - mostOfAKind);
    return texts.join('\n');
}

} // namespace lsb
