#include "model/use/joblisting.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "parser/text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

namespace lsb {

namespace {

/// One job as it is printed.
struct Record {
    std::string_view id;
    std::string_view state;
    std::string_view user;
    std::string_view queue;
    std::string_view hosts;
    std::string_view project = {};
    std::string_view app = {};
    std::string_view index = {};
    std::string_view size = {};
    std::string_view reason = {};
};

QString cutOffText()
{
    return Tr::tr("The listing is cut off, so jobs are missing.");
}

QString shortenedText()
{
    return Tr::tr("The listing was printed without -w, which cuts names short.");
}

QString foreignText()
{
    return Tr::tr("This is not a listing of bjobs in a form that lsbedit reads.");
}

QString tooLargeText()
{
    return Tr::tr("A listing may have up to %L1 jobs and %2 MiB.")
        .arg(JobListing::mostJobs)
        .arg(JobListing::mostBytes >> 20);
}

std::string_view takeUpTo(std::string_view &text, char separator)
{
    const std::string_view first = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), first.size() + 1));
    return first;
}

std::string_view takeWord(std::string_view &text)
{
    const std::string_view word = firstWord(text);
    text = afterFirstWord(text);
    return word;
}

/// Each function returns what is wrong, or empty.
class Reader
{
public:
    Reader(JobListing &listing, const Cluster &cluster) : m_listing(listing), m_cluster(cluster) {}

    QString read(std::string_view text)
    {
        // A prompt, or LSF's request to wait, may stand above the output.
        while (!text.empty()) {
            const std::string_view start = text;
            const std::string_view line = trimmed(takeLine(text));
            if (line.starts_with('{'))
                return readJson(start.substr(0, start.rfind('}') + 1));
            if (firstWord(line) == "JOBID")
                return readPlain(line, text);
            if (line == "No unfinished job found") {
                m_listing.hasProjects = true;
                m_listing.hasApps = true;
                return {};
            }
        }
        return foreignText();
    }

private:
    static std::string_view takeLine(std::string_view &text)
    {
        const std::string_view line = takeUpTo(text, '\n');
        return line.substr(0, line.size() - int(line.ends_with('\r')));
    }

