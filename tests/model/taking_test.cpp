#include "model/ask/review.h"
#include "model/compare/timeline.h"
#include "model/edit/take/taking.h"
#include "model/structure/comments.h"
#include "tests/support/allbytes.h"
#include "tests/support/anyedit.h"
#include "tests/support/lab.h"
#include "tests/support/randomclusters.h"
#include "tests/support/testing.h"

#include <QFileInfo>
#include <QTest>

namespace lsb {
namespace {

Review reviewOf(const SnapshotPointer &before, const SnapshotPointer &after)
{
    return Review::of(Impact(before, after, ClusterWeek(Moment())), {});
}

Written allOf(const Review &review)
{
    Written written;
    for (const ReviewLine &line : review.lines)
        written.add(line.written);
    for (const PromiseLine &promise : review.promises)
        written.add(promise.written);
    return written;
}

/// Through the gate. Empty if it is refused.
Files taken(Files files, const Taking &taking)
{
    const SnapshotPointer ours = analysedWithCluster(files);
    const OtherFilesTaken others = takeInOtherFiles(*ours, taking);
    for (const auto &[identity, bytes] : others.files.asKeyValueRange())
        files[QFileInfo(identity).fileName()] = bytes;
    const SnapshotPointer moved = analysedWithCluster(files);
    const Plan plan = takeEntries(*moved, taking);
    if (!others.refusal.isEmpty() || !judged(*moved, plan).refusal.isEmpty())
        return {};
    files["lsb.resources"] = plan.appliedTo(*moved, 0);
    return files;
}

QByteArray takenByName(const QByteArray &ours, const QByteArray &theirs, const std::vector<std::string> &names,
                       SectionKind kind = SectionKind::Limit)
{
    const SnapshotPointer snapshot = analysed(ours);
    return after(*snapshot, takeNamed(*snapshot, analysed(theirs), kind, names));
}

/// Null if none of some attempts changes the meaning, and keeps the file sound.
SnapshotPointer edited(const SnapshotPointer &snapshot, Dice &dice)
{
    for (int attempt = 0; attempt < 10 && !snapshot->entries.empty(); ++attempt) {
        const Entry &entry = snapshot->entries[dice.below(std::ssize(snapshot->entries))];
        const unsigned choice = dice.below(editCount);
        const SnapshotPointer result =
            judged(*snapshot, anyEdit(*snapshot, entry, choice, dice.below(1000), "7")).after;
        if (result && !compareMeaning(*snapshot, *result, 0).empty())
            return result;
    }
    return nullptr;
}

bool keepsComments(const Snapshot &before, const Snapshot &after)
{
    const QByteArray bytes = allBytes(after);
    for (const EntryPair &pair : MeaningDiff(before, after, 0).pairs) {
        for (const Entry *entry : pair.isInBoth() ? pair.entries.before : std::vector<const Entry *>()) {
            const auto isKept = [&](LineRef line) {
                return contains(viewOf(bytes), trimmed(commentText(before.line(line))));
            };
            if (!std::ranges::all_of(remarksOf(before, *entry), isKept))
                return false;
        }
    }
    return true;
}

bool hasSharedRow(const Snapshot &snapshot)
{
    return std::ranges::any_of(snapshot.entries,
                               [&](const Entry &entry) { return snapshot.readingsOf(entry).size() > 1; });
}

QByteArray table(const QByteArray &rows)
{
    return "Begin Limit\nNAME  USERS  SLOTS\n" + rows + "End Limit\n";
}

} // namespace

class TakingTest : public QObject
{
    Q_OBJECT

private slots:
    void allCausesGiveTheirMeaningAndNoneOurBytes()
    {
        int moved = 0;
        for (unsigned seed = 0; seed < 250; ++seed) {
            Dice dice(seed);
            const Files other = randomCluster(dice);
            const Files own = changedCluster(other, dice);
            const SnapshotPointer theirs = analysedWithCluster(other);
            const SnapshotPointer ours = analysedWithCluster(own);
            QCOMPARE(taken(own, {theirs, {}}), own);

            const Review review = seed % 2 == 0 ? reviewOf(theirs, ours) : reviewOf(ours, theirs);
            const Files result = taken(own, {theirs, allOf(review), seed % 4 == 0});
            const QByteArray story =
                QByteArray::number(seed) + '\n' + review.text().toUtf8() + '\n' + result.values().join();
            QVERIFY2(!result.isEmpty(), story);
            const SnapshotPointer after = analysedWithCluster(result);
            QVERIFY2(compareMeaning(*theirs, *after, 0).empty(), story);
            QVERIFY2(reviewOf(theirs, after).isWithoutEffect(),
                     reviewOf(theirs, after).text().toUtf8() + "\nafter " + story);
            moved += int(result != own);
        }
        QVERIFY(moved > 150);
    }

