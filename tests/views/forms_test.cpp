#include "model/edit/text/commentedits.h"
#include "model/edit/times/timing.h"
#include "model/structure/valuetext.h"
#include "tests/support/formfilling.h"
#include "views/common/chipview.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QSignalSpy>

namespace lsb {

namespace {

QByteArray section(const QByteArray &name, const QByteArray &lines)
{
    return "Begin " + name + '\n' + lines + "End " + name + '\n';
}

QByteArray limit(const QByteArray &lines)
{
    return section("Limit", "NAME = a\n" + lines);
}

std::string_view sampleFor(ValueKind kind)
{
    switch (kind) {
    case ValueKind::Names: return "one two ~three";
    case ValueKind::Slots: return "!";
    case ValueKind::SlotsPerCpu: return "0.5";
    case ValueKind::Memory: return "80%";
    case ValueKind::Count:
    case ValueKind::Minutes: return "12";
    case ValueKind::Resources: return "[x,1] [y,2]";
    case ValueKind::Distribution: return "[x,30%] [y,2]";
    case ValueKind::YesNo: return "Y";
    case ValueKind::Method: return "PER_HOST";
    case ValueKind::PoolType: return "package[slots=2:mem=4000]";
    case ValueKind::Loan: return "QUEUES[!a b] CLOSE_ON_DEMAND DURATION[15] IDLE_BUFFER[10%]";
    case ValueKind::Windows: return "22:00-6:30 CET 2:9:00-2:10:00 CET";
    default: return "word";
    }
}

/// Each entry's branch, comments and values: all that the file says, without its layout.
QStringList meaningOf(const Snapshot &snapshot)
{
    QStringList lines;
    for (const Entry &entry : snapshot.entries) {
        for (const LineRef ref : leadingComments(snapshot, entry))
            lines << toText(snapshot.line(ref).comment);
        QStringList values;
        for (const Value &value : entry.values)
            values << toText(value.keyName()) + toText(simplified(value.text))
                          + (value.branch == rootBranch
                                 ? QString()
                                 : toText(snapshot.line(snapshot.tree.branches[value.branch].directive).code));
        values.sort();
        lines << toText(snapshot.sectionName(entry)) + QString::number(int(entry.shape)) + values.join(' ');
    }
    return lines;
}

void giveCondition(Desk &desk, const Condition &condition)
{
    desk.expect([&desk, windows = WindowsCondition::of(condition.text())->windows](QWidget *dialog) {
        enterWindows(desk, dialog, windows);
        desk.click(desk.find<QDialogButtonBox>({}, dialog)->button(QDialogButtonBox::Ok));
    });
}

QString messageOf(Desk &desk, const QString &kind)
{
    return desk.find<QLabel>(kind, desk.find<FormMessages>())->text();
}

void rebuild(Desk &desk, const Snapshot &model, const Entry &entry)
{
    const Entry &owner = entry.shape == Shape::Row ? model.entries[entry.table] : entry;
    const bool opensSection = entry.shape == Shape::Horizontal || model.indexOf(entry) == entry.table + 1;
    desk.pick(opensSection ? "add" + sectionSpec(entry.kind).name() + (entry.shape == Shape::Row ? "Table" : "")
                           : "addRow");
    for (const Value &value : entry.values) {
        const Branch &branch = model.tree.branches[value.branch];
        enterValue(desk, *value.spec, value.text, value.branch != rootBranch && !branch.condition ? 1 : 0);
        if (!branch.condition)
            continue;
        giveCondition(desk, *branch.condition);
        desk.reach(desk.find<QLineEdit>({}, desk.find(value.spec->name())));
        desk.click(desk.find("time", desk.find(value.spec->name())));
    }
    if (!opensSection || leadingComments(model, owner).empty())
        return;
    const int added = desk.find<QTableView>("outline")->currentIndex().row();
    if (&owner != &entry)
        desk.selectRow(added - 1);
    desk.fill(desk.find("comment"), toText(commentText(model.line(leadingComments(model, owner).front()))), false);
    Desk::press("Tab");
    desk.settle();
    desk.selectRow(added);
}

} // namespace

class FormsTest : public QObject
{
    Q_OBJECT

private slots:
    void theOutlineRepaintsJustTheRowThatChanged()
    {
        Desk desk("Begin Limit\nNAME = a\nUSERS = u\nSLOTS = 5\nEnd Limit\nBegin Limit\nNAME = b\nUSERS = v\nSLOTS = "
                  "5\nEnd Limit\n");
        desk.select("b");
        const QSignalSpy changes(desk.find<QTableView>("outline")->model(), &QAbstractItemModel::dataChanged);
        desk.fill(desk.field("SLOTS"), "4");
        QVERIFY(!changes.isEmpty());
        for (const QVariantList &change : changes)
            QCOMPARE(QList({change[0].toModelIndex().row(), change[1].toModelIndex().row()}), QList({1, 1}));
    }

