#include "app/cli/invocation.h"

#include "app/cli/terminal.h"
#include "model/base/codec.h"
#include "model/base/filereader.h"
#include "model/base/tr.h"
#include "model/cluster/clusterfiles.h"
#include "model/git/repository.h"
#include "model/history/baseline.h"
#include "model/rules/capwords.h"
#include "model/store/interruption.h"
#include "model/store/journal.h"
#include "model/words/clusterwords.h"
#include "model/words/diffwords.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>

namespace lsb {

namespace {

void write(const QString &text, std::FILE *stream)
{
    std::fputs((harmless(text) + '\n').toUtf8().constData(), stream);
}

/// A place that changes between this zone and another, or empty.
QByteArray placeWithSummerTime(const Zone &zone)
{
    for (const char *place :
         {"Europe/Berlin", "Europe/Helsinki", "Europe/Lisbon", "Europe/London", "America/New_York", "America/Chicago",
          "America/Denver", "America/Los_Angeles", "America/Anchorage", "America/Halifax", "Australia/Sydney",
          "Australia/Adelaide", "Pacific/Auckland", "Asia/Jerusalem"}) {
        for (const int month : {1, 7}) {
            const QDateTime day(QDate(2026, month, 15), QTime(12, 0), QTimeZone(place));
            const bool isAlike = day.timeZoneAbbreviation() == toText(zone.abbreviation)
                                 && day.offsetFromUtc() == zone.offsetMinutes * 60;
            if (isAlike && zone.abbreviation != "GMT")
                return place;
        }
    }
    return {};
}

QTimeZone zoneNamed(const QString &name)
{
    const QByteArray id = name.toUtf8();
    // QTimeZone would take any letters for a zone with offset 0. Its list lacks older names such as Etc/GMT-2.
    const Zone *fixed = findZone(viewOf(id));
    if (const QByteArray place = fixed ? placeWithSummerTime(*fixed) : QByteArray(); !place.isEmpty())
        throw Failure(Exit::Trouble,
                      Tr::tr("%1 holds for only a part of the year. Name the cluster's place, such as %2.")
                          .arg(name, QString::fromUtf8(place)));
    if (QTimeZone::availableTimeZoneIds().contains(id) || (id.contains('/') && QTimeZone(id).isValid()))
        return QTimeZone(id);
    if (fixed)
        return QTimeZone(fixed->offsetMinutes * 60);
    throw Failure(Exit::Trouble, Tr::tr("Unknown time zone \"%1\". Use a name such as Europe/Berlin.").arg(name));
}

/// Read as UTC, since the desktop's own clock changes must not matter.
QDateTime wallTimeIn(const QString &text)
{
    QDateTime wall = QDateTime::fromString(text + 'Z', Qt::ISODate);
    if (!wall.isValid())
        throw Failure(Exit::Trouble,
                      Tr::tr("\"%1\" is not a time. Write it as 2026-07-14T18:45, in the cluster's time.").arg(text));
    return wall;
}

const SnapshotPointer &requireText(const SnapshotPointer &snapshot)
{
    if (const Finding *reason = snapshot->illegibility())
        throw Failure(Exit::Trouble,
                      Tr::tr("Cannot read %1. %2").arg(snapshot->path(reason->place.file), reason->message()));
    return snapshot;
}

/// A change can include any file of the machine, and what is said about a change often goes to a code host. So a file
/// outside the repository that the revision did not include counts as unread.
SnapshotPointer withoutNewOutsiders(AnalysisRequest request, const SnapshotPointer &now, const Baseline &baseline)
{
    const Repository repository = Repository::around(QFileInfo(now->sources.files.front().identity).path());
    for (auto [key, lookup] : now->sources.lookups.asKeyValueRange()) {
        if (lookup.error == 0 && !repository.holds(lookup.identity) && !baseline.unrecorded.contains(lookup.identity))
            request.source.lookups.insert(key, {lookup.path, lookup.identity, EACCES});
    }
    return request.source.lookups.isEmpty() ? now : analyse(request);
}

} // namespace

QStringList Invocation::operands(int least, int most) const
{
    QStringList all = m_parser.positionalArguments().mid(1);
    if (all.size() < least)
        throw Failure(Exit::Trouble, Tr::tr("Too few arguments. See --help."));
    if (most >= 0 && all.size() > most)
        throw Failure(Exit::Trouble, Tr::tr("Unexpected argument \"%1\". See --help.").arg(all[most]));
    return all;
}

QTimeZone Invocation::zone() const
{
    return has("zone") ? zoneNamed(value("zone")) : QTimeZone::systemTimeZone();
}

QDate Invocation::today() const
{
    if (has("at"))
        return wallTimeIn(value("at")).date();
    return has("zone") ? QDateTime::currentDateTimeUtc().toTimeZone(zone()).date() : QDate::currentDate();
}

QDate Invocation::lastDay() const
{
    const QDate day = QDate::fromString(value("until"), "yyyy-MM-dd");
    if (ending() == Ending::OwnDay && !day.isValid())
        throw Failure(
            Exit::Trouble,
            Tr::tr("--until takes a date such as 2027-03-31 or the word never, not \"%1\".").arg(value("until")));
    return day;
}

Ending Invocation::ending() const
{
    if (!has("until"))
        return Ending::Unsaid;
    return value("until") == "never" ? Ending::Never : Ending::OwnDay;
}

ClusterWeek Invocation::week() const
{
    return {today(), zone(), Qt::Sunday, !has("zone")};
}

Moment Invocation::moment() const
{
    const QDateTime time = has("at") ? wallTimeIn(value("at")) : QDateTime::currentDateTimeUtc().toTimeZone(zone());
    return week().momentAt(Moment::of(time).minuteOfWeek);
}

std::vector<Domain> Invocation::kinds(bool mayBeGroups) const
{
    std::vector<Domain> kinds;
    for (const QString &name : (has("by") ? values("by").join(',') : "user,queue").split(',')) {
        const QString word = name.trimmed() == "group" && mayBeGroups ? "user" : name.trimmed();
        const auto kind = std::ranges::find(consumerNames(), word, &std::pair<QString, Domain>::first);
        if (kind == consumerNames().end() || std::ranges::count(kinds, kind->second) > 0)
            throw Failure(
                Exit::Trouble,
                Tr::tr("--by takes user, queue, host, project, app and lic-project, each once, and not \"%1\".")
                    .arg(name));
        kinds.push_back(kind->second);
    }
    return kinds;
}

std::vector<PathMapping> Invocation::mappings() const
{
    std::vector<PathMapping> all;
    for (const QString &mapping : m_parser.values("map")) {
        const qsizetype equals = mapping.indexOf('=');
        if (equals < 1 || equals == mapping.size() - 1)
            throw Failure(Exit::Trouble, Tr::tr("\"%1\" is not a path mapping. Write it as FROM=TO.").arg(mapping));
        all.push_back({mapping.left(equals), mapping.mid(equals + 1)});
    }
    return all;
}

ClusterChoice Invocation::clusterChoice() const
{
    const std::optional<MemoryUnit> unit = parseMemoryUnit(value("unit").toStdString());
    if (has("unit") && !unit)
        throw Failure(Exit::Trouble, Tr::tr("--unit takes KB, MB, GB, TB, PB or EB, not \"%1\".").arg(value("unit")));
    return {!has("no-cluster"), value("cluster"), unit};
}

Input Invocation::analyse(const QString &path) const
{
    AnalysisRequest request;
    request.source.mappings = mappings();
    const FileContent content = readInput(path);
    if (content.error != 0)
        throw Failure(Exit::Trouble, Tr::tr("Cannot read %1. %2").arg(path, fileErrorText(content.error)));
    request.today = today();
    request.ceilingSteps = m_needsAllFindings ? Budget::forAnalysis : 0;
    request.source.path = path;
    request.source.bytes = content.bytes;
    if (has("cluster") && !QFileInfo(value("cluster")).isDir())
        throw Failure(Exit::Trouble, Tr::tr("--cluster takes a folder, and %1 is none.").arg(value("cluster")));
    const SnapshotPointer snapshot = analyseWithNewCluster(request, clusterChoice());
    return {request, snapshot};
}

Input Invocation::read(const QString &path, const FileLock *held) const
{
    Input input = analyse(path);
    const QStringList paths = input.snapshot->paths() + input.snapshot->cluster->paths();
    const bool mayWrite = held && !has("dry-run");
    const Recovery recovery = mayWrite ? takeBackCutOffSaves(paths, held) : lookForCutOffSaves(paths, held);
    if (recovery.hasFailed)
        throw Failure(Exit::Trouble, recovery.message);
    if (!recovery.message.isEmpty())
        complain(recovery.message);
    if (recovery.hasWaited)
        input = analyse(path);
    const auto &[request, snapshot] = input;
    if (const std::optional<MemoryUnit> named = clusterChoice().unit; named && named != request.cluster->unit)
        throw Failure(Exit::Trouble, Tr::tr("lsf.conf counts memory in %1, which --unit contradicts.")
                                         .arg(toText(spelling(*request.cluster->unit))));
    for (const Cluster::File &file : request.cluster->files) {
        if (file.gap == Cluster::Gap::SeveralClusters && has("cluster"))
            throw Failure(Exit::Trouble, file.path + ": " + describeGap(file));
        if (file.gap != Cluster::Gap::None)
            complain(file.path + ": " + describeGap(file));
    }
    if (const QString notice = interruptedSaveNotice(path); !notice.isEmpty())
        complain(notice);
    if (!snapshot->refusal.isEmpty())
        throw Failure(Exit::Trouble, Tr::tr("Cannot read %1. %2").arg(path, snapshot->refusal));
    return input;
}

SnapshotPointer Invocation::readText(const QString &path) const
{
    const SnapshotPointer snapshot = read(path).snapshot;
    if (const QString notice = liveCopyNotice(*snapshot->cluster); !notice.isEmpty())
        complain(notice);
    return requireText(snapshot);
}

std::pair<Baseline, SnapshotPointer> Invocation::readBothSides() const
{
    const QStringList paths = has("rev") ? operands(1, 1) : operands(2, 2);
    auto [present, now] = read(paths.last());
    // A draft outside any cluster is meant for that of the other side.
    if (!has("rev") && now->cluster->files.empty()) {
        present.cluster = loadCluster(paths.first(), clusterChoice(), mappings());
        if (!present.cluster->files.empty()) {
            complain(
                Tr::tr("%1 has no cluster files, so those of %2 are taken for both.").arg(paths.last(), paths.first()));
            now = lsb::analyse(present);
        }
    }
    const Baseline baseline =
        has("rev") ? Baseline::atRevision(present, *now, clusterChoice(), value("rev"))
                   : Baseline::inFile(present, *now, clusterChoice(), paths.first(), readInput(paths.first()));
    if (!baseline.snapshot)
        throw Failure(Exit::Trouble, baseline.error);
    requireText(now);
    if (const QString notice = liveCopyNotice(*now->cluster); !notice.isEmpty())
        complain(notice);
    std::ranges::for_each(baseline.caveats, complain);
    return {baseline, has("rev") ? withoutNewOutsiders(present, now, baseline) : now};
}

SnapshotPointer Invocation::readOtherVersion(const Snapshot &present) const
{
    const AnalysisRequest request{
        .source = {present.path(0), {}, {}, mappings()}, .cluster = present.cluster, .ceilingSteps = 0};
    const Baseline other =
        has("rev") ? Baseline::atRevision(request, present, clusterChoice(), value("rev"))
                   : Baseline::inFile(request, present, clusterChoice(), value("from"), readInput(value("from")));
    if (!other.snapshot)
        throw Failure(Exit::Trouble, other.error);
    return other.snapshot;
}

UsagePointer Invocation::readUsage(const QString &path, const SnapshotPointer &snapshot) const
{
    const auto listing = std::make_shared<const JobListing>(JobListing::read(path, *snapshot->cluster));
    if (!listing->error.isEmpty())
        throw Failure(Exit::Trouble, Tr::tr("Cannot read %1. %2").arg(path, listing->error));
    return std::make_shared<const Usage>(snapshot, listing, moment());
}

SectionKind sectionNamed(const QString &name)
{
    const SectionKind kind = findSection(name.toStdString());
    if (kind == SectionKind::Unknown)
        throw Failure(Exit::Negative, Tr::tr("There is no kind of section named %1.").arg(name));
    return kind;
}

QJsonValue unlessEmpty(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonObject toJson(const MeaningChange &change)
{
    const auto orNull = [](const std::optional<QString> &text) { return text ? QJsonValue(*text) : QJsonValue(); };
    return {{"kind", change.kindId()},
            {"section", unlessEmpty(change.section)},
            {"name", unlessEmpty(change.name)},
            {"key", unlessEmpty(change.key)},
            {"old", orNull(change.before)},
            {"new", orNull(change.after)},
            {"when", unlessEmpty(timeOf(change))}};
}

const std::vector<std::pair<QString, Domain>> &consumerNames()
{
    static const std::vector<std::pair<QString, Domain>> names{
        {"user", Domain::User},       {"queue", Domain::Queue}, {"host", Domain::Host},
        {"project", Domain::Project}, {"app", Domain::App},     {"lic-project", Domain::LicProject}};
    return names;
}

QJsonValue toJson(const Snapshot &snapshot, std::string_view resource, double amount)
{
    if (amount == unlimited)
        return {};
    return isMemory(resource) ? amount / kilobytesPer(snapshot.unitOf(keyOfResource(resource)->key)) : amount;
}

QJsonArray toJson(const std::vector<const Cap *> &caps)
{
    QJsonArray all;
    for (const Cap *cap : caps) {
        if (lineOf(*cap) > 0)
            all << QJsonObject{{"name", titleOf(*cap)}, {"file", pathOf(*cap)}, {"line", lineOf(*cap)}};
    }
    return all;
}

QString locationOf(const Snapshot &snapshot, LineRef line)
{
    return snapshot.path(line.file) + ':' + QString::number(snapshot.lineNumber(line));
}

QJsonObject toJson(const Snapshot &snapshot, const Entry &entry, const std::vector<const Value *> &values)
{
    QJsonObject texts;
    QJsonValue name = entry.broken && !entry.name.empty() ? QJsonValue(toText(entry.name)) : QJsonValue();
    for (const Value *value : values) {
        texts[toText(value->keyName())] = toText(simplified(value->text));
        if (isNameOf(entry, *value))
            name = toText(simplified(value->text));
    }
    return {{"name", name},
            {"file", snapshot.path(entry.first.file)},
            {"line", snapshot.lineNumber(entry.first)},
            {"values", texts}};
}

void print(const QString &line)
{
    write(line, stdout);
}

void print(const QJsonObject &object)
{
    std::puts(QJsonDocument(object).toJson(QJsonDocument::Compact).constData());
}

void printBytes(const QByteArray &bytes)
{
    if (isOutputATerminal() && !bytes.isEmpty())
        print(QString::fromUtf8(bytes.chopped(1)));
    else
        std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
}

void complain(const QString &message)
{
    write("lsbedit-cli: " + message, stderr);
}

} // namespace lsb
