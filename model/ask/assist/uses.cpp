#include "model/ask/assist/uses.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/cluster/siblingreader.h"
#include "model/structure/timewords.h"
#include "model/structure/valuenames.h"

#include <QFileInfo>

#include <map>
#include <unordered_set>

namespace lsb {

namespace {

/// With those who are in it only at times, or only if LSF takes a group for one.
const QBitArray &namedMembersOf(const NameSpace::Group &group)
{
    return group.members.possible.testBit(NameSpace::stranger) ? group.members.sure : group.members.possible;
}

Spot spotOf(const SourceText &text, const Line &line, const QString &path, const QString &identity,
            std::string_view name)
{
    const std::size_t at = line.code.find(name);
    const int offset = text.rangeOf(line.code.substr(at == std::string_view::npos ? 0 : at, 1)).begin;
    return {identity, offset, QFileInfo(path).fileName() + ':' + QString::number(text.lineNumberAt(line.whole.begin)),
            simplified(line.code.substr(0, 300))};
}

Spot spotOf(const Structure &structure, LineRef line, std::string_view name)
{
    return spotOf(structure.text(line.file), structure.line(line), structure.path(line.file),
                  structure.sources.files[line.file].identity, name);
}

struct Home {
    Domain domain;
    const char *file;
    std::string_view section;
};

/// Where names are defined. The first that has one counts.
constexpr auto homes = std::to_array<Home>({{Domain::User, "lsb.users", "UserGroup"},
                                            {Domain::Host, "lsb.hosts", "HostGroup"},
                                            {Domain::Host, "lsb.hosts", "ComputeUnit"},
                                            {Domain::Queue, "lsb.queues", "Queue"},
                                            {Domain::ServiceClass, "lsb.serviceclasses", "ServiceClass"},
                                            {Domain::App, "lsb.applications", "Application"},
                                            {Domain::Resource, "lsf.shared", "Resource"},
                                            {Domain::Resource, "lsf.licensescheduler", "Feature"},
                                            {Domain::Host, "lsf.cluster", "Host"},
                                            {Domain::Host, "lsb.hosts", "Host"},
                                            {Domain::User, "lsb.users", "User"}});

} // namespace

QString describeGroup(const Snapshot &snapshot, Domain domain, std::string_view name)
{
    constexpr int mostNamed = 25;
    const NameSpace &space = snapshot.cluster->spaceOf(domain);
    const NameSpace::Group *group = hasGroups(domain) ? space.group(name) : nullptr;
    if (!group)
        return {};
    const QBitArray &sure = namedMembersOf(*group);
    QStringList names;
    for (int id = 1; id < space.size() && names.size() < mostNamed; ++id) {
        if (sure.testBit(id))
            names << toText(space.nameOf(id));
    }
    if (const int more = int(sure.count(true) - names.size()) - int(sure.testBit(NameSpace::stranger)); more > 0)
        names << Tr::tr("%n more", nullptr, more);
    if (group->members.possible.testBit(NameSpace::stranger))
        names << Tr::tr("members that no file lists");
    return Tr::tr("The group %1 holds: %2")
        .arg(toText(name), names.isEmpty() ? Tr::tr("no members") : listText(names, mostNamed + 2));
}

std::string_view Use::marked() const
{
    const std::size_t offset = written.data() - value->text.data();
    return offset > 0 && value->text[offset - 1] == '~' ? value->text.substr(offset - 1, written.size() + 1) : written;
}

std::vector<Use> usesOf(const Snapshot &snapshot, std::string_view name)
{
    std::map<Domain, std::unordered_set<std::string>> holders;
    for (const Domain domain : {Domain::User, Domain::Host}) {
        const NameSpace &space = snapshot.cluster->spaceOf(domain);
        const int id = space.idOf(name);
        for (const NameSpace::Group &group : space.groups()) {
            if (id != NameSpace::stranger && namedMembersOf(group).testBit(id))
                holders[domain].insert(space.keyOf(group.name));
        }
        for (const std::string_view group :
             space.group(name) ? space.groupsAbove(name) : std::vector<std::string_view>())
            holders[domain].insert(space.keyOf(group));
    }
    std::vector<Use> uses;
    for (const Entry &entry : snapshot.entries) {
        for (const Value &value : entry.values) {
            for (const std::string_view written : namesIn(value)) {
                const NameSpace &space = snapshot.cluster->spaceOf(value.spec->domain);
                const bool direct =
                    hasGroups(value.spec->domain) ? space.keyOf(written) == space.keyOf(name) : written == name;
                if (direct || holders[value.spec->domain].contains(space.keyOf(written)))
                    uses.push_back({&entry, &value, written, !direct});
            }
        }
    }
    return uses;
}

bool mentions(std::string_view text, std::string_view name)
{
    const auto continuesName = [&](std::size_t at) {
        return at < text.size() && (isLetter(text[at]) || isDigit(text[at]) || containsAny(text.substr(at, 1), "_-"));
    };
    for (std::size_t at = name.empty() ? std::string_view::npos : text.find(name); at != std::string_view::npos;
         at = text.find(name, at + 1)) {
        if ((at == 0 || !continuesName(at - 1)) && !continuesName(at + name.size()))
            return true;
    }
    return false;
}

std::vector<Spot> looseMentionsOf(const Snapshot &snapshot, Domain domain, std::string_view name)
{
    std::vector<Spot> spots;
    for (const Entry &entry : snapshot.entries) {
        for (const Value &value : entry.values) {
            const bool isFreeForm = domain != Domain::Queue && value.spec && value.spec->kind == ValueKind::Requirement;
            const bool isUnread = !value.spec || value.spec->kind == ValueKind::Unchecked
                                  || (value.spec->domain == domain && !value.isValid());
            if ((isFreeForm || isUnread) && mentions(value.text, name))
                spots.push_back(spotOf(snapshot, value.line, name));
        }
        if (entry.broken && mentions(snapshot.line(entry.first).code, name))
            spots.push_back(spotOf(snapshot, entry.first, name));
    }
    for (const Cluster::File &file : snapshot.cluster->files) {
        if (!mentions(viewOf(file.bytes), name))
            continue;
        const SourceText text(file.bytes);
        for (const Line &line : text.lines()) {
            if (mentions(line.code, name))
                spots.push_back(spotOf(text, line, file.path, file.identity, name));
        }
    }
    return spots;
}

std::optional<Spot> definitionOf(const Cluster &cluster, Domain domain, std::string_view name)
{
    std::map<std::string_view, Structure> structures;
    for (const Home &home : homes) {
        const auto file = std::ranges::find(cluster.files, home.file, &Cluster::File::name);
        if (name.empty() || file == cluster.files.end() || file->identity.isEmpty()
            || (domain != Domain::None && domain != home.domain))
            continue;
        const auto [known, isNew] = structures.try_emplace(home.file);
        Structure &structure = known->second;
        if (isNew)
            readStructure(cluster, *file, structure);
        const auto isName = [&](std::string_view each) {
            return home.domain == Domain::Host ? sameWord(each, name) : each == name;
        };
        for (const Entry &entry : structure.entries | std::views::filter(&Entry::isLive)) {
            const Record record(structure, entry);
            if (record.isIn(home.section) && std::ranges::any_of(record.names(), isName)) {
                const auto naming = std::ranges::find(entry.values, record.subject(), &Value::text);
                return spotOf(structure, naming == entry.values.end() ? entry.first : naming->line, name);
            }
        }
    }
    return std::nullopt;
}

std::optional<Spot> definitionFor(const Snapshot &snapshot, const Entry *entry, std::string_view name)
{
    const Cluster &cluster = *snapshot.cluster;
    for (const Value &value : entry ? std::span(entry->values) : std::span<const Value>()) {
        for (const std::string_view used : namesIn(value)) {
            const Domain domain = value.spec->domain;
            const bool isDefined =
                hasGroups(domain) ? cluster.spaceOf(domain).group(used) != nullptr : cluster.knows(domain, used);
            if (used == name || (name.empty() && isDefined))
                return definitionOf(cluster, domain, used);
        }
    }
    return definitionOf(cluster, Domain::None, name);
}

std::span<const NameKind> nameKinds()
{
    static constexpr auto kinds =
        std::to_array<NameKind>({{Domain::User, "user", QT_TRANSLATE_NOOP("Tr", "User or group")},
                                 {Domain::Queue, "queue", QT_TRANSLATE_NOOP("Tr", "Queue")},
                                 {Domain::Host, "host", QT_TRANSLATE_NOOP("Tr", "Host or group")},
                                 {Domain::Project, "project", QT_TRANSLATE_NOOP("Tr", "Project")},
                                 {Domain::App, "app", QT_TRANSLATE_NOOP("Tr", "Application")},
                                 {Domain::LicProject, "lic-project", QT_TRANSLATE_NOOP("Tr", "Licence project")},
                                 {Domain::Resource, "resource", QT_TRANSLATE_NOOP("Tr", "Resource")},
                                 {Domain::ServiceClass, "class", QT_TRANSLATE_NOOP("Tr", "Service class")}});
    return kinds;
}

} // namespace lsb