    QString readJson(std::string_view text)
    {
        QJsonParseError fault;
        const QJsonObject all =
            QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &fault).object();
        if (fault.error != QJsonParseError::NoError && fault.offset + 1 < std::ssize(text))
            return Tr::tr("The listing's JSON has a mistake in its line %1.")
                .arg(std::ranges::count(text.substr(0, fault.offset), '\n') + 1);
        if (fault.error != QJsonParseError::NoError)
            return text.empty() || contains(text, "\"bjobs\"") ? cutOffText() : foreignText();
        if (all["COMMAND"] != "bjobs" || !all["RECORDS"].isArray())
            return foreignText();
        const QJsonArray records = all["RECORDS"].toArray();
        if (all["JOBS"].toInteger() > records.size())
            return cutOffText();
        m_listing.hasProjects = true;
        m_listing.hasApps = true;
        for (const auto &record : records) {
            if (QString error = readRecord(record.toObject()); !error.isEmpty())
                return error;
        }
        return {};
    }

    QString readRecord(const QJsonObject &record)
    {
        const auto has = [&](const char *key) { return record[QLatin1String(key)].isString(); };
        const auto text = [&](const char *key) {
            return record[QLatin1String(key)].toString().trimmed().toStdString();
        };
        for (const char *key : {"JOBID", "STAT", "USER", "QUEUE", has("ALLOC_SLOT") ? "ALLOC_SLOT" : "EXEC_HOST"}) {
            if (!has(key))
                return Tr::tr("The listing lacks the field %1.").arg(key);
        }
        m_listing.hasProjects &= has("PROJ_NAME");
        m_listing.hasApps &= has("APPLICATION");
        const std::string allocated = text("ALLOC_SLOT");
        const std::string hosts = allocated.empty() || allocated == "-" ? text("EXEC_HOST") : allocated;
        return add({text("JOBID"), text("STAT"), text("USER"), text("QUEUE"), hosts, text("PROJ_NAME"),
                    text("APPLICATION"), text("JOBINDEX"), text("NREQ_SLOT"), text("PEND_REASON")});
    }

    QString readPlain(std::string_view header, std::string_view text)
    {
        if (simplified(header) != "JOBID USER STAT QUEUE FROM_HOST EXEC_HOST JOB_NAME SUBMIT_TIME")
            return foreignText();
        const std::size_t timeColumn = header.find("SUBMIT_TIME");
        bool keepsColumns = true;
        while (!text.empty()) {
            const std::string_view line = takeLine(text);
            const bool isPrompt = trimmed(text).empty() && containsAny(line, "$#>%") && !isDigit(line.front());
            if (trimmed(line).empty() || isPrompt)
                continue;
            if (QString error = readRow(line); !error.isEmpty())
                return error;
            // "Jul 14 09:12"
            keepsColumns &= line.substr(0, line.find_last_not_of(' ') + 1).size() == timeColumn + 12;
        }
        return keepsColumns ? checkWidths() : QString();
    }

    QString readRow(std::string_view line)
    {
        std::string_view rest = line;
        Record record{};
        record.id = takeWord(rest);
        // Only the narrow form gives each further host a line.
        if (line.starts_with(' ') && trimmed(rest).empty())
            return shortenedText();
        record.user = takeWord(rest);
        record.state = takeWord(rest);
        record.queue = takeWord(rest);
        takeWord(rest);
        record.hosts = takeWord(rest);
        if (!isDigit(record.id.front()))
            return foreignText();
        const std::size_t colon = rest.rfind(':');
        const bool hasTime = colon != std::string_view::npos && colon > 0 && colon + 2 < rest.size()
                             && isDigit(rest[colon - 1]) && isDigit(rest[colon + 2]);
        // The name of an array's element ends in its index.
        const std::size_t close = rest.rfind("] ");
        const std::size_t open = rest.rfind('[', close);
        if (close != std::string_view::npos && open != std::string_view::npos
            && words(rest.substr(close + 1)).size() == 3)
            record.index = rest.substr(open + 1, close - open - 1);
        return hasTime ? add(record) : cutOffText();
    }

    /// Where no row is wider than the header, a name that fills its column may have been longer.
    QString checkWidths()
    {
        std::set<std::pair<Domain, int>> suspects;
        const auto note = [&](Domain kind, int name, std::size_t width) {
            if (m_listing.names[name].size() == width && !m_cluster.knows(kind, m_listing.names[name]))
                suspects.emplace(kind, name);
        };
        for (const JobListing::Job &job : m_listing.running) {
            note(Domain::User, job.user, 7);
            note(Domain::Queue, job.queue, 10);
            for (const JobListing::Share &share : m_listing.sharesOf(job))
                note(Domain::Host, share.host, 11);
        }
        for (const auto &[kind, name] : suspects) {
            const std::string &begin = m_listing.names[name];
            if (std::ranges::any_of(m_cluster.namesOf(kind),
                                    [&](std::string_view known) { return known.starts_with(begin); }))
                return shortenedText();
        }
        m_listing.mayBeShortened = !suspects.empty();
        return {};
    }

    QString add(const Record &record)
    {
        constexpr std::array<std::string_view, 5> idle{"PSUSP", "DONE", "EXIT", "WAIT", "ZOMBI"};
        if (++m_count > JobListing::mostJobs)
            return tooLargeText();
        const bool isSuspended = record.state == "SSUSP" || record.state == "USUSP";
        const bool isAdrift = record.state == "UNKWN" || record.state == "PROV";
        const bool holdsSlots = record.state == "RUN" || isSuspended || isAdrift;
        if (isAdrift && (record.hosts.empty() || record.hosts == "-"))
            return {};
        if (!holdsSlots && record.state != "PEND")
            return std::ranges::count(idle, record.state) > 0 ? QString() : foreignText();
        JobListing::Job job{numberOf(record.user),
                            numberOf(record.queue),
                            numberOf(record.project),
                            numberOf(record.app),
                            int(m_listing.shares.size()),
                            0,
                            isSuspended};
        if (job.user == 0 || job.queue == 0)
            return foreignText();
        if (!holdsSlots) {
            addPending(job, record);
            return {};
        }
        if (!addShares(record.hosts))
            return Tr::tr("The hosts of job %1 cannot be read.").arg(toText(record.id));
        job.shareCount = int(m_listing.shares.size()) - job.firstShare;
        m_listing.running.push_back(job);
        return {};
    }

    void addPending(const JobListing::Job &job, const Record &record)
    {
        JobListing::PendingJob pending{job, toText(record.id), {}, toText(record.reason).simplified()};
        if (wholeNumber(record.index).value_or(0) > 0 && !pending.id.contains('['))
            pending.id += '[' + toText(record.index) + ']';
        // Of a range such as 4,16, the job starts with the least.
        if (const auto size = wholeNumber(record.size.substr(0, record.size.find(','))); size.value_or(0) > 0)
            pending.slotCount = *size;
        if (pending.reason == "-")
            pending.reason.clear();
        m_listing.pending.push_back(std::move(pending));
    }

    /// Of "h:h:g" or "2*h:g".
    bool addShares(std::string_view hosts)
    {
        constexpr std::int64_t mostSlots = 1'000'000;
        do {
            std::string_view host = takeUpTo(hosts, ':');
            const std::int64_t count = contains(host, "*") ? wholeNumber(takeUpTo(host, '*')).value_or(0) : 1;
            if (count < 1 || count > mostSlots || numberOf(host) == 0)
                return false;
            m_listing.shares.push_back({numberOf(host), int(count)});
        } while (!hosts.empty());
        return true;
    }

    int numberOf(std::string_view name)
    {
        if (name.empty() || name == "-")
            return 0;
        const auto [known, isNew] = m_numbers.try_emplace(std::string(name), int(m_listing.names.size()));
        if (isNew)
            m_listing.names.emplace_back(name);
        return known->second;
    }

    JobListing &m_listing;
    const Cluster &m_cluster;
    std::unordered_map<std::string, int> m_numbers;
    int m_count = 0;
};

} // namespace