    void everyKeyIsSetThroughItsWidget_data()
    {
        QTest::addColumn<int>("index");
        for (const SectionSpec &section : allSections()) {
            for (const KeySpec &key : keysOf(section.kind))
                QTest::addRow("%s %s", qPrintable(section.name()), qPrintable(key.name()))
                    << int(&key - allKeys().data());
        }
    }

    void everyKeyIsSetThroughItsWidget()
    {
        QFETCH(int, index);
        const KeySpec &key = allKeys()[index];
        const QByteArray name = sectionSpec(key.section).name().toUtf8();
        const QByteArray sample = toText(sampleFor(key.kind)).toUtf8();
        const QByteArray assignment = key.name().toUtf8() + " = ";
        const bool table = key.section == SectionKind::Usage;
        // Old keys get a field only where they are already in use.
        const bool old = key.role == Role::Old;
        const QByteArray before = table  ? "RESOURCE METHOD RESERVE\n- - -\n"
                                  : !old ? ""
                                         : assignment + (key.kind == ValueKind::Resources ? "[w,9]\n" : "1\n");
        Desk desk(section(name, before));
        // Some keys are an error on their own.
        desk.workspace().intents().setAsker([](const Question &) { return Question::Answer::Proceed; });
        enterValue(desk, key, viewOf(sample));
        QByteArrayList cells{"-", "-", "-"};
        if (table)
            cells[&key - keysOf(key.section).data()] = sample;
        QCOMPARE(desk.bytes(),
                 section(name, table ? "RESOURCE METHOD RESERVE\n" + cells.join(' ') + '\n'
                                     : assignment + (old && key.kind == ValueKind::Resources ? "[w,9] " : "") + sample
                                           + '\n'));
    }

    void tabbingThroughEveryFormChangesNothing()
    {
        const QByteArray odd =
            section("Limit", "name=o\nusers=(a  b)\nSLOTS=007\nMEM=1GB\nineligible=y\nRESOURCE=[ a , 1 "
                             "][b,2]\nJOBS=${X}\nPER_APP=x,y\n")
            + section("GuaranteedResourcePool",
                      "NAME=p\nTYPE=Package[mem=1]\nDISTRIBUTION=([a, 1.5%][b,2])\nLOAN_POLICIES=duration[5] queues[ "
                      "all ]\nDESCRIPTION=Gr\xF6\xDF  e\n")
            + section("PowerPolicy", "NAME=w\nTIME_WINDOW=timeWindow(08-9 xyz 7:1:0-7:2:0 xyz)\n")
            + section("ResourceReservation", "NAME=r\nTIME_WINDOW=8-25\n");
        Desk desk(example() + odd);
        const SnapshotPointer snapshot = desk.workspace().snapshot();
        for (const Entry &entry : snapshot->entries) {
            desk.session().select(entry.id);
            desk.find("outline")->setFocus();
            const QWidget *start = QApplication::focusWidget();
            Desk::press("Tab");
            int stops = 1;
            for (; !start->hasFocus() && stops < 200; ++stops)
                Desk::press("Tab");

            QVERIFY(stops > 2 && stops < 200);
            desk.workspace().drain();
        }
        QCOMPARE(desk.workspace().undoStack()->count(), 0);
        QCOMPARE(desk.bytes(), example() + odd);
    }

