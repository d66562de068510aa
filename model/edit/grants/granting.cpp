#include "model/edit/grants/granting.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/batch/namebatches.h"
#include "model/edit/entries/takingback.h"
#include "model/edit/grants/ending.h"
#include "model/edit/grants/grantwriter.h"
#include "model/edit/grants/userceilings.h"
#include "model/edit/text/extents.h"
#include "model/limits/obstacles.h"
#include "model/rules/capwords.h"
#include "model/structure/expectationline.h"
#include "model/structure/timewords.h"
#include "model/structure/valuetext.h"
#include "model/words/grantwords.h"

namespace lsb {

namespace {

class Granter
{
public:
    Granter(const Snapshot &snapshot, const GrantRequest &request, Moment moment)
        : m_snapshot(snapshot), m_request(request), m_terms(request.terms), m_moment(moment),
          m_now(snapshot, request, moment, true), m_question(m_now.question())
    {
    }

    GrantOffer offer() &&
    {
        m_offer.openGroups = m_now.openGroups();
        leaveOutBarredTimes();
        const Obstacles obstacles = obstaclesOf(
            m_now.ceilings(), m_question, [this](const Cap &cap) { return costOf(cap); }, int(Lifting::Shared));
        if (obstacles.wall)
            refuseAt(*obstacles.wall);
        else if (obstacles.caps.empty())
            refuse({}, Tr::tr("Nothing is in the way: %1 may use that much already.").arg(who()));
        else if (!refusesShared(obstacles.caps) && !restsOnShorterGrant())
            write(obstacles.caps);
        noteAssumptions();
        return std::move(m_offer);
    }

private:
    QString who() const
    {
        return m_terms.queue.empty() ? toText(m_terms.user)
                                     : Tr::tr("%1 in queue %2").arg(toText(m_terms.user), toText(m_terms.queue));
    }

    void refuse(const QString &title, const QString &objection, const QString &amount = {})
    {
        m_offer.batch.items.push_back({.title = title, .before = amount, .objection = objection});
    }

    /// While a queue is closed, nobody expects an amount.
    void leaveOutBarredTimes()
    {
        CeilingQuestion barsAlone = m_question;
        barsAlone.isIgnored = [](const Cap &cap) {
            return cap.type != Cap::Type::Bar && cap.type != Cap::Type::Absence;
        };
        if (const WeekSet barred = m_now.minutesBelow(barsAlone); !barred.isWholeWeek())
            m_question.within = ~barred;
    }

    /// The cap of another file that raising the limit would lift, or null.
    const Rivalry *sharedCapBelow(const Cap &cap) const
    {
        const auto wouldBeLifted = [&](const Rivalry &rivalry) {
            return rivalry.value == cap.value && rivalry.replaces && !rivalry.isLooser
                   && toText(rivalry.other->amount).toDouble() < m_question.enough;
        };
        const auto found = std::ranges::find_if(m_now.limits().rivalries(), wouldBeLifted);
        return found == m_now.limits().rivalries().end() ? nullptr : &*found;
    }

    /// Whether it can be copied and changed without a thought about its #if blocks and includes.
    bool isPlain(const Entry &limit, Lifting lifting) const
    {
        const auto isOdd = [&](const Value &value) {
            const bool hasTimes = value.isConsumer() && (value.branch != limit.branch || !value.isValid());
            // It may be shared at some times, and count each user at others.
            if (hasTimes && value.spec->domain == Domain::User)
                return true;
            return lifting != Lifting::Shared && (hasTimes || value.line.file != limit.first.file);
        };
        return std::ranges::none_of(limit.values, isOdd) && m_snapshot.readingsOf(limit).size() == 1
               && limit.ignored.isNever() && readOnlyReason(m_snapshot, limit).isEmpty()
               && objectionToMoving(m_snapshot, limit).isEmpty();
    }

