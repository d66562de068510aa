#include "views/forms/formgroups.h"

#include "model/base/tr.h"

namespace lsb {

FormGroup groupOf(const KeySpec &key)
{
    if (&key == nameKeyOf(key.section))
        return FormGroup::Title;
    if (key.narrows())
        return FormGroup::AppliesTo;
    if (key.isResource())
        return FormGroup::AtMost;
    if (key.role == Role::Required || key.kind == ValueKind::Loan)
        return FormGroup::Guarantees;
    if (key.kind == ValueKind::Windows || key.kind == ValueKind::Minutes)
        return FormGroup::When;
    return key.kind == ValueKind::Unchecked ? FormGroup::Values : FormGroup::Rare;
}

bool isEssential(const KeySpec &key, bool isBlank)
{
    const FormGroup group = groupOf(key);
    if (key.section == SectionKind::Limit)
        return group == FormGroup::Title || (isBlank && (key.key == Key::Users || key.key == Key::Queues));
    const bool isDetail =
        key.kind == ValueKind::Requirement || (key.kind == ValueKind::Minutes && key.key != Key::MinIdleTime);
    return group != FormGroup::Rare && group != FormGroup::Values && key.role != Role::Old && !isDetail;
}

QString captionOf(FormGroup group)
{
    switch (group) {
    case FormGroup::AppliesTo: return Tr::tr("Applies to");
    case FormGroup::AtMost: return Tr::tr("At most");
    case FormGroup::Guarantees: return Tr::tr("Guarantee");
    case FormGroup::When: return Tr::tr("When");
    case FormGroup::Values: return Tr::tr("Values");
    case FormGroup::Rare: return Tr::tr("Rarely used");
    case FormGroup::Title: break;
    }
    return {};
}

} // namespace lsb
