#include "model/ask/explanation.h"
#include "model/ask/review.h"
#include "model/edit/batch/namebatches.h"
#include "model/edit/batch/selectionbatches.h"
#include "model/edit/entries/takingback.h"
#include "model/edit/fixes/fixes.h"
#include "model/edit/grants/ending.h"
#include "model/edit/grants/granting.h"
#include "model/edit/text/commentingout.h"
#include "model/limits/ceilingtable.h"
#include "tests/support/lab.h"
#include "tests/support/plaincluster.h"
#include "tests/support/randomclusters.h"
#include "tests/support/testing.h"

#include <QTest>

namespace lsb {
namespace {

GrantRequest grantOf(const std::string &user, qint64 amount, const std::string &queue = {})
{
    return {{user, queue, "SLOTS", amount, QDate(2026, 7, 20)}};
}

GrantRequest raisingShared(GrantRequest request)
{
    request.raisesShared = true;
    return request;
}

/// Null if it is refused.
SnapshotPointer granted(const SnapshotPointer &snapshot, const GrantRequest &request)
{
    const GrantOffer offer = offerGrant(*snapshot, request, {});
    if (offer.outcome.isEmpty())
        return nullptr;
    const Ruling ruling = judged(*snapshot, planBatch(*snapshot, offer.batch));
    if (!ruling.after)
        qFatal("%s\n%s", qPrintable(ruling.refusal), snapshot->text(0).bytes().constData());
    return offer.batch.sequel ? judged(*ruling.after, offer.batch.sequel(*ruling.after, {})).after : ruling.after;
}

SnapshotPointer revoked(const SnapshotPointer &snapshot, const std::string &user)
{
    return judged(*snapshot, planBatch(*snapshot, revokeGrants(*snapshot, user))).after;
}

SnapshotPointer inLab(const QByteArray &resources)
{
    return analysedWithCluster(lab(resources));
}

/// With `areOwn`, only the caps that count each user apart.
double slotsOf(const SnapshotPointer &snapshot, const std::string &user, const std::string &queue = {}, int minute = 0,
               bool areOwn = false)
{
    const LimitModel limits(*snapshot);
    CeilingQuestion question{.within = WeekSet({{minute, minute + 1}})};
    question.jobs[Domain::User] = limits.names().asked(Domain::User, user);
    question.jobs[Domain::Queue] = queue.empty() ? nullptr : limits.names().asked(Domain::Queue, queue);
    question.isIgnored = [areOwn](const Cap &cap) {
        return areOwn && cap.type != Cap::Type::Bar && cap.type != Cap::Type::Absence && !cap.countsEach(Domain::User);
    };
    Ceilings ceilings({{&limits, Reading::Likely}}, ClusterWeek(Moment()));
    return CeilingTable(ceilings, question).tiles().front().sums->front().amount;
}

constexpr const char *general = "Begin Limit\nNAME = each # old\nPER_USER = all\nSLOTS = 40\nJOBS = 9\nEnd Limit\n";

/// As release 2.0 wrote it for ann in the queue fast.
QByteArray withOldException()
{
    return QByteArray(general).replace("= all", "= all ~ann") + "\n# CHG-7\n# lsbedit: until 2026-07-13 lifts each\n"
           + limitNamed("each_ann", "PER_USER = ann\nSLOTS = 90\nJOBS = 9\n")
           + "\n# lsbedit: until 2026-07-13 keeps each\n"
           + limitNamed("ann_not_fast", "PER_USER = ann\nSLOTS = 40\nQUEUES = all ~fast\n");
}

/// Holds one grant to its law, at a few times of the week.
void checkGrant(const SnapshotPointer &before, const SnapshotPointer &after, const GrantRequest &request)
{
    const GrantTerms &terms = request.terms;
    const QByteArray story = terms.spell().c_str() + ('\n' + after->text(0).bytes());
    for (const int minute : {minutesPerDay + 9 * 60, 5 * minutesPerDay + 19 * 60, 2 * minutesPerDay + 13 * 60}) {
        const double was = slotsOf(before, terms.user, terms.queue, minute);
        const double is = slotsOf(after, terms.user, terms.queue, minute);
        QVERIFY2(is >= was && (is >= double(terms.amount) || was == 0), story);
        QVERIFY2(is <= double(terms.amount) || was >= double(terms.amount) || was == 0 || !before->grants.empty(),
                 story);
        for (const std::string user : {"ann", "bo", "cy", "guest"}) {
            for (const std::string queue : {"fast", "slow", ""}) {
                const double own = slotsOf(before, user, queue, minute, true);
                const double now = slotsOf(after, user, queue, minute, true);
                const bool isMeant =
                    user == terms.user && (terms.queue.empty() || queue.empty() || queue == terms.queue);
                QVERIFY2(isMeant || own == now || (user == terms.user && own > now), user.c_str() + (' ' + story));
                QVERIFY2(slotsOf(after, user, queue, minute) >= slotsOf(before, user, queue, minute),
                         user.c_str() + (' ' + story));
            }
        }
    }
}

} // namespace

class GrantsTest : public QObject
{
    Q_OBJECT

private slots:
    void theUserGetsAnExclusionAndACopy()
    {
        GrantRequest request = grantOf("a", 90);
        request.reason = "CHG-7";
        QCOMPARE(granted(inLab(general), request)->text(0).bytes(),
                 "Begin Limit\nNAME = each # old\n# lsbedit: grant a SLOTS=90 until 2026-07-20 excludes\nPER_USER = "
                 "all ~a\nSLOTS = 40\nJOBS = 9\nEnd Limit\n\n"
                 "Begin Limit\n# lsbedit: grant a SLOTS=90 until 2026-07-20 # CHG-7\nNAME = grant_a\nPER_USER = "
                 "a\nSLOTS = 90\nJOBS = 9\nEnd Limit\n");
    }

