#include "model/base/codec.h"
#include "model/edit/fixes/fixes.h"
#include "model/rules/rule.h"
#include "tests/support/lab.h"
#include "tests/support/testing.h"

namespace lsb {

namespace {

QByteArray withBytes(const QString &text)
{
    QByteArray bytes = text.toUtf8();
    if (const qsizetype at = bytes.indexOf(" letters>"); at >= 0)
        bytes.replace(at - 4, 13, QByteArray(bytes.mid(at - 3, 3).toInt(), 'x'));
    for (qsizetype at = 0; (at = bytes.indexOf("<0x", at)) >= 0;)
        bytes.replace(at, 6, QByteArray::fromHex(bytes.mid(at + 3, 2)));
    return bytes;
}

/// Writes the files of one example in docs/rules.md, and analyses them.
SnapshotPointer analysedExample(const QString &cell, const Folder &folder)
{
    QMap<QString, QByteArray> files;
    QString file = "lsb.resources";
    QByteArray end;
    for (const QString &part : cell.split("<br>")) {
        const QString text = part.mid(1, part.size() - 2);
        if (part.startsWith('`')) {
            files[file] += withBytes(text) + (text.endsWith("<0x0d>") ? "" : "\n");
            continue;
        }
        files[file] += std::exchange(end, {});
        if (text.startsWith("file ")) {
            file = text.mid(5);
        } else {
            files[file] += "Begin " + text.toUtf8() + '\n';
            end = "End " + text.toUtf8() + '\n';
        }
    }
    files[file] += end;
    for (const auto &[name, bytes] : files.asKeyValueRange())
        folder.write(name, bytes);
    return analysed(files["lsb.resources"], folder.filePath("lsb.resources"));
}

/// For each id: its line of facts, its message, and the wrong and the right example.
QMap<QString, QStringList> documentedRules()
{
    QMap<QString, QStringList> rules;
    for (const QString &section : QString(contentOf(SOURCE_DIR "/docs/rules.md")).split("\n### ").mid(1)) {
        const QStringList lines = section.split('\n', Qt::SkipEmptyParts);
        rules[lines[0]] = QStringList{lines[1], lines[2].mid(2)} + lines[5].mid(2).chopped(2).split(" | ");
    }
    return rules;
}

QByteArray limits(const QByteArray &lines)
{
    return "Begin Limit\n" + lines + "End Limit\n";
}

} // namespace

class RulesTest : public QObject
{
    Q_OBJECT

private slots:
    void theManualListsExactlyTheRules()
    {
        QSet<QString> ids;
        for (const RuleSpec &spec : allRules())
            ids << toText(spec.id);
        const QStringList listed = documentedRules().keys();
        QCOMPARE(QSet(listed.begin(), listed.end()), ids);
        const QString manual = contentOf(SOURCE_DIR "/docs/rules.md");
        for (const auto &link : QRegularExpression(R"(\]\(#(.*?)\))").globalMatch(manual))
            QVERIFY2(ids.contains(link.captured(1)), qPrintable(link.captured(1)));
    }

    void eachRuleFiresMissesAndIsFixed_data()
    {
        QTest::addColumn<QStringList>("row");
        const auto rows = documentedRules();
        for (const auto &[id, row] : rows.asKeyValueRange())
            QTest::newRow(qPrintable(id)) << row;
    }

