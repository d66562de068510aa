#include "model/edit/batch/namebatches.h"
#include "model/edit/entries/duplication.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/entries/transfer.h"
#include "model/edit/fixes/fixes.h"
#include "model/edit/text/commentingout.h"
#include "model/edit/times/conditionedits.h"
#include "model/edit/times/windowedits.h"
#include "model/edit/values/valueedits.h"
#include "model/words/sentence.h"
#include "tests/support/testing.h"

namespace lsb {

namespace {

QByteArray section(const QByteArray &lines)
{
    return "Begin Limit\n" + lines + "End Limit\n";
}

Plan setting(const Snapshot &snapshot, std::string_view name, Key key, const std::string &text)
{
    const Entry &entry = named(snapshot, name);
    return setField(snapshot, entry, {findKey(entry.kind, key), text, 0});
}

/// The plan, with a replacement of this text in the root file added to it.
Plan spoilt(const Snapshot &snapshot, Plan plan, const QByteArray &old, const std::string &text)
{
    const int at = int(snapshot.text(0).bytes().indexOf(old));
    plan.replace({0, {at, at + int(old.size())}}, text);
    return plan;
}

std::vector<SideEffect> effectsOf(const Ruling &ruling)
{
    std::vector<SideEffect> effects;
    std::ranges::transform(ruling.consequences, std::back_inserter(effects), &Consequence::effect);
    return effects;
}

} // namespace

class GateTest : public QObject
{
    Q_OBJECT

private slots:
    void aPlanThatDoesMoreThanItsAimIsRefused()
    {
        const SnapshotPointer snapshot =
            analysed(section("NAME = a\nJOBS = 3\nSLOTS = 1\n") + section("NAME = b\nMEM = 2\n"));
        const Plan sound = setting(*snapshot, "a", Key::Slots, "5");
        QCOMPARE(after(*snapshot, sound), QByteArray(snapshot->text(0).bytes()).replace('1', '5'));
        QVERIFY(
            judged(*snapshot, spoilt(*snapshot, sound, "SLOTS = 1", "SLOTS = 5")).refusal.contains("same text twice"));
        QVERIFY(judged(*snapshot, spoilt(*snapshot, sound, "End Limit", "")).refusal.contains("structure"));
        QCOMPARE(after(*snapshot, spoilt(*snapshot, sound, "MEM = 2", "MEM = 9")), "refused");
        QCOMPARE(after(*snapshot, spoilt(*snapshot, sound, "JOBS = 3", "JOBS = 9")), "refused");
        Plan wrong = sound;
        wrong.replacements.front().text.back() = '6';
        QCOMPARE(after(*snapshot, wrong), "refused");
    }

    void wideningIsReportedOnlyWhereItIsNotThePoint()
    {
        const SnapshotPointer snapshot = analysed(section("NAME = a\nUSERS = ada\nSLOTS = 16\n"));
        QVERIFY(judged(*snapshot, setting(*snapshot, "a", Key::Users, "ada ben")).consequences.empty());
        QVERIFY(effectsOf(judged(*snapshot, setting(*snapshot, "a", Key::Users, "")))
                == std::vector{SideEffect::HoldsForAll});
    }

    void aPersonalCounterStaysPersonalOrIsAskedAbout()
    {
        const SnapshotPointer snapshot = analysed(section("NAME = a\nPER_USER = students\nSLOTS = 16\n"));
        const Ruling emptied = judged(*snapshot, setting(*snapshot, "a", Key::PerUser, ""));
        QCOMPARE(emptied.after->text(0).bytes(), section("NAME = a\nPER_USER = all\nSLOTS = 16\n"));
        QVERIFY(effectsOf(emptied) == std::vector{SideEffect::WidensScope});
        const Ruling gone = judged(*emptied.after, setting(*emptied.after, "a", Key::PerUser, ""));
        QVERIFY(effectsOf(gone) == std::vector{SideEffect::HoldsForAll});
    }

