#include "model/base/language.h"
#include "tests/support/desk.h"
#include "tests/support/formfilling.h"
#include "views/common/decorations.h"
#include "views/common/theme.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

namespace lsb {

namespace {

QByteArray section(const QByteArray &name, const QByteArray &lines)
{
    return "Begin " + name + "\nNAME = a\n" + lines + "End " + name + '\n';
}

QLineEdit *input(Desk &desk, const QString &key)
{
    return desk.find<QLineEdit>({}, desk.field(key));
}

QList<QRect> placesOfFields(Desk &desk)
{
    desk.settle();
    QList<QRect> places;
    for (const QWidget *widget : desk.find("form")->findChildren<QWidget *>()) {
        const bool takesInput = widget->inherits("QLineEdit") || widget->inherits("QComboBox");
        if (takesInput && widget->isVisible())
            places << QRect(widget->mapTo(&desk.window(), QPoint()), widget->size());
    }
    return places;
}

} // namespace

class CalmFormTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { setLanguage("en"); }

    void fieldsHoldStillWhileAFindingComesAndGoes()
    {
        Desk desk(section("Limit", "HOSTS = a_long_name another_long_name\nMEM = 80\nSLOTS = 4\n"), {{"lsf.conf", ""}});
        const QList<QRect> before = placesOfFields(desk);
        desk.answer("Change anyway");
        desk.fill(input(desk, "MEM"), "80%");
        QVERIFY(desk.bytes().contains("MEM = 80%"));
        QVERIFY(desk.find<QLabel>("finding")->text().contains("“Hosts: each”"));
        QTRY_COMPARE(placesOfFields(desk), before);
        desk.fill(input(desk, "MEM"), "many");
        QVERIFY(desk.find<QLabel>("refusal")->text().contains("“Memory” takes"));
        QTRY_COMPARE(placesOfFields(desk), before);
        desk.fill(input(desk, "MEM"), "64 GB");
        QCOMPARE(ruleIds(desk.session().snapshot()), QStringList());
        QTRY_COMPARE(placesOfFields(desk), before);
    }

    void typingWithPausesIsOneStepThatEscapeTakesBack()
    {
        const QByteArray file = section("Limit", "SLOTS = 4\n");
        Desk desk(file);
        for (const char *end : {"Esc", "Return"}) {
            desk.fill(input(desk, "SLOTS"), "1", false);
            QTRY_VERIFY(desk.bytes().contains("SLOTS = 1\n"));
            Desk::type("2");
            QTRY_VERIFY(desk.bytes().contains("SLOTS = 12\n"));
            QCOMPARE(desk.workspace().undoStack()->index(), 1);
            Desk::press(end);
            QCOMPARE(desk.bytes() == file, end == QString("Esc"));
        }
        desk.fill(input(desk, "SLOTS"), "7");
        QCOMPARE(desk.workspace().undoStack()->index(), 2);
    }

    void everyFieldOfTheExampleFitsInGerman()
    {
        setLanguage("de");
        Desk desk("");
        desk.window().files().openExample();
        desk.settle();
        const SnapshotPointer snapshot = desk.workspace().snapshot();
        for (const Entry &entry : snapshot->entries) {
            desk.session().select(entry.id);
            desk.settle();
            const auto *area = desk.find<QScrollArea>({}, desk.find("form"));
            QCOMPARE(area->horizontalScrollBar()->maximum(), 0);
            const QRect shown(area->mapTo(&desk.window(), QPoint()), area->size());
            for (QLineEdit *field : area->findChildren<QLineEdit *>()) {
                if (!field->isVisible())
                    continue;
                // A pool has more fields than a small screen has lines, so its form follows the focus.
                if (entry.kind == SectionKind::Pool)
                    field->setFocus();
                const QRect place(field->mapTo(&desk.window(), QPoint()), field->size());
                QVERIFY2(shown.contains(place), qPrintable(snapshot->title(entry)));
            }
        }
    }

