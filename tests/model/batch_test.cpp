#include "model/compare/meaningdiff.h"
#include "model/edit/batch/namebatches.h"
#include "model/edit/batch/sheetimport.h"
#include "model/edit/text/tidying.h"
#include "model/edit/values/amountinput.h"
#include "model/structure/valuenames.h"
#include "model/words/diffwords.h"
#include "tests/support/lab.h"
#include "tests/support/randomfiles.h"
#include "tests/support/testing.h"

#include <QStringEncoder>
#include <QTest>

namespace lsb {

namespace {

Entries allOf(const Snapshot &snapshot)
{
    Entries entries;
    std::ranges::transform(snapshot.entries, std::back_inserter(entries), [](const Entry &entry) { return &entry; });
    return entries;
}

/// As the window does it, with all ticked that can be.
Ruling carriedOut(const Snapshot &snapshot, Batch batch)
{
    std::erase_if(batch.items, [](const BatchItem &item) { return !item.objection.isEmpty(); });
    return judged(snapshot, planBatch(snapshot, batch));
}

QByteArray table(const QByteArray &lines)
{
    return "Begin Limit\n" + lines + "End Limit\n";
}

const QByteArray quotas = table("NAME  PROJECTS  SLOTS\np_a   a         50  # why\np_b   b         70\n");

QByteArray imported(const QByteArray &sheet)
{
    const SnapshotPointer snapshot = analysed(quotas);
    const Plan plan = planBatch(*snapshot, importSheet(*snapshot, Sheet::read(sheetText(sheet))));
    return plan.isRefused() ? plan.refusal.toUtf8() : after(*snapshot, plan);
}

} // namespace

class BatchTest : public QObject
{
    Q_OBJECT

private slots:
    void renamingThereAndBackRestoresTheBytes()
    {
        int renamed = 0;
        for (unsigned seed = 0; seed < 600; ++seed) {
            Dice dice(seed);
            const SnapshotPointer before = analysed(untidyFiles(dice));
            const Entry &entry = before->entries[dice.below(std::ssize(before->entries))];
            const auto value =
                std::ranges::find_if(entry.values, [](const Value &each) { return !namesIn(each).empty(); });
            if (value == entry.values.end())
                continue;
            const std::string name(namesIn(*value).front());
            const std::string other(name.size() + seed % 2, 'z');
            const Ruling there =
                judged(*before, planBatch(*before, renameEverywhere(*before, value->spec->domain, name, other)));
            if (!there.after)
                continue;
            const Ruling back =
                judged(*there.after,
                       planBatch(*there.after, renameEverywhere(*there.after, value->spec->domain, other, name)));
            QVERIFY2(back.after, qPrintable(back.refusal));
            for (int file = 0; file < before->fileCount(); ++file)
                QCOMPARE(back.after->text(file).bytes(), before->text(file).bytes());
            ++renamed;
        }
        QVERIFY2(renamed > 200, QByteArray::number(renamed));
    }

    void exportThenImportChangesNothing()
    {
        for (unsigned seed = 0; seed < 600; ++seed) {
            Dice dice(seed);
            Files files = untidyFiles(dice);
            if (dice.oneIn(3))
                makeMistake(files["lsb.resources"], dice);
            const SnapshotPointer snapshot = analysed(files);
            const QString text = writeCsv(exportLimits(*snapshot));
            const Batch batch = importSheet(*snapshot, Sheet::read(text));
            QVERIFY2(batch.items.empty(),
                     qPrintable(batch.items.empty()
                                    ? text
                                    : batch.items.front().title + batch.items.front().objection + '\n' + text));
        }
    }