    void eachWayOfEndingBringsBackTheBytes_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("section") << QByteArray(general);
        QTest::newRow("CRLF") << QByteArray(general).replace("\n", "\r\n");
        QTest::newRow("no final line end") << QByteArray(general).chopped(1);
        QTest::newRow("blank lines") << QByteArray(general) + "\n\n# end\n";
        QTest::newRow("parentheses") << limitNamed("each", "PER_USER = (all)\nSLOTS = 40\n");
        QTest::newRow("continued") << limitNamed("each", "PER_USER = a b \\\n  c\nSLOTS = 40\n");
        QTest::newRow("own") << limitNamed("own", "USERS = a\nSLOTS = 040\n");
        QTest::newRow("times") << limitNamed("each",
                                             "PER_USER = all\n#if time(8-18)\nSLOTS = 4\n#else\nSLOTS = 8\n#endif\n");
        QTest::newRow("under #if") << "#if time(8-18)\n" + QByteArray(general) + "#endif\n";
        QTest::newRow("bare cell") << QByteArray(
            "Begin Limit\nNAME  PER_USER  SLOTS  JOBS\neach  all       40     9\nEnd Limit\n");
        QTest::newRow("rows") << QByteArray("Begin Limit\nPER_USER\tSLOTS\n(all ~b)\t40  # why\nb 3\nEnd Limit\nBegin "
                                            "Limit\nUSERS SLOTS JOBS\noptics 70 -\nEnd Limit\n");
    }

    void eachWayOfEndingBringsBackTheBytes()
    {
        QFETCH(QByteArray, file);
        GrantRequest request = raisingShared(grantOf("a", 100, "short"));
        request.terms.lastDay = QDate(2026, 7, 13);
        const SnapshotPointer given = inLab(granted(inLab(file), request)->text(0).bytes());
        QCOMPARE(slotsOf(given, "a", "short", 12 * 60), 100);
        QCOMPARE(ruleIds(*given), QStringList{"expired"});
        const Finding &expired = *std::ranges::find(given->findings, "expired", &Finding::ruleId);
        QCOMPARE(after(*given, fixesFor(*given, expired).at(0).plan), file);
        QCOMPARE(revoked(given, "a")->text(0).bytes(), file);
        const Entry &added = *given->grants.front().mainEntry();
        QCOMPARE(after(*given, deleteEntry(*given, added)), file);
        QCOMPARE(after(*given, planBatch(*given, removeAll(*given, {&added}))), file);
    }

    void theLastDayStillCounts()
    {
        GrantRequest request = grantOf("a", 90);
        request.terms.lastDay = QDate(2026, 7, 14);
        QCOMPARE(ruleIds(*inLab(granted(inLab(general), request)->text(0).bytes())), QStringList());
    }

    void aSecondOneForTheSameJobsTakesItsPlace()
    {
        const SnapshotPointer plain = inLab(general);
        QCOMPARE(granted(granted(plain, grantOf("a", 90)), grantOf("a", 60))->text(0).bytes(),
                 granted(plain, grantOf("a", 60))->text(0).bytes());
    }

