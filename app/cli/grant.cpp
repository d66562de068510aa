#include "app/cli/commands.h"
#include "app/cli/editing.h"
#include "model/ask/assist/assistance.h"
#include "model/base/tr.h"
#include "model/edit/grants/granting.h"
#include "model/edit/values/amountinput.h"
#include "model/limits/cap.h"

namespace lsb {

namespace {

std::string userOf(const Invocation &call)
{
    if (call.value("user").isEmpty())
        throw Failure(Exit::Trouble, Tr::tr("Name the user with --user."));
    return call.value("user").toStdString();
}

void readAmount(const Snapshot &snapshot, const QString &assignment, GrantTerms &terms)
{
    const std::string resource = assignment.section('=', 0, 0).trimmed().toStdString();
    const KeySpec *key = findKey(SectionKind::Limit, resource);
    AmountInput amount{assignment.section('=', 1).trimmed().toStdString()};
    if (key && key->kind == ValueKind::Memory)
        amount = readTypedAmount(snapshot, *key, amount.text);
    if (!amount.objection.isEmpty())
        throw Failure(Exit::Negative, amount.objection);
    terms.resource = key ? std::string(key->spelling) : resource;
    terms.amount = wholeNumber(amount.text).value_or(0);
}

/// Throws with all that is to be said, if the grant cannot be made.
Batch batchOf(const Snapshot &snapshot, const GrantRequest &request, GrantOffer offer)
{
    QStringList &remarks = offer.batch.remarks;
    if (!std::ranges::includes(request.groups, offer.openGroups))
        remarks << Tr::tr("Add --member-of GROUP for each that the user is in.");
    if (const QString notice = unknownUserNotice(snapshot, request.terms.user); !notice.isEmpty())
        remarks << notice;
    if (!offer.outcome.isEmpty()) {
        remarks.prepend(offer.outcome);
        return std::move(offer.batch);
    }
    if (offer.meetsShared && !request.raisesShared)
        remarks << Tr::tr("Nothing was changed. Add %1 if that is meant.").arg("--raise-shared");
    throw Failure(Exit::Negative, (QStringList(planBatch(snapshot, offer.batch).refusal) + remarks).join('\n'));
}

} // namespace

Exit runGrant(const Invocation &call)
{
    const QStringList operands = call.operands(2, 2);
    if (operands[1].indexOf('=') < 1)
        throw Failure(Exit::Trouble, Tr::tr("\"%1\" is not of the form KEY=VALUE.").arg(operands[1]));
    GrantRequest request{
        .terms = {.user = userOf(call), .queue = call.value("queue").toStdString(), .lastDay = call.lastDay()},
        .reason = call.value("reason").simplified().toStdString(),
        .raisesShared = call.has("raise-shared")};
    if (!request.terms.lastDay.isValid())
        throw Failure(Exit::Trouble, Tr::tr("A grant needs its last day, as in --until 2027-03-31."));
    if (request.terms.lastDay < call.today())
        throw Failure(Exit::Negative, Tr::tr("That day has passed."));
    for (const QString &group : call.values("member-of"))
        request.groups.insert(group.toStdString());
    return editFile(call, operands[0], [&](const Snapshot &snapshot) {
        readAmount(snapshot, operands[1], request.terms);
        return batchOf(snapshot, request, offerGrant(snapshot, request, call.moment()));
    });
}

Exit runRevoke(const Invocation &call)
{
    const std::string user = userOf(call);
    return editFile(call, call.operands(1, 1).front(),
                    [&](const Snapshot &snapshot) { return revokeGrants(snapshot, user); });
}

} // namespace lsb