    void eachRuleFiresMissesAndIsFixed()
    {
        QFETCH(QStringList, row);
        const QString id = QTest::currentDataTag();
        QCOMPARE(row.size(), 4);
        const Folder folder;
        SnapshotPointer wrong = analysedExample(row[2], folder);
        // No example that fits on a page uses up the real budget.
        const auto analysedAgain = [&](const QByteArray &bytes) {
            return analyse({.source = {wrong->path(0), bytes}, .cluster = wrong->cluster, .ceilingSteps = 1});
        };
        const bool needsLowBudget = id == "unsettled-guarantees";
        if (needsLowBudget)
            wrong = analysedAgain(wrong->text(0).bytes());
        const auto finding = std::ranges::find(wrong->findings, findRule(id.toStdString())->rule, &Finding::rule);
        QVERIFY(finding != wrong->findings.end());
        QCOMPARE(ruleIds(*wrong), finding->severity == Severity::Note ? QStringList() : QStringList{id});
        const std::vector<Fix> fixes = fixesFor(*wrong, *finding);
        QCOMPARE(row[0], "**" + toText(spelling(finding->severity)) + (fixes.empty() ? "" : ", quick fix")
                             + "**. Basis: " + basisLabel(finding->basis()) + '.');
        QCOMPARE(row[1], finding->message().replace(folder.path(), "…"));
        for (const Fix &fix : fixes) {
            const SnapshotPointer fixed = analysed(after(*wrong, fix.plan), wrong->path(0));
            QVERIFY2(ruleIds(*fixed).isEmpty() && !ruleIds(*fixed, Severity::Note).contains(id),
                     fixed->text(0).bytes().constData());
        }
        if (finding->severity != Severity::Error) {
            const QByteArray allowed = after(*wrong, allowFinding(*wrong, *finding));
            const SnapshotPointer silent = needsLowBudget ? analysedAgain(allowed) : analysed(allowed, wrong->path(0));
            QVERIFY(!ruleIds(*silent, Severity::Note).contains(id));
        }

        const Folder other;
        const SnapshotPointer right = analysedExample(row[3], other);
        QCOMPARE(ruleIds(*right), QStringList());
        QVERIFY(!ruleIds(*right, Severity::Note).contains(id));
    }

    void oneMistakeGivesOneFinding_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("rules");
        const auto add = [](const char *title, const QByteArray &bytes, const char *rules) {
            QTest::newRow(title) << bytes << rules;
        };
        add("first line lacks =", limits("NAME a\nUSERS = b\nSLOTS = 1\n"), "missing-equals");
        add("a row without its header", limits("a ada 1\n"), "missing-header");
        add("misspelt NAME", limits("NAEM = a\nSLOTS = 1\n"), "unknown-key");
        add("misspelt PER_HOST", limits("NAME = a\nPER_HOSTS = b\nMEM = 5%\n"), "unknown-key");
        add("both host keys", limits("NAME = a\nHOSTS = b\nPER_HOST = b\nMEM = 5%\n"), "consumer-conflict");
        add("no-break space in Begin", "Begin\u00A0Limit\nNAME = a\nSLOTS = 1\nEnd Limit\n", "typographic-character");
        add("dash in a row", limits("NAME SLOTS JOBS\na \u2013 1\n"), "typographic-character");
        add("unread include", limits("USERS = a\n#INCLUDE \"/no/such\"\n"), "include-unreadable");
        add("lost #if", limits("NAME = a\nSLOTS = 1\n#else\nJOBS = 1\n#endif\n"), "stray-directive");
        add("bad condition", limits("NAME = a\n#if time(8-25)\nSLOTS = 1\n#else\nSLOTS = 2\n#endif\n"),
            "window-out-of-range");
        add("same name at other times",
            "#if time(8-18)\n" + limits("NAME = a\nSLOTS = 1\n") + "#else\n" + limits("NAME = a\nSLOTS = 2\n")
                + "#endif\n",
            "");
        add("each does not shadow together",
            limits("NAME PER_USER SLOTS\na all 5\n") + limits("NAME USERS SLOTS\nb g 50\n"), "");

