#include "model/ask/review.h"
#include "model/base/codec.h"
#include "model/compare/judgement.h"
#include "tests/support/lab.h"
#include "tests/support/plaincluster.h"

#include <QRegularExpression>

namespace lsb {

namespace {

/// In the files, «old|new» stands for what differs between the two versions.
struct Compared {
    explicit Compared(const Files &both, const Files &around = labCluster())
        : impact(versionOf(both, around, "\\1"), versionOf(both, around, "\\2"), ClusterWeek(Moment())),
          judgement(Judgement::of(impact))
    {
    }

    static SnapshotPointer versionOf(const Files &both, Files files, const char *kept)
    {
        static const QRegularExpression change("«([^|]*)\\|([^»]*)»");
        for (const auto &[name, bytes] : both.asKeyValueRange())
            files[name] = QString(bytes).replace(change, kept).toUtf8();
        return analysedWithCluster(files);
    }

    QString verdicts() const
    {
        QStringList words;
        for (const Cause &cause : judgement.causes)
            words << spelling(cause.verdict());
        return words.join(' ');
    }

    template <typename Kind>
    std::vector<const Kind *> facts(std::size_t cause = 0) const
    {
        return allOf<Kind>(judgement.causes.at(cause).facts);
    }

    Names named(Domain kind, std::string_view list) const { return impact.membersOf(Version::After, kind, list); }

