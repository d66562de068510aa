#include "tests/support/desk.h"
#include "views/common/chipview.h"

#include <QMessageBox>
#include <QPushButton>

namespace lsb {

namespace {

QByteArray section(const QByteArray &lines)
{
    return "Begin Limit\n" + lines + "End Limit\n";
}

void removeFirstName(Desk &desk, const QString &key)
{
    auto *chips = desk.find<ChipView>({}, desk.find(key));
    chips->setFocus();
    chips->setCurrentIndex(chips->model()->index(0, 0));
    Desk::press("Del");
    Desk::press("Return");
    desk.settle();
}

} // namespace

/// Whole steps through the window, after which the file must hold what was asked for and no more.
class IntentTest : public QObject
{
    Q_OBJECT

private slots:
    void aRowBelowTwoHeadersCanBeSelectedWhateverIsWrongWithIt()
    {
        Desk desk(section("#if time(8-18)\nNAME USERS SLOTS\n#else\nNAME USERS SLOTS JOBS\n#endif\na x 1\na y 2\n"));
        for (const Entry &entry : desk.session().snapshot().entries) {
            desk.session().select(entry.id);
            desk.settle();
            QVERIFY(desk.find("form")->isEnabled());
        }
        QVERIFY(!desk.find<QLabel>("finding")->text().isEmpty());
    }

    void aFieldCountsTheFindingsForWhichItHasNoRoom()
    {
        Desk desk(section("NAME = a\nUSERS = ALL x,y 12 default\nSLOTS = 16\n"));
        desk.session().select(desk.session().snapshot().entries.front().id);
        desk.settle();
        QCOMPARE(desk.session().snapshot().findings.size(), 4U);
        QCOMPARE(desk.find<QLabel>("untold")->text(), "And 2 more like these.");
    }

    void aPersonalCounterStaysPersonalWhileItsNamesAreExchanged()
    {
        Desk desk(section("NAME = a\nPER_USER = students\nSLOTS = 16\n"));
        desk.answer("Widen the entry");
        removeFirstName(desk, "USERS");
        QCOMPARE(desk.bytes(), section("NAME = a\nPER_USER = all\nSLOTS = 16\n"));
        desk.fill(desk.find<QLineEdit>({}, desk.field("USERS")), "staff");
        QCOMPARE(desk.bytes(), section("NAME = a\nPER_USER = staff\nSLOTS = 16\n"));
    }

    void aListWhoseKeyHasGoneIsStillCountedAsBefore()
    {
        Desk desk(section("NAME = a\nPER_USER = all\nSLOTS = 16\n"));
        desk.answer("Widen the entry");
        removeFirstName(desk, "USERS");
        QCOMPARE(desk.bytes(), section("NAME = a\nSLOTS = 16\n"));
        desk.fill(desk.find<QLineEdit>({}, desk.field("USERS")), "staff");
        QVERIFY(desk.bytes().contains("PER_USER = staff\n"));
    }

    void enterDeclinesAQuestionAndTheFormGoesBack()
    {
        const QByteArray file = section("NAME = a\nUSERS = ada\nSLOTS = 16\n");
        Desk desk(file);
        desk.expect([](QWidget *) { Desk::press("Return"); });
        removeFirstName(desk, "USERS");
        QCOMPARE(desk.bytes(), file);
        QCOMPARE(desk.find<ChipView>({}, desk.field("USERS"))->names(), QStringList{"ada"});
    }

    void aNewRowIsShownAndNamedDespiteAFilter()
    {
        Desk desk(section("NAME PROJECTS SLOTS\nprj_a a 1\nprj_b b 2\nother c 3\n"));
        Desk::press("Ctrl+2");
        desk.fill(desk.find("filter"), "prj_", false);
        auto *table = desk.find<QTableView>("LimitTable");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(1, 0)).center());
        Desk::press("Ctrl+Shift+R");
        Desk::type("fresh\n");
        QCOMPARE(desk.bytes().simplified(),
                 section("NAME PROJECTS SLOTS\nprj_a a 1\nprj_b b 2\nfresh - -\nother c 3\n").simplified());
        QCOMPARE(table->currentIndex().data(), "fresh");
    }

    void aSharedLineIsAskedAboutOnce()
    {
        const QByteArray include = "#INCLUDE \"part\"\n";
        Desk desk(section("NAME = first\n" + include) + section("NAME = second\n" + include),
                  {{"part", "SLOTS = 1\n"}});
        desk.select("first");
        desk.answer("Change anyway");
        desk.fill(desk.find<QLineEdit>({}, desk.field("SLOTS")), "2");
        QVERIFY(desk.asked().contains("second"));
        desk.fill(desk.find<QLineEdit>({}, desk.field("SLOTS")), "3");
        Desk::press("Ctrl+S");
        QCOMPARE(contentOf(desk.folder().filePath("part")), "SLOTS = 3\n");
    }

    void cuttingAndPastingEverythingKeepsTheLineEnds()
    {
        const QByteArray file = section("NAME = a\nSLOTS = 1\n").replace("\n", "\r\n");
        Desk desk(file);
        desk.enterText();
        for (const char *keys : {"Ctrl+A", "Ctrl+X", "Ctrl+V"})
            Desk::press(keys);
        QCOMPARE(desk.bytes(), file);
    }

    void aWholeWordIsAWholeName()
    {
        Desk desk("# ö regress regress_total old-regress regress.eu (regress) regress.\n");
        Desk::press("Ctrl+H");
        desk.fill(desk.find<QLineEdit>("find"), "regress");
        desk.click(desk.find("wholeWords"));
        desk.fill(desk.find<QLineEdit>("replacement"), "ci", false);
        desk.click(desk.find("replaceAll"));
        QCOMPARE(desk.bytes(), "# ö ci regress_total old-regress regress.eu (ci) ci.\n");
    }
};

const bool intentTest = registerTest<IntentTest>(__FILE__);

} // namespace lsb

#include "intent_test.moc"
