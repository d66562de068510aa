#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/schema/units.h"
#include "model/structure/timewords.h"
#include "model/words/diffwords.h"
#include "model/words/entrysummary.h"
#include "model/words/sentence.h"
#include "model/words/writtenwords.h"

namespace lsb {

namespace {

QString wordsText(const std::vector<std::string> &words)
{
    QStringList names;
    std::ranges::transform(words, std::back_inserter(names), toText);
    return listText(names, mostNamedInDetails);
}

class EntryChangeWriter
{
public:
    EntryChangeWriter(const EntryPair &pair, const Impact &impact) : m_pair(pair), m_impact(impact) {}

    QStringList write() &&
    {
        if (hasNamesake(Version::Before) || hasNamesake(Version::After))
            addNamesakes();
        else
            std::ranges::for_each(m_pair.changes, [this](const MeaningChange &change) { add(change); });
        for (const Entry *entry : m_pair.entries.after)
            m_sentences << endsOf(m_impact.snapshot(Version::After), *entry);
        m_sentences.removeDuplicates();
        return std::move(m_sentences);
    }

private:
    /// Empty where that is all the time in which the entry holds.
    QString timeIn(const MeaningChange &change) const
    {
        if (!change.during || change.during->isEmpty())
            return timeOf(change);
        const auto isWithin = [&](const Entry *entry) {
            return change.during->covers(m_impact.week().minutesOf(entry->activity));
        };
        const bool isThroughout = change.kind == MeaningChange::Kind::Value
                                  && std::ranges::all_of(m_pair.entries.before, isWithin)
                                  && std::ranges::all_of(m_pair.entries.after, isWithin);
        return isThroughout ? QString() : timePhrase(*change.during);
    }

    /// `text` has one placeholder left, for the time.
    void say(const QString &text, const MeaningChange &change) { m_sentences << withoutGaps(text.arg(timeIn(change))); }

    void sayValues(const QString &subject, const QString &before, const QString &after, const MeaningChange &change)
    {
        const QString values = Tr::tr("%1, %2.", "values and their time").arg(arrowText(before, after), timeIn(change));
        m_sentences << withoutGaps(subject.isEmpty() ? values : subject + ": " + values);
    }

    void add(const MeaningChange &change)
    {
        switch (change.kind) {
            using enum MeaningChange::Kind;
        case Value: return addValue(change);
        case Added: return m_pair.isInBoth() ? say(Tr::tr("It now also holds %1."), change) : addWhole();
        case Removed: return m_pair.isInBoth() ? say(Tr::tr("It no longer holds %1."), change) : addWhole();
        case Renamed: return m_sentences.append(Tr::tr("Renamed from %1.").arg(inQuotes(*change.before)));
        case Ignored: return say(Tr::tr("LSF now ignores it, %1."), change);
        case NoLongerIgnored: return say(Tr::tr("LSF no longer ignores it, %1."), change);
        case PoolOrder:
        case Directive:
        case Unknown: break;
        }
    }

    /// Whether two sections or rows have the name at once, or lack one and are on the same jobs, in this version, and
    /// not in the other.
    bool hasNamesake(Version version) const
    {
        const std::vector<const Entry *> &entries = m_pair.entries[version];
        return m_pair.isInBoth() && entries.size() > m_pair.entries[otherThan(version)].size()
               && entries.front()->activity.overlaps(entries.back()->activity) != Overlap::Never;
    }

    /// Nothing tells which of the two was there before, so both are told.
    void addNamesakes()
    {
        const bool isNew = hasNamesake(Version::After);
        if (m_pair.shown().name.empty())
            m_sentences << (isNew ? Tr::tr("Another row is now on the same jobs.")
                                  : Tr::tr("Another row on the same jobs is gone."));
        else
            m_sentences << (isNew ? Tr::tr("Another entry now has the same name.")
                                  : Tr::tr("Another entry of the same name is gone."));
        for (const Entry *entry : m_pair.entries.after) {
            const Snapshot &after = m_impact.snapshot(Version::After);
            const QString text = entry->isIgnored() ? Tr::tr("LSF ignores the one in line %1: %2")
                                                    : Tr::tr("The one in line %1 holds: %2");
            m_sentences << text.arg(QString::number(after.lineNumber(entry->first)),
                                    describeEntry(after, *entry).join(' '));
        }
    }

    void addWhole()
    {
        if (std::exchange(m_isWholeTold, true))
            return;
        const Snapshot &snapshot = m_impact.snapshotOf(m_pair);
        QStringList said;
        for (const Entry *entry : m_pair.entries[m_pair.shownVersion()])
            said << describeEntry(snapshot, *entry);
        const bool isNew = m_pair.entries.before.empty();
        if (m_pair.shown().broken)
            m_sentences << (isNew ? Tr::tr("LSF cannot read its row.")
                                  : Tr::tr("A row that LSF could not read is gone."));
        else if (said.isEmpty())
            m_sentences << (isNew ? Tr::tr("New.") : Tr::tr("Removed."));
        else
            m_sentences << (isNew ? Tr::tr("New: %1") : Tr::tr("Removed. It said: %1")).arg(said.join(' '));
    }