    Impact impact;
    Judgement judgement;
};

QByteArray labFile(const char *name, const char *from, const char *to)
{
    return labCluster()[name].replace(from, to);
}

QByteArray userRows(const QByteArray &rows)
{
    return labCluster()["lsb.users"] + "Begin User\nUSER_NAME MAX_JOBS\n" + rows + "End User\n";
}

QByteArray rightNamed(const QByteArray &name, const QByteArray &lines)
{
    return "Begin ResourceReservation\nNAME = " + name + '\n' + lines + "End ResourceReservation\n";
}

void addCase(const char *title, const Files &files, const char *verdicts)
{
    QTest::newRow(title) << files << verdicts;
}

void addLimitCases()
{
    const auto add = [](const char *title, const QByteArray &file, const char *verdicts) {
        addCase(title, {{"lsb.resources", file}}, verdicts);
    };
    const QByteArray each = limitNamed("each", "PER_USER = all«| ~a ~b»\nSLOTS = 10\n");
    const QByteArray forA = limitNamed("for_a", "USERS = a\nSLOTS = 80\n");
    const QByteArray forB = limitNamed("for_b", "USERS = b\nSLOTS = 80\n");
    add("two exceptions of one amount", each + "«|" + forA + forB + "»", "looser");
    add("an exception is taken back", limitNamed("each", "PER_USER = all« ~a|»\nSLOTS = 10\n") + "«" + forA + "|»",
        "tighter none");
    add("a raise up to a new limit", limitNamed("x", "USERS = a\nSLOTS = «10|100»\n") + "«|" + forA + "»", "looser");
    add("a new limit that holds nobody", limitNamed("x", "USERS = a\nSLOTS = «10|20»\n") + "«|" + forA + "»",
        "looser none");
    add("two quotas",
        limitNamed("x", "USERS = optics\nSLOTS = «10|5»\n") + limitNamed("y", "USERS = laser\nSLOTS = «10|20»\n"),
        "tighter looser");
    add("a section loses its end", "Begin Limit\nNAME = x\nSLOTS = 5\n«End Limit|»\n" + forA, "unknown");
    add("a row loses a cell", "Begin Limit\nNAME USERS SLOTS\nx «a|» 5\nEnd Limit\n", "unknown");
    add("a misspelt group with another amount",
        limitNamed("x", "USERS = «optics|optcs»\nSLOTS = «20|15»\n")
            + limitNamed("each", "PER_USER = all\nSLOTS = 10\n"),
        "looser");
    add("an #if loses its end",
        "#if time(8-18)\n" + forA + "«#endif|»\n" + forB + limitNamed("y", "USERS = c\nSLOTS = 1\n"), "unknown");
    add("one limit for another", "«" + limitNamed("old", "PER_USER = a\nSLOTS = 80\n") + '|' + forA + "»", "none");
}

void addOuterCases()
{
    const QByteArray quotas =
        limitNamed("x", "USERS = optics\nSLOTS = 50\n") + limitNamed("y", "USERS = laser\nSLOTS = 50\n");
    const auto add = [&](const char *title, const QByteArray &users, const char *verdicts) {
        addCase(title, {{"lsb.resources", quotas}, {"lsb.users", users}}, verdicts);
    };
    add("two hires", labFile("lsb.users", "(a", "(«|y »a").replace("(f", "(«|z »f"), "tighter tighter");
    add("a move between groups", labFile("lsb.users", "(a", "(«|f »a").replace("(f", "(«f|»"), "mixed");
    add("the default", userRows("default «100|20»\n"), "tighter");
    add("a row of one's own", userRows("«|a 5\n»default 100\n"), "tighter");
    addCase("a hire beside a raise",
            {{"lsb.resources", limitNamed("x", "USERS = optics\nSLOTS = «50|60»\n")},
             {"lsb.users", labFile("lsb.users", "(a", "(«|z »a")}},
            "tighter looser");
    addCase("a host goes from every file",
            {{"lsf.cluster.c", "Begin Host\nHOSTNAME server\nn1 1\n«n2 1|»\nn3 1\nEnd Host\n"},
             {"lsb.hosts", labFile("lsb.hosts", " n2", "« n2|»")},
             {"lsb.queues", labFile("lsb.queues", "short\n", "short\nHOSTS = n1« n2|»\n")},
             {"lsb.resources", "«" + limitNamed("psu", "PER_HOST = n2\nSLOTS = 24\n") + "|»"
                                   + limitNamed("old", "HOSTS = n3« n2|»\nSLOTS = 50\n")
                                   + poolNamed("p", "HOSTS = rack\nDISTRIBUTION = [s,50%]\n")
                                   + rightNamed("r", "HOSTS = n1« n2|»\n")}},
            "tighter");
    addCase("each member's cap becomes the group's",
            {{"lsb.users", userRows("optics«@|» 16\ndefault 2000\n")}, {"lsb.resources", quotas}}, "looser");
    addCase("a rack is rebuilt",
            {{"lsb.hosts", labFile("lsb.hosts", "default", "n1 «100|50»\nn2 «100|50»\ndefault")},
             {"lsb.resources", poolNamed("p", "DISTRIBUTION = [s,50%]\n")}},
            "tighter");
    addCase("a new administrator",
            {{"lsf.cluster.c",
              labCluster()["lsf.cluster.c"] + "Begin ClusterAdmins\nAdministrators = root«| a»\nEnd ClusterAdmins\n"},
             {"lsb.queues", labFile("lsb.queues", "End Queue", "USERS = laser\nEnd Queue")},
             {"lsb.resources", quotas}},
            "looser");
    addCase("a class admits more",
            {{"lsb.serviceclasses", labFile("lsb.serviceclasses", "optics", "optics«| laser»")},
             {"lsb.resources", poolNamed("p", "DISTRIBUTION = [s,50%]\n")}},
            "looser");
    add("a slip in a group", labFile("lsb.users", "(f g)", "(f g«)|»"), "unknown");
    addCase("another unit",
            {{"lsf.conf", "LSF_UNIT_FOR_LIMITS=«MB|GB»\n"},
             {"lsb.resources", limitNamed("x", "USERS = a\nMEM = 5\n") + limitNamed("y", "USERS = b\nMEM = 5\n")}},
            "looser");
}

void addSectionCases()
{
    const auto add = [](const char *title, const QByteArray &file, const char *verdicts) {
        addCase(title, {{"lsb.resources", file}}, verdicts);
    };
    const auto lending = [](const QByteArray &terms) {
        return poolNamed("p", "DISTRIBUTION = [s,10]\n" + terms + '\n');
    };
    add("a halved share", poolNamed("p", "DISTRIBUTION = [s,«50|25»%]\n"), "tighter");
    add("a misspelt class", poolNamed("p", "DISTRIBUTION = [«s|z»,50%]\n"), "tighter");
    add("hosts pass between pools of one class",
        poolNamed("p", "HOSTS = n1«| n2»\nDISTRIBUTION = [s,50%]\n") + poolNamed("q", "DISTRIBUTION = [s,50%]\n"),
        "changed");
    add("a longer loan", lending("LOAN_POLICIES = QUEUES[all] DURATION[«15|60»]"), "tighter");
    add("a further borrower", lending("LOAN_POLICIES = QUEUES[short«| regress»]"), "looser");
    add("a larger buffer", lending("LOAN_POLICIES = QUEUES[all] IDLE_BUFFER[«10|10%»]"), "looser");
    add("lending begins", lending("«|LOAN_POLICIES = QUEUES[all]»"), "mixed");
    add("fewer hours to reserve", rightNamed("r", "TIME_WINDOW = 8-«18|12»\n"), "tighter");
    add("a right that another gives too", rightNamed("r", "USERS = a«| b»\n") + rightNamed("all", "USERS = optics\n"),
        "changed");
    const QByteArray usage = "Begin ReservationUsage\nRESOURCE METHOD\nlic «PER_HOST|PER_TASK»\nEnd ReservationUsage\n";
    add("a licence that is capped", usage + limitNamed("x", "RESOURCE = [lic,4]\n"), "tighter");
    add("a licence that is not", usage, "changed");
}

/// The cluster with one limit as it was.
Files withLimitOf(const Files &old, Files fresh, const QString &name)
{
    const QRegularExpression section("Begin Limit\nNAME = " + name + "\n.*?End Limit\n",
                                     QRegularExpression::DotMatchesEverythingOption);
    const QString was = section.match(old["lsb.resources"]).captured();
    const QString is = section.match(fresh["lsb.resources"]).captured();
    fresh["lsb.resources"].replace(is.toUtf8(), was.toUtf8());
    return fresh;
}

} // namespace

class CausesTest : public QObject
{
    Q_OBJECT

private slots:
    void eachCauseHasOneVerdict_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("verdicts");
        addLimitCases();
        addOuterCases();
        addSectionCases();
    }