    /// Why it cannot be lifted, or empty.
    QString objectionTo(const Cap &cap) const
    {
        if (cap.type == Cap::Type::Absence)
            return Tr::tr("There is no such queue.");
        if (cap.type == Cap::Type::Bar)
            return Tr::tr("It keeps these jobs out. Change it at %1.").arg(locationOf(cap));
        if (cap.resource != m_terms.resource && !(cap.resource == slotsResource && m_terms.resource == jobsResource))
            return Tr::tr("It lets no such job start.");
        const bool isOfQueue = cap.row && cap.row->domain == Domain::Queue && cap.slotCap->kind == Domain::User
                               && cap.during.isAlways() && cap.row->repetition == CapRow::Repetition::None;
        if (isOfQueue)
            return {};
        if (cap.files != &m_snapshot)
            return Tr::tr("A grant does not lift this cap. Change it at %1.").arg(locationOf(cap));
        const Lifting lifting = liftingOf(cap, m_terms);
        if (const Rivalry *rivalry = lifting == Lifting::Shared ? sharedCapBelow(cap) : nullptr) {
            const Cap other{.row = rivalry->row, .slotCap = rivalry->other, .subject = rivalry->subject};
            return Tr::tr("To raise it would lift %1, which is shared. Change that at %2.")
                .arg(titleOf(other), locationOf(other));
        }
        if (!isPlain(*cap.limit, lifting) || amountIn(*cap.value, cap.resource).empty()
            || contains(amountIn(*cap.value, cap.resource), " "))
            return Tr::tr("It can be changed only in the text.");
        return objectionToEnd(m_snapshot, *cap.limit, m_terms);
    }

    std::optional<int> costOf(const Cap &cap) const
    {
        return objectionTo(cap).isEmpty() ? std::optional(int(liftingOf(cap, m_terms))) : std::nullopt;
    }

    void refuseAt(const Sum &wall)
    {
        QSet<QString> told;
        for (const Cap *cap : wall.by) {
            if (const QString objection = objectionTo(*cap); !objection.isEmpty() && !told.contains(titleOf(*cap)))
                refuse(titleOf(*cap), objection, cap->amount > 0 ? amountText(*cap) : QString());
            told << titleOf(*cap);
        }
        if (m_offer.batch.items.empty())
            refuse({}, Tr::tr("The limits overlap too much to work out what is in the way."));
        else if (wall.amount > 0)
            m_offer.batch.remarks
                << Tr::tr("A grant can give %1 up to %2.").arg(who(), amountText(m_terms.resource, wall.amount));
    }

    bool refusesShared(const std::vector<const Cap *> &obstacles)
    {
        std::vector<const Cap *> shared;
        std::vector<const Cap *> others;
        std::ranges::partition_copy(obstacles, std::back_inserter(shared), std::back_inserter(others),
                                    [this](const Cap *cap) { return liftingOf(*cap, m_terms) == Lifting::Shared; });
        m_offer.meetsShared = !shared.empty();
        if (shared.empty() || m_request.raisesShared)
            return false;
        for (const Cap *cap : shared)
            refuse(titleOf(*cap) + timeSuffix(m_now.ceilings().week().minutesOf(cap->during)),
                   Tr::tr("It allows %1, and is shared with others.").arg(amountText(*cap)), amountText(*cap));
        if (!others.empty())
            m_offer.batch.remarks << Tr::tr("Also in the way, and lifted for this user alone: %1.")
                                         .arg(sourcesText(others, int(others.size())));
        return true;
    }

    /// When that ends, the limits that it has lifted hold again.
    bool restsOnShorterGrant()
    {
        for (const Cap *cap : m_now.limits().capsOn(m_question.jobs, false)) {
            const bool isOfGrant = cap->files == &m_snapshot && cap->limit && cap->bearsOn(m_terms.resource)
                                   && grantBehind(m_snapshot, *cap->limit);
            if (const QString objection = isOfGrant ? objectionToEnd(m_snapshot, *cap->limit, m_terms) : QString();
                !objection.isEmpty()) {
                refuse(titleOf(*cap), objection);
                return true;
            }
        }
        return false;
    }

    void write(const std::vector<const Cap *> &obstacles)
    {
        const WeekSet tight = m_now.minutesBelow(m_question);
        GrantWriter writer(m_snapshot, m_now.limits(), m_request, obstacles);
        const Plan plan = writer.items().front().plan;
        if (plan.isRefused())
            return refuse({}, plan.refusal);

        // The result is read again, so that no grant promises what it does not do.
        const SnapshotPointer outcome = plan.outcome(m_snapshot);
        UserCeilings then(*outcome, m_request, m_moment, false);
        CeilingQuestion question = then.question();
        question.within = m_question.within;
        if (!then.minutesBelow(question).isEmpty())
            return refuse({}, Tr::tr("These limits cannot be lifted for one user. Change them in their forms: %1.")
                                  .arg(sourcesText(obstacles)));
        question.within = tight;
        question.enough += 1;
        const WeekSet when = tight | ~m_question.within;
        if (then.minutesBelow(question) != tight && !writer.ridesOnHigherRaise())
            writer.capTotal(when.isWholeWeek() ? when : tight);

        m_offer.batch.items = writer.items();
        BatchItem &whole = m_offer.batch.items.front();
        whole.title = titleOf(m_terms);
        whole.before = Tr::tr("(new)");
        whole.after = describe(m_snapshot, m_terms);
        const QString amount = amountText(m_terms.resource, m_question.enough);
        const bool isExact = when.isWholeWeek() && !writer.ridesOnHigherRaise();
        m_offer.outcome = (isExact ? Tr::tr("For %1 the ceiling becomes %2.")
                                   : Tr::tr("For %1 the ceiling becomes %2 at the times when it is lower."))
                              .arg(who(), amount);
    }