    void addValue(const MeaningChange &change)
    {
        const KeySpec *key = change.spec;
        if (!key || !key->untranslatedLabel)
            return addAsWritten(key ? change.key : Tr::tr("Unknown key %1").arg(change.key), change);
        if (!change.isUnderstood)
            return addAsWritten(change.key, change);
        if (key->isConsumer() && twinOf(change))
            return addTwins(change);
        if (key->kind == ValueKind::Names && change.before && change.after)
            return addList(*key, change.list(), change);
        if ((key->kind == ValueKind::Resources || key->kind == ValueKind::Distribution) && addPairs(change))
            return;
        if (key->kind == ValueKind::Prose)
            return m_sentences.append(Tr::tr("Its description is new."));
        if (key->kind == ValueKind::Loan)
            return addLending(change);
        if (key->isResource() && key->kind != ValueKind::Resources)
            return addAmount(change);
        const Versions<QString> texts{valueText(*key, change.before), valueText(*key, change.after)};
        if (!texts.differ())
            return addAsWritten(key->label(), change);
        sayValues(key->label(), texts.before, texts.after, change);
    }

    void addLending(const MeaningChange &change)
    {
        if (change.before && change.after)
            return say(Tr::tr("It lends on other terms, %1."), change);
        say(change.after ? Tr::tr("It now lends what is idle, %1.") : Tr::tr("It no longer lends, %1."), change);
    }

    void addAsWritten(const QString &subject, const MeaningChange &change)
    {
        const QString unset = Tr::tr("(not set)");
        sayValues(subject, change.before.value_or(unset).left(200), change.after.value_or(unset).left(200), change);
    }

    /// The change of the other key of a pair such as USERS and PER_USER, at the same times.
    const MeaningChange *twinOf(const MeaningChange &change) const
    {
        const auto isTwin = [&](const MeaningChange &other) {
            return other.spec == change.spec->twin() && other.during == change.during
                   && other.before.has_value() == change.after.has_value()
                   && other.after.has_value() == change.before.has_value();
        };
        const auto twin = std::ranges::find_if(m_pair.changes, isTwin);
        return twin == m_pair.changes.end() || (change.before && change.after) ? nullptr : &*twin;
    }

    void addTwins(const MeaningChange &change)
    {
        if (!change.after)
            return;
        const QString text = change.spec->role == Role::EachConsumer
                                 ? Tr::tr("%1: counted one by one instead of together, %2.")
                                 : Tr::tr("%1: counted together instead of one by one, %2.");
        m_sentences << withoutGaps(text.arg(change.spec->label(), timeIn(change)));
        addList(*change.spec, ListChange::between(twinOf(change)->before->toStdString(), change.after->toStdString()),
                change);
    }

    void addList(const KeySpec &key, const ListChange &list, const MeaningChange &change)
    {
        const auto add = [&](const QString &text, const std::vector<std::string> &words) {
            if (!words.empty())
                m_sentences << withoutGaps(text.arg(key.label(), wordsText(words), timeIn(change)));
        };
        add(Tr::tr("%1: %2 added, %3."), list.included.after);
        add(Tr::tr("%1: %2 removed, %3."), list.included.before);
        add(Tr::tr("%1: %2 excluded, %3."), list.excluded.after);
        add(Tr::tr("%1: %2 no longer excluded, %3."), list.excluded.before);
    }

    /// Returns false if no pair differs, as when only their order does.
    bool addPairs(const MeaningChange &change)
    {
        const bool isShare = change.spec->kind == ValueKind::Distribution;
        const std::vector<PairChange> pairs = change.pairs();
        for (const PairChange &pair : pairs) {
            const auto shown = [&](const std::string &amount) {
                if (!amount.empty())
                    return toText(amount);
                return isShare ? Tr::tr("none", "no share") : Tr::tr("no limit");
            };
            const QString name = toText(pair.name);
            sayValues(isShare ? Tr::tr("Share of %1").arg(name) : name, shown(pair.amount.before),
                      shown(pair.amount.after), change);
        }
        return !pairs.empty();
    }

    QString amountIn(Version version, const KeySpec &key, const std::optional<QString> &text) const
    {
        if (!text)
            return Tr::tr("no limit");
        const std::string bytes = text->toStdString();
        return describeAmount(m_impact.snapshot(version), {.spec = &key, .text = bytes});
    }

    void addAmount(const MeaningChange &change)
    {
        const KeySpec &key = *change.spec;
        const bool isCount = key.kind == ValueKind::Slots || key.kind == ValueKind::Count;
        const auto numberIn = [](const std::optional<QString> &text) {
            return text ? wholeNumber(text->toStdString()) : std::nullopt;
        };
        const bool sharesUnit = isCount && numberIn(change.before) && numberIn(change.after);
        const QString before =
            sharesUnit ? countText(*numberIn(change.before)) : amountIn(Version::Before, key, change.before);
        sayValues({}, capitalised(before), amountIn(Version::After, key, change.after), change);
    }

    static QString valueText(const KeySpec &key, const std::optional<QString> &value)
    {
        const std::string text = value.value_or(key.defaultText()).toStdString();
        if (const auto minutes = key.kind == ValueKind::Minutes ? wholeNumber(text) : std::nullopt)
            return durationText(*minutes);
        if (!value)
            return key.defaultText();
        if (key.kind == ValueKind::Windows && parseWindowValue(text).isValid())
            return describeWindows(parseWindowValue(text));
        return key.kind == ValueKind::Names ? namesText(text, key.defaultText()) : choiceText(key, text).left(300);
    }

    const EntryPair &m_pair;
    const Impact &m_impact;
    QStringList m_sentences;
    bool m_isWholeTold = false;
};

} // namespace

QStringList describeWritten(const EntryPair &pair, const Impact &impact)
{
    return EntryChangeWriter(pair, impact).write();
}

} // namespace lsb