    void eachCauseHasOneVerdict()
    {
        QFETCH(const Files, files);
        QFETCH(const QString, verdicts);
        QCOMPARE(Compared(files).verdicts(), verdicts);
    }

    void aNewMemberHasRowsOfTheirOwnAndTheGroupGrows()
    {
        const Compared compared({{"lsb.users", labFile("lsb.users", "(f", "(«|z »f")},
                                 {"lsb.resources", limitNamed("team", "USERS = laser\nSLOTS = 25\n")
                                                       + limitNamed("each", "PER_USER = laser\nSLOTS = 10\n")}});
        QCOMPARE(compared.verdicts(), "tighter");
        QCOMPARE(compared.facts<CeilingMoved>().size(), 1U);
        const CeilingMoved &row = *compared.facts<CeilingMoved>().front();
        QVERIFY(row.counters.names[Domain::User] == compared.named(Domain::User, "z"));
        QVERIFY((row.ceiling == Versions<double>{unlimited, 10}));
        QVERIFY((compared.facts<TotalMoved>().at(0)->ceiling == Versions<double>{20, 25}));
        QCOMPARE(compared.facts<SharingChanged>().at(0)->cap->amount, 25.0);
    }

    void besideAnUnreadFileANewMembersRowsAreUncertain()
    {
        const Compared compared(
            {{"lsb.users", labFile("lsb.users", "(f", "(«|z »f")},
             {"lsb.resources", limitNamed("team", "USERS = laser\nSLOTS = 25\n")
                                   + limitNamed("each", "PER_USER = laser\nSLOTS = 10\n") + "#INCLUDE \"absent\"\n"}});
        QVERIFY(!compared.facts<CeilingMoved>().empty());
        for (const CeilingMoved *row : compared.facts<CeilingMoved>())
            QVERIFY(!row->isCertain.after);
        QVERIFY(!compared.facts<TotalMoved>().at(0)->isCertain.after);
    }

