#include "tests/fuzz/target.h"

#include "model/base/codec.h"
#include "model/edit/commentedits.h"
#include "model/edit/conditionedits.h"
#include "model/edit/fixes.h"
#include "model/edit/shareedits.h"
#include "model/edit/structureedits.h"
#include "model/edit/valueedits.h"
#include "model/queries/assistance.h"
#include "model/queries/explanation.h"
#include "model/queries/meaningdiff.h"
#include "model/queries/schedule.h"
#include "model/queries/sentence.h"
#include "model/rules/analysis.h"

namespace lsb {

namespace {

struct Unsound : std::exception {
};

void require(bool holds)
{
    if (!holds)
        throw Unsound();
}

std::shared_ptr<Snapshot> analysed(const QByteArray &bytes)
{
    // Every include leads into a folder that does not exist, except for one that is given here.
    return analyse({{"/nowhere/root", bytes, {{"/nowhere/part", "SLOTS = 1\na 2\n"}}, {{"/", "/nowhere/else"}}}});
}

/// The replacements must lie in their file and apart, and the result must be readable again.
void tryPlan(const Snapshot &snapshot, const Plan &plan)
{
    for (int file = 0; file < std::ssize(snapshot.sources.files); ++file) {
        int at = 0;
        for (const Replacement &replacement : plan.inFile(file)) {
            require(replacement.place.range.begin >= at && replacement.place.range.size() >= 0);
            at = replacement.place.range.end;
        }
        require(at <= snapshot.text(file).bytes().size());
    }
    if (plan.replacements.empty())
        return;
    const auto edited = analysed(plan.appliedTo(snapshot, 0));
    carryIds(snapshot, {}, *edited);
    for (const MeaningChange &change : compareMeaning(snapshot, *edited, 60))
        require(!change.text().isEmpty());
}

Plan planFor(const Snapshot &snapshot, const Entry &entry, unsigned choice, unsigned detail, const std::string &text)
{
    const auto keys = keysOf(entry.kind);
    const std::vector<int> branches = branchesOf(snapshot, entry);
    const int branch = branches.empty() ? -1 : branches[detail % branches.size()];
    switch (choice % 16) {
    case 0: return duplicateEntry(snapshot, entry);
    case 1: return removeEntry(snapshot, entry);
    case 2: return moveEntry(snapshot, entry, detail % 2 == 0 ? Direction::Up : Direction::Down);
    case 3: return entry.commentedOut ? commentIn(snapshot, entry) : commentOut(snapshot, entry);
    case 4: return addRow(snapshot, entry);
    case 5:
        return addSection(snapshot, SectionKind(detail % 5), detail % 2 == 0 ? Shape::Table : Shape::Horizontal,
                          &entry);
    case 6:
        return detail % 2 == 0 ? setLeadingComments(snapshot, entry, text) : setInnerComment(snapshot, entry, 0, text);
    case 7:
        return entry.values.empty() || entry.shape == Shape::Row
                   ? wrapEntry(snapshot, entry, "time(1-2)")
                   : wrapValue(snapshot, entry.values[detail % entry.values.size()], "time(1-2)");
    case 8: return branch < 0 ? Plan() : removeCondition(snapshot, branch);
    case 9:
        return branch < 0        ? Plan()
               : detail % 2 == 0 ? setCondition(snapshot, branch, text)
                                 : addBranch(snapshot, branch, text);
    case 10:
        return changeWindow(snapshot, entry, {detail % 2 == 0, 0}, 0,
                            {int(detail) * 7, int(detail) * 3, int(detail % 8) - 1, detail % 5 == 0});
    case 11: return addWindows(snapshot, entry, std::nullopt, windowsOnDays(1, 2, 60, 120), 60);
    case 12: return moveShare(snapshot, entry, 0, 0, int(detail % 3));
    default:
        return keys.empty() ? Plan()
                            : setValues(snapshot, entry, {{&keys[detail % keys.size()], text, int(choice % 16) - 14}});
    }
}

void fuzz(const QByteArray &input)
{
    const QByteArray bytes = input.mid(input.indexOf('\n', 3) + 1);
    const std::string value = input.mid(3, input.indexOf('\n', 3) - 3).toStdString();
    const auto byte = [&](int at) { return unsigned(static_cast<unsigned char>(input[at])); };
    require(Codec().encode(Codec().decode(value)) == value || contains(value, "\n"));
    const SnapshotPointer snapshot = analysed(bytes);
    if (!snapshot->findings.empty()) {
        const Finding &finding = snapshot->findings[byte(0) % snapshot->findings.size()];
        require(!finding.message().isEmpty()
                && finding.place.range.end <= snapshot->text(finding.place.file).bytes().size());
        for (const Fix &fix : fixesFor(*snapshot, finding))
            tryPlan(*snapshot, fix.plan);
        tryPlan(*snapshot, allowFinding(*snapshot, finding));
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
    tryPlan(*snapshot, planFor(*snapshot, entry, byte(1), byte(2), value));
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