JobListing JobListing::parse(const QByteArray &bytes, const QDateTime &takenAt, const Cluster &cluster)
{
    if (bytes.size() > mostBytes)
        return {tooLargeText()};
    const auto marked = QStringConverter::encodingForData(bytes);
    const QByteArray text = marked ? QString(QStringDecoder(*marked)(bytes)).toUtf8() : bytes;
    JobListing listing{.takenAt = takenAt};
    const QString error = Reader(listing, cluster).read(viewOf(text));
    if (error.isEmpty())
        return listing;
    return {error == tooLargeText() ? error
                                    : error + '\n' + Tr::tr("Give the whole output of:\n%1").arg(listingCommand)};
}

JobListing JobListing::read(const QString &path, const Cluster &cluster)
{
    const FileContent content = readInput(path, mostBytes);
    if (content.error != 0)
        return {content.error == EFBIG ? tooLargeText() : fileErrorText(content.error)};
    const QFileInfo file(path);
    return parse(content.bytes, file.isFile() ? file.lastModified() : QDateTime::currentDateTime(), cluster);
}

const JobListing::PendingJob *JobListing::findPending(const QString &id) const
{
    const auto arrayOf = [](const QString &text) { return text.section('[', 0, 0); };
    auto found = std::ranges::find(pending, id, &PendingJob::id);
    if (found == pending.end())
        found = std::ranges::find_if(
            pending, [&](const PendingJob &job) { return job.id == arrayOf(id) || arrayOf(job.id) == id; });
    return found == pending.end() ? nullptr : &*found;
}

std::map<Domain, std::string> JobListing::namesOf(const Job &job) const
{
    std::map<Domain, std::string> all{{Domain::User, names[job.user]},
                                      {Domain::Queue, names[job.queue]},
                                      {Domain::Project, names[job.project]},
                                      {Domain::App, names[job.app]}};
    std::erase_if(all, [](const auto &pair) { return pair.second.empty(); });
    return all;
}

std::vector<std::string> JobListing::hosts() const
{
    std::vector<bool> isHost(names.size());
    std::vector<std::string> all;
    for (const Share &share : shares) {
        if (!isHost[share.host])
            all.push_back(names[share.host]);
        isHost[share.host] = true;
    }
    return all;
}

QString JobListing::ageText(const QDateTime &now) const
{
    const int minutes = int(std::max<qint64>(0, takenAt.secsTo(now)) / 60);
    if (minutes < 120)
        return Tr::tr("%n minute(s) old", nullptr, minutes);
    const int hours = minutes / 60;
    return hours < 48 ? Tr::tr("%n hour(s) old", nullptr, hours) : Tr::tr("%n day(s) old", nullptr, hours / 24);
}

} // namespace lsb
