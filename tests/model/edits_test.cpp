#include "model/ask/assist/assistance.h"
#include "model/edit/entries/duplication.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/fixes/fixes.h"
#include "model/edit/text/commentedits.h"
#include "model/edit/text/commentingout.h"
#include "model/edit/times/conditionedits.h"
#include "model/edit/values/valueedits.h"
#include "model/words/sentence.h"
#include "tests/support/testing.h"

namespace lsb {

namespace {

QByteArray limit(const QByteArray &name, const QByteArray &more = {})
{
    return "Begin Limit\nNAME = " + name + "\nSLOTS = 1\n" + more + "End Limit\n";
}

QByteArray table(const QByteArray &lines)
{
    return "Begin Limit\n" + lines + "End Limit\n";
}

template <typename Planner, typename... Arguments>
QByteArray edited(const QByteArray &bytes, std::string_view name, Planner planner, const Arguments &...arguments)
{
    const SnapshotPointer snapshot = analysed(bytes);
    return after(*snapshot, planner(*snapshot, named(*snapshot, name), arguments...));
}

QByteArray set(const QByteArray &bytes, std::string_view key, const std::string &text, int slot = -1)
{
    return edited(bytes, "a", setValues, std::vector<Change>{{findKey(SectionKind::Limit, key), text, slot}});
}

} // namespace

class EditsTest : public QObject
{
    Q_OBJECT

private slots:
    void aLeftOverCommentNeverBecomesADirective()
    {
        QCOMPARE(set(limit("a", "JOBS = 5 #if needed\n"), "JOBS", ""), limit("a", "# if needed\n"));
    }

    void aNewKeyGoesOutsideBlocks()
    {
        const QByteArray block = "#if time(1-2)\n  MEM = 1\n#endif\n";
        QCOMPARE(set(limit("a", block), "JOBS", "2"), limit("a", block + "JOBS = 2\n"));
    }

    void anEmptyBranchCanBeFilled()
    {
        QCOMPARE(set(limit("a", "#if time(1-2)\nMEM = 1\n#else\n#endif\n"), "MEM", "2", 1),
                 limit("a", "#if time(1-2)\nMEM = 1\n#else\nMEM = 2\n#endif\n"));
    }

    void aKeyWithoutAValueIsCompleted()
    {
        QCOMPARE(set(limit("a", "JOBS = # soon\n"), "JOBS", "2"), limit("a", "JOBS = 2 # soon\n"));
    }

    void aNewColumnReachesEveryBranch()
    {
        QCOMPARE(set(table("NAME  SLOTS\na     1\n#if time(1-2)\nb     2\n#endif\n"), "JOBS", "7"),
                 table("NAME  SLOTS  JOBS\na     1      7\n#if time(1-2)\nb     2      -\n#endif\n"));
        QCOMPARE(set(table("NAME SLOTS\na 1\n#INCLUDE \"/no/such\"\n"), "JOBS", "7"), "refused");
        QCOMPARE(set(table("NAME SLOTS\na 1\nb 2 3\n"), "JOBS", "7"), "refused");
    }

    void aRowSwitchesBetweenTogetherAndEach()
    {
        QCOMPARE(set(table("NAME USERS SLOTS\na x 1\n"), "PER_USER", "x", 0), table("NAME PER_USER SLOTS\na x 1\n"));
        QCOMPARE(set(table("NAME USERS SLOTS\na x 1\nb y 2\n"), "PER_USER", "x", 0),
                 table("NAME USERS SLOTS PER_USER\na - 1 x\nb y 2 -\n"));
    }

    void commentsTravelButTheOpeningBlockStays()
    {
        const QByteArray file = "# opening\n" + limit("a") + "\n# about b\n" + limit("b");
        QCOMPARE(edited(file, "b", moveEntry, Direction::Up),
                 "# opening\n\n# about b\n" + limit("b") + '\n' + limit("a"));
        QCOMPARE(edited(file, "b", removeEntry), "# opening\n" + limit("a"));
        QCOMPARE(edited(file, "b", duplicateEntry), file + "\n# about b\n" + limit("b_2"));
        QCOMPARE(edited(file, "a", setLeadingComments, "if so"), "# opening\n\n# if so\n" + file.mid(10));
    }

