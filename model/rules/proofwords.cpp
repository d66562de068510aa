#include "model/rules/proofwords.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"

namespace lsb {
namespace {

/// "sta and dv", "all except cad"
QString listOf(std::string_view list, const QString &everything)
{
    std::array<QStringList, 2> sides;
    const ListedNames names = parseNames(list);
    for (const ListedName &listed : names)
        sides[int(listed.isExcluded())] << toText(listed.name);
    const QString included = namesAll(names) ? everything : listText(sides[0]);
    return sides[1].isEmpty() ? included : Tr::tr("%1 except %2").arg(included, listText(sides[1]));
}

QString usersOf(const Expectation &expectation)
{
    const Value *users = expectation.consumers[Domain::User];
    if (!users || users->spec->role == Role::SharedConsumer)
        return listOf(users ? users->text : "all", Tr::tr("all users together"));
    if (namesAll(parseNames(users->text)))
        return listOf(users->text, Tr::tr("each user"));
    return Tr::tr("%1, per user").arg(listOf(users->text, {}));
}

QString within(const QString &text, const Value &consumer)
{
    const Phrases &phrases = consumer.spec->phrases;
    if (namesAll(parseNames(consumer.text)))
        return listOf(consumer.text, Tr::tr(phrases.forAll).arg(text));
    return Tr::tr(words(consumer.text).size() == 1 ? phrases.forOne : phrases.usual)
        .arg(text, listOf(consumer.text, {}));
}

QString counterOf(const Proof &proof)
{
    const Expectation &expectation = proof.expectation;
    const auto isEach = [&](Domain kind) { return (expectation.each & bitOf(kind)) != 0; };
    QString text = usersOf(expectation);
    if (isEach(Domain::User))
        text = proof.counter[Domain::User].empty() ? Tr::tr("a user whom no file names")
                                                   : toText(proof.counter[Domain::User]);
    for (const Domain kind : consumerKinds | std::views::drop(1)) {
        const QString name =
            proof.counter[kind].empty() ? Tr::tr("(one that no file names)") : toText(proof.counter[kind]);
        if (isEach(kind))
            text = Tr::tr(consumerKey(SectionKind::Limit, kind, Role::SharedConsumer).phrases.forOne).arg(text, name);
        else if (expectation.consumers[kind])
            text = within(text, *expectation.consumers[kind]);
    }
    return text;
}

/// Empty for the whole week.
QString timesOf(const Expectation &expectation)
{
    const Value *windows = expectation.entry->find(Key::TimeWindow);
    return windows ? describeWindows(parseWindows(windows->text)) : QString();
}

QString causeOf(const Proof &proof)
{
    std::vector<const Cap *> caps;
    caps.reserve(proof.caps.size());
    for (const Cap &cap : proof.caps)
        caps.push_back(&cap);
    if (caps.empty())
        return {};
    if (std::ranges::all_of(caps, [](const Cap *cap) { return cap->type == Cap::Type::HostSize; }))
        return Tr::tr("That rests on the hosts' MXJ in lsb.hosts.");
    if (caps.front()->type == Cap::Type::Absence)
        return Tr::tr("%1 has no such name.").arg(titleOf(*caps.front()));
    return Tr::tr("That rests on %1.").arg(sourcesText(caps));
}

QString counterexampleOf(const Proof &proof)
{
    const Expectation &expectation = proof.expectation;
    const QString when = describeMinutes(proof.minutes);
    const QString bound = numberText(expectation.resource, expectation.amount);
    if (proof.ceiling == unlimited)
        return Tr::tr("For %1 there is no limit, %2, but the ceiling must be at most %3.")
            .arg(counterOf(proof), when, amountText(expectation.resource, expectation.amount));
    const QString pattern = expectation.isAtLeast ? Tr::tr("For %1 the ceiling is %2, %3, but it must be at least %4.")
                                                  : Tr::tr("For %1 the ceiling is %2, %3, but it must be at most %4.");
    return (pattern.arg(counterOf(proof), amountText(expectation.resource, proof.ceiling), when, bound) + ' '
            + causeOf(proof))
        .trimmed();
}

QString doubtOf(const Proof &proof)
{
    switch (proof.doubt) {
    case Proof::Doubt::Members:
        return Tr::tr("It hangs on who is in %1. A list of the members in %2 would settle it.")
            .arg(toText(proof.group), proof.groupKind == Domain::Host ? "lsb.hosts" : "lsb.users");
    case Proof::Doubt::Cap: {
        const Cap &cap = proof.caps.front();
        if (cap.type == Cap::Type::Unread)
            return Tr::
                tr("It hangs on %1, which was not read or gives no number. A readable number there would settle it.")
                    .arg(sourcesText({&cap}));
        const QString doubt = doubtText(cap);
        return Tr::tr("It hangs on whether %1 holds for these jobs.").arg(sourcesText({&cap})) + ' '
               + (doubt.isEmpty() ? Tr::tr("Its members, named one by one, would settle it.") : doubt);
    }
    case Proof::Doubt::Zone:
        return Tr::tr(
            "It hangs on the cluster's time zone. Windows that all have the same zone, or none, would settle it.");
    case Proof::Doubt::Effort: break;
    }
    return Tr::tr("The limits overlap too much to work it out. An expectation about fewer jobs may be settled.");
}

} // namespace

QString subjectOf(const Expectation &expectation)
{
    QString text = usersOf(expectation);
    for (const Domain kind : consumerKinds | std::views::drop(1)) {
        if (expectation.consumers[kind])
            text = within(text, *expectation.consumers[kind]);
    }
    return text;
}

QString describe(const Expectation &expectation)
{
    const QString pattern = expectation.isAtLeast ? Tr::tr("%1: at least %2") : Tr::tr("%1: at most %2");
    const QString text = pattern.arg(subjectOf(expectation), amountText(expectation.resource, expectation.amount));
    return timesOf(expectation).isEmpty() ? text : text + ", " + timesOf(expectation);
}

QString sentenceOf(const Expectation &expectation)
{
    const QString pattern = expectation.isAtLeast ? Tr::tr("For %1 the ceiling must be at least %2, %3.")
                                                  : Tr::tr("For %1 the ceiling must be at most %2, %3.");
    return withoutGaps(pattern.arg(subjectOf(expectation), amountText(expectation.resource, expectation.amount),
                                   timesOf(expectation)));
}

QString describe(const Proof &proof)
{
    Q_ASSERT(proof.outcome != Proof::Outcome::Holds);
    return proof.outcome == Proof::Outcome::Broken ? counterexampleOf(proof) : doubtOf(proof);
}

} // namespace lsb
