#include "model/ask/explanationwords.h"
#include "model/ask/matrix.h"
#include "model/ask/policy/policy.h"
#include "model/compare/judgement.h"
#include "tests/support/overlappingsite.h"
#include "tests/support/testing.h"

namespace lsb {

namespace {

/// Each amount that the quota sheet names is halved.
Files withLowerQuotas(Files files)
{
    QByteArrayList lines = files["lsb.resources"].split('\n');
    for (QByteArray &line : lines) {
        QByteArrayList cells = line.split(' ');
        if (!line.startsWith("grp_") && !line.startsWith("p_"))
            continue;
        cells[2] = QByteArray::number(cells[2].toInt() / 2);
        line = cells.join(' ');
    }
    files["lsb.resources"] = lines.join('\n');
    return files;
}

SnapshotPointer analysedWithin(const Snapshot &snapshot, std::int64_t steps)
{
    return analyse(
        {.source = {snapshot.path(0), snapshot.text(0).bytes()}, .cluster = snapshot.cluster, .ceilingSteps = steps});
}

qsizetype countOf(const Snapshot &snapshot, const QString &rule)
{
    return std::ranges::count(snapshot.findings, rule, &Finding::ruleId);
}

Job departmentJob()
{
    return {{{Domain::User, "dept0"}}, {}};
}

} // namespace

/// These count steps, so they fail on any machine where the work on overlapping groups gets out of hand.
class BudgetTest : public QObject
{
    Q_OBJECT

private slots:
    void anOverlappingSiteTakesFewSteps_data()
    {
        QTest::addColumn<unsigned>("seed");
        QTest::addColumn<bool>("hasLargeTotals");
        QTest::newRow("with totals") << 1U << true;
        QTest::newRow("without") << 2U << false;
    }

    void anOverlappingSiteTakesFewSteps()
    {
        QFETCH(unsigned, seed);
        QFETCH(bool, hasLargeTotals);
        const Files files = OverlappingSite{0.1, seed, hasLargeTotals}.files();
        const SnapshotPointer snapshot = analysedWithCluster(files);
        const ClusterWeek week{Moment()};
        const auto stepsOf = [](const std::function<void(const Budget &)> &ask) {
            const Budget budget({}, Budget::forAnalysis);
            ask(budget);
            return budget.spent();
        };
        const std::int64_t explain = stepsOf([&](const Budget &own) { Explanation(snapshot, departmentJob(), own); });
        const std::int64_t policy = stepsOf([&](const Budget &own) { policyPageOf(snapshot, {}, week, {}, own); });
        const std::int64_t impact = stepsOf([&](const Budget &own) {
            Judgement::of(Impact(snapshot, analysedWithCluster(withLowerQuotas(files)), week), {.budget = own});
        });
        const QByteArray all = QString("%1, %2, %3").arg(explain).arg(policy).arg(impact).toUtf8();
        QVERIFY2(explain > 0 && explain < 50'000, all);
        QVERIFY2(policy > 0 && policy < 4'000'000, all);
        QVERIFY2(impact > 0 && impact < 600'000, all);
        QVERIFY(!analysedWithin(*snapshot, 500'000)->isCutShort);
    }

    void findingsThatWereNotSettledAreOneNote()
    {
        const SnapshotPointer whole = analysedWithCluster(OverlappingSite{0.2, 3}.files());
        QVERIFY(countOf(*whole, "unusable-guarantee") > 0);
        QCOMPARE(countOf(*whole, "unsettled-guarantees"), 0);

        const SnapshotPointer cut = analysedWithin(*whole, 1);
        QVERIFY(cut->isCutShort);
        QCOMPARE(countOf(*cut, "unusable-guarantee"), 0);
        QCOMPARE(countOf(*cut, "unsettled-guarantees"), 1);

        const SnapshotPointer unasked = analysedWithin(*whole, 0);
        QVERIFY(!unasked->isCutShort);
        QCOMPARE(countOf(*unasked, "unsettled-guarantees"), 0);
    }

    void aChangeThatWasNotWorkedOutIsNeverWithoutEffect()
    {
        const Files files = OverlappingSite{0.1, 4}.files();
        const Impact impact(analysedWithCluster(files), analysedWithCluster(withLowerQuotas(files)),
                            ClusterWeek(Moment()));
        QMap<QString, Verdict> verdicts;
        const Budget ample;
        for (const Effect &effect : Judgement::of(impact, {.budget = ample}).effects)
            verdicts[effect.name] = effect.verdict();
        const std::vector<Effect> cut = Judgement::of(impact, {.budget = Budget({}, ample.spent() / 2)}).effects;
        QCOMPARE(std::ssize(cut), verdicts.size());
        for (const Effect &effect : cut)
            QVERIFY(effect.verdict() == verdicts[effect.name] || effect.verdict() == Verdict::Unknown);
        QVERIFY(cut.front().verdict() == Verdict::Tighter);
        QVERIFY(std::ranges::count(cut, Verdict::Unknown, &Effect::verdict) > 0);
    }

    void aBoundIsToldAsOne()
    {
        const SnapshotPointer snapshot = analysedWithCluster(OverlappingSite{0.1, 5}.files());
        QVERIFY(asText(Explanation(snapshot, departmentJob(), Budget({}, 1))).contains("only an upper bound"));
        QVERIFY(!asText(Explanation(snapshot, departmentJob())).contains("only an upper bound"));
    }

    void workThatIsStoppedEndsAtOnce()
    {
        const SnapshotPointer snapshot = analysedWithCluster(OverlappingSite{0.1, 6}.files());
        const ClusterWeek week{Moment()};
        const std::stop_source source;
        source.request_stop();
        const Budget stopped(source.get_token());
        const Budget running;
        for (const Budget &budget : {stopped, running}) {
            policyPageOf(snapshot, {}, week, {}, budget);
            Matrix(snapshot, Domain::Queue, "SLOTS", Matrix::Counting::GroupTogether, week, budget);
        }
        QVERIFY(stopped.spent() < running.spent() / 50);
    }
};

const bool budgetTest = registerTest<BudgetTest>(__FILE__);

} // namespace lsb

#include "budget_test.moc"