        add("together shadows each", limits("NAME USERS SLOTS\na g 5\n") + limits("NAME PER_USER SLOTS\nb g 50\n"),
            "unreachable-limit");
        add("a queue is one member", limits("NAME PER_QUEUE SLOTS\na all 5\n") + limits("NAME QUEUES SLOTS\nb q 50\n"),
            "unreachable-limit");
        add("tighter only by day", limits("NAME USERS SLOTS\nb g 50\n#if time(8-18)\na all 5\n#endif\n"), "");
        add("tighter in both branches",
            limits("NAME USERS SLOTS\nb g 50\n#if time(8-18)\na all 5\n#else\na all 6\n#endif\n"), "unreachable-limit");
        add("a value's #if within a limit's",
            limits("NAME USERS SLOTS\na all 5\n") + "#if time(8-18)\n"
                + limits("NAME = b\nUSERS = g\n#if time(9-12)\nSLOTS = 50\n#else\nSLOTS = 4\n#endif\n") + "#endif\n",
            "unreachable-limit");
        add("ignored shadows nothing", limits("NAME USERS SLOTS MEM\na all 5 9%\nb g 50 -\n"),
            "percent-needs-per-host");
        add("an excluded group may hold the user", limits("NAME PER_USER SLOTS\na (all ~g) 5\nb ada 50\n"), "");
        add("allow on another line", limits("NAME = a\nMEM = 1GB # lsbedit: allow unit-suffix\nSWP = 1GB\n"),
            "unit-suffix");
        add("allow for the entry",
            limits("NAME = a\n# lsbedit: allow old-key, unit-suffix agreed\nMEM = 1GB\nSWP = 1GB\n"), "");
        add("errors cannot be allowed", limits("NAME = a\nSLOTS = x # lsbedit: allow bad-number\n"), "bad-number");
        add("an overridden percentage", limits("NAME = a\nMEM = 10%\nMEM = 10\n"), "duplicate-key");
        add("an overridden name", limits("NAME = a\nNAME = b\nJOBS = 1\n") + limits("NAME = a\nJOBS = 1\n"),
            "duplicate-key");
        add("a dash is no consumer", limits("NAME = a\nPER_USER = all\nUSERS = -\nJOBS = 1\n"), "dash-value");
        add("a placeholder in a condition", "#if time({{ a }})\n#endif\n", "template-placeholder");
        add("two remote hosts are no placeholder",
            "Begin ResourceReservation\nNAME = a\nHOSTS = a@x,b@x\nEnd ResourceReservation\n", "comma-in-list");
        add("a limit without its name shadows nothing",
            limits("NAME = a\nUSERS = u\nSLOTS = 9\n") + limits("SLOTS = 5\n"), "missing-key");
        add("a dormant branch is checked too", "#if time(8-25)\n" + limits("NAME = a\nMEM = 5%\n") + "#endif\n",
            "window-out-of-range percent-needs-per-host");
        add("a misspelt Begin", "Begin Limt\nNAME = a\nSLOTS = 1\nEnd Limit\n", "unknown-section");
        add("a doubled Begin", "Begin Limit\n" + limits("NAME = a\nSLOTS = 1\n"), "missing-end");
        add("two files joined", "# one\n\uFEFF" + limits("NAME = a\nSLOTS = 1\n"), "typographic-character");
        add("a lost #if splits no key", limits("NAME = a\nSLOTS = 1\n#else\nSLOTS = 2\n#endif\n"), "stray-directive");
        add("a lost #if hides no other clash", limits("NAME = a\nSLOTS = 1\nSLOTS = 2\n#else\n#endif\n"),
            "duplicate-key stray-directive");
        add("blanks in a placeholder", limits("NAME SLOTS JOBS\na ${ n } 1\n"), "template-placeholder");
        add("a missing column", "Begin ReservationUsage\nMETHOD RESERVE\nPER_JOB Y\nPER_HOST N\nEnd ReservationUsage\n",
            "missing-key");
        add("an empty PER_HOST", limits("NAME = a\nPER_HOST = ()\nMEM = 5%\n"), "dash-value percent-needs-per-host");
        add("hosts match in any case", limits("NAME HOSTS SLOTS\na N1 5\nb n1 50\n"), "unreachable-limit");
        add("users do not", limits("NAME PER_USER SLOTS\na Ada 5\nb ada 50\n"), "");
        add("a form for each branch", limits("#if time(8-18)\nNAME = a\nSLOTS = 1\n#else\nNAME SLOTS\na 2\n#endif\n"),
            "");
        add("a branch that only lacks =", limits("#if time(8-18)\nSLOTS = 1\n#else\nSLOTS 2\n#endif\nNAME = a\n"),
            "missing-equals");
        add("a table below NAME", limits("NAME = a\nUSERS QUEUES SLOTS\nb q 4\nc q 5\n"), "mixed-forms");
        add("NAME below a header", limits("USERS QUEUES SLOTS\nNAME = a\nb q 4\nc q 5\n"), "mixed-forms");
        add("keys that fill the columns", limits("NAME USERS SLOTS\na b 4\nJOBS = 5\nMEM = 5\n"), "mixed-forms");
        add("keys in two places of a table", limits("USERS SLOTS\nJOBS=5\nb 4\nMEM=5\n"), "mixed-forms mixed-forms");
        add("a group that is named like a key", limits("NAME = a\nUSERS users\nSLOTS = 1\n"), "missing-equals");
        add("a backslash swallows the resource", limits("NAME = a\nUSERS = b \\\nSLOTS = 5\n"), "swallowed-key");
        add("a list of nothing but a key", limits("NAME = a\nUSERS = \\\nSLOTS=5\n"), "swallowed-key");
        add("two keys on a line", limits("NAME = a\nUSERS = b queues=q\nSLOTS = 5\n"), "swallowed-key");
        add("a key glued to a name", limits("NAME = a\nSLOTS = 5\nUSERS = b\\\nQUEUES = q\n"), "punctuation-in-name");
        const auto pool = [](const QByteArray &lines) {
            return "Begin GuaranteedResourcePool\nNAME = p\nTYPE = slots\nDISTRIBUTION = [a,1]\n" + lines
                   + "End GuaranteedResourcePool\n";
        };
        add("a description swallows the hosts", pool("DESCRIPTION = x \\\nHOSTS = h\n"), "swallowed-key");
        add("a filter swallows the hosts", pool("RES_SELECT = type==X \\\nHOSTS = h\n"), "swallowed-key");
        add("text that speaks of keys",
            pool("DESCRIPTION = was TYPE = hosts, \\\nhosts = all\nRES_SELECT = bigmem && \\\ntype==X\n"), "");
        add("a comment after the backslash", limits("NAME = a\nUSERS = b \\ # c\nSLOTS = 5\n"), "punctuation-in-name");
        add("a doubled =", limits("NAME = a\nPROJECTS == b\nSLOTS = 5\n"), "punctuation-in-name");
        add("a list in quotes", limits("NAME = a\nUSERS = \"b c\"\nSLOTS = 5\n"), "punctuation-in-name");
        add("a list left open", limits("NAME = a\nUSERS = (b c\nSLOTS = 5\n"), "punctuation-in-name");
        add("a comment of another language", limits("NAME = a\nUSERS = b // old\nSLOTS = 5\n"), "punctuation-in-name");
        add("projects are named freely", limits("NAME = a\nPROJECTS = cost=7;x\nSLOTS = 5\n"), "");
        add("two tables in a section", limits("NAME USERS SLOTS\na b 4\nQUEUES JOBS\nq 5\nr 6\n"), "second-header");
        add("days by their names", "#if time(Mon 8:00-Fri 18:00)\n#endif\n", "bad-window");
        add("two bad windows apart", "#if time(8.00-9 10-11 12.00-13)\n#endif\n", "bad-window bad-window");
        add("#elseif", "#if time(8-9)\n#elseif time(9-10)\n#endif\n", "directive-lookalike");
        add("the example", example(), "");
    }