    void aGroupThatALimitNoLongerNamesHasItsTotal()
    {
        const Compared compared({{"lsb.resources", limitNamed("team", "USERS = «optics|laser»\nSLOTS = 15\n")
                                                       + limitNamed("each", "PER_USER = all\nSLOTS = 10\n")}});
        std::set<Versions<double>> totals;
        for (const CeilingMoved *row : compared.facts<CeilingMoved>())
            totals.insert(row->ceiling);
        QVERIFY((totals == std::set<Versions<double>>{{15, 50}, {20, 15}}));
    }

    void withoutLsbUsersInOneVersionThatIsTheOneLine()
    {
        const Files old =
            lab(limitNamed("x", "USERS = optics\nSLOTS = 5\n") + limitNamed("y", "USERS = laser\nSLOTS = 5\n"));
        Files fresh = old;
        fresh.remove("lsb.users");
        const Impact impact(analysedWithCluster(old), analysedWithCluster(fresh), ClusterWeek(Moment()));
        const Judgement judgement = Judgement::of(impact);
        QCOMPARE(judgement.causes.size(), 1U);
        QVERIFY(judgement.causes.front().verdict() == Verdict::Unknown);
    }

    void aClassGainsOrLosesOverAllPools()
    {
        const Compared compared({{"lsb.resources", poolNamed("p", "HOSTS = n1«| n2»\nDISTRIBUTION = [s,30%] [t,50%]\n")
                                                       + poolNamed("q", "DISTRIBUTION = [s,70%]\n")},
                                 {"lsb.serviceclasses", labCluster()["lsb.serviceclasses"]
                                                            + labFile("lsb.serviceclasses", "= s\n", "= t\n")}});
        QCOMPARE(compared.verdicts(), "mixed");
        std::map<std::string_view, qint64> gains;
        for (const GuaranteeMoved *moved : compared.facts<GuaranteeMoved>())
            gains[moved->serviceClass] = moved->grows ? *moved->by : -*moved->by;
        QVERIFY((gains == std::map<std::string_view, qint64>{{"s", -40}, {"t", 50}}));
        QCOMPARE(compared.facts<HostsMoved>().size(), 1U);
    }

    void withoutClusterFilesHostsStillPassBetweenPools()
    {
        const Compared compared({{"lsb.resources", poolNamed("p", "HOSTS = r1«| r2»\nDISTRIBUTION = [s,30%]\n")
                                                       + poolNamed("q", "DISTRIBUTION = [t,70%]\n")}},
                                {});
        QCOMPARE(compared.verdicts(), "mixed");
        QVERIFY(!compared.facts<GuaranteeMoved>().at(0)->by);
    }

    void anExceptionFromAnUnknownGroupIsACondition()
    {
        const Compared compared(
            {{"lsb.resources", limitNamed("each", "PER_USER = students«| ~ada»\nSLOTS = 16\n") + "«|"
                                   + limitNamed("own", "PER_USER = ada\nSLOTS = 200\n") + "»"}},
            {});
        QCOMPARE(compared.verdicts(), "looser");
        QVERIFY(compared.facts<CeilingMoved>().empty());
        const ExclusionChanged &exclusion = *compared.facts<ExclusionChanged>().at(0);
        QCOMPARE(exclusion.name, "ada");
        QCOMPARE(exclusion.substitute->amount, 200.0);
    }

    void withoutClusterFilesAnExceptionIsForOneUser()
    {
        const QByteArray file = limitNamed("each", "PER_USER = all«| ~ada»\nSLOTS = 16\n") + "«|"
                                + limitNamed("own", "USERS = ada\nSLOTS = 200\n") + "»";
        QCOMPARE(Compared({{"lsb.resources", file}}, {}).verdicts(), "looser");
    }

    void aPercentageOfAnUnknownSizeHasNoOrderAgainstANumber()
    {
        QCOMPARE(Compared({{"lsb.resources", poolNamed("p", "DISTRIBUTION = [s,40«%|»] [t,«5|9»]\n")}}, {}).verdicts(),
                 "unknown");
    }