    void tidyingChangesNoMeaning()
    {
        for (const auto tidy : {alignTables, joinIntoTable, splitIntoSections}) {
            int tidied = 0;
            for (unsigned seed = 0; seed < 300; ++seed) {
                Dice dice(seed);
                const SnapshotPointer before = analysed(untidyFiles(dice));
                Batch batch = tidy(*before, allOf(*before));
                // The gate would refuse a change of meaning, and so hide one.
                for (BatchItem &item : batch.items)
                    item.plan.aim.rereadsFile = true;
                const Ruling ruling = carriedOut(*before, batch);
                if (!ruling.after)
                    continue;
                const std::vector<MeaningChange> changes = compareMeaning(*before, *ruling.after, 0);
                QVERIFY2(changes.empty(),
                         qPrintable(changes.empty() ? "" : describe(changes.front()) + before->text(0).bytes()));
                ++tidied;
            }
            QVERIFY2(tidied > 30, QByteArray::number(tidied));
        }
    }

    void sectionsBecomeRowsAndBackWithTheirComments()
    {
        const SnapshotPointer before = analysed("\n# one\n" + table("NAME = a\nUSERS = u v\nSLOTS = 1 # why\n") + '\n'
                                                + table("NAME = bb\nJOBS = 2\n"));
        const SnapshotPointer joined = carriedOut(*before, joinIntoTable(*before, allOf(*before))).after;
        QCOMPARE(
            joined->text(0).bytes(),
            '\n' + table("NAME  USERS  SLOTS  JOBS\n# one\na     (u v)  1      -     # why\nbb    -      -      2\n"));
        const SnapshotPointer split = carriedOut(*joined, splitIntoSections(*joined, {&named(*joined, "a")})).after;
        QVERIFY(split->text(0).bytes().endsWith("\n# one\n# why\n" + table("NAME  = a\nUSERS = u v\nSLOTS = 1\n")));
    }

    void rowsShareANewColumn()
    {
        const SnapshotPointer snapshot = analysedWithCluster({{"lsb.resources", quotas}, {"lsf.conf", ""}});
        const Ruling ruling = carriedOut(
            *snapshot, setInAll(*snapshot, allOf(*snapshot), *findKey(SectionKind::Limit, Key::Mem), "2 GB"));
        QCOMPARE(
            ruling.after->text(0).bytes(),
            table("NAME  PROJECTS  SLOTS  MEM\np_a   a         50     2048  # why\np_b   b         70     2048\n"));
    }

    void scalingRoundsButNeverToZero()
    {
        using enum Scaling::Rounding;
        QCOMPARE((Scaling{20, 1, Nearest}.of(333)), 400);
        QCOMPARE((Scaling{20, 50, Down}.of(333)), 350);
        QCOMPARE((Scaling{10, 50, Up}.of(100)), 150);
        QCOMPARE((Scaling{-50, 50, Down}.of(8)), 4);
        QCOMPARE((Scaling{-99, 1, Down}.of(1)), 1);
        QCOMPARE((Scaling{50, 10, Up}.of(0)), 0);
    }

    void aSheetAsPeopleSaveItGivesTheSameResult()
    {
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                                     .encode(u"Projekt\tSlots\r\na\t1200\r\n");
        for (const QByteArray &sheet :
             QByteArrayList{"project,slots\na,1200\n",
                            "\xEF\xBB\xBFQuota, 2027;\n;\n Projekte ; Slots ;Owner\n\n a ;1200,00;x\nSumme;1200\n",
                            "NAME\tUSERS\tSLOTS\np_a\t\t1 200\n", "Projects,Slot\n\"a\",\"1,200.00\"\nb,\n",
                            "sep=;\rPROJECTS;SLOTS\ra;1.200,0",
                            "Project;Slots;Remark\na;1.200;\"two\nlines, \"\"quoted\"\"\"\nb;;19\n", utf16})
            QCOMPARE(imported(sheet), QByteArray(quotas).replace("50  #", "1200 #"));
    }

    void aSumOrAFootnoteBecomesNoLimit()
    {
        const SnapshotPointer snapshot = analysed(quotas);
        for (const QString last : {"Total,130", "Team A Total,130", "Zwischensumme:,130", "as agreed in May", "c,-"}) {
            const Batch batch = importSheet(*snapshot, Sheet::read("Project,Slots\na,60\nb,70\n" + last));
            QCOMPARE(batch.items.size(), 1U);
            QCOMPARE(batch.remarks.filter("Row 4").size(), 1);
        }
    }

