#include "model/ask/moves.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/capwords.h"

namespace lsb {

namespace {

using Verdict = Effect::Verdict;

/// Without a subject, it goes on from an earlier one.
QString clauseOf(const Move &move, const QString &subject)
{
    const Effect::Amount &amount = move.amount;
    const QString change = changeText(amount.resource, amount.before, amount.after) + ", " + whenText(amount.during);
    return (subject.isEmpty() ? QString() : subject + ": ") + change
           + (amount.isCertain ? QString() : " (" + Tr::tr("uncertain") + ')');
}

/// Each of these begins with a blank, or is empty.
QString holderText(const Move &move)
{
    return move.heldBy.isEmpty() || !move.isWritten ? QString() : ' ' + Tr::tr("Then held by %1.").arg(move.heldBy);
}

QString conditionText(const Move &move)
{
    if (move.doubtful.empty())
        return {};
    const QString text =
        move.isWritten ? Tr::tr("LSF may not heed %1.") : Tr::tr("This is so only if LSF does not heed %1.");
    return ' ' + text.arg(sourcesText(move.doubtful));
}

QString detailOf(const Move &move)
{
    const QString reason = move.doubtful.empty() ? QString() : ' ' + doubtText(*move.doubtful.front());
    return clauseOf(move, move.whoInFull) + '.' + holderText(move) + conditionText(move) + reason;
}

/// Those who share a counter, of one kind and in each version.
struct Sharers {
    Domain kind;
    const Names &before;
    const Names &after;
};

std::vector<Sharers> changedSharersOf(const CapOwner &owner)
{
    if (owner.changed[0].empty() || owner.changed[1].empty())
        return {};
    const Cap &before = *owner.changed[0].front();
    const Cap &after = *owner.changed[1].front();
    std::vector<Sharers> changed;
    for (const Domain kind : consumerKinds) {
        const bool isShared = before.amount > 0 && before.jobs[kind] && after.jobs[kind] && !before.countsEach(kind)
                              && !after.countsEach(kind);
        if (isShared && before.jobs[kind]->listed != after.jobs[kind]->listed)
            changed.push_back({kind, before.jobs[kind]->listed, after.jobs[kind]->listed});
    }
    return changed;
}

/// A shared counter's ceiling moves when others come to share it, which its amounts alone do not say.
QString sharersText(const CapOwner &owner, JobWords &words)
{
    QString text;
    for (const auto &[kind, before, after] : changedSharersOf(owner))
        text += domainLabel(kind) + ": " + words.describeChange(kind, before, after) + ". ";
    return text;
}

bool takesInSharers(const CapOwner &owner)
{
    return std::ranges::any_of(changedSharersOf(owner),
                               [](const Sharers &own) { return !own.after.isWithin(own.before); });
}

/// The main move and one more: that in the other direction, or else that of the same jobs.
std::pair<QString, QStringList> lineAndRowsOf(const Evidence &evidence)
{
    QStringList furtherRows;
    const std::vector<Move> &moves = evidence.moves;
    const Move &main = moves.front();
    auto second = std::ranges::find(moves, !main.isTighter, &Move::isTighter);
    if (second == moves.end())
        second = std::ranges::find(moves.begin() + 1, moves.end(), main.amount.counters,
                                   [](const Move &move) -> const Counters & { return move.amount.counters; });

    QString line = clauseOf(main, main.amount.who);
    if (second != moves.end())
        line +=
            "; " + clauseOf(*second, second->amount.counters == main.amount.counters ? QString() : second->amount.who);
    line += '.' + (main.isTighter ? QString() : holderText(main)) + conditionText(main);
    if (evidence.isOfOtherSeason)
        line += ' ' + Tr::tr("This begins when the clocks change.");
    for (auto move = moves.begin() + 1; move != moves.end(); ++move) {
        if (move != second)
            furtherRows << detailOf(*move);
    }
    return {line, furtherRows};
}

void addPeople(Effect &effect, const std::vector<Move> &moves, const JobWords &words)
{
    std::vector<const Names *> sets;
    for (const Move &move : moves) {
        const std::optional<Names> &users = move.amount.counters.names[Domain::User];
        if (!users)
            return;
        sets.push_back(&*users);
    }
    const Names people = Names::unionOf(sets);
    if (people.isOpen() || people.ids().size() < 2)
        return;
    effect.summary += ' ' + Tr::tr("%n people.", nullptr, int(people.ids().size()));
    effect.details << Tr::tr("People: %1").arg(listText(words.spellOut(Domain::User, people), mostNamedInDetails));
}

QString coverText(const Evidence &found)
{
    const auto isLacking = [](const Cap *cap) { return cap->type == Cap::Type::Absence; };
    const bool isNew = found.coverSource == Evidence::CoverSource::New;
    if (!found.cover || std::ranges::all_of(found.cover->by, isLacking))
        return isNew ? Tr::tr("No effect: it holds for no job that can run.")
                     : Tr::tr("No effect of its own: its hosts or queues are new.");
    const QString amount = amountText(found.coverResource, found.cover->amount);
    if (found.coverSource == Evidence::CoverSource::Own)
        return Tr::tr("No effect: its jobs can reach %1, as before.").arg(amount);
    const QString text = isNew ? Tr::tr("No effect: its jobs can reach only %1, because of %2.")
                               : Tr::tr("No effect: its jobs could reach only %1 before, because of %2.");
    return text.arg(amount, sourcesText(found.cover->by));
}

bool makesIneligible(const Cap *cap)
{
    const auto isOn = [](const Value &value) {
        return value.key() == Key::Ineligible && startsWithWord(value.text, "Y");
    };
    return cap->limit && std::ranges::any_of(cap->limit->values, isOn);
}

void explainStillness(Effect &effect, const CapOwner &owner, const Evidence &found)
{
    const std::span<const MeaningChange> changes = owner.pair ? owner.pair->changes : std::span<const MeaningChange>();
    const auto isRename = [](const MeaningChange &change) { return change.kind == MeaningChange::Kind::Renamed; };
    const auto other =
        std::ranges::find(changes, findKey(SectionKind::Limit, Key::Ineligible)->name(), &MeaningChange::key);
    const bool hasCaps = !owner.changed[0].empty() || !owner.changed[1].empty();
    if (!hasCaps && std::ranges::all_of(changes, isRename)) {
        effect.summary = Tr::tr("No effect: only its name changes.");
    } else if (owner.isPartlyUnread) {
        effect.verdict = Verdict::Unknown;
        effect.summary = Tr::tr("Cannot tell: some of its lines were not understood.");
    } else if (other != changes.end()) {
        effect.verdict = Verdict::Changed;
        effect.summary = other->text();
    } else if (!hasCaps) {
        effect.summary = Tr::tr("No effect: no amount that is in force changes.");
    } else if (std::ranges::any_of(owner.changed | std::views::join, makesIneligible)) {
        effect.verdict = Verdict::Changed;
        effect.summary = Tr::tr("No ceiling moves, but other pending jobs may count as ineligible.");
    } else if (!owner.pair && std::ranges::any_of(owner.changed | std::views::join, &Cap::limit)) {
        effect.verdict = Verdict::Unknown;
        effect.summary = Tr::tr("Cannot tell: no ceiling moves here, but other clusters use up the same counter.");
    } else if (std::ranges::all_of(owner.changed | std::views::join,
                                   [](const Cap *cap) { return cap->trust == Cap::Trust::Replaced; })) {
        effect.summary = Tr::tr("No effect: it holds in place of the cap that has changed.");
    } else {
        effect.summary = coverText(found);
    }
}

/// What only may move is not told beside what does so in the same direction.
void dropUnwritten(std::vector<Move> &moves, bool isPartlyUnread)
{
    for (const bool isTighter : {true, false}) {
        const auto isWritten = [isTighter](const Move &move) { return move.isTighter == isTighter && move.isWritten; };
        if (isPartlyUnread || std::ranges::any_of(moves, isWritten))
            std::erase_if(moves,
                          [isTighter](const Move &move) { return move.isTighter == isTighter && !move.isWritten; });
    }
}

/// Cuts come first, then those of the most people, then the largest.
auto rankOf(const Move &move)
{
    const auto [low, high] = std::minmax(move.amount.before, move.amount.after);
    const std::optional<Names> &users = move.amount.counters.names[Domain::User];
    return std::tuple(!move.isTighter, users && users->isFinite() ? -std::ssize(users->ids()) : -largestNumber,
                      low / high);
}

} // namespace

void conclude(Effect &effect, const CapOwner &owner, Evidence evidence, JobWords &words)
{
    std::vector<Move> &moves = evidence.moves;
    effect.movedCaps = evidence.movedCaps.empty() ? QString() : sourcesText(evidence.movedCaps);
    if (evidence.isCutShort) {
        effect.verdict = Verdict::Unknown;
        effect.summary = Tr::tr("Cannot tell: the limits overlap so much that its ceilings were not worked out.");
        return;
    }
    dropUnwritten(moves, owner.isPartlyUnread);
    if (moves.empty())
        return explainStillness(effect, owner, evidence);
    std::ranges::stable_sort(moves, {}, rankOf);
    effect.verdict = moves.front().isTighter ? Verdict::Tighter : Verdict::Looser;
    if (moves.front().isTighter != moves.back().isTighter)
        effect.verdict = Verdict::Mixed;
    std::ranges::transform(moves, std::back_inserter(effect.amounts), &Move::amount);
    std::ranges::transform(moves, std::back_inserter(effect.details), detailOf);
    std::tie(effect.summary, effect.furtherRows) = lineAndRowsOf(evidence);
    effect.summary.prepend(sharersText(owner, words));
    if (effect.verdict == Verdict::Tighter && moves.front().amount.before < unlimited && takesInSharers(owner))
        effect.summary += ' ' + Tr::tr("The old amount adds what the newcomers could use apart.");
    addPeople(effect, moves, words);
}

} // namespace lsb