    void aFirstWindowSwitchesAnEntryOff()
    {
        const SnapshotPointer snapshot = analysed(section("NAME = a\nSLOTS = 16\n"));
        const Entry &entry = named(*snapshot, "a");
        const Ruling dragged = judged(*snapshot, addWindows(*snapshot, entry, {}, windowsOnDays(1, 1, 60, 120), 0));
        QVERIFY(effectsOf(dragged) == std::vector{SideEffect::SwitchesOff});
        QVERIFY(judged(*snapshot, wrapEntry(*snapshot, entry, "time(1-2)")).consequences.empty());
    }

    void aSharedLineNamesTheOtherEntry()
    {
        const QByteArray include = "#INCLUDE \"/nowhere/part\"\n";
        const SnapshotPointer snapshot = analysed(
            Files{{"lsb.resources", section("NAME = first\n" + include) + section("NAME = second\n" + include)},
                  {"part", "SLOTS = 1\n"}});
        for (const auto &[edited, other] : {std::pair("first", "second"), std::pair("second", "first")}) {
            const Ruling ruling = judged(*snapshot, setting(*snapshot, edited, Key::Slots, "2"));
            QVERIFY(effectsOf(ruling) == std::vector{SideEffect::ChangesOthers});
            QVERIFY(ruling.consequences.front().text.contains(other));
        }
    }

    void aRowNeverMovesAboveAnIncludedHeader()
    {
        const SnapshotPointer snapshot =
            analysed(Files{{"lsb.resources", section("#INCLUDE \"/nowhere/part\"\na 1\n")}, {"part", "NAME SLOTS\n"}});
        QCOMPARE(after(*snapshot, moveEntry(*snapshot, named(*snapshot, "a"), Direction::Up)), "refused");
    }

    void aSectionThatEndsInABackslashJoinsNoOther()
    {
        const SnapshotPointer snapshot =
            analysed(section("NAME = a\nSLOTS = 1\n") + "Begin Limit\nNAME = b\nSLOTS = 2\nEnd Limit \\");
        const QByteArray moved = after(*snapshot, moveEntry(*snapshot, named(*snapshot, "b"), Direction::Up));
        QVERIFY(moved == "refused" || analysed(moved)->entries.size() == 2);
    }

    void aCopyOfATableWithIncludedRowsHasNewNames()
    {
        const SnapshotPointer snapshot = analysed(
            Files{{"lsb.resources", section("NAME SLOTS\n#INCLUDE \"/nowhere/part\"\n")}, {"part", "a 1\nb 2\n"}});
        const Ruling ruling = judged(*snapshot, duplicateEntry(*snapshot, snapshot->entries.front()));
        QCOMPARE(ruling.after->entries.size(), 6U);
        QCOMPARE(ruling.after->count(Severity::Error), 0);
    }

    void aRowThatReadsLikeProseStaysAnEntryWhenCommentedOut()
    {
        const QByteArray file = section("NAME USERS SLOTS\nr1 chip:a 5\nr2 ada 6\n");
        const SnapshotPointer snapshot = analysed(file);
        const SnapshotPointer off = analysed(after(*snapshot, commentOut(*snapshot, named(*snapshot, "r1"))));
        QCOMPARE(after(*off, commentIn(*off, named(*off, "r1"))), file);
        QVERIFY(after(*off, removeEntry(*off, named(*off, "r2"))).contains("r1 chip:a 5"));
    }

    void everyKeyOfALimitHasWordsOfItsOwn()
    {
        QSet<QString> sentences;
        int resources = 0;
        for (const KeySpec &key : keysOf(SectionKind::Limit)) {
            if (key.role != Role::Resource || !isAmount(key.kind))
                continue;
            const SnapshotPointer snapshot =
                analysed(section("NAME = a\nPER_HOST = all\n" + key.name().toUtf8() + " = 3\n"));
            sentences << describeEntry(*snapshot, snapshot->entries.front()).join(' ');
            ++resources;
        }
        QVERIFY(resources > 5);
        QCOMPARE(sentences.size(), resources);
    }