    void theExampleCanBeRebuiltByFormsAlone_data()
    {
        QTest::addColumn<bool>("byKeyboard");
        QTest::newRow("mouse") << false;
        QTest::newRow("keyboard") << true;
    }

    void theExampleCanBeRebuiltByFormsAlone()
    {
        QFETCH(const bool, byKeyboard);
        const SnapshotPointer model = analysed(example());
        Desk desk("");
        QVERIFY(!desk.text()->isVisible());
        if (byKeyboard)
            desk.useKeyboardAlone();
        for (const Entry &entry : model->entries | std::views::filter(&Entry::isLive))
            rebuild(desk, *model, entry);
        QCOMPARE(meaningOf(*analysed(desk.bytes())), meaningOf(*model));
    }

    void focusAndCursorStayWhileTheAnalysisRefreshes()
    {
        Desk desk(limit("SLOTS = 1\n"));
        auto *field = desk.find<QLineEdit>({}, desk.field("SLOTS"));
        desk.fill(field, "1234", false);
        Desk::press("Left");
        desk.workspace().edit("elsewhere", {{desk.workspace().root(), 0, {}, limit("JOBS = 1\n")}});
        desk.settle();
        QVERIFY(field->hasFocus());
        QCOMPARE(field->text(), "1234");
        QCOMPARE(field->cursorPosition(), 3);
        Desk::press("Return");
        QCOMPARE(desk.bytes(), limit("JOBS = 1\n") + limit("SLOTS = 1234\n"));
        QCOMPARE(field->cursorPosition(), 3);
    }

    void eachWithoutNamesMeansEveryone_data()
    {
        QTest::addColumn<QString>("added");
        QTest::addColumn<QByteArray>("users");
        QTest::newRow("a name") << "ada" << QByteArray("ada");
        QTest::newRow("an exclusion") << "~ada" << QByteArray("all ~ada");
    }

    void eachWithoutNamesMeansEveryone()
    {
        QFETCH(const QString, added);
        QFETCH(const QByteArray, users);
        Desk desk(limit("SLOTS = 1\n"));
        desk.choose(desk.find<Segmented>("counting", desk.field("USERS")), 1);
        QCOMPARE(desk.bytes(), limit("SLOTS = 1\nPER_USER = all\n"));
        QVERIFY(desk.find<QLabel>("help")->text().startsWith("PER_USER"));
        desk.fill(desk.find<QLineEdit>({}, desk.field("USERS")), added);
        QCOMPARE(desk.bytes(), limit("SLOTS = 1\nPER_USER = " + users + '\n'));
    }

    void anUnfinishedRowIsNoError()
    {
        Desk desk(limit("SLOTS = 1\n"));
        desk.field("RESOURCE")->setFocus();
        Desk::type("lic");
        Desk::press("Tab");
        QVERIFY(!desk.window().findChild<QLabel *>("refusal"));
        Desk::type("3\n");
        QCOMPARE(desk.bytes(), limit("SLOTS = 1\nRESOURCE = [lic,3]\n"));
    }

    void theSentenceCoversTheTimeOutsideABlock()
    {
        Desk desk(limit("#if time(8-18)\nSLOTS = 5\n#endif\nJOBS = 3\n"));
        QCOMPARE(desk.find<SentenceView>()->plainText(), "All users may together use at most 5 slots and 3 jobs, daily "
                                                         "08:00 to 18:00.\nAt all other times: 3 jobs.");
    }

    void undoingANewColumnKeepsTheRowSelected()
    {
        const QByteArray table = "Begin Limit\nNAME SLOTS\na 1\nb 2\nc 3\nEnd Limit\n";
        Desk desk(table);
        desk.select("b");
        desk.fill(desk.find<QLineEdit>({}, desk.field("JOBS")), "7");
        desk.settle();
        for (const char *keys : {"Ctrl+Z", "Ctrl+Y", "Ctrl+Z"}) {
            Desk::press(keys);
            desk.settle();
            QCOMPARE(desk.session().selectedEntry()->name, "b");
        }
        QCOMPARE(desk.bytes(), table);
    }