    void aMoveJumpsABlockAndStaysInItsBranch()
    {
        const QByteArray block = "#if time(1-2)\nb 2\n#endif\n";
        QCOMPARE(edited(table("NAME SLOTS\na 1\n" + block), "a", moveEntry, Direction::Down),
                 table("NAME SLOTS\n" + block + "a 1\n"));
        QCOMPARE(edited(table("NAME SLOTS\na 1\n" + block), "b", moveEntry, Direction::Up), "refused");
        QCOMPARE(edited(table("NAME SLOTS\na 1\n"), "a", moveEntry, Direction::Up), "refused");
    }

    void newTextCopiesItsNeighbours()
    {
        const QByteArray file = " Begin Limit\r\n   NAME   = a\r\n End Limit";
        const SnapshotPointer snapshot = analysed(file);
        QCOMPARE(after(*snapshot, addSection(*snapshot, SectionKind::Power, Shape::Horizontal, nullptr)),
                 file + "\r\n\r\n Begin PowerPolicy\r\n   NAME   = policy_1\r\n End PowerPolicy");
        QCOMPARE(edited(table("NAME      SLOTS\na         1\n"), "a", addRow),
                 table("NAME      SLOTS\na         1\nlimit_1   -\n"));
    }

    void proseInATableIsNoRow()
    {
        const SnapshotPointer snapshot =
            analysed(table("NAME USERS SLOTS\n# ask the team\n# see ticket: 12\n#old ada 4\n"));
        QCOMPARE(snapshot->entries.size(), 2U);
        QVERIFY(named(*snapshot, "old").commentedOut);
    }

    void aCommentedRowGainsTheColumnsThatItMissed()
    {
        QCOMPARE(edited(table("NAME SLOTS JOBS\n# a 4\n"), "a", commentIn), table("NAME SLOTS JOBS\na 4 -\n"));
    }

    void aContinuedRowIsCommentedOutAndBackIn()
    {
        for (const char *row : {"a (x \\\n   y) 4 # why\n", "a \\\r\nx\\\r\ny 4\r\n"}) {
            const QByteArray file = table("NAME USERS SLOTS\n" + QByteArray(row) + "b z 1\n");
            const QByteArray off = edited(file, "a", commentOut);
            const SnapshotPointer snapshot = analysed(off);
            QCOMPARE(snapshot->entries.size(), 3U);
            QVERIFY(named(*snapshot, "a").commentedOut);
            QCOMPARE(edited(off, "a", commentIn), file);
            QCOMPARE(edited(off, "a", removeEntry), table("NAME USERS SLOTS\nb z 1\n"));
        }
    }

    void ofASectionInBothFormsOnlyTheRowsAreEdited()
    {
        const QByteArray rowA = table("#if time(8-18)\nNAME = b\nSLOTS = 1\n#else\nNAME SLOTS\na 2\n#endif\n");
        QCOMPARE(set(rowA, "JOBS", "3"), QByteArray(rowA).replace("SLOTS\na 2", "SLOTS JOBS\na 2 3"));
        const QByteArray keysA = table("#if time(8-18)\nNAME SLOTS\nb 2\n#else\nNAME = a\nSLOTS = 1\n#endif\n");
        QCOMPARE(set(keysA, "JOBS", "3"), "refused");
        QCOMPARE(edited(keysA, "a", removeEntry), "refused");
    }

    void aBranchMentionsEarlierOnesOnlyWhereTheyOverlap()
    {
        const SnapshotPointer snapshot = analysed(
            limit("a", "#if time(8-12)\nJOBS = 1\n#elif time(12-14)\nJOBS = 2\n#elif time(13-18)\nJOBS = 3\n#endif\n"));
        const QStringList sentences = describeEntry(*snapshot, named(*snapshot, "a"));
        QVERIFY(sentences[1].startsWith("Daily 12:00 to 14:00: "));
        QVERIFY(sentences[2].startsWith("Daily 13:00 to 18:00 (unless an earlier branch holds): "));
    }