    void oneMistakeGivesOneFinding()
    {
        QFETCH(QByteArray, bytes);
        QTEST(ruleIds(*analysed(bytes)).join(' '), "rules");
    }

    void aBinaryIncludeMayHoldWhatIsMissing()
    {
        const Folder folder;
        folder.write("part", QByteArray("S\0L\0", 4));
        QCOMPARE(ruleIds(*analysed(limits("NAME = a\n#INCLUDE \"part\"\n"), folder.filePath("main"))),
                 QStringList{"binary-file"});
    }

    void aMisspeltListIsNotAlsoUnknownToTheCluster()
    {
        const Folder folder;
        folder.write("lsb.queues", "Begin Queue\nQUEUE_NAME = q\nEnd Queue\n");
        QCOMPARE(
            ruleIds(*analysed(limits("NAME = a\nQUEUES = all !q r\nJOBS = 1\n"), folder.filePath("lsb.resources"))),
            (QStringList{"punctuation-in-name", "unknown-queue"}));
    }

    void anEmptyHostsKeyDoesNotVoidAPercentage()
    {
        QVERIFY(!named(*analysed(limits("NAME = a\nHOSTS = -\nPER_HOST = all\nMEM = 5%\n")), "a").isIgnored());
    }

    void aClashThatHangsOnTheZoneIsAWarning()
    {
        const SnapshotPointer snapshot = analysed(
            limits("NAME = a\nUSERS = b\n#if time(8-12 CET)\nSLOTS = 1\n#endif\n#if time(12-8)\nSLOTS = 2\n#endif\n"));
        const auto clash = std::ranges::find(snapshot->findings, Rule::DuplicateKey, &Finding::rule);
        QCOMPARE(clash->severity, Severity::Warning);
        QVERIFY(clash->message().contains("time zone") && clash->related.isValid());
    }