    void aNewRowTakesItsNameAndARefusedCellKeepsItsText()
    {
        Desk desk("Begin ReservationUsage\nRESOURCE METHOD\na        PER_JOB\nEnd ReservationUsage\n");
        desk.trigger("addRow");
        desk.settle();
        Desk::type("li#c\n");
        QTRY_VERIFY(qobject_cast<QLineEdit *>(QApplication::focusWidget()));
        Desk::press("Left");
        Desk::press("Backspace");
        Desk::press("Return");
        QTRY_COMPARE(desk.bytes(),
                     "Begin ReservationUsage\nRESOURCE METHOD\na        PER_JOB\nlic -\nEnd ReservationUsage\n");
    }

    void oneChoiceSaysWhenALimitHolds()
    {
        const QByteArray file = limit("USERS = u\nSLOTS = 8 # why\n");
        Desk desk(file);
        const auto timing = [&] { return timingOf(desk.session().snapshot(), *desk.session().selectedEntry()); };
        for (const Timing wanted : {Timing::Sometimes, Timing::Varies, Timing::Sometimes, Timing::Always}) {
            desk.choose(desk.find<Segmented>("timing"), int(wanted));
            QCOMPARE(timing(), wanted);
            QCOMPARE(desk.session().snapshot().count(Severity::Error), 0);
        }
        QCOMPARE(desk.bytes(), file);
        QCOMPARE(desk.workspace().undoStack()->count(), 4);
    }

    void anAltKeyReachesAField()
    {
        Desk desk(limit("SLOTS = 1\n"));
        Desk::press("Alt+S");
        Desk::type("25\n");
        QCOMPARE(desk.bytes(), limit("SLOTS = 25\n"));
    }

    void namesAreExcludedRemovedAndPastedInBulk()
    {
        Desk desk(limit("USERS = a b \\\n  c d\nSLOTS = 1\n"));
        auto *chips = desk.find<ChipView>({}, desk.field("USERS"));
        chips->setFocus();
        Desk::press("Right");
        Desk::press("Space");
        Desk::press("Right");
        Desk::press("Del");
        desk.choose(desk.find<Segmented>("counting", desk.field("USERS")), 1);
        QCOMPARE(desk.bytes(), limit("PER_USER = a ~b \\\n  d\nSLOTS = 1\n"));
        QStringList many;
        for (int i = 0; i < 2000; ++i)
            many << 'u' + QString::number(i);
        QApplication::clipboard()->setText(many.join(",\n"));
        desk.find<QLineEdit>({}, desk.field("USERS"))->setFocus();
        Desk::press("Ctrl+V");
        Desk::press("Return");
        QCOMPARE(desk.bytes(), limit("PER_USER = a ~b \\\n  d " + many.join(' ').toUtf8() + "\nSLOTS = 1\n"));
    }

    void typingGoesOnAfterAClickOnACross()
    {
        Desk desk(limit("USERS = ada bob\nSLOTS = 1\n"));
        auto *chips = desk.find<ChipView>({}, desk.field("USERS"));
        chips->setFocus();
        const QRect first = chips->visualRect(chips->model()->index(0, 0));
        QTest::mouseClick(chips->viewport(), Qt::LeftButton, {}, QPoint(first.right() - 2, first.center().y()));
        Desk::type("cy\n");
        QCOMPARE(desk.bytes(), limit("USERS = bob cy\nSLOTS = 1\n"));
    }

    void removingTheLastNameAsksFirst()
    {
        const QByteArray file = limit("USERS = a\nSLOTS = 1\n");
        for (const auto &[answer, result] :
             {std::pair("Cancel", file), std::pair("Widen the entry", limit("SLOTS = 1\n")),
              std::pair("Delete the entry", QByteArray())}) {
            Desk desk(file);
            desk.find<ChipView>({}, desk.field("USERS"))->selectAll();
            desk.find<ChipView>({}, desk.field("USERS"))->setFocus();
            desk.answer(answer);
            Desk::press("Del");
            Desk::press("Tab");
            QCOMPARE(desk.bytes(), result);
            QVERIFY(desk.asked().contains("all users"));
        }
    }

