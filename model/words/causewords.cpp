#include "model/words/causewords.h"

#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"
#include "model/words/diffwords.h"
#include "model/words/factwords.h"
#include "model/words/grantwords.h"
#include "model/words/rowwords.h"
#include "model/words/writtenwords.h"

#include <QFileInfo>

namespace lsb {

namespace {

/// Of what was written, and of what that does. The rest stand below the line.
constexpr int mostSentencesInLine = 4;
constexpr int mostTitles = 3;

Versions<EntryId> idsOf(const EntryPair &pair)
{
    Versions<EntryId> ids;
    for (const Version version : bothVersions)
        ids[version] = pair.entries[version].empty() ? 0 : pair.entries[version].front()->id;
    return ids;
}

/// A share can stay as it is written while the pool's packages get another size.
bool hasTwoNumbers(const ShareMoved &share)
{
    const auto [before, after] = share.amount;
    const bool isSameUnit = !before.type || !after.type || before.type->unit == after.type->unit;
    const bool isSameNumber = before.units == after.units && before.written == after.written;
    return share.isOfMoreHosts || !isSameNumber || (!isSameUnit && before.units);
}

QString describeGrant(const Versions<const Grant *> &grant, const Impact &impact)
{
    const auto textOf = [&](Version version) { return describe(impact.snapshot(version), *grant[version]); };
    if (!grant.after)
        return Tr::tr("Ended. It was for %1.").arg(textOf(Version::Before));
    return grant.before ? arrowText(textOf(Version::Before), textOf(Version::After)) + '.'
                        : capitalised(textOf(Version::After)) + '.';
}

bool isPartOfGrant(const EntryPair &pair, const Cause &cause)
{
    const Version version = pair.shownVersion();
    return std::ranges::any_of(cause.grants, [&](const Versions<const Grant *> &grant) {
        if (grant[version] && grant[version]->touches(pair.shown()))
            return true;
        return grant.before && pair.isInBoth() && grant.before->touches(*pair.entries.before.front());
    });
}

const Unjudged *unjudgedIn(const Effect &effect)
{
    return effect.facts.empty() ? nullptr : std::get_if<Unjudged>(&effect.facts.front());
}

} // namespace

std::vector<ReviewLine> CauseWords::lines()
{
    std::vector<ReviewLine> lines;
    lines.reserve(m_judgement.causes.size());
    for (const Cause &cause : m_judgement.causes)
        lines.push_back(lineOf(cause));
    return lines;
}

QString CauseWords::titleOf(const EntryPair &pair) const
{
    return m_impact.snapshotOf(pair).title(pair.shown());
}

QString CauseWords::titleOf(const Effect &effect) const
{
    if (effect.pair)
        return titleOf(*effect.pair);
    const Unjudged *unjudged = unjudgedIn(effect);
    switch (unjudged ? unjudged->what : Unjudged::What::Lines) {
    case Unjudged::What::StrayLine: return Tr::tr("Unread line");
    case Unjudged::What::UnrecordedFile: return Tr::tr("Unread file");
    case Unjudged::What::PoolTimes: return Tr::tr("Times of pools");
    case Unjudged::What::HostSizes: return "MXJ (lsb.hosts)";
    default: break;
    }
    if (effect.caps.before.empty() && effect.caps.after.empty())
        return effect.name.isEmpty() ? Tr::tr("Order of pools") : effect.name;
    const Cap &cap = *(effect.caps.after.empty() ? effect.caps.before : effect.caps.after).front();
    const QString name = cap.limit ? lsb::titleOf(cap) : effect.name;
    return effect.line > 0 ? name + " (" + QFileInfo(effect.path).fileName() + ')' : name;
}

/// For an effect that follows from nothing that we can name.
QString CauseWords::changeBehind(const Effect &effect) const
{
    const Unjudged *unjudged = unjudgedIn(effect);
    if (unjudged && unjudged->line)
        return describe(*unjudged->line) + '.';
    if (unjudged && unjudged->what == Unjudged::What::UnrecordedFile)
        return unrecordedText(effect.path);
    if (effect.pair)
        return Tr::tr("It is written as before, but a change elsewhere gives it another meaning.");
    const MeaningChange *order = m_impact.diff().poolOrder();
    const bool isOfOrder = order && !unjudged && effect.name.isEmpty() && effect.path.isEmpty();
    return isOfOrder ? describe(*order) + '.' : QString();
}

/// Where a row has become unreadable, nobody has removed its entry.
std::vector<const EntryPair *> CauseWords::entriesToTell(const Cause &cause) const
{
    QSet<QString> unreadable;
    for (const EntryPair *pair : cause.entries) {
        if (pair->entries.before.empty() && pair->shown().broken)
            unreadable << titleOf(*pair);
    }
    std::vector<const EntryPair *> entries = cause.entries;
    if (!unreadable.isEmpty())
        std::erase_if(entries, [&](const EntryPair *pair) {
            return pair->entries.after.empty() && unreadable.contains(titleOf(*pair));
        });
    return entries;
}

std::vector<ReviewLine::Row> CauseWords::rowsOf(const Cause &cause)
{
    const bool isOfOneEntry = cause.effects.size() == 1 && cause.amendments.empty();
    std::vector<ReviewLine::Row> rows;
    for (const Fact &fact : cause.facts) {
        if (const auto *ceiling = std::get_if<CeilingMoved>(&fact))
            rows.push_back(rowOf(*ceiling, cause.facts, m_words));
        else if (const auto *total = std::get_if<TotalMoved>(&fact))
            rows.push_back(rowOf(*total, m_words));
        else if (const auto *share = std::get_if<ShareMoved>(&fact); share && hasTwoNumbers(*share))
            rows.push_back(rowOf(*share, isOfOneEntry ? QString() : titleOf(*share->pool)));
    }
    return rows;
}

ReviewLine CauseWords::lineOf(const Cause &cause)
{
    const Effect none;
    const Effect &first = cause.effects.empty() ? none : m_judgement.effects[cause.effects.front()];
    ReviewLine line{.verdict = cause.verdict(), .rows = rowsOf(cause), .path = first.path, .line = first.line};
    auto [titles, written] = AmendmentWords::of(cause.amendments, m_words);
    for (const std::size_t index : cause.effects) {
        const Effect &effect = m_judgement.effects[index];
        if (unjudgedIn(effect) && unjudgedIn(effect)->line) {
            titles << titleOf(effect);
            written << changeBehind(effect);
        }
    }
    for (const Versions<const Grant *> &grant : cause.grants) {
        titles << lsb::titleOf((grant.after ? grant.after : grant.before)->terms);
        written << describeGrant(grant, m_impact);
    }
    const std::vector<const EntryPair *> entries = entriesToTell(cause);
    const bool namesEntries = !titles.isEmpty() || entries.size() > 1;
    const bool isTitledByEntries = titles.isEmpty();
    for (const EntryPair *pair : entries) {
        const QString sentences = describeWritten(*pair, m_impact).join(' ');
        (isPartOfGrant(*pair, cause) ? line.notes : written)
            << (namesEntries ? '[' + titleOf(*pair) + "] " + sentences : sentences);
        if (isTitledByEntries)
            titles << titleOf(*pair);
    }
    if (titles.isEmpty()) {
        titles << titleOf(first);
        written << changeBehind(first);
    }
    const QStringList outcome = describe(cause.facts, m_impact, m_words);
    line.written = Written::of(cause, m_impact, m_judgement);
    line.title = listText(titles, mostTitles);
    line.change = written.mid(0, mostSentencesInLine).join(' ');
    line.hit = whoIsHit(cause.facts, m_words).join(' ');
    line.outcome = outcome.mid(0, mostSentencesInLine).join(' ');
    line.notes += written.mid(mostSentencesInLine) + outcome.mid(mostSentencesInLine);

    for (const std::size_t index : cause.effects) {
        const Effect &effect = m_judgement.effects[index];
        if (effect.pair && (cause.entries.empty() || std::ranges::binary_search(cause.entries, effect.pair)))
            line.entries.push_back(idsOf(*effect.pair));
        std::ranges::move(effect.cuts(), std::back_inserter(line.cuts));
    }
    return line;
}

} // namespace lsb
