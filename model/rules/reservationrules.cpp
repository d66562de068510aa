#include "model/rules/checks.h"

namespace lsb {

namespace {

void checkUsage(const Entry &row, Findings &findings)
{
    const Value *resource = row.find(Key::Resource);
    if (!resource || !resource->isValid() || !isLoadIndex(resource->text))
        return;
    const Value *method = row.find(Key::Method);
    const Value *reserve = row.find(Key::Reserve);
    if (method && method->isValid() && reserve && sameWord(reserve->text, "Y"))
        findings.add(Rule::MethodWithReserve, {&row, method}, {resource->text});
}

} // namespace

void checkReservations(const Meaning &meaning, Findings &findings)
{
    for (const Entry &right : meaning.liveEntries(SectionKind::Reservation)) {
        if (!right.find(Key::Users) && !right.mayHide(Key::Users))
            findings.add(Rule::EveryoneMayReserve, {&right});
    }
    for (const Entry &row : meaning.liveEntries(SectionKind::Usage))
        checkUsage(row, findings);
}

} // namespace lsb
