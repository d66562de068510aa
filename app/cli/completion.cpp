#include "app/cli/completion.h"

#include "model/ask/assist/assistance.h"
#include "model/ask/assist/uses.h"
#include "model/base/codec.h"
#include "model/base/language.h"
#include "model/edit/fixes/fixbatch.h"
#include "model/edit/gate/consequences.h"

#include <QFileInfo>
#include <QTimeZone>

namespace lsb {

namespace {

/// The words before the one that is being typed.
class TypedWords
{
public:
    TypedWords(const std::vector<Command> &commands, const QStringList &words) : m_commands(commands)
    {
        describe(m_parser, commands, {});
        m_lacksValue = !m_parser.parse(QStringList{"lsbedit-cli"} + words) && m_parser.unknownOptionNames().isEmpty();
        m_operands = m_parser.positionalArguments();
    }

    QStringList options() const
    {
        const auto command = std::ranges::find(m_commands, m_operands.value(0), &Command::name);
        QStringList names;
        for (const QCommandLineOption &option : optionsOf(command == m_commands.end() ? Command() : *command))
            names << "--" + option.names().constLast();
        return names;
    }

    QStringList valuesOf(const QString &option) const
    {
        if (option == "lang")
            return availableLanguages();
        if (option == "member-of")
            return namesOfKind("user");
        if (option == "rule")
            return allRuleIds();
        if (option == "allow")
            return allowWords();
        if (option == "unit")
            return {"KB", "MB", "GB", "TB"};
        if (option == "rev")
            return {"HEAD"};
        if (option == "after")
            return entryNames(m_operands.value(0) == "add" ? section() : SectionKind::Limit);
        QStringList values;
        if (option == "zone")
            std::ranges::copy(QTimeZone::availableTimeZoneIds(), std::back_inserter(values));
        if (option == "by")
            std::ranges::copy(consumerNames() | std::views::keys, std::back_inserter(values));
        for (const KeySpec &key : keysOf(SectionKind::Limit)) {
            if (option == "resource" && key.role == Role::Resource && isAmount(key.kind))
                values << key.name();
        }
        return values + namesOfKind(option);
    }

    QStringList nextOperands() const
    {
        QStringList names;
        if (m_operands.isEmpty()) {
            std::ranges::transform(m_commands, std::back_inserter(names), &Command::name);
            return names;
        }
        const QString &command = m_operands.front();
        const bool takesKind = command == "rename" || command == "retire";
        const bool takesSection =
            command == "set" || command == "add" || command == "delete" || command == "take" || command == "history";
        const qsizetype behindFile = m_operands.size() - 2;
        if (takesKind && behindFile == 0)
            std::ranges::transform(nameKinds(), std::back_inserter(names),
                                   [](const NameKind &kind) { return toText(kind.id); });
        if (takesKind && behindFile == 1)
            return namesOfKind(m_operands.last());
        if (takesSection && behindFile == 0)
            std::ranges::transform(allSections(), std::back_inserter(names), &SectionSpec::name);
        if (const SnapshotPointer file = command == "grant" && behindFile == 0 ? snapshot() : nullptr) {
            for (const QString &measure : measuresOf(*file))
                names << measure + '=';
        }
        if (!takesSection || behindFile < 1)
            return names;
        if (command == "delete" || command == "take" || (command != "add" && behindFile == 1))
            return entryNames(section());
        for (const KeySpec &key : keysOf(section())) {
            if (key.role != Role::Old)
                names << key.name() + '=';
        }
        return names;
    }

    bool lacksValue() const { return m_lacksValue; }

private:
    SectionKind section() const { return findSection(m_operands.value(2).toStdString()); }

    SnapshotPointer snapshot() const
    {
        // A pipe would never end.
        if (!QFileInfo(m_operands.value(1)).isFile())
            return {};
        try {
            return Invocation(m_parser, false).readText(m_operands[1]);
        } catch (const Failure &) {
            return {};
        }
    }

    QStringList entryNames(SectionKind kind) const
    {
        QStringList names;
        if (const SnapshotPointer file = snapshot()) {
            for (const Entry &entry : file->liveEntries(kind))
                names << toText(entry.name);
        }
        return names;
    }

    QStringList namesOfKind(const QString &id) const
    {
        const auto kinds = nameKinds();
        const auto kind = std::ranges::find(kinds, id.toStdString(), &NameKind::id);
        const SnapshotPointer file = kind == kinds.end() ? nullptr : snapshot();
        return file ? knownNames(*file, kind->domain) : QStringList();
    }

    const std::vector<Command> &m_commands;
    QCommandLineParser m_parser;
    QStringList m_operands;
    bool m_lacksValue = false;
};

} // namespace

QStringList completionsFor(const std::vector<Command> &commands, QStringList words)
{
    // bash makes a word of each =.
    if (words.isEmpty() || words.last() == "=")
        words << "";
    const QString begun = words.takeLast();
    for (qsizetype equals = words.indexOf("=", 1); equals > 0; equals = words.indexOf("=", equals)) {
        if (equals == words.size() - 1 && !words[equals - 1].startsWith("--"))
            return {};
        words.removeAt(equals);
    }
    const TypedWords line(commands, words);
    QStringList candidates;
    if (line.lacksValue())
        candidates = line.valuesOf(words.last().mid(2));
    else
        candidates = begun.startsWith('-') ? line.options() : line.nextOperands();
    candidates.removeIf([&](const QString &word) { return word.isEmpty() || !word.startsWith(begun); });
    candidates.removeDuplicates();
    return candidates;
}

} // namespace lsb
