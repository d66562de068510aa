#include "model/ask/review.h"
#include "model/config/guarantees.h"
#include "model/edit/fixes/fixes.h"
#include "model/edit/values/valueedits.h"
#include "tests/support/lab.h"
#include "tests/support/testing.h"

#include <QTest>

namespace lsb {

namespace {

QString reviewOf(const Files &old, const Files &fresh, const ClusterWeek &week = ClusterWeek(Moment()))
{
    return Review::of(Impact(analysedWithCluster(old), analysedWithCluster(fresh), week), {}).text() + '\n';
}

} // namespace

class ReviewTest : public QObject
{
    Q_OBJECT

private slots:
    void eachChangeHasItsLine_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("line");
        const auto add = [](const QByteArray &title, const QByteArray &file, const QByteArray &from,
                            const QByteArray &to,
                            const char *line) { QTest::newRow(title) << file << from << to << line; };
        const QByteArray each = limitNamed("each", "PER_USER = all\nSLOTS = 40\n");
        add("a total", limitNamed("x", "USERS = optics\nSLOTS = 2000\n"), "2000", "400",
            "▼ x – 2,000 → 400 slots. Less for optics together (5 people).\n    optics together: 2,000 → 400 slots.\n");
        add("a window",
            limitNamed(
                "o", "PER_USER = optics\nQUEUES = regress\n#if time(8-18)\nSLOTS = 160\n#else\nSLOTS = 480\n#endif\n"),
            "8-18", "8-20", "\n    each user in optics in queue regress: 480 → 160 slots, daily 18:00 to 20:00.\n");
        add("some were lower before", each + limitNamed("low", "PER_USER = f\nSLOTS = 5\n"), "40", "20",
            "▼ each – 40 → 20 slots. Less for each user except f.\n    each user except f: 40 → 20 slots.\n");
        add("some cannot gain", each + limitNamed("low", "PER_USER = f\nSLOTS = 5\n"), "40", "50",
            "▲ each – 40 → 50 slots. More for each user except f.\n    each user except f: 40 → 50 slots.\n");
        add("some of a group were lower before",
            limitNamed("x", "PER_USER = laser\nSLOTS = 40\n") + limitNamed("low", "PER_USER = f\nSLOTS = 5\n"), "40",
            "20", "▼ x – 40 → 20 slots. Less for g.\n    g: 40 → 20 slots.\n");
        add("one more user",
            limitNamed("x", "PER_USER = all ~a\nSLOTS = 40\n") + limitNamed("low", "PER_USER = f\nSLOTS = 5\n"), " ~a",
            "", "▼ x – Users: a no longer excluded. Less for a.\n    a: no limit → 40 slots.\n");
        add("the last cap", each, "all", "all ~f",
            "▲ each – Users: f excluded. More for f.\n    f: 40 slots → no limit.\n");
        add("a raise that ends early", each + limitNamed("x", "PER_USER = a\nSLOTS = 7\n"), "= 7", "= 70",
            "a: 7 → 40 slots. Then held by “each”.");
        add("out of reach", each + limitNamed("x", "USERS = optics\nSLOTS = 800\n"), "800", "900",
            "= x – 800 → 900 slots. No effect: its jobs can reach only 200 slots, because of “each”.");
        add("an idle time", "Begin PowerPolicy\nNAME = w\nMIN_IDLE_TIME = 60\nEnd PowerPolicy\n", "60", "15",
            "1 h → 15 min");
        add("a licence", limitNamed("x", "PROJECTS = p\nRESOURCE = [lic,3]\n"), "3", "2", "project p: 3 → 2 lic");
        add("a licence under its old key", limitNamed("x", "USERS = a\nLICENSE = [vcs,5]\nRESOURCE = [lic,3]\n"), "5",
            "4", "a: 5 → 4 vcs");
        add("an old key's new name", limitNamed("x", "USERS = a\nJOBS_PER_SCHED_CYCLE = 10\n"), "JOBS_PER_SCHED_CYCLE",
            "ELIGIBLE_PEND_JOBS", "Nothing changes.");
        add("other sharers", limitNamed("x", "USERS = optics\nSLOTS = 9\n"), "optics", "optics ~c",
            "▲ x – Users: c excluded. c no longer counts towards “x” (9 slots).\n    c: 9 slots → no limit.\n");
        add("a name", each, "each", "every", "No effect: only its name changes.");
        add("a letter for a digit", each, "40", "4O", "? each – SLOTS: 40 → 4O. Cannot tell");
        add("a second entry of one name", each, each, each + limitNamed("each", "SLOTS = 5\n"),
            "LSF ignores the one in line 6: All users may together use at most 5 slots.");
        add("a window goes", "#if time(0:1:00-0:5:00)\n" + each + "#endif\n", "0:1:00-0:5:00",
            "0:0:00-0:12:00 0:12:00-0:0:00",
            "It now also holds outside Sun 01:00 to 05:00. Less for each user.\n    each user: no limit → 40 slots, "
            "except Sun 01:00 to 05:00.\n");
        add("a second row on the same jobs", "Begin Limit\nUSERS SLOTS JOBS\na 5 -\nEnd Limit\n", "End", "a - 2\nEnd",
            "Another row is now on the same jobs. The one in line 3 holds: “a” may use at most 5 slots. The one in "
            "line 4");
        add("a comment", each, "40", "40 # more", "Nothing changes.");
        add("a placeholder", each, "40", "${N}", "? each – SLOTS: 40 → ${N}. Cannot tell");
        add("ALL", limitNamed("x", "PER_HOST = all\nSLOTS = 4\n"), "all", "ALL", "▲ x");
        add("the hours of an unread include", "#if time(8-18)\n#INCLUDE \"/no/such\"\n#endif\n", "18", "20",
            "daily 08:00 to 20:00. Cannot tell");
        add("the other side of a conflict", limitNamed("x", "<<<<<<< a\nSLOTS = 1\n=======\nSLOTS = 2\n>>>>>>> b\n"),
            "= 2", "= 3", "? Unread line");
        add("a queue that is not there", limitNamed("x", "QUEUES = gone\nSLOTS = 9\n"), "9", "3",
            "it holds for no job that can run");
        add("a pool's hosts", poolNamed("p", "HOSTS = rack n3\nDISTRIBUTION = [s,50%]\n"), " n3", "",
            "The guarantee of s falls by 50 slots.\n    the whole pool: 300 → 200 slots.\n    s: 150 → 100 slots.\n");
        const QByteArray first = poolNamed("p", "HOSTS = rack\nDISTRIBUTION = [s,10%]\n");
        const QByteArray second = poolNamed("q", "HOSTS = n2 n3\nDISTRIBUTION = [s,20%]\n");
        add("the order of pools", first + second, first + second, second + first,
            "▲ Order of pools – The order of pools changes from p q to q p. n2 moves from “p” to “q”. The guarantee of "
            "s grows by 10 slots.\n");
        const QByteArray apart = poolNamed("q", "HOSTS = n3\nDISTRIBUTION = [s,20%]\n");
        add("the order of pools that are apart", first + apart, first + apart, apart + first,
            "= Order of pools – The order of pools changes from p q to q p. No effect");
        for (const QByteArray night : {"#else\nHOSTS = n3\n", ""}) {
            const QByteArray timed =
                poolNamed("p", "#if time(8-18)\nHOSTS = rack\n" + night + "#endif\nDISTRIBUTION = [s,10%]\n");
            add("the order of pools that meet at night" + night, timed + apart, timed + apart, apart + timed,
                "all of q: 0 → 100 slots, daily 18:00 to 08:00.\n    s in q: 0 → 20 slots, daily 18:00 to 08:00.");
        }
        const auto ofLicence = [](const QByteArray &name) {
            return poolNamed(name, "DISTRIBUTION = [s,10%]\n").replace("slots", "resource[lic]");
        };
        add("the order of a licence's pools", first + ofLicence("x") + ofLicence("y"), ofLicence("x") + ofLicence("y"),
            ofLicence("y") + ofLicence("x"), "● Order of pools");
        add("a right", "Begin ResourceReservation\nNAME = r\nUSERS = a b\nEnd ResourceReservation\n", "a b", "b c",
            "a may no longer reserve all hosts. c may now reserve all hosts.");
        add("a right with an exclusion",
            "Begin ResourceReservation\nNAME = r\nUSERS = all ~a\nEnd ResourceReservation\n", "~a", "~b",
            "◆ r – Users: b excluded. Users: a no longer excluded. b may no longer reserve all hosts. a may now");
    }