    void theOnlyNameIsReplacedWithoutAQuestion()
    {
        Desk desk(limit("PER_USER = a\nSLOTS = 1\n"));
        desk.find<ChipView>({}, desk.field("USERS"))->selectAll();
        desk.find<ChipView>({}, desk.field("USERS"))->setFocus();
        Desk::press("Del");
        QCOMPARE(desk.bytes(), limit("PER_USER = a\nSLOTS = 1\n"));
        Desk::type("b");
        Desk::press("Return");
        QCOMPARE(desk.bytes(), limit("PER_USER = b\nSLOTS = 1\n"));
    }

    void amountsShowTheirMeaningAndRefuseNonsense()
    {
        Desk desk(limit("MEM = 512000\n"), {{"lsf.conf", ""}});
        QCOMPARE(desk.find<QLineEdit>({}, desk.field("MEM"))->text(), "500");
        QCOMPARE(desk.find<QComboBox>("memoryUnit")->currentText(), "GB");
        QCOMPARE(desk.shownIn("meaning"), "= 512000 MB");
        desk.fill(desk.find<QLineEdit>({}, desk.field("MEM")), "2 GB");
        desk.fill(desk.find<QLineEdit>({}, desk.field("JOBS")), "5%");
        QVERIFY(messageOf(desk, "refusal").contains("whole number"));
        Desk::press("Esc");
        desk.fill(desk.find<QLineEdit>({}, desk.field("NAME")), "a # b");
        QVERIFY(messageOf(desk, "refusal").contains("comment"));
        Desk::press("Esc");
        desk.fill(desk.find<QLineEdit>({}, desk.field("SLOTS")), "0");
        QCOMPARE(desk.bytes(), limit("MEM = 2048\nSLOTS = 0\n"));
    }

    void sharesAreReorderedInTheirOwnSpelling()
    {
        Desk desk(section("GuaranteedResourcePool", "DISTRIBUTION = ([a, 30%][b,2])\n"));
        desk.click(desk.find("down", desk.field("DISTRIBUTION")));
        QCOMPARE(desk.bytes(), section("GuaranteedResourcePool", "DISTRIBUTION = ([b,2][a, 30%])\n"));
    }

    void aCommentedOutEntryStaysInTheOutline()
    {
        Desk desk(limit("SLOTS = 1 # why\n"));
        desk.fill(desk.find("comment/0"), "ticket 7");
        Desk::press("Ctrl+Shift+D");
        Desk reopened(desk.bytes());
        reopened.select("a");
        QVERIFY(reopened.session().selectedEntry()->commentedOut);
        Desk::press("Ctrl+Shift+D");
        QCOMPARE(reopened.bytes(), limit("SLOTS = 1 # ticket 7\n"));
    }

    void theLimitsTabSortsWithoutReorderingTheFile()
    {
        const QByteArray file = limit("SLOTS = 100\n") + section("Limit", "NAME USERS SLOTS\nb x 9\nc y 20\n");
        Desk desk(file);
        Desk::press("Ctrl+2");
        auto *table = desk.find<QTableView>("LimitTable");
        const int column = 2;
        QHeaderView *header = table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(column) + 10, 5});
        QCOMPARE(table->model()->index(0, 0).data().toString(), "b");
        table->setCurrentIndex(table->model()->index(0, column));
        Desk::press("F2");
        desk.fill(desk.find<QLineEdit>({}, table), "50");
        QCOMPARE(desk.bytes(), QByteArray(file).replace("x 9", "x 50"));
        QCOMPARE(table->model()->index(0, 0).data().toString(), "c");
        desk.fill(desk.find("filter"), "100");
        QCOMPARE(table->model()->rowCount(), 1);
    }
};

const bool formsTest = registerTest<FormsTest>(__FILE__);

} // namespace lsb

#include "forms_test.moc"