    void anUnknownGroupIsAskedAbout()
    {
        const SnapshotPointer bare = analysed(limitNamed("each", "PER_USER = students\nSLOTS = 8\n"));
        GrantRequest request = grantOf("mia", 16);
        const GrantOffer open = offerGrant(*bare, request, {});
        QVERIFY(open.outcome.isEmpty() && open.openGroups == std::set<std::string>{"students"});
        request.groups = {"students"};
        const SnapshotPointer given = granted(bare, request);
        const Ceiling ceiling = Explanation(given, {{{Domain::User, "mia"}}, {}}).answers().front().ceiling;
        QVERIFY(ceiling.amount == 16 && ceiling.isCertain);
        QCOMPARE(ruleIds(*given), QStringList());
    }

    void aSharedCapOfAnotherFileIsNeverLifted()
    {
        Files files = lab(general);
        files["lsb.queues"].replace("= short\n", "= short\nQJOB_LIMIT = 70\n");
        for (const QByteArray &replacing : {QByteArray(), limitNamed("queue", "QUEUES = short\nSLOTS = 50\n")}) {
            files["lsb.resources"] = general + replacing;
            const SnapshotPointer snapshot = analysedWithCluster(files);
            const GrantOffer offer = offerGrant(*snapshot, raisingShared(grantOf("a", 90, "short")), {});
            QVERIFY(planBatch(*snapshot, offer.batch).refusal.contains("QJOB_LIMIT of short"));
            QVERIFY(granted(snapshot, raisingShared(grantOf("a", 70, "short"))));
        }
    }

    void grantsPastAQueuesCapEndInAnyOrder()
    {
        Files files = lab({});
        files["lsb.queues"].replace("= short\n", "= short\nUJOB_LIMIT = 20\n");
        const SnapshotPointer plain = analysedWithCluster(files);
        const std::map<std::string, qint64> amounts{{"a", 60}, {"b", 50}, {"c", 70}};
        SnapshotPointer all = plain;
        for (const auto &[user, amount] : amounts)
            all = granted(all, grantOf(user, amount, "short"));
        std::array<std::string, 3> order{"a", "b", "c"};
        do {
            SnapshotPointer now = all;
            std::map<std::string, qint64> left = amounts;
            for (const std::string &next : order) {
                for (const char *user : {"a", "b", "c", "d"})
                    QCOMPARE(slotsOf(now, user, "short"), left.contains(user) ? left.at(user) : 20);
                now = revoked(now, next);
                left.erase(next);
            }
            QCOMPARE(now->text(0).bytes(), QByteArray());
        } while (std::ranges::next_permutation(order).found);
    }

    void anAmountThatWasChangedByHandStays()
    {
        const QByteArray team = limitNamed("team", "USERS = optics\nSLOTS = 40\n");
        const QByteArray given = granted(inLab(team), raisingShared(grantOf("a", 90)))->text(0).bytes();
        QCOMPARE(revoked(inLab(QByteArray(given).replace("SLOTS = 90", "SLOTS = 120")), "a")->text(0).bytes(),
                 QByteArray(team).replace("40", "120"));
    }

    void itDoesNotOutlastWhatItRestsOn()
    {
        const SnapshotPointer first = granted(inLab(general), grantOf("a", 60));
        GrantRequest longer = grantOf("a", 90, "short");
        longer.terms.lastDay = QDate(2026, 8, 1);
        QVERIFY(!granted(first, longer));
        const SnapshotPointer both = granted(first, grantOf("a", 90, "short"));
        const Grant &second = *findGrant(*both, grantOf("a", 90, "short").terms);
        QVERIFY(extendGrant(*both, second, longer.terms.lastDay).isRefused());
        QCOMPARE(after(*both, endGrants(*both, {findGrant(*both, grantOf("a", 60).terms)})), general);
    }

    void renamingReachesItAndRetiringWaitsForItsEnd()
    {
        const SnapshotPointer given = granted(inLab(general), grantOf("a", 90, "short"));
        const SnapshotPointer renamed =
            judged(*given, planBatch(*given, renameEverywhere(*given, Domain::User, "a", "zoe"))).after;
        QCOMPARE(revoked(renamed, "zoe")->text(0).bytes(), general);
        QCOMPARE(after(*given, planBatch(*given, retireEverywhere(*given, Domain::User, "a"))), "refused");
    }