    void soItIsInUntidyFilesWhoseCommentsStay()
    {
        int count = 0;
        int refused = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const SnapshotPointer first = analysed(untidyFile(dice));
            SnapshotPointer second = seed % 3 == 0 ? analysed(untidyFile(dice)) : edited(first, dice);
            for (int more = dice.below(3); second && more > 0; --more)
                second = edited(second, dice);
            if (!second)
                continue;
            const auto [ours, theirs] = seed % 2 == 0 ? std::pair(first, second) : std::pair(second, first);
            const Ruling ruling = judged(*ours, takeEntries(*ours, {theirs, allOf(reviewOf(theirs, ours))}));
            ++count;
            refused += int(!ruling.refusal.isEmpty());
            const SnapshotPointer after = ruling.after ? ruling.after : ours;
            const QByteArray story = QByteArray::number(seed) + allBytes(*ours) + allBytes(*theirs) + allBytes(*after);
            QVERIFY2(ruling.refusal.isEmpty() ? compareMeaning(*theirs, *after, 0).empty()
                                              : hasSharedRow(*theirs) || hasSharedRow(*ours),
                     story);
            QVERIFY2(keepsComments(*ours, *after), story);
        }
        QVERIFY2(count > 250 && refused * 20 < count, QByteArray::number(refused));
    }

    void oneCauseLeavesTheOtherEntriesAlone()
    {
        int count = 0;
        for (unsigned seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            const SnapshotPointer ours = analysed(untidyFile(dice));
            const SnapshotPointer theirs = analysed(untidyFile(dice));
            const Review review = reviewOf(theirs, ours);
            const Written &written = review.lines.at(dice.below(std::ssize(review.lines))).written;
            const Ruling ruling = judged(*ours, takeEntries(*ours, {theirs, written}));
            if (!ruling.after
                || std::ranges::count(ruling.consequences, SideEffect::ChangesOthers, &Consequence::effect) > 0)
                continue;
            ++count;
            const Timelines result = timelinesOf(*ruling.after);
            for (const auto &[key, timeline] : timelinesOf(*ours)) {
                if (!written.entries.contains(key.first))
                    QVERIFY2(result.contains(key) && result.at(key).content() == timeline.content()
                                 && result.at(key).present == timeline.present,
                             QByteArray::number(seed));
            }
        }
        QVERIFY(count > 120);
    }

