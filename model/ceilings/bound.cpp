#include "model/ceilings/bound.h"

#include "model/base/codec.h"
#include "model/queries/explanation.h"
#include "model/queries/sentence.h"

namespace lsb {

QString Bound::title() const
{
    return cap ? Explanation::OtherCap{row, cap, applies}.title() : snapshot->title(*limit);
}

QString Bound::path() const
{
    return cap ? cap->origin.path : snapshot->path(value->line.file);
}

int Bound::line() const
{
    return cap ? cap->origin.line : snapshot->lineNumber(value->line);
}

QString describeAmount(const Bound &cap)
{
    if (cap.cap)
        return describeUnits({}, cap.amount.whole);
    if (cap.value->spec->kind == ValueKind::Resources)
        return bareAmount(cap) + ' ' + toText(cap.resource);
    return describeAmount(*cap.snapshot, *cap.value);
}

QString bareAmount(const Bound &cap)
{
    if (cap.value && cap.value->spec->kind == ValueKind::Memory)
        return memoryText(cap.amount.whole, cap.snapshot->unitOf(cap.value->key()));
    if (cap.amount.fraction == 0)
        return QString::number(cap.amount.whole);
    return QString::number(double(cap.amount.whole) + double(cap.amount.fraction) / Amount::scale);
}

QString resourceLabel(std::string_view resource)
{
    const KeySpec *key = findKey(SectionKind::Limit, resource);
    return key && key->spelling == resource ? key->label() : toText(resource);
}

std::string_view slotsResource()
{
    return findKey(SectionKind::Limit, Key::Slots)->spelling;
}

} // namespace lsb