    void itIsOneLineOfTheReview()
    {
        const SnapshotPointer before = inLab(general + limitNamed("team", "USERS = optics\nSLOTS = 50\n")
                                             + limitNamed("short", "PER_USER = optics\nQUEUES = short\nSLOTS = 5\n"));
        const SnapshotPointer given = granted(before, raisingShared(grantOf("a", 90, "short")));
        const SnapshotPointer extended =
            judged(*given, extendGrant(*given, given->grants.front(), QDate(2026, 9, 1))).after;
        const auto reviewOf = [](const SnapshotPointer &old, const SnapshotPointer &fresh) {
            return Review::of(Impact(old, fresh, ClusterWeek(Moment())), {});
        };
        for (const auto &[review, verdict] : {std::pair(reviewOf(before, given), Verdict::Looser),
                                              std::pair(reviewOf(given, before), Verdict::Tighter)}) {
            QCOMPARE(review.lines.size(), 1U);
            QCOMPARE(review.lines.front().title, "Grant for a");
            QVERIFY(review.lines.front().verdict == verdict);
        }
        QVERIFY(reviewOf(given, extended).lines.empty() && reviewOf(given, extended).promises.size() == 1);
    }

    void aGarbledCommentIsAFinding()
    {
        const QByteArray given = granted(inLab(general), grantOf("a", 90))->text(0).bytes();
        QCOMPARE(ruleIds(*inLab(QByteArray(given).replace("2026-07-20 excl", "20.7.2026 excl"))),
                 QStringList{"bad-until"});
    }

    void itReachesItsAmountMovesNobodyElseAndIsRevoked()
    {
        int made = 0;
        int stacked = 0;
        for (unsigned seed = 0; seed < 260; ++seed) {
            Dice dice(seed);
            const SnapshotPointer start =
                analysedWithCluster(seed % 2 == 0 ? randomCluster(dice) : PlainCluster(dice).files());
            SnapshotPointer now = start;
            std::vector<std::string> users;
            for (const char *user : {"ann", "bo"}) {
                const GrantRequest request = raisingShared(
                    grantOf(user, 15 + dice.below(6) * 10, dice.pick({"fast", "slow", ""}).toStdString()));
                const SnapshotPointer next = granted(now, request);
                if (!next)
                    continue;
                checkGrant(now, next, request);
                QVERIFY2(!QTest::currentTestFailed(), QByteArray::number(seed));
                now = next;
                users.insert(dice.oneIn(2) ? users.begin() : users.end(), user);
            }
            made += int(users.size());
            stacked += int(users.size() == 2);
            for (const std::string &user : users)
                now = revoked(now, user);
            QCOMPARE(now->text(0).bytes(), start->text(0).bytes());
        }
        QVERIFY2(made > 100 && stacked > 20, QByteArray::number(made));
    }

    void anOldExceptionIsStillTakenBackWhole()
    {
        const SnapshotPointer excepted = inLab(withOldException().replace("fast", "short"));
        QCOMPARE(ruleIds(*excepted), QStringList(2, "expired"));
        const Entry &exception = named(*excepted, "each_ann");
        QCOMPARE(after(*excepted, deleteEntry(*excepted, exception)), general);
        QCOMPARE(after(*excepted, planBatch(*excepted, removeAll(*excepted, {&exception}))), general);
        QCOMPARE(revoked(excepted, "ann")->text(0).bytes(), general);
        for (const Finding &finding : excepted->findings)
            QCOMPARE(after(*excepted, fixesFor(*excepted, finding).at(0).plan), general);
    }

    void aSecondUserInAnOldExceptionLeavesNoExclusionBehind()
    {
        const SnapshotPointer excepted =
            inLab(withOldException().replace("PER_USER = ann\nSLOTS = 90", "PER_USER = ann bo\nSLOTS = 90"));
        QCOMPARE(after(*excepted, takeBack(*excepted, named(*excepted, "each_ann"))), general);
    }

    void anExclusionThatLosesItsLimitIsAskedAbout()
    {
        const SnapshotPointer marked = granted(inLab(general), grantOf("a", 90));
        const SnapshotPointer unmarked = inLab(QByteArray(marked->text(0).bytes()).replace("lsbedit:", ""));
        for (const Ruling &ruling : {judged(*marked, commentOut(*marked, named(*marked, "grant_a"))),
                                     judged(*unmarked, deleteEntry(*unmarked, named(*unmarked, "grant_a")))}) {
            QCOMPARE(ruling.consequences.size(), 1U);
            QVERIFY(ruling.consequences.front().effect == SideEffect::StrandsExclusion);
        }
    }
};

const bool grantsTest = registerTest<GrantsTest>(__FILE__);

} // namespace lsb

#include "grants_test.moc"