    void whatIsAmbiguousIsNamedWithItsRow()
    {
        QVERIFY(imported("Project;SLOTS_PER_PROCESSOR\n\na;1.200\n").startsWith("Row 3: 1.200 may have a separator"));
        QVERIFY(imported("Project, Slots\na, -\n").startsWith("Row 2: A dash with a blank"));
        QVERIFY(imported("Project,Slots,Remark\na,1,\"19 inch\nb,2,\"new\"\n").startsWith("Row 2 opens a quote"));
        QVERIFY(imported("Project,Slots\na,1200,50\n").startsWith("Row 2: It has more cells"));
        QVERIFY(imported("Project,Slots\na,1\na,2\n").startsWith("Row 3: Row 2 gives p_a another value"));
        QVERIFY(imported("Project;Slots\na;12,5\n").startsWith("Row 2: SLOTS takes"));
        QVERIFY(imported("a,1200\n").startsWith("No row is a header"));
    }

    void aNameNeverBecomesAFormula()
    {
        const Grid grid{{"=1+1", "-x", "@a", "'b", "c,\"d\""}};
        QCOMPARE(writeCsv(grid), "'=1+1,'-x,'@a,''b,\"c,\"\"d\"\"\"\n");
        QCOMPARE(readCsv(writeCsv(grid), ',').rows, grid);
    }

    void aSumNeverChangesALimitOfItsName()
    {
        const SnapshotPointer snapshot = analysed(table("NAME SLOTS\na 1\nb 2\nTotal 500\n"));
        QCOMPARE(importSheet(*snapshot, Sheet::read("Name,Slots\na,1\nb,2\nTotal,3")).items.size(), 0U);
        QCOMPARE(importSheet(*snapshot, Sheet::read("Name,Slots\na,1\nb,2\nTotal,600")).items.size(), 1U);
    }

    void aRowFindsItsLimitWithoutTheLeadingZeros()
    {
        const SnapshotPointer snapshot = analysed(table("PROJECTS SLOTS\n0310 1\n"));
        QCOMPARE(after(*snapshot, planBatch(*snapshot, importSheet(*snapshot, Sheet::read("Project,Slots\n310,2")))),
                 table("PROJECTS SLOTS\n0310 2\n"));
    }

    void aNumberInScientificFormatIsRefusedWithItsCause()
    {
        QVERIFY(imported("Project,Slots\na,2.35E+03\n").contains("scientific format"));
    }

    void aRowFindsTheLimitThatHasItsResource()
    {
        const QByteArray licence = limitNamed("lic", "USERS = sta\nRESOURCE = [vcs,3]\n");
        const SnapshotPointer snapshot = analysed(licence + limitNamed("quota", "USERS = sta\nSLOTS = 5\n"));
        for (const char *sheet : {"USERS;SLOTS\nsta;7\n", "Group;Slots\nsta;7\n", "Gruppe;Slots\nsta;7\n"})
            QCOMPARE(after(*snapshot, planBatch(*snapshot, importSheet(*snapshot, Sheet::read(sheet)))),
                     licence + limitNamed("quota", "USERS = sta\nSLOTS = 7\n"));
    }

    void whatASheetLeavesOpenCanBeChosen()
    {
        const SnapshotPointer snapshot = analysed(table("NAME USERS SLOTS\none sta 5\ntwo sta 6\n"));
        const QString text = "Abteilung;Slots\nsta;7\n";
        QCOMPARE(Sheet::read(text).openHeading, "Abteilung");
        const Sheet sheet = Sheet::read(text, {{"Abteilung", findKey(SectionKind::Limit, Key::Users)}});
        QVERIFY(!importSheet(*snapshot, sheet).items.at(0).objection.isEmpty());
        const Batch offered = importSheet(*snapshot, sheet, nullptr, Ambiguity::Offer);
        QCOMPARE(offered.items.size(), 2U);
        QVERIFY(std::ranges::all_of(offered.items, &BatchItem::needsConsent));
    }
};

const bool batchTest = registerTest<BatchTest>(__FILE__);

} // namespace lsb

#include "batch_test.moc"