    void aGuaranteeThatGrowsIsToldWithWhatCanBeUsed()
    {
        const Compared compared({{"lsb.resources", limitNamed("x", "USERS = optics\nSLOTS = 60\n")
                                                       + poolNamed("p", "DISTRIBUTION = [s,«100|200»]\n")}});
        QCOMPARE(compared.facts<GuaranteeUnused>().at(0)->unusable->usable, 60);
    }

    void aBarIsCertainWhateverItsJobsHadBefore()
    {
        const Compared compared({{"lsb.users", userRows("laser@ 16\n")},
                                 {"lsb.queues", labFile("lsb.queues", "short\n", "short\n«|USERS = all ~laser»\n")},
                                 {"lsb.resources", limitNamed("each", "PER_USER = all ~a\nSLOTS = 400\n")}});
        QCOMPARE(compared.facts<CeilingMoved>().size(), 1U);
        QVERIFY((compared.facts<CeilingMoved>().front()->isCertain == Versions<bool>{false, true}));
    }

    void whatHasNoEffectCanBeTakenBackAlone()
    {
        int checked = 0;
        for (unsigned seed = 0; seed < 500; ++seed) {
            Dice dice(seed);
            const PlainCluster old(dice);
            PlainCluster fresh = old;
            for (int change = 0; change < 4; ++change)
                fresh.change(dice);
            if (old.letsJobsChooseGroups() || fresh.letsJobsChooseGroups())
                continue;
            const SnapshotPointer after = analysedWithCluster(fresh.files());
            const Impact impact(analysedWithCluster(old.files()), after, ClusterWeek(Moment()));
            const Judgement judgement = Judgement::of(impact);
            for (const Cause &cause : judgement.causes) {
                if (cause.verdict() != Verdict::None || cause.entries.size() != 1 || !cause.amendments.empty())
                    continue;
                const Files undone =
                    withLimitOf(old.files(), fresh.files(), toText(cause.entries.front()->shown().name));
                QVERIFY(undone != fresh.files());
                const Impact back(analysedWithCluster(undone), after, ClusterWeek(Moment()));
                const std::vector<Cause> causes = Judgement::of(back).causes;
                QVERIFY2(std::ranges::all_of(causes, [](const Cause &each) { return each.verdict() == Verdict::None; }),
                         "seed " + QByteArray::number(seed) + ' '
                             + toText(cause.entries.front()->shown().name).toUtf8());
                ++checked;
            }
        }
        QVERIFY2(checked > 30, QByteArray::number(checked));
    }

    void aMisspeltAmountIsNoLiftedLimit()
    {
        const Compared compared({{"lsb.resources", limitNamed("team", "USERS = optics\n«SLOTS|SLOT» = 20\n")}});
        QCOMPARE(compared.verdicts(), "unknown");
        for (const CeilingMoved *row : compared.facts<CeilingMoved>())
            QVERIFY(!row->isCertain.after);
    }

    void moreOfALicenceSaysNothingOfUnusableSlots()
    {
        const QByteArray licences = poolNamed("lic", "DISTRIBUTION = [s,«2|3»]\n").replace("slots", "resource[lic]");
        const Compared compared({{"lsb.resources", limitNamed("team", "USERS = optics\nSLOTS = 60\n")
                                                       + poolNamed("p", "DISTRIBUTION = [s,200]\n") + licences}});
        QCOMPARE(compared.verdicts(), "looser");
        QVERIFY(compared.facts<GuaranteeUnused>().empty());
    }

    void memoryThatChangesItsFormWasNeverWithoutALimit()
    {
        const Compared compared({{"lsb.resources", limitNamed("m", "PER_HOST = all\nMEM = «64000|90%»\n")}});
        const ReviewLine line = reviewLinesOf(compared.impact, {}).front();
        QCOMPARE(line.rows.size(), 2U);
        for (const ReviewLine::Row &row : line.rows)
            QVERIFY2(row.before != "no limit" && row.after != "no limit", qPrintable(row.before + ' ' + row.after));
    }
};

const bool causesTest = registerTest<CausesTest>(__FILE__);

} // namespace lsb

#include "causes_test.moc"
