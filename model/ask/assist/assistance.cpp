#include "model/ask/assist/assistance.h"

#include "model/ask/assist/uses.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/expectationline.h"
#include "model/structure/timewords.h"
#include "model/structure/valuenames.h"
#include "model/words/sentence.h"
#include "parser/cells.h"

#include <QRegularExpression>

#include <unordered_set>

namespace lsb {

namespace {

QStringList valueCompletions(const Snapshot &snapshot, const KeySpec *key)
{
    if (!key)
        return {};
    QStringList offered;
    for (const Choice &choice : choicesOf(key->kind))
        offered << toText(choice.spelling);
    if (key->kind == ValueKind::PoolType)
        offered << "slots" << "hosts" << "package" << "resource";
    if (key->kind == ValueKind::Loan)
        offered << "QUEUES" << "CLOSE_ON_DEMAND" << "DURATION" << "IDLE_BUFFER";
    if (key->kind == ValueKind::Loan || key->kind == ValueKind::Names)
        offered << "all";
    return offered + knownNames(snapshot, key->domain);
}

const Header *headerAbove(const Snapshot &snapshot, const Entry &entry, LineRef line)
{
    if (entry.shape == Shape::Row)
        return &snapshot.headers[entry.header];
    const auto headers = snapshot.headersOf(entry);
    const auto above = std::find_if(headers.rbegin(), headers.rend(), [&](const Header &h) { return h.line < line; });
    return above == headers.rend() ? nullptr : &*above;
}

/// `before` is the text of an expectation up to the cursor.
QStringList expectationCompletions(const Snapshot &snapshot, std::string_view before)
{
    if (std::ranges::count(before, '#') > 1)
        return {};
    if (containsAny(before, "<>"))
        return contains(before, "during") ? QStringList() : QStringList{"during"};
    if (const std::size_t equals = before.rfind('='); equals != std::string_view::npos) {
        const std::string_view list = before.substr(equals + 1);
        const bool isOpen = trimmed(list).starts_with('(') ? !contains(list, ")") : !containsAny(list, " \t");
        if (isOpen)
            return valueCompletions(snapshot,
                                    findKey(SectionKind::Expectation, words(before.substr(0, equals)).back()));
    }
    QStringList found;
    for (const KeySpec &key : keysOf(SectionKind::Expectation) | std::views::filter(&KeySpec::isConsumer))
        found << key.name();
    return found + measuresOf(snapshot);
}

} // namespace

QStringList measuresOf(const Snapshot &snapshot)
{
    QStringList measures;
    for (const KeySpec &key : keysOf(SectionKind::Limit)) {
        if (isExpectable(key.spelling))
            measures << key.name();
    }
    measures += knownNames(snapshot, Domain::Resource);
    measures.removeDuplicates();
    return measures;
}

QStringList knownNames(const Snapshot &snapshot, Domain domain)
{
    const std::vector<std::string_view> defined = snapshot.cluster->namesOf(domain);
    std::unordered_set<std::string_view> found(defined.begin(), defined.end());
    for (const Entry &entry : snapshot.entries) {
        for (const Value &value : entry.values) {
            if (value.spec && value.spec->domain == domain)
                std::ranges::copy(namesIn(value), std::inserter(found, found.end()));
        }
    }
    if (domain == Domain::Resource)
        found.insert(gpuResources.begin(), gpuResources.end());
    QStringList names;
    std::ranges::transform(found, std::back_inserter(names), toText);
    names.sort(Qt::CaseInsensitive);
    return names;
}

QStringList completionsAt(const Snapshot &snapshot, LineRef line, std::string_view before)
{
    if (line.isValid() && isExpectation(snapshot.line(line)) && contains(before, "expect "))
        return expectationCompletions(snapshot, before);
    QStringList found;
    if (contains(before, "#"))
        return contains(before, "lsbedit:") && words(before).size() <= 3 ? QStringList{"expect"} : found;
    const bool inFirstWord =
        firstWord(before).empty() || std::to_address(firstWord(before).end()) == std::to_address(before.end());
    const Entry *entry = snapshot.entryAt(line);
    const bool inSection = entry && !entry->commentedOut && entry->kind != SectionKind::Unknown;
    if (!inFirstWord && (sameWord(firstWord(before), "Begin") || sameWord(firstWord(before), "End"))) {
        for (const SectionSpec &section : allSections())
            found << section.name();
        return sameWord(firstWord(before), "End") && inSection ? QStringList{sectionSpec(entry->kind).name()} : found;
    }
    if (!inSection)
        return {"Begin"};
    if (const auto assignment = splitAssignment(before))
        return valueCompletions(snapshot, findKey(entry->kind, assignment->key));
    if (const Header *header = headerAbove(snapshot, *entry, line)) {
        const std::string typing = std::string(before) + 'x';
        const std::size_t column = splitCells(typing).cells.size() - 1;
        return valueCompletions(snapshot, column < header->columns.size() ? header->columns[column].spec : nullptr);
    }
    // On a continuation line, the key stands further up.
    for (const Value &value : entry->values) {
        if (value.line == line && contains(snapshot.text(line.file).text(snapshot.placeOf(line).range), "\n"))
            return valueCompletions(snapshot, value.spec);
    }
    for (const KeySpec &key : keysOf(entry->kind)) {
        if (key.role != Role::Old)
            found << key.name();
    }
    return inFirstWord ? found << "End" : found;
}

bool breaksWord(QChar character)
{
    return QStringView(u" \t=()[],~!").contains(character);
}

QString completionTail(const Entry *entry, const QString &word, bool isAloneInLine)
{
    if (const KeySpec *key = entry && entry->isExpectation() ? findKey(entry->kind, word.toStdString()) : nullptr)
        return key->isConsumer() ? "=" : "";
    const bool isKey = entry && entry->shape == Shape::Horizontal && findKey(entry->kind, word.toStdString());
    return isKey && isAloneInLine ? " = " : "";
}

QString helpFor(const KeySpec &key)
{
    return key.role == Role::Required ? key.name() + ": " + key.help()
                                      : Tr::tr("%1: %2 Default: %3.").arg(key.name(), key.help(), key.defaultText());
}

QString helpAt(const Snapshot &snapshot, int file, int offset)
{
    const LineRef ref = snapshot.lineAt(file, offset);
    if (!ref.isValid() || !snapshot.placeOf(ref).range.contains(offset))
        return {};
    const auto under = [&](std::string_view part) { return snapshot.placeOf(ref, part).range.contains(offset); };
    if (const auto branch = std::ranges::find(snapshot.tree.branches, ref, &Branch::directive);
        branch != snapshot.tree.branches.end())
        return describeBranchPath(snapshot.tree, int(branch - snapshot.tree.branches.begin()));
    const Entry *entry = snapshot.entryAt(ref);
    if (!entry || entry->kind == SectionKind::Unknown)
        return {};
    if (snapshot.line(ref).kind == LineKind::Begin || snapshot.line(ref).kind == LineKind::End)
        return sectionSpec(entry->kind).help();
    for (const Value &value : entry->values) {
        if (!value.spec || value.line != ref || (entry->shape != Shape::Horizontal && !under(value.text)))
            continue;
        const std::vector<std::string_view> names = namesIn(value);
        const auto name = std::ranges::find_if(names, under);
        const QString members = name == names.end() ? QString() : describeGroup(snapshot, value.spec->domain, *name);
        return members.isEmpty() ? helpFor(*value.spec) : members + "\n\n" + helpFor(*value.spec);
    }
    if (entry->isExpectation())
        return describeEntry(snapshot, *entry).join(' ');
    for (const Header &header : snapshot.headersOf(*entry)) {
        for (const Column &column : header.columns) {
            if (header.line == ref && column.spec && under(column.text))
                return helpFor(*column.spec);
        }
    }
    return {};
}

QString inFormWords(const QString &message, SectionKind kind)
{
    static const QRegularExpression keyword(R"(\b[A-Z][A-Z_]+\b)");
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : keyword.globalMatch(message)) {
        const KeySpec *key = findKey(kind, match.captured().toStdString());
        if (!key || key->kind == ValueKind::Unchecked)
            continue;
        const bool isEach = key->role == Role::EachConsumer;
        text += message.mid(copied, match.capturedStart() - copied);
        text += inQuotes(isEach ? key->label() + ": " + Tr::tr("each") : key->label());
        copied = match.capturedEnd();
    }
    return text + message.mid(copied);
}

QString unknownUserNotice(const Snapshot &snapshot, std::string_view name)
{
    const NameSpace &users = snapshot.cluster->users;
    if (users.groups().empty() || users.knows(name) || knownNames(snapshot, Domain::User).contains(toText(name)))
        return {};
    const QString notice = Tr::tr("No file names the user %1.").arg(toText(name));
    const std::string_view meant = snapshot.cluster->nearest(Domain::User, name);
    return meant.empty() ? notice : notice + ' ' + Tr::tr("Did you mean %1?").arg(toText(meant));
}

} // namespace lsb