    void conditionsAreAddedChangedAndRemoved()
    {
        const QByteArray wrapped = edited(table("NAME SLOTS\na 1 # why\n"), "a", wrapEntry, "time(8-18)");
        QCOMPARE(wrapped, table("NAME SLOTS\n#if time(8-18)\na 1 # why\n#else\na 1\n#endif\n"));
        const SnapshotPointer snapshot = analysed(wrapped);
        QCOMPARE(after(*snapshot, setCondition(*snapshot, snapshot->entries[1], 0, "!time(1-2)")),
                 QByteArray(wrapped).replace("time(8-18)", "!time(1-2)"));
        QCOMPARE(after(*snapshot, setCondition(*snapshot, snapshot->entries[1], 0, "sometimes")), "refused");
        QCOMPARE(after(*snapshot, addBranch(*snapshot, snapshot->entries[1], 0, "time(1-2)")),
                 QByteArray(wrapped).replace("#else", "#elif time(1-2)\n#else"));
        QCOMPARE(after(*snapshot, removeCondition(*snapshot, snapshot->entries[2], 1)),
                 table("NAME SLOTS\n# a 1 # why\na 1\n"));
    }

    void aBlockAcrossBeginIsOneNoteAndReadOnly()
    {
        const QByteArray file =
            "#if time(8-18)\nBegin Limit\nNAME = a\n#else\nBegin Limit\nNAME = b\n#endif\nSLOTS = 1\nEnd Limit\n";
        QCOMPARE(ruleIds(*analysed(file), Severity::Note), QStringList{"block-crosses-section"});
        QCOMPARE(set(file, "SLOTS", "2"), "refused");
    }

    void entriesReadAsSentences()
    {
        const SnapshotPointer snapshot = analysed(example());
        const auto sentence = [&](std::string_view name) {
            return describeEntry(*snapshot, named(*snapshot, name)).front();
        };
        QCOMPARE(
            sentence("short_per_user"),
            "Each user in “chip” except “intern” may use at most 40 slots in queue “short”, daily 08:00 to 18:00.");
        QCOMPARE(sentence("bigmem_headroom"),
                 "All users may together use at most 90% of memory on each host of “bigmem”.");
        QCOMPARE(sentence("lab_nights"), "LSF suspends “lab” after 30 min of idling, daily 22:00 to 06:00.");
    }

    void completesSectionsKeysAndNames()
    {
        const SnapshotPointer snapshot =
            analysed(limit("a", "QUEUES = short\n") + table("NAME QUEUES SLOTS\nb long 1\n"));
        QVERIFY(completionsAt(*snapshot, {0, 0}, "Begin Po").contains("PowerPolicy"));
        QVERIFY(completionsAt(*snapshot, {0, 2}, "PER").contains("PER_HOST"));
        QCOMPARE(completionsAt(*snapshot, {0, 3}, "QUEUES = "), (QStringList{"all", "long", "short"}));
        QCOMPARE(completionsAt(*snapshot, {0, 7}, "b (lo"), (QStringList{"all", "long", "short"}));
        QVERIFY(helpAt(*snapshot, 0, 22).startsWith("SLOTS: Job slots"));
    }

    void overlappingWindowsAreMerged()
    {
        const auto policy = [](const QByteArray &windows) {
            return "Begin PowerPolicy\nNAME = p\nHOSTS = h\nTIME_WINDOW = " + windows + "\nEnd PowerPolicy\n";
        };
        const auto merged = [&](const QByteArray &windows) {
            const SnapshotPointer snapshot = analysed(policy(windows));
            return after(*snapshot, fixesFor(*snapshot, snapshot->findings.front()).at(0).plan);
        };
        QCOMPARE(merged("20-2 CET 23-6 CET"), policy("20-6 CET"));
        QCOMPARE(merged("20:00-6:00 5:18:00-1:6:00"),
                 policy("1:20:00-2:6:00 2:20:00-3:6:00 3:20:00-4:6:00 4:20:00-5:6:00 5:18:00-1:6:00"));
    }
};

const bool editsTest = registerTest<EditsTest>(__FILE__);

} // namespace lsb

#include "edits_test.moc"
