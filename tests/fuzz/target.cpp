#include "tests/fuzz/target.h"

#include "model/ask/assist/assistance.h"
#include "model/ask/calendar/schedule.h"
#include "model/ask/explanationwords.h"
#include "model/ask/review.h"
#include "model/base/codec.h"
#include "model/cluster/clusterfiles.h"
#include "model/compare/meaningdiff.h"
#include "model/edit/batch/sheetimport.h"
#include "model/edit/fixes/fixes.h"
#include "model/edit/gate/gate.h"
#include "model/rules/analysis.h"
#include "model/words/diffwords.h"
#include "model/words/sentence.h"
#include "tests/support/anyedit.h"

#include <cerrno>

namespace lsb {

namespace {

struct Unsound : std::exception {
};

void require(bool holds)
{
    if (!holds)
        throw Unsound();
}

/// The files of a cluster in /nowhere, from the parts of the input behind its first.
class GivenFiles : public FileSource
{
public:
    explicit GivenFiles(const QByteArrayList &parts)
    {
        const QStringList names{"lsb.users",  "lsb.hosts", "lsb.queues",         "lsf.cluster.c",
                                "lsf.shared", "lsf.conf",  "lsb.serviceclasses", "hosts"};
        for (qsizetype index = 1; index < parts.size() && index <= names.size(); ++index)
            m_files[names[index - 1]] = parts[index];
    }

    FileContent read(const QString &path) const override
    {
        return {m_files.value(nameOf(path)), kindOf(path) == Kind::File ? 0 : ENOENT};
    }
    Kind kindOf(const QString &path) const override { return m_files.contains(nameOf(path)) ? Kind::File : Kind::None; }
    QStringList namesIn(const QString &folder) const override
    {
        return folder == "/nowhere" ? m_files.keys() : QStringList();
    }
    QString identityOf(const QString &path) const override { return path; }

private:
    static QString nameOf(const QString &path) { return path.section("/nowhere/", 1); }

    QMap<QString, QByteArray> m_files;
};

AnalysisRequest requestFor(const QByteArray &bytes, const ClusterPointer &cluster)
{
    // Every include leads to no file, except for one that is given here.
    static const GivenFiles none({});
    return {.source = {"/nowhere/root", bytes, {{"/nowhere/part", "SLOTS = 1\na 2\n"}}, {}, {}, &none},
            .cluster = cluster};
}

/// The gate must come to a ruling, and the result must be fit to put into words.
void tryPlan(const SnapshotPointer &snapshot, const Plan &plan)
{
    AnalysisRequest request = requestFor(snapshot->text(0).bytes(), snapshot->cluster);
    request.previous = snapshot;
    const Ruling ruling = judge(plan, request, 60);
    if (!ruling.after)
        return;
    require(describeConsequences(ruling.consequences, ruling.lines).isEmpty() == ruling.consequences.empty());
    for (const MeaningChange &change : compareMeaning(*snapshot, *ruling.after, 60))
        require(!describe(change).isEmpty());
    for (const ReviewLine &line : reviewLinesOf(Impact(snapshot, ruling.after, ClusterWeek(Moment())), {}))
        require(!line.summary().isEmpty());
}

void fuzz(const QByteArray &input)
{
    const QByteArray rest = input.mid(input.indexOf('\n', 3) + 1);
    const QByteArrayList parts = rest.split('\f');
    const std::string value = input.mid(3, input.indexOf('\n', 3) - 3).toStdString();
    const auto byte = [&](int at) { return unsigned(static_cast<unsigned char>(input[at])); };
    require(Codec().encode(Codec().decode(value)) == value || contains(value, "\n"));
    const SnapshotPointer snapshot =
        analyse(requestFor(parts.front(), loadCluster("/nowhere/root", {}, {}, GivenFiles(parts))));
    // A workbook may hold any byte, so it is all that follows the file.
    for (const QByteArray &sheet : {parts.back(), rest.mid(parts.front().size() + 1)})
        tryPlan(snapshot, planBatch(*snapshot, importSheet(*snapshot, Sheet::pick(Sheet::allIn(sheet), {}))));
    if (!snapshot->findings.empty()) {
        const Finding &finding = snapshot->findings[byte(0) % snapshot->findings.size()];
        require(!finding.message().isEmpty()
                && finding.place.range.end <= snapshot->text(finding.place.file).bytes().size());
        for (const Fix &fix : fixesFor(*snapshot, finding))
            tryPlan(snapshot, fix.plan);
        tryPlan(snapshot, allowFinding(*snapshot, finding));
    }
    if (snapshot->entries.empty())
        return;
    const Entry &entry = snapshot->entries[byte(0) % snapshot->entries.size()];
    describeEntry(*snapshot, entry);
    require(compareMeaning(*snapshot, *snapshot, 0).empty());
    require(!asText(Explanation(snapshot, {{{Domain::User, value}, {Domain::Host, value}}, {int(byte(2)) * 39, 0}}))
                 .isEmpty());
    completionsAt(*snapshot, entry.last, value);
    const Schedule schedule(snapshot, ClusterWeek({2026, 3, 29}, QTimeZone::utc(), Qt::Monday));
    for (const Schedule::Active &active : schedule.activeAt(int(byte(1)) * 39))
        schedule.description(*active.block);
    tryPlan(snapshot, anyEdit(*snapshot, entry, byte(1), byte(2), value));
}

} // namespace

bool holdsFor(const QByteArray &input)
{
    try {
        fuzz(input);
        return true;
    } catch (const Unsound &) {
        return false;
    }
}

} // namespace lsb

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    if (size >= 3 && !lsb::holdsFor(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size))))
        std::abort();
    return 0;
}