    void aValueThatLsfWouldIgnoreCountsAsAnError()
    {
        const SnapshotPointer snapshot = analysed(section("NAME = a\nUSERS = ada\nELIGIBLE_PEND_JOBS = 5\n"));
        QVERIFY(effectsOf(judged(*snapshot, setting(*snapshot, "a", Key::Hosts, "h")))
                == std::vector{SideEffect::AddsError});
    }

    void anOldErrorStaysOldUnderANewName()
    {
        const SnapshotPointer snapshot = analysed(section("NAME = a\nMEM = 50%\n"));
        QVERIFY(judged(*snapshot, setting(*snapshot, "a", Key::Name, "b")).consequences.empty());
    }

    void consequencesBeyondTheFirstFewAreCounted()
    {
        QVERIFY(describeConsequences(std::vector(9, Consequence{SideEffect::AddsError, "x"}), {})
                    .endsWith("And 3 more like these."));
    }

    void aManagedBlockKeepsItsMarkersAndIsNamed()
    {
        const QByteArray begin = "# top\n\n# BEGIN ANSIBLE MANAGED BLOCK\n";
        const QByteArray end = "# END ANSIBLE MANAGED BLOCK\n";
        const SnapshotPointer snapshot =
            analysed(begin + section("NAME = a\nSLOTS = 1\n") + end + section("NAME = b\nSLOTS = 1\n"));
        const Ruling inside = judged(*snapshot, removeEntry(*snapshot, named(*snapshot, "a")));
        QVERIFY(effectsOf(inside) == std::vector{SideEffect::GetsOverwritten});
        QCOMPARE(inside.after->text(0).bytes(), begin + end + section("NAME = b\nSLOTS = 1\n"));
        const Ruling outside = judged(*snapshot, removeEntry(*snapshot, named(*snapshot, "b")));
        QVERIFY(outside.consequences.empty() && outside.after->text(0).bytes().endsWith(end));
    }

    void aNewPoolComesLastWhateverIsSelected()
    {
        const QByteArray pool =
            "Begin GuaranteedResourcePool\nNAME = p\nTYPE = slots\nDISTRIBUTION = [a,1]\nEnd GuaranteedResourcePool\n";
        const SnapshotPointer snapshot = analysed(section("NAME = a\nSLOTS = 1\n") + pool);
        const Entry *selected = &named(*snapshot, "a");
        for (const Plan &plan : {addSection(*snapshot, SectionKind::Pool, Shape::Horizontal, selected),
                                 pasteEntries(*snapshot, pool.toStdString(), selected)})
            QVERIFY(after(*snapshot, plan).startsWith(snapshot->text(0).bytes()));
    }

    void aPasteConvertsMemoryOrAsks()
    {
        const auto inUnit = [](const QByteArray &unit) {
            return analysedWithCluster({{"lsb.resources", ""}, {"lsf.conf", "LSF_UNIT_FOR_LIMITS=" + unit}});
        };
        const auto pasted = [](const Snapshot &from, const Snapshot &to) {
            return judged(to, pasteEntries(to, section("NAME = a\nMEM = 64\nTMP = 5\n").toStdString(), nullptr,
                                           transferUnits(from)));
        };
        const Ruling converted = pasted(*inUnit("GB"), *inUnit("MB"));
        QCOMPARE(converted.after->text(0).bytes(), section("NAME = a\nMEM = 65536\nTMP = 5\n"));
        QVERIFY(converted.consequences.empty());
        QVERIFY(effectsOf(pasted(*inUnit("MB"), *inUnit("GB"))) == std::vector{SideEffect::KeepsForeignAmount});
        QVERIFY(!pasted(*inUnit("GB"), *analysed("")).consequences.empty());
    }

    void retiringAnExcludedUserSaysWhatThenHolds()
    {
        const SnapshotPointer snapshot = analysed(section("NAME = a\nPER_USER = all ~bob\nSLOTS = 1\n"));
        QCOMPARE(retireEverywhere(*snapshot, Domain::User, "bob").remarks,
                 QStringList{"a no longer excludes bob, and so holds for bob too."});
    }
};

const bool gateTest = registerTest<GateTest>(__FILE__);

} // namespace lsb

#include "gate_test.moc"
