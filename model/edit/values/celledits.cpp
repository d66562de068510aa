#include "model/edit/values/celledits.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/text/commentedits.h"
#include "model/edit/values/amountinput.h"
#include "model/structure/valueplaces.h"
#include "model/words/entrysummary.h"

#include <QRegularExpression>

#include <algorithm>

namespace lsb {

namespace {

Change changeOf(const Snapshot &snapshot, const Entry &entry, const KeySpec &key, const Value *old,
                std::string_view typed)
{
    return {&key, std::string(typed == "-" ? "" : typed), slotOf(snapshot, entry, old)};
}

} // namespace

std::vector<const Value *> Facet::valuesIn(const Entry &entry) const
{
    if (kind == Kind::Scope)
        return scopeValuesOf(entry);
    if (kind == Kind::Amounts)
        return amountValuesOf(entry);
    const KeySpec *own = kind == Kind::Name ? nameKeyOf(entry.kind) : key;
    return own ? entry.valuesOf(own) : std::vector<const Value *>();
}

const KeySpec *Facet::keyIn(const Entry &entry) const
{
    if (const std::vector<const Value *> values = valuesIn(entry); !values.empty())
        return values.front()->spec;
    if (kind == Kind::Amounts)
        return findKey(entry.kind, Key::Slots);
    if (kind == Kind::Name)
        return nameKeyOf(entry.kind);
    return key && key->section == entry.kind ? key : nullptr;
}

bool Facet::isEditableIn(const Snapshot &snapshot, const Entry &entry) const
{
    if (kind == Kind::Comment)
        return remarksOf(snapshot, entry).size() <= 1;
    return keyIn(entry) && readOnlyReason(snapshot, entry).isEmpty();
}

std::string Facet::inputFor(const Snapshot &snapshot, const Entry &entry) const
{
    std::vector<std::string> parts;
    for (const LineRef line : kind == Kind::Comment ? remarksOf(snapshot, entry) : std::vector<LineRef>())
        parts.emplace_back(commentText(snapshot.line(line)));
    for (const Value *value : valuesIn(entry))
        parts.push_back(simplified(value->text));
    return joined(parts, " / ");
}

CellInput readCell(const Snapshot &snapshot, const Entry &entry, Facet facet, std::string_view typed, CellSource source)
{
    const std::vector<const Value *> values = facet.valuesIn(entry);
    const KeySpec *key = facet.keyIn(entry);
    if (!key)
        return {{}, Tr::tr("This cell can be changed only in the form.")};
    // As Latin-1, any bytes come back as they are.
    const QString text = QString::fromLatin1(typed.data(), std::ssize(typed));
    // The name of a UNIX group ends in a slash.
    static const QRegularExpression separator(R"( +/ *|(?<=[\d%])/(?=[\d-]))");
    const QStringList parts = values.size() > 1 ? text.split(separator) : QStringList{text};
    if (values.size() > 1 && parts.size() != std::ssize(values)) {
        QStringList keys;
        for (const Value *value : values)
            keys << value->spec->name();
        return {{}, Tr::tr("Give one value for each of these, or - for none: %1").arg(keys.join(" / "))};
    }
    CellInput input;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const Value *old = values.empty() ? nullptr : values[index];
        const KeySpec &own = old ? *old->spec : *key;
        const std::string part = parts[index].toLatin1().toStdString();
        const bool isPaddedDash =
            source == CellSource::Sheet && parts.size() == 1 && part != "-" && trimmed(part) == "-";
        Change &change = input.changes.emplace_back(
            changeOf(snapshot, entry, own, old, isPaddedDash && isAmount(own.kind) ? part : trimmed(part)));
        if (!isAmount(own.kind) || change.text.empty() || (old && old->text == change.text))
            continue;
        const AmountInput amount = source == CellSource::Sheet
                                       ? readSheetAmount(snapshot, own, toText(change.text))
                                       : readTypedAmount(snapshot, own, change.text, old ? old->text : "");
        if (!amount.objection.isEmpty())
            return {{}, amount.objection};
        change.text = amount.text;
    }
    return input;
}

Plan setCell(const Snapshot &snapshot, const Entry &entry, Facet facet, std::string_view typed)
{
    if (facet.kind == Facet::Kind::Comment) {
        if (!facet.isEditableIn(snapshot, entry))
            return Plan::refused(Tr::tr("This cell can be changed only in the form."));
        const bool isInner = !innerComments(snapshot, entry).empty();
        return isInner ? setInnerComment(snapshot, entry, 0, typed) : setLeadingComments(snapshot, entry, typed);
    }
    const CellInput input = readCell(snapshot, entry, facet, typed);
    if (!input.objection.isEmpty())
        return Plan::refused(input.objection);
    return input.changes.size() == 1 ? setField(snapshot, entry, input.changes.front())
                                     : setValues(snapshot, entry, input.changes);
}

} // namespace lsb