    void anEditThatIsTakenBackMostlyLeavesTheSavedBytes()
    {
        int count = 0;
        int exact = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const SnapshotPointer saved = analysed(untidyFile(dice));
            const SnapshotPointer now = edited(saved, dice);
            if (!now)
                continue;
            const Ruling ruling = judged(*now, takeEntries(*now, {saved, allOf(reviewOf(saved, now)), true}));
            // A row under several headers may be refused.
            QVERIFY2(ruling.after ? compareMeaning(*saved, *ruling.after, 0).empty() : hasSharedRow(*saved),
                     QByteArray::number(seed));
            ++count;
            exact += int(ruling.after && allBytes(*ruling.after) == allBytes(*saved));
        }
        // The rest mean the same in another layout.
        QVERIFY2(count > 250 && exact * 10 > count * 8, QByteArray::number(exact) + " of " + QByteArray::number(count));
    }

    void aNewEntryGetsOurLayoutAndBringsItsComments()
    {
        QCOMPARE(takenByName(table("a     ada    5\nz     zoe    1\n"),
                             limitNamed("a", "USERS = ada\nSLOTS = 5\n") + "\n# why\n"
                                 + limitNamed("b", "USERS = ben cy\nSLOTS = 9\n"),
                             {"b"}),
                 table("a     ada    5\n# why\nb     (ben cy) 9\nz     zoe    1\n"));
        QCOMPARE(
            takenByName("Begin Limit\r\nNAME=a\r\nSLOTS=5\r\nEnd Limit\r\n", table("a - 5\nb ben 9 # why\n"), {"b"}),
            "Begin Limit\r\nNAME=a\r\nSLOTS=5\r\nEnd Limit\r\n\r\n# why\r\nBegin "
            "Limit\r\nNAME=b\r\nUSERS=ben\r\nSLOTS=9\r\nEnd Limit\r\n");
    }

    void anEntryThatSaysWhatAnotherDoesIsNoRename()
    {
        QCOMPARE(takenByName(table("a     ada    5\n"), table("b ada 5\n"), {"a", "b"}), table("b     ada    5\n"));
        const SnapshotPointer both = analysed(takenByName(table("a     ada    5\n"), table("b ada 5\n"), {"b"}));
        QCOMPARE(std::ranges::distance(both->liveEntries(SectionKind::Limit)), 2);
    }

    void anEndDateComesAlongAndGoes()
    {
        const QByteArray mark = "# lsbedit: until 2027-03-31 then SLOTS = 5 # now SLOTS = 9\n";
        QCOMPARE(takenByName(table("a     ada    5\n"), limitNamed("a", "USERS = ada\n" + mark + "SLOTS = 9\n"), {"a"}),
                 table(mark + "a     ada    9\n"));
        QCOMPARE(takenByName(table(mark + "a     ada    9\n"), table("a ada 6\n"), {"a"}), table("a     ada    6\n"));
    }

    void aGrantComesAsAWhole()
    {
        const QByteArray mark = "# lsbedit: grant ada SLOTS=60 until 2027-01-31";
        const QByteArray plain = limitNamed("each", "PER_USER = all\nSLOTS = 10\n");
        const QByteArray granted = limitNamed("each", mark + " excludes\nPER_USER = all ~ada\nSLOTS = 10\n")
                                   + "\nBegin Limit\n" + mark
                                   + "\nNAME = grant_ada\nPER_USER = ada\nSLOTS = 60\nEnd Limit\n";
        QCOMPARE(takenByName(plain, granted, {"grant_ada"}), granted);
        QCOMPARE(takenByName(granted, plain, {"each"}), plain);
    }

    void whatTheOtherVersionMayHaveIsNotDeleted()
    {
        const QByteArray ours = table("a ada 5\nb ben 6\n");
        QCOMPARE(takenByName(ours, table("a ada 5\n"), {"b"}), table("a ada 5\n"));
        QCOMPARE(takenByName(ours, table("a ada 5\nb ben\n"), {"b"}), "refused");
        QCOMPARE(takenByName(ours, table("a ada 5\n") + "#INCLUDE \"gone\"\n", {"b"}), "refused");
    }

    void memoryIsConverted()
    {
        const Files own{{"lsf.conf", "LSF_UNIT_FOR_LIMITS=MB\n"}, {"lsb.resources", limitNamed("a", "MEM = 5\n")}};
        const Files other{{"lsf.conf", "LSF_UNIT_FOR_LIMITS=GB\n"}, {"lsb.resources", limitNamed("a", "MEM = 2\n")}};
        const Written written{{identityOf("Limit", "a")}};
        QCOMPARE(taken(own, {analysedWithCluster(other), written})["lsb.resources"], limitNamed("a", "MEM = 2048\n"));
    }

    void anOldChangeIsTakenBackWithoutTheNewerOnes()
    {
        const SnapshotPointer base = analysed(table("a ada 9\n"));
        const Taking taking{.theirs = analysed(table("a ada 5\n")),
                            .written = {{identityOf("Limit", "a")}},
                            .base = base,
                            .renamed = {{identityOf("Limit", "a"), identityOf("Limit", "x")}}};
        const SnapshotPointer otherKey = analysed(table("x ben 9\n"));
        QCOMPARE(after(*otherKey, takeEntries(*otherKey, taking)), table("x ben 5\n"));
        QVERIFY(judged(*otherKey, takeEntries(*otherKey, taking)).consequences.empty());
        const SnapshotPointer sameKey = analysed(table("x ada 7\n"));
        QCOMPARE(judged(*sameKey, takeEntries(*sameKey, taking)).consequences.at(0).effect,
                 SideEffect::UndoesLaterChange);
    }

    void oneChangeOfAnotherFileGoesAlone()
    {
        const Files saved =
            lab(limitNamed("o", "USERS = optics\nSLOTS = 10\n") + limitNamed("l", "USERS = laser\nSLOTS = 10\n"));
        Files own = saved;
        own["lsb.users"].replace("(f g)", "(f g y)");
        Files wanted = own;
        own["lsb.users"].replace("d e)", "d e x)");
        const SnapshotPointer theirs = analysedWithCluster(saved);
        const Review review = reviewOf(theirs, analysedWithCluster(own));
        QCOMPARE(review.lines.size(), 2);
        const auto line = std::ranges::find_if(review.lines, [](const ReviewLine &each) {
            return each.written.records.contains(RecordKey::of("UserGroup", "optics"));
        });
        QCOMPARE(taken(own, {theirs, line->written}), wanted);
    }
};

const bool takingTest = registerTest<TakingTest>(__FILE__);

} // namespace lsb

#include "taking_test.moc"
