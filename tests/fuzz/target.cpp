#include "tests/fuzz/target.h"

#include "model/base/codec.h"
#include "model/edit/fixes.h"
#include "model/edit/gate.h"
#include "model/queries/assistance.h"
#include "model/queries/explanation.h"
#include "model/queries/meaningdiff.h"
#include "model/queries/schedule.h"
#include "model/queries/sentence.h"
#include "model/rules/analysis.h"
#include "tests/support/anyedit.h"

namespace lsb {

namespace {

struct Unsound : std::exception {
};

void require(bool holds)
{
    if (!holds)
        throw Unsound();
}

AnalysisRequest requestFor(const QByteArray &bytes)
{
    // Every include leads into a folder that does not exist, except for one that is given here.
    return {{"/nowhere/root", bytes, {{"/nowhere/part", "SLOTS = 1\na 2\n"}}, {{"/", "/nowhere/else"}}}};
}

/// The gate must come to a verdict, and the result must be fit to put into words.
void tryPlan(const SnapshotPointer &snapshot, const Plan &plan)
{
    AnalysisRequest request = requestFor(snapshot->text(0).bytes());
    request.previous = snapshot;
    const Verdict verdict = judge(plan, request, 60);
    if (!verdict.after)
        return;
    require(describeConsequences(verdict.consequences, *verdict.after).isEmpty() == verdict.consequences.empty());
    for (const MeaningChange &change : compareMeaning(*snapshot, *verdict.after, 60))
        require(!change.text().isEmpty());
}

void fuzz(const QByteArray &input)
{
    const QByteArray bytes = input.mid(input.indexOf('\n', 3) + 1);
    const std::string value = input.mid(3, input.indexOf('\n', 3) - 3).toStdString();
    const auto byte = [&](int at) { return unsigned(static_cast<unsigned char>(input[at])); };
    require(Codec().encode(Codec().decode(value)) == value || contains(value, "\n"));
    const SnapshotPointer snapshot = analyse(requestFor(bytes));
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
    require(!Explanation(snapshot, {{{Domain::User, value}, {Domain::Host, value}}, {int(byte(2)) * 39, 0}})
                 .asText()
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