    void fixesWorkInsideCellsAndContinuations()
    {
        const auto fixed = [](const QByteArray &bytes) {
            const SnapshotPointer snapshot = analysedWithCluster({{"lsb.resources", bytes}, {"lsf.conf", ""}});
            return after(*snapshot, fixesFor(*snapshot, snapshot->findings.front()).front().plan);
        };
        QCOMPARE(fixed("Begin Limit\n" + limits("USERS SLOTS\na 1\n")), limits("USERS SLOTS\na 1\n"));
        QCOMPARE(fixed(limits("USERS SLOTS\na,b 1\n")), limits("USERS SLOTS\n(a b) 1\n"));
        QCOMPARE(fixed(limits("USERS SLOTS\n~a 1\n")), limits("USERS SLOTS\n(all ~a) 1\n"));
        QCOMPARE(fixed(limits("NAME = a\nUSERS = a, b \\\n  c\nSLOTS = 1\n")),
                 limits("NAME = a\nUSERS = a b \\\n  c\nSLOTS = 1\n"));
        QCOMPARE(fixed(limits("NAME = a\nUSERS = a\nMEM = 1.5G\n")), limits("NAME = a\nUSERS = a\nMEM = 1536\n"));
    }

    void eachPolicyThatSharesAHostIsReported()
    {
        const auto policy = [](const QByteArray &name, const QByteArray &hosts) {
            return "Begin PowerPolicy\nNAME = " + name + "\nHOSTS = " + hosts
                   + "\nTIME_WINDOW = 22-6\nEnd PowerPolicy\n";
        };
        const SnapshotPointer snapshot = analysedWithCluster(
            {{"lsb.resources", policy("first", "n1") + policy("wide", "big") + policy("last", "n500")
                                   + policy("again", "small") + policy("apart", "m1")},
             {"lsb.hosts",
              "Begin HostGroup\nGROUP_NAME GROUP_MEMBER\nbig (n[1-500])\nsmall (n[400-410])\nEnd HostGroup\n"}});
        QCOMPARE(ruleIds(*snapshot).count("host-in-two-policies"), 3);
    }
};

const bool rulesTest = registerTest<RulesTest>(__FILE__);

} // namespace lsb

#include "rules_test.moc"
