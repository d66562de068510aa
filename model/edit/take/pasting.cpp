#include "model/edit/take/pasting.h"

#include "model/base/codec.h"
#include "model/edit/entries/transfer.h"
#include "model/edit/take/sides.h"

namespace lsb {

ReplacementOffer offerReplacing(const Snapshot &ours, const std::string &text, const QByteArray &units)
{
    ReplacementOffer offer{{}, {.theirs = readPasted(text), .units = units.isEmpty() ? transferUnits(ours) : units}};
    const Snapshot &pasted = *offer.taking.theirs;
    for (const Entry &entry : pasted.entries) {
        if (entry.isLive() || entry.isExpectation())
            offer.taking.written.entries.insert(Written::keyOf(pasted, entry));
    }
    const Sides sides(ours, pasted, offer.taking.written);
    for (const EntryPair &pair : sides.open) {
        if (pair.isInBoth() && !pair.shown().name.empty())
            offer.names << toText(pair.shown().name);
    }
    return offer;
}

} // namespace lsb
