#include "model/rules/checks.h"

namespace lsb {

namespace {

void checkUsage(const Entry &row, Findings &findings)
{
    const Value *resource = row.find(Key::Resource);
    if (!resource || !isLoadIndex(resource->text))
        return;
    const Value *method = row.find(Key::Method);
    const Value *reserve = row.find(Key::Reserve);
    if (resource->text != "mem" && resource->text != "swp" && resource->text != "tmp")
        findings.add(Rule::LoadIndexReserved, *resource, {resource->text});
    else if (method && method->isValid() && reserve && sameWord(reserve->text, "Y"))
        findings.add(Rule::MethodWithReserve, *method, {resource->text});
}

} // namespace

void checkReservations(const Snapshot &snapshot, Findings &findings)
{
    for (const Entry &right : snapshot.liveEntries(SectionKind::Reservation)) {
        if (!right.find(Key::Users) && !right.mayHide(Key::Users))
            findings.add(Rule::EveryoneMayReserve, right);
    }
    for (const Entry &row : snapshot.liveEntries(SectionKind::Usage))
        checkUsage(row, findings);
}

} // namespace lsb