    void eachChangeHasItsLine()
    {
        QFETCH(QByteArray, file);
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, line);
        const Files old = lab(file);
        const QString review = reviewOf(old, lab(file.replace(from, to)));
        QVERIFY2(review.contains(line), qPrintable(review));
        const bool differs = !compareMeaning(*analysedWithCluster(old), *analysedWithCluster(lab(file)), 0).empty();
        QCOMPARE(differs, !review.startsWith("Nothing changes."));
    }

    void withoutClusterFilesOnlyTheNamedUserIsHit()
    {
        const QByteArray each = limitNamed("each", "PER_USER = all\nSLOTS = 40\n");
        const QString review =
            reviewOf({{"lsb.resources", each}}, {{"lsb.resources", QByteArray(each).replace("all", "all ~ann")}});
        QVERIFY2(review.contains("▲ each – Users: ann excluded. More for ann.\n    ann: 40 slots → no limit.\n"),
                 qPrintable(review));
    }

    void changesInTheOtherFilesAreTold()
    {
        const Files old = lab("Begin ResourceReservation\nNAME = r\nUSERS = laser\nEnd ResourceReservation\n");
        Files fresh = old;
        fresh["lsb.queues"]
            .replace("short\n", "short\nUSERS = all ~optics\n")
            .append("Begin Queue\nQUEUE_NAME = more\nEnd Queue\n");
        fresh["lsb.users"].replace("f g", "f g h");
        const QString review = reviewOf(old, fresh);
        for (const char *line : {"each user in optics in queue short: no limit → 0 slots", "▲ more",
                                 "▲ laser (lsb.users) – h joins laser. h may now reserve all hosts."})
            QVERIFY2(review.contains(line), qPrintable(review));
    }

    void theDetailsNameThoseWhomTheLineOnlyCounts()
    {
        const QByteArray file = limitNamed("x", "PER_PROJECT = p1 p2 p3 p4 p5 p6 p7\nSLOTS = 40\n");
        const Impact impact(analysed(file), analysed(QByteArray(file).replace("40", "4")), ClusterWeek(Moment()));
        const ReviewLine line = reviewLinesOf(impact, {}).front();
        QVERIFY2(line.hit.contains("p4 and 3 more"), qPrintable(line.hit));
        QVERIFY2(line.rows.front().who.contains("p4, p5, p6 and p7"), qPrintable(line.rows.front().who));
    }

    void aGroupIsNamedForWhatItHoldsNow()
    {
        const Files old = lab(limitNamed("x", "USERS = laser\nSLOTS = 9\n"));
        Files fresh = old;
        fresh["lsb.users"].replace("f g", "f");
        const QString review = reviewOf(old, fresh);
        QVERIFY2(
            review.contains("g leaves laser. g no longer counts towards “x” (9 slots).\n    g: 9 slots → no limit.\n"),
            qPrintable(review));
    }

    void aServiceClassThatChangesIsToldWhereAPoolHasIt()
    {
        Files old = lab(poolNamed("p", "DISTRIBUTION = [s,10]\n"));
        const auto reviewWith = [&](const char *from, const char *to) {
            Files fresh = old;
            fresh["lsb.serviceclasses"].replace(from, to);
            return reviewOf(old, fresh);
        };
        QVERIFY(reviewWith("optics", "optics f")
                    .contains("The ACCESS_CONTROL of s is changed. f now shares the guarantee of s.\n"));
        QVERIFY(reviewWith("GUARANTEE", "VELOCITY 5").contains("these changes do: s (GOALS).\n"));
        QVERIFY(reviewWith("optics", "a b c d e").startsWith("1 change: 1 without effect"));
        QVERIFY(reviewWith("[GUARANTEE]", "[ GUARANTEE ]").startsWith("Nothing changes."));
        old["lsb.serviceclasses"].replace("USERS", "LATER_KIND");
        QVERIFY(reviewWith("optics", "laser").contains("these changes do: s (ACCESS_CONTROL).\n"));
        QVERIFY(reviewWith("NAME = s", "NAME = s\nDESCRIPTION = more").startsWith("Nothing changes."));
    }

    void anotherUnitChangesAPoolThatCountsMemory()
    {
        const auto reviewOfPool = [](const QByteArray &keys) {
            Files old = lab("Begin GuaranteedResourcePool\nNAME = p\nDISTRIBUTION = [s,2]\n" + keys
                            + "\nEnd GuaranteedResourcePool\n");
            old["lsf.conf"] = "LSF_UNIT_FOR_LIMITS=GB\n";
            Files fresh = old;
            fresh["lsf.conf"].replace("GB", "MB");
            return reviewOf(old, fresh);
        };
        for (const char *keys : {"TYPE = package[slots=1:mem=256]", "TYPE = hosts\nRES_SELECT = maxmem>64"})
            QVERIFY2(reviewOfPool(keys).contains("● Unit of memory – Memory is counted in MB instead of GB."), keys);
        for (const char *keys : {"TYPE = package[slots=1:mem=256GB]", "TYPE = slots"})
            QVERIFY2(reviewOfPool(keys).startsWith("1 change: 1 without effect"), keys);
    }

    void anUncertainAmountNamesTheCapThatMayNotHold()
    {
        Files old = lab(limitNamed("each", "PER_USER = all ~a\nSLOTS = 400\n"));
        old["lsb.users"] += "Begin User\nUSER_NAME MAX_JOBS\nf 10\nEnd User\n";
        Files fresh = old;
        fresh["lsb.resources"] += limitNamed("x", "USERS = f\nSLOTS = 200\n");
        QString review = reviewOf(old, fresh);
        QVERIFY2(review.contains("f: 400 → 200 slots. Only if LSF does not heed MAX_JOBS of f in lsb.users.\n"),
                 qPrintable(review));
        fresh = old;
        fresh["lsb.users"].replace("f 10", "f 20");
        review = reviewOf(old, fresh);
        QVERIFY2(review.contains("f: 10 → 20 slots. Uncertain: LSF may not heed MAX_JOBS of f in lsb.users.\n"),
                 qPrintable(review));
    }

    void aChangeThatShowsOnlyInSummerIsNotCalledHarmless()
    {
        const QByteArray file = limitNamed("x", "#if time(8:00-18:00)\nSLOTS = 1\n#else\nSLOTS = 5\n#endif\n");
        const ClusterWeek winter(QDate(2026, 1, 14), QTimeZone("Europe/Berlin"), Qt::Sunday);
        const QString review = reviewOf(lab(file), lab(QByteArray(file).replace("18:00", "18:00 CET")), winter);
        QVERIFY2(review.contains("◆ x"), qPrintable(review));
    }

    void aStoppedComparisonEndsAtOnce()
    {
        const QByteArray each = limitNamed("each", "PER_USER = all\nSLOTS = 40\n");
        const Impact impact(analysed(each), analysed(QByteArray(each).replace("40", "4")), ClusterWeek(Moment()));
        std::stop_source source;
        QCOMPARE(reviewLinesOf(impact, {.budget = Budget(source.get_token())}).size(), 1U);
        source.request_stop();
        QVERIFY(reviewLinesOf(impact, {.budget = Budget(source.get_token())}).front().verdict == Verdict::Unknown);
    }

    void anEditThatBringsBackAnotherFilesCapSaysSo()
    {
        Files files = lab(limitNamed("each", "PER_USER = all\nSLOTS = 40\n"));
        files["lsb.users"] = "Begin User\nUSER_NAME MAX_JOBS\ndefault 5\nEnd User\n";
        const SnapshotPointer snapshot = analysedWithCluster(files);
        const Ruling ruling = judged(*snapshot, setValues(*snapshot, named(*snapshot, "each"),
                                                          {{findKey(SectionKind::Limit, Key::PerUser), "all ~ann"}}));
        QCOMPARE(ruling.consequences.size(), 1U);
        QVERIFY2(ruling.lines.front().text().contains("40 → 5 slots"), qPrintable(ruling.lines.front().text()));
    }

    void aMisspeltConsumerSaysWhomTheLimitThenHolds()
    {
        const auto messageFor = [](const QByteArray &keys) {
            return analysed(limitNamed("x", keys + "QUEUE = short\nSLOTS = 5\n"))->findings.front().message();
        };
        QVERIFY2(messageFor("").contains("then caps the whole cluster"), qPrintable(messageFor("")));
        QVERIFY(messageFor("USERS = a\n").contains("then holds for all queues"));
        QVERIFY(!messageFor("PER_QUEUE = long\n").contains("then"));
    }

    void aNewPoolTellsItsLending()
    {
        const QByteArray pool = poolNamed("p", "DISTRIBUTION = [s,10]\nLOAN_POLICIES = QUEUES[short] DURATION[30]\n");
        const QString review = reviewOf(lab(""), lab(pool));
        QVERIFY2(review.startsWith("1 change: 1 looser\n▲ p – New: ")
                     && review.contains("that run for at most 30 min may borrow"),
                 qPrintable(review));
    }

    void aLiftedCapIsToldUnderTheLimitThatReplacesIt()
    {
        Files before = lab(limitNamed("may", "PER_USER = all ~a\nSLOTS = 400\n"));
        before["lsb.users"] += "Begin User\nUSER_NAME MAX_JOBS\nf 10\nEnd User\n";
        Files after = before;
        after["lsb.resources"] =
            limitNamed("may", "PER_USER = all ~a\nSLOTS = 300\n") + limitNamed("sure", "PER_USER = all\nSLOTS = 30\n");
        const QString review = reviewOf(before, after);
        QVERIFY2(review.contains("▼ may") && review.contains("◆ sure"), qPrintable(review));
    }

    void anUnusableGuaranteeNamesItsCapAndCanBeMendedEitherWay()
    {
        const QByteArray file =
            limitNamed("team", "USERS = optics\n#if time(8-18)\nSLOTS = 60\n#else\nSLOTS = 500\n#endif\n")
            + poolNamed("p", "DISTRIBUTION = [s,50%]\n");
        const SnapshotPointer snapshot = analysedWithCluster(lab(file));
        QCOMPARE(ruleIds(*snapshot), QStringList("unusable-guarantee"));
        QCOMPARE(snapshot->findings.back().message(), "s is guaranteed 200 slots, but its owners can use only 60 "
                                                      "because of team, so 140 can lie idle unless they are "
                                                      "lent. This is so daily 08:00 to 18:00.");
        const std::vector<Fix> fixes = fixesFor(*snapshot, snapshot->findings.back());
        QCOMPARE(fixes.size(), 2U);
        QCOMPARE(after(*snapshot, fixes[0].plan), QByteArray(file).replace("60", "200"));
        QCOMPARE(after(*snapshot, fixes[1].plan), QByteArray(file).replace("50%", "60"));
    }

    void aClassIsHeldAgainstItsLimitsOverAllPools()
    {
        const QByteArray file = limitNamed("team", "USERS = optics\nSLOTS = 150\n")
                                + poolNamed("p", "HOSTS = rack\nDISTRIBUTION = [s,50%]\n")
                                + poolNamed("q", "HOSTS = n3 n4\nDISTRIBUTION = [t,1] [s,125]\n");
        const SnapshotPointer snapshot = analysedWithCluster(lab(file));
        const auto finding = std::ranges::find(snapshot->findings, QString("unusable-guarantee"), &Finding::ruleId);
        QCOMPARE(ruleIds(*snapshot).count("unusable-guarantee"), 1);
        QCOMPARE(finding->unusable->guarantee.amount, 225);
        QCOMPARE(finding->unusable->usable, 150);
        const QByteArray lowered = after(*snapshot, fixesFor(*snapshot, *finding).at(1).plan);
        QCOMPARE(lowered, QByteArray(file).replace("50%", "66").replace("125", "83"));
        QVERIFY(!ruleIds(*analysedWithCluster(lab(lowered))).contains("unusable-guarantee"));
    }

    void aShortGapBetweenTwoAmountsIsAFinding_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<WeekSet>("gap");
        const auto timed = [](const QByteArray &name, const QByteArray &window, const QByteArray &users = "optics") {
            return "#if time(" + window + ")\n" + limitNamed(name, "PER_USER = " + users + "\nSLOTS = 9\n")
                   + "#endif\n";
        };
        const auto daily = [](int from, int to) {
            std::vector<Span> spans;
            spans.reserve(7);
            for (int day = 0; day < 7; ++day)
                spans.push_back({day * minutesPerDay + from * 60, day * minutesPerDay + to * 60});
            return WeekSet(spans);
        };
        const QByteArray day = timed("day", "8-18");
        QTest::newRow("an hour") << day + timed("night", "19-8") << daily(18, 19);
        QTest::newRow("both ends") << day + timed("night", "20-7") << (daily(18, 20) | daily(7, 8));
        QTest::newRow("the group spelt out") << day + timed("night", "19-8", "a b c d e") << daily(18, 19);
        QTest::newRow("none") << day + timed("night", "18-8") << WeekSet();
        QTest::newRow("an evening") << day + timed("night", "21-8") << WeekSet();
        QTest::newRow("other jobs") << day + timed("night", "19-8", "laser") << WeekSet();
        QTest::newRow("a pause") << timed("day", "8-12 13-18") + timed("night", "18-8") << WeekSet();
        QTest::newRow("a limit for all week")
            << day + timed("night", "19-8") + limitNamed("always", "PER_USER = optics\nSLOTS = 20\n") << WeekSet();
    }

    void aShortGapBetweenTwoAmountsIsAFinding()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const WeekSet, gap);
        const SnapshotPointer snapshot = analysedWithCluster(lab(file));
        QCOMPARE(ruleIds(*snapshot), QStringList(gap.isEmpty() ? 0 : 1, "schedule-gap"));
        QVERIFY(gap.isEmpty() || snapshot->findings.front().during.minutes(0) == gap);
    }

    void aGuaranteeIsJudgedAndMendedInTheTypeOfItsTime()
    {
        for (const QByteArray byDay : {"hosts", "resource[lic]"}) {
            const QByteArray file =
                limitNamed("team", "USERS = optics\nSLOTS = 2\n")
                + "Begin GuaranteedResourcePool\nNAME = p\n#if time(0-18)\nTYPE = " + byDay
                + "\n#else\nTYPE = slots\n#endif\nDISTRIBUTION = [s,3]\nEnd GuaranteedResourcePool\n";
            const SnapshotPointer snapshot = analysedWithCluster(lab(file));
            const auto finding = std::ranges::find(snapshot->findings, QString("unusable-guarantee"), &Finding::ruleId);
            QVERIFY(finding != snapshot->findings.end());
            QVERIFY(finding->message().startsWith("s is guaranteed 3 slots"));
            QVERIFY2(finding->message().endsWith("daily 18:00 to 00:00."), qPrintable(finding->message()));
            QCOMPARE(after(*snapshot, fixesFor(*snapshot, *finding).at(1).plan), QByteArray(file).replace("3]", "2]"));
        }
    }
};

const bool reviewTest = registerTest<ReviewTest>(__FILE__);

} // namespace lsb

#include "review_test.moc"
