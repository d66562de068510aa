#include "views/forms/formgroups.h"

#include "model/base/tr.h"
#include "views/common/widgets.h"

namespace lsb {

FormGroup groupOf(const KeySpec &key)
{
    // That of a resource is not free to choose, so it gets a field with a label.
    if (&key == nameKeyOf(key.section))
        return key.section == SectionKind::Usage ? FormGroup::Who : FormGroup::Title;
    if (key.narrows())
        return FormGroup::Who;
    if (key.isResource() || key.role == Role::Required || key.kind == ValueKind::Loan
        || key.section == SectionKind::Usage)
        return FormGroup::HowMuch;
    if (key.kind == ValueKind::Windows || key.kind == ValueKind::Minutes)
        return FormGroup::When;
    if (key.section == SectionKind::Expectation)
        return FormGroup::Values;
    return key.kind == ValueKind::Unchecked ? FormGroup::Values : FormGroup::Rare;
}

bool isEssential(const KeySpec &key, bool isBlank)
{
    const FormGroup group = groupOf(key);
    if (key.section == SectionKind::Limit)
        return group == FormGroup::Title || (isBlank && (key.key == Key::Users || key.key == Key::Queues));
    if (key.section == SectionKind::Expectation)
        return !key.isConsumer() || key.key == Key::Users || key.key == Key::Queues;
    const bool isDetail =
        key.kind == ValueKind::Requirement || (key.kind == ValueKind::Minutes && key.key != Key::MinIdleTime);
    return group != FormGroup::Rare && group != FormGroup::Values && key.role != Role::Old && !isDetail;
}

QString captionOf(FormGroup group, SectionKind kind)
{
    switch (group) {
    case FormGroup::Who:
        if (kind == SectionKind::Usage)
            return Tr::tr("What");
        return findKey(kind, Key::Users) ? Tr::tr("Who") : Tr::tr("Where");
    case FormGroup::HowMuch: return Tr::tr("How much");
    case FormGroup::When: return Tr::tr("When");
    case FormGroup::Values: return kind == SectionKind::Expectation ? Tr::tr("Why") : Tr::tr("Values");
    case FormGroup::Rare: return Tr::tr("More options");
    case FormGroup::Title: break;
    }
    return {};
}

int labelWidth()
{
    return space::letters(15);
}

QLabel *formLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setFixedWidth(labelWidth());
    label->setMinimumHeight(space::control());
    return label;
}

} // namespace lsb
