#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QClipboard>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

namespace lsb {

namespace {

QByteArray limit(const QByteArray &lines)
{
    return "Begin Limit\n" + lines + "End Limit\n";
}

QLineEdit *inputOf(Desk &desk, const QString &key, const QString &name = {})
{
    return desk.find<QLineEdit>(name, desk.field(key));
}

} // namespace

class SlipsTest : public QObject
{
    Q_OBJECT

private slots:
    void selectingAllUnderAFilterTakesOnlyWhatIsOnShow()
    {
        Desk desk(limit("NAME SLOTS\ngpu_a 1\ncpu 2\ngpu_b 3\n"));
        desk.fill(desk.find("filter"), "gpu");
        Desk::press("Ctrl+A");
        desk.expect([](QWidget *) { Desk::press("Return"); });
        Desk::press("Delete");
        QCOMPARE(desk.bytes(), limit("NAME SLOTS\ncpu 2\n"));
    }

    void aLendingTimeWaitsForItsQueues()
    {
        const QByteArray pool =
            "Begin GuaranteedResourcePool\nNAME = p\nTYPE = slots\nDISTRIBUTION = [a,1]\nEnd GuaranteedResourcePool\n";
        Desk desk(pool);
        desk.fill(inputOf(desk, "LOAN_POLICIES", "duration"), "15");
        desk.answer("Cancel");
        desk.trigger("save");
        QVERIFY(desk.asked().contains("p: Name the queues"));
        desk.fill(inputOf(desk, "LOAN_POLICIES"), "short");
        QVERIFY2(desk.bytes().contains("LOAN_POLICIES = QUEUES[short] DURATION[15]"), desk.bytes());
    }

    void aCompletionByKeyboardTakesThePlaceOfTheWord()
    {
        const QByteArray other = limit("NAME = b\nQUEUES = regress\nSLOTS = 1\n");
        Desk desk(limit("NAME = a\nQUEUES = short\nSLOTS = 1\n") + other);
        desk.fill(inputOf(desk, "QUEUES"), "reg", false);
        for (const char *key : {"Down", "Return", "Return"})
            Desk::press(key);
        QCOMPARE(desk.bytes(), limit("NAME = a\nQUEUES = short regress\nSLOTS = 1\n") + other);
    }

    void anEditThatVoidsALimitIsAQuestion()
    {
        const QByteArray file = limit("NAME = a\nUSERS = u\nMEM = 5\n");
        Desk desk(file);
        desk.answer("Cancel");
        desk.fill(inputOf(desk, "MEM"), "50%");
        QVERIFY2(desk.asked().contains("PER_HOST"), qPrintable(desk.asked()));
        QCOMPARE(desk.bytes(), file);
    }

    void anEditBesideALiveCopyIsAskedAboutOnce()
    {
        Desk desk(limit("NAME = a\nSLOTS = 5\n"),
                  {{"lsf.conf", "LSF_LIVE_CONFDIR=live\n"}, {"live/lsbatch/c/configdir/lsb.resources", ""}});
        desk.answer("Change anyway");
        desk.fill(inputOf(desk, "SLOTS"), "6");
        QVERIFY(desk.asked().contains("live/lsbatch"));
        desk.fill(inputOf(desk, "SLOTS"), "7");
        QCOMPARE(desk.bytes(), limit("NAME = a\nSLOTS = 7\n"));
    }

    void memoryIsConvertedOnceTheUnitIsNamed()
    {
        Desk desk(limit("NAME = a\nMEM = 5\n"));
        desk.fill(inputOf(desk, "MEM"), "2 TB");
        QCOMPARE(desk.bytes(), limit("NAME = a\nMEM = 5\n"));
        desk.expect([](QWidget *menu) {
            while (!static_cast<QMenu *>(menu)->activeAction()
                   || static_cast<QMenu *>(menu)->activeAction()->text() != "GB")
                Desk::press("Down");
            Desk::press("Return");
        });
        desk.click(desk.find("unit"));
        desk.fill(inputOf(desk, "MEM"), "2 TB");
        QCOMPARE(desk.bytes(), limit("NAME = a\nMEM = 2048\n"));
    }

    void theClipboardCarriesTheUnitToAnotherCluster()
    {
        Desk inGigabytes(limit("NAME = a\nMEM = 64\n"), {{"lsf.conf", "LSF_UNIT_FOR_LIMITS=GB\n"}});
        inGigabytes.trigger("copyEntries");
        Desk inMegabytes("", {{"lsf.conf", ""}});
        inMegabytes.trigger("pasteEntries");
        QCOMPARE(inMegabytes.bytes(), limit("NAME = a\nMEM = 65536\n"));
    }
};

const bool slipsTest = registerTest<SlipsTest>(__FILE__);

} // namespace lsb

#include "slips_test.moc"