    void aLoanIsFilledInWithoutEnter()
    {
        Desk desk(section("GuaranteedResourcePool", ""));
        desk.fill(input(desk, "LOAN_POLICIES"), "short", false);
        desk.fill(desk.find("duration"), "15");
        QVERIFY(desk.bytes().contains("LOAN_POLICIES = QUEUES[short] DURATION[15]\n"));
    }

    void nightsAndTheWeekendMakeALegalList()
    {
        const QByteArray expected =
            section("PowerPolicy",
                    "TIME_WINDOW = 1:20:00-2:6:00 2:20:00-3:6:00 3:20:00-4:6:00 4:20:00-5:6:00 5:20:00-1:6:00\n");
        Desk desk(section("PowerPolicy", "TIME_WINDOW = 20:00-6:00\n"));
        desk.click(desk.find("add", desk.field("TIME_WINDOW")));
        QWidget *weekend = desk.field("TIME_WINDOW")->findChildren<QWidget *>("period").back();
        desk.fill(desk.find("from", weekend), "0");
        desk.fill(desk.find("to", weekend), "24");
        desk.click(desk.find("day6", weekend));
        desk.click(desk.find("day0", weekend));
        QCOMPARE(desk.bytes(), expected);
        desk.click(desk.find("usual2"));
        QCOMPARE(desk.bytes(), section("PowerPolicy", "TIME_WINDOW = 6:0:00-1:0:00\n"));
        desk.click(desk.find("usual3"));
        QCOMPARE(desk.bytes(), expected);
    }

    void aNewEntryTakesItsNameAndSaysWhatItNeeds()
    {
        Desk desk("");
        desk.pick("addGuaranteedResourcePool");
        Desk::type("ml\n");
        QVERIFY(desk.bytes().contains("NAME = ml\n"));
        QCOMPARE(desk.find<SentenceView>()->plainText(), "Still needed: “Shares”.");
        QVERIFY(!desk.find<QLabel>("help")->text().isEmpty());
    }

    void closingHostsWaitsForTheHosts()
    {
        Desk desk("");
        desk.pick("task-closed");
        QCOMPARE(desk.bytes(), "Begin Limit\nNAME = closed_1\nEnd Limit\n");
        desk.fill(input(desk, "HOSTS"), "rack1");
        QCOMPARE(desk.bytes(), "Begin Limit\nNAME = closed_1\nHOSTS = rack1\nSLOTS = 0\nEnd Limit\n");
        QCOMPARE(desk.find<SentenceView>()->plainText(), "No job on “rack1” may start.");
    }

    void aProblemLeadsToItsFieldAndIsFixedThere()
    {
        Desk desk(section("Limit", "USERS = u\nMEM = 1GB\n"), {{"lsf.conf", ""}});
        Desk::press("F8");
        QVERIFY(input(desk, "MEM")->hasFocus());
        desk.expect([](QWidget *) { Desk::press("Return"); });
        Desk::press("Ctrl+.");
        QCOMPARE(desk.bytes(), section("Limit", "USERS = u\nMEM = 1024\n"));
        QCOMPARE(desk.session().selectedEntry()->name, "a");
    }

    void textIsReadableInEveryPalette()
    {
        for (const char *scheme : {"dark", "light", ""}) {
            applyTheme(scheme);
            const QPalette palette = QApplication::palette();
            for (const auto role : {QPalette::Text, QPalette::PlaceholderText, QPalette::Link}) {
                for (const QColor &paper : {palette.base().color(), palette.window().color(), dimmedBase(palette)})
                    QVERIFY2(contrast(palette.color(role), paper) >= 4.5, scheme);
            }
            QVERIFY(contrast(palette.highlightedText().color(), palette.highlight().color()) >= 4.5);
        }
        QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
    }
};

const bool calmFormTest = registerTest<CalmFormTest>(__FILE__);

} // namespace lsb

#include "calmform_test.moc"
