#include "model/edit/gate/readback.h"

#include "model/base/tr.h"
#include "model/compare/meaningdiff.h"
#include "model/structure/timewords.h"

namespace lsb {

namespace {

QString notAsAsked()
{
    return Tr::tr("The result would not read back as it was meant. Edit it in the text.");
}

/// The successor's values that were not there before. Nothing if one that was to stay has changed.
std::optional<std::vector<const Value *>> newValues(const Entry &entry, const Fate &fate, const Entry &successor)
{
    std::vector<const Value *> kept;
    for (int index = 0; index < std::ssize(entry.values); ++index) {
        if (std::ranges::count(fate.values, index, &WantedValue::replaces) == 0)
            kept.push_back(&entry.values[index]);
    }
    std::vector<const Value *> fresh;
    auto next = kept.begin();
    for (const Value &value : successor.values) {
        if (next != kept.end() && saysTheSame(**next, value))
            ++next;
        else
            fresh.push_back(&value);
    }
    return next == kept.end() ? std::optional(fresh) : std::nullopt;
}

QString complaintAbout(const Snapshot &snapshot, const Entry &entry, const Value &value)
{
    const Finding *worst = nullptr;
    for (const Mark &mark : snapshot.marksOf(entry)) {
        if (mark.subject.value == &value && (!worst || mark.finding->severity < worst->severity))
            worst = mark.finding;
    }
    return worst ? worst->message() : notAsAsked();
}

bool isNeeded(const Entry &entry, const KeySpec &key)
{
    const bool isLimitRow = entry.kind == SectionKind::Limit && entry.shape == Shape::Row;
    return key.role == Role::Required && !isLimitRow;
}

QStringList objectionsToValues(const EntryMapping &mapping, const Aim &aim, const Entry &entry, const Fate &fate)
{
    const Entry *successor = mapping.successorOf(entry);
    if (!successor || successor->shape != entry.shape || successor->broken || successor->activity != entry.activity)
        return {notAsAsked()};
    std::optional<std::vector<const Value *>> fresh = newValues(entry, fate, *successor);
    if (!fresh)
        return {notAsAsked()};
    QStringList objections;
    for (const WantedValue &wanted : fate.values) {
        if (wanted.text.empty()) {
            if (aim.needsValidValues && isNeeded(entry, *wanted.key) && successor->valuesOf(wanted.key).empty())
                objections << Tr::tr("%1 is required and cannot be cleared.").arg(wanted.key->name());
            continue;
        }
        const auto isWanted = [&](const Value *value) {
            return value->spec == wanted.key && words(value->text) == words(wanted.text);
        };
        const auto written = std::ranges::find_if(*fresh, isWanted);
        if (written == fresh->end()) {
            objections << Tr::tr("The value of %1 would not read back as given. To clear a key, leave it empty.")
                              .arg(wanted.key->name());
            continue;
        }
        const Value &value = **written;
        fresh->erase(written);
        if (aim.needsValidValues && (value.state == Value::State::Invalid || !value.isFilled()))
            objections << complaintAbout(mapping.after(), *successor, value);
    }
    if (objections.isEmpty() && !fresh->empty())
        objections << notAsAsked();
    return objections;
}

/// Without the name, the times and the order of its values.
std::set<std::string> wordingOf(const Entry &entry)
{
    std::set<std::string> wording;
    for (const Value &value : entry.values) {
        if (value.key() != Key::Name)
            wording.insert(std::string(value.keyName()) + '=' + simplified(value.text));
    }
    return wording;
}

int physicalLinesOf(const Structure &structure, const Entry &entry)
{
    const int end = structure.line(entry.last).whole.end;
    return structure.text(entry.last.file).lineNumberAt(end - 1) - structure.lineNumber(entry.first);
}

bool isCommentedOut(const EntryMapping &mapping, const Entry &entry)
{
    return std::ranges::any_of(mapping.before().readingsOf(entry), [&](const Entry *reading) {
        const Entry *left = mapping.after().entry(reading->id);
        return left && left->commentedOut
               && physicalLinesOf(mapping.after(), *left) == physicalLinesOf(mapping.before(), entry);
    });
}

bool meetsFate(const EntryMapping &mapping, const Entry &entry, Fate::Kind fate)
{
    const Entry *successor = mapping.successorOf(entry);
    switch (fate) {
    case Fate::Kind::Retimed:
        // A row that is confined to some hours can fall out of a header's.
        return successor ? wordingOf(*successor) == wordingOf(entry) : mapping.before().readingsOf(entry).size() > 1;
    case Fate::Kind::Removed: return !successor;
    case Fate::Kind::CommentedOut: return !successor && isCommentedOut(mapping, entry);
    case Fate::Kind::Set:
    case Fate::Kind::Rewritten:
    case Fate::Kind::Follows:
    case Fate::Kind::Copied: break;
    }
    return true;
}

bool areCopies(const EntryMapping &mapping, const Aim &aim)
{
    std::set<std::set<std::string>> originals;
    for (const auto &[entry, fate] : aim.fates) {
        if (fate.kind == Fate::Kind::Copied && !entry->commentedOut)
            originals.insert(wordingOf(*entry));
    }
    std::set<std::set<std::string>> copies;
    for (const Entry *added : mapping.additions())
        copies.insert(wordingOf(*added));
    return originals.empty() || std::ranges::includes(copies, originals);
}

} // namespace

QStringList objectionsToResult(const EntryMapping &mapping, const Aim &aim)
{
    if (!mapping.victims().empty()) {
        QStringList titles;
        for (const Entry *victim : mapping.victims())
            titles << mapping.before().title(*victim);
        return {Tr::tr("This would also change %1, which was not meant. Edit it in the text.").arg(listText(titles))};
    }
    QStringList objections;
    for (const auto &[entry, fate] : aim.fates) {
        if (entry->commentedOut)
            continue;
        if (fate.kind == Fate::Kind::Set)
            objections << objectionsToValues(mapping, aim, *entry, fate);
        else if (!aim.keepsMeaning && !meetsFate(mapping, *entry, fate.kind))
            objections << notAsAsked();
    }
    if (aim.keepsMeaning && !compareMeaning(mapping.before(), mapping.after(), 0).empty())
        objections << notAsAsked();
    const bool addsUnasked = !aim.addsEntries && !mapping.additions().empty();
    if (objections.isEmpty() && (addsUnasked || !areCopies(mapping, aim)))
        objections << notAsAsked();
    objections.removeDuplicates();
    return objections;
}

} // namespace lsb