    void noteAssumptions()
    {
        QStringList groups;
        for (const std::string &group : m_offer.openGroups) {
            if (!m_request.groups.contains(group))
                groups << toText(group);
        }
        if (!groups.isEmpty())
            m_offer.batch.remarks << Tr::tr("No file tells whether %1 is in %2. This takes the answer to be no.")
                                         .arg(toText(m_terms.user), listText(groups));
    }

    const Snapshot &m_snapshot;
    const GrantRequest &m_request;
    const GrantTerms &m_terms;
    Moment m_moment;
    UserCeilings m_now;
    CeilingQuestion m_question;
    GrantOffer m_offer;
};

QString objectionToRequest(const Snapshot &snapshot, const GrantRequest &request)
{
    const GrantTerms &terms = request.terms;
    if (!objectionToName(terms.user).isEmpty() || terms.user.ends_with('/')
        || snapshot.cluster->users.group(terms.user))
        return Tr::tr("A grant is for one user. Give a login name, and no group.");
    if (!terms.queue.empty() && !objectionToName(terms.queue).isEmpty())
        return Tr::tr("A grant is for one queue, or for all. Give one name, or none.");
    if (!isExpectable(terms.resource) || !objectionToName(terms.resource).isEmpty())
        return Tr::tr("A grant is of slots, jobs, an amount of memory or one of your own resources.");
    if (terms.amount < 1 || terms.amount > largestNumber)
        return Tr::tr("The amount must be a whole number from 1 to %1.").arg(countText(largestNumber));
    return containsAny(request.reason, "\r\n") ? Tr::tr("A value cannot hold a line break or a NUL.") : QString();
}

const Grant *grantForSameJobs(const Snapshot &snapshot, const GrantTerms &terms)
{
    const auto found =
        std::ranges::find_if(snapshot.grants, [&](const Grant &grant) { return grant.terms.isForSameJobs(terms); });
    return found == snapshot.grants.end() ? nullptr : &*found;
}

/// The old one ends in the first round, and the new one is written in the second.
GrantOffer renewal(const Snapshot &snapshot, const Grant &old, const GrantRequest &request, Moment moment)
{
    const Plan ending = endGrants(snapshot, {&old});
    if (ending.isRefused())
        return {Batch::refused(ending.refusal)};
    const SnapshotPointer ended = ending.outcome(snapshot);
    if (ended->grants.size() + 1 < snapshot.grants.size())
        return {Batch::refused(
            Tr::tr("Another grant of this user rests on the one that this would replace. End them first."))};
    GrantOffer offer = offerGrant(*ended, request, moment);
    if (offer.outcome.isEmpty())
        return offer;
    BatchItem &whole = offer.batch.items.front();
    whole = {.title = whole.title, .before = describe(snapshot, old.terms), .after = whole.after, .plan = ending};
    offer.batch.sequel = [request, moment](const Snapshot &later, const std::set<EntryId> &) {
        return findGrant(later, request.terms) ? Plan() : planBatch(later, offerGrant(later, request, moment).batch);
    };
    return offer;
}

} // namespace

GrantOffer offerGrant(const Snapshot &snapshot, const GrantRequest &request, Moment moment)
{
    if (const QString objection = objectionToRequest(snapshot, request); !objection.isEmpty())
        return {Batch::refused(objection)};
    const Grant *old = grantForSameJobs(snapshot, request.terms);
    GrantOffer offer = old ? renewal(snapshot, *old, request, moment) : Granter(snapshot, request, moment).offer();
    offer.batch.hasOwnEnd = true;
    return offer;
}

Batch revokeGrants(const Snapshot &snapshot, const std::string &user)
{
    Grants own;
    for (const Grant &grant : snapshot.grants) {
        if (grant.terms.user == user)
            own.push_back(&grant);
    }
    Batch batch = own.empty() ? takeBackExceptions(snapshot, user) : Batch{{{.plan = endGrants(snapshot, own)}}};
    if (batch.items.empty())
        batch.remarks << Tr::tr("%1 has no grant.").arg(toText(user));
    batch.sequel = [user](const Snapshot &later, const std::set<EntryId> &) {
        return planBatch(later, takeBackExceptions(later, user));
    };
    return batch;
}

} // namespace lsb
