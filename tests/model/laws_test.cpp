#include "model/edit/entries/duplication.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/fixes/fixes.h"
#include "model/edit/text/commentedits.h"
#include "model/edit/text/commentingout.h"
#include "model/edit/values/valueedits.h"
#include "model/structure/timewords.h"
#include "model/workspace/workspace.h"
#include "tests/support/allbytes.h"
#include "tests/support/anyedit.h"
#include "tests/support/randomfiles.h"
#include "tests/support/testing.h"
#include "views/text/textbinding.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace lsb {

namespace {

/// For each name, all that LSF reads under it: keys, values and when each holds.
using Contents = QMap<QString, QStringList>;

Contents contentsOf(const Snapshot &snapshot)
{
    Contents contents;
    for (const Entry &entry : snapshot.entries) {
        if (!entry.isLive())
            continue;
        QStringList &texts = contents[toText(entry.name)];
        for (const Value &value : entry.values)
            texts << toText(value.keyName()) + '=' + toText(simplified(value.text)) + '@'
                         + describeMinutes(value.activity.minutes(0));
        texts.sort();
    }
    return contents;
}

QByteArray story(unsigned seed, const Snapshot &before, const Ruling &ruling)
{

    return "seed " + QByteArray::number(seed) + allBytes(before) + "\n=>" + allBytes(*ruling.after);
}

/// Two power policies may well share a host, and a copy of one always does.
QString errorsOf(const Snapshot &snapshot)
{
    return ruleIds(snapshot, Severity::Error).filter(QRegularExpression("^(?!host-in-two-policies)")).join(' ');
}

bool asksAboutOthers(const Ruling &ruling)
{
    return std::ranges::count(ruling.consequences, SideEffect::ChangesOthers, &Consequence::effect) > 0;
}

/// Whether each name but these has the contents that it had.
bool othersStay(const Snapshot &before, const Snapshot &after, const QStringList &meant)
{
    const Contents old = contentsOf(before);
    const Contents now = contentsOf(after);
    return std::ranges::all_of(old.keys(),
                               [&](const QString &name) { return meant.contains(name) || old[name] == now[name]; });
}

QStringList namesIn(const Snapshot &snapshot, const Entry &entry)
{
    QStringList names{toText(entry.name)};
    for (const Entry &row : snapshot.rowsOf(entry))
        names << toText(row.name);
    return names;
}

/// Whether every line that the change does not concern is still there, in order and byte for byte. Where a table's
/// columns change, its other lines keep what stands before the last cell's end and may only gain cells.
bool otherLinesStay(const Snapshot &before, const Snapshot &after, const Entry &entry, const KeySpec &key)
{
    std::set<LineRef> concerned;
    for (const Value &value : entry.values) {
        if (value.spec == &key || value.spec == key.twin() || entry.shape == Shape::Row)
            concerned.insert(value.line);
    }
    // A column that no other row uses can turn into its twin.
    for (const Header &header : before.headers) {
        if (key.twin() && header.section == entry.section && header.columnOf(key.twin()) >= 0)
            concerned.insert(header.line);
    }
    for (int file = 0; file < before.fileCount(); ++file) {
        const std::string_view now = viewOf(after.text(file).bytes());
        std::size_t at = 0;
        for (int index = 0; index < std::ssize(before.text(file).lines()); ++index) {
            if (concerned.contains({file, index}))
                continue;
            const Line &line = before.line({file, index});
            const bool mayGainCells =
                line.kind == LineKind::Content && entry.shape == Shape::Row && entry.valuesOf(&key).empty();
            const Range range = mayGainCells ? before.placeOf({file, index}).range : line.whole;
            const std::string_view kept = viewOf(before.text(file).bytes()).substr(range.begin, range.size());
            at = now.find(kept, at);
            if (at == std::string_view::npos)
                return false;
            at += kept.size();
        }
    }
    return true;
}

QStringList comments(const QByteArray &bytes)
{
    QStringList found;
    for (const auto &match : QRegularExpression("# ?(note|Gr..e)<\\d+>").globalMatch(QString::fromLatin1(bytes)))
        found << match.captured();
    found.sort();
    found.removeDuplicates();
    return found;
}

const Entry &anyEntry(const Snapshot &snapshot, Dice &dice)
{
    const Entry *entry = &snapshot.entries[dice.below(std::ssize(snapshot.entries))];
    return entry->shape == Shape::Table && !snapshot.rowsOf(*entry).empty() ? *(entry + 1) : *entry;
}

Change anyChange(const Entry &entry, Dice &dice)
{
    const auto keys = keysOf(entry.kind);
    if (keys.empty())
        return {findKey(SectionKind::Limit, Key::Slots), "1"};
    const KeySpec *key = &keys[dice.below(std::ssize(keys))];
    if (dice.oneIn(2) && !entry.values.empty() && entry.values.back().spec)
        key = entry.values.back().spec;
    return {key, dice.oneIn(4) ? "" : validValue(*key, dice).toStdString()};
}

void typeAtRandom(QTextDocument *text, Dice &dice)
{
    QTextCursor cursor(text);
    cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor, dice.below(text->characterCount()));
    cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor, dice.below(3) * dice.below(9));
    cursor.insertText(Codec::conceal(
        QString::fromUtf8(dice.pick({"", "x", "\n", "ö\nb", "\r", "\u00A0", "\u2029", "😀", "\uF7B6", "\uF7C3"}))));
}

} // namespace

/// The six laws of docs/architecture.md.
class LawsTest : public QObject
{
    Q_OBJECT

private slots:
    void loadThenSaveReturnsAnyBytes()
    {
        const Folder folder;
        for (unsigned seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            const QByteArray bytes = hostileBytes(dice);
            Session session;
            QCOMPARE(session.workspace().open(folder.write("in", bytes)), QString());
            TextBinding shown(session, session.workspace().root(), nullptr);
            shown.fill();
            QVERIFY(session.workspace().saveAs(session.workspace().root(), folder.filePath("out")).ok());
            QCOMPARE(contentOf(folder.filePath("out")), bytes);
        }
    }

    void displayLosesNoByte()
    {
        for (unsigned seed = 0; seed < 2000; ++seed) {
            Dice dice(seed);
            const QByteArray bytes = hostileBytes(dice).replace('\n', 'n');
            for (const Codec codec : {Codec(Encoding::Utf8), Codec(Encoding::Latin1)})
                QCOMPARE(QByteArray::fromStdString(
                             codec.encode(Codec::conceal(Codec::reveal(codec.decode(viewOf(bytes))))).value()),
                         bytes);
        }
    }

    void settingAValueToItselfIsNoEdit()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const SnapshotPointer snapshot = analysed(untidyFiles(dice));
            QVERIFY2(errorsOf(*snapshot).isEmpty(), errorsOf(*snapshot).toUtf8() + allBytes(*snapshot));
            for (const Entry &entry : snapshot->entries) {
                for (const Value &value : entry.values) {
                    if (entry.valuesOf(value.spec).size() > 1)
                        continue;
                    const Ruling ruling =
                        judged(*snapshot, setValues(*snapshot, entry, {{value.spec, simplified(value.text)}}));
                    QCOMPARE(ruling.refusal, QString());
                    QVERIFY(!ruling.after);
                }
            }
        }
    }

    void aValueReadsBackAndNoOtherValueOrLineChanges()
    {
        constexpr unsigned rounds = 2000;
        unsigned passed = 0;
        for (unsigned seed = 0; seed < rounds; ++seed) {
            Dice dice(seed);
            const SnapshotPointer snapshot = analysed(untidyFiles(dice));
            const Entry &entry = anyEntry(*snapshot, dice);
            const Change change = anyChange(entry, dice);
            const Ruling ruling = judged(*snapshot, setValues(*snapshot, entry, {change}));
            passed += ruling.refusal.isEmpty() ? 1 : 0;
            if (!ruling.after)
                continue;
            const QByteArray told = story(seed, *snapshot, ruling);
            const Entry *edited = ruling.after->entry(entry.id);
            QVERIFY2(edited, told);
            const std::vector<const Value *> values = edited->valuesOf(change.key);
            QVERIFY2((values.empty() ? "" : simplified(values.front()->text)) == change.text, told);
            QVERIFY2(asksAboutOthers(ruling) || othersStay(*snapshot, *ruling.after, {toText(entry.name)}), told);
            QVERIFY2(otherLinesStay(*snapshot, *ruling.after, entry, *change.key), told);
            QVERIFY2(comments(allBytes(*ruling.after)) == comments(allBytes(*snapshot)), told);
        }
        QVERIFY2(passed > rounds * 3 / 4, QByteArray::number(passed));
    }

    void everyEditKeepsTheOtherEntriesAndTheirComments()
    {
        constexpr unsigned removal = 1;
        constexpr unsigned commentEdit = 7;
        constexpr unsigned firstBatch = 20;
        constexpr unsigned removalOfMany = 23;
        constexpr unsigned copyOfMany = 25;
        constexpr unsigned onNames = 26;
        constexpr unsigned cleaning = 31;
        // Most edits fit few entries, so each is tried until enough of its kind have passed the gate.
        constexpr int enough = 100;
        std::array<int, editCount> passed{};
        for (unsigned seed = 0; seed < 6000 * editCount; ++seed) {
            const unsigned choice = seed % editCount;
            if (passed[choice] == enough)
                continue;
            Dice dice(seed);
            const SnapshotPointer snapshot = analysed(untidyFiles(dice));
            const Entry &entry = snapshot->entries[dice.below(std::ssize(snapshot->entries))];
            const Plan plan = anyEdit(*snapshot, entry, choice, dice.below(256), "7");
            const Ruling ruling = judged(*snapshot, plan);
            if (!ruling.after)
                continue;
            ++passed[choice];
            const QByteArray told = story(seed, *snapshot, ruling);
            QStringList meant = namesIn(*snapshot, entry);
            for (const Entry *other : plan.aim.fates | std::views::keys)
                meant << (choice >= firstBatch ? toText(other->name) : meant.front());
            // A copy of a row that goes by its resource has the same name.
            const auto copies = std::span(&entry, &snapshot->entries.back() + 1) | std::views::take(4);
            for (const Entry &copied : copies)
                meant << (choice == copyOfMany ? namesIn(*snapshot, copied) : QStringList());
            QVERIFY2(asksAboutOthers(ruling) || othersStay(*snapshot, *ruling.after, meant), told);
            QVERIFY2(ruling.after->tree.faults.empty(), told);
            const bool mayRemove = choice == removal || choice == commentEdit || choice == removalOfMany
                                   || choice == onNames || choice == cleaning;
            if (!mayRemove && ruling.after->fileCount() == snapshot->fileCount())
                QVERIFY2(comments(allBytes(*ruling.after)) == comments(allBytes(*snapshot)), told);
            const bool isToldOfErrors =
                plan.aim.revealsFaults || plan.aim.intends(SideEffect::AddsError)
                || std::ranges::count(ruling.consequences, SideEffect::AddsError, &Consequence::effect) > 0;
            if (choice <= 4 || !isToldOfErrors)
                QVERIFY2(errorsOf(*ruling.after).isEmpty(), errorsOf(*ruling.after).toUtf8() + told);
        }
        for (unsigned choice = 0; choice < editCount; ++choice)
            QVERIFY2(passed[choice] == enough, qPrintable(QString("%1: %2").arg(choice).arg(passed[choice])));
    }

    void everyQuickFixRemovesItsFindingAndKeepsTheComments()
    {
        QSet<QString> mended;
        for (unsigned seed = 0; seed < 2500; ++seed) {
            Dice dice(seed);
            Files files = untidyFiles(dice);
            makeMistake(files["lsb.resources"], dice);
            const SnapshotPointer snapshot = analysed(files);
            for (const Finding &finding : snapshot->findings) {
                for (const Fix &fix : fixesFor(*snapshot, finding)) {
                    const Ruling ruling = judged(*snapshot, fix.plan);
                    if (!ruling.after)
                        continue;
                    mended << finding.ruleId();
                    const QByteArray told = fix.title.toUtf8() + ", " + story(seed, *snapshot, ruling);
                    const auto isAlike = [&](const Finding &other) { return other.message() == finding.message(); };
                    QVERIFY2(std::ranges::count_if(ruling.after->findings, isAlike)
                                 < std::ranges::count_if(snapshot->findings, isAlike),
                             told);
                    QVERIFY2(comments(allBytes(*ruling.after)) == comments(allBytes(*snapshot)), told);
                }
            }
        }
        QVERIFY2(mended.size() >= 15, qPrintable(mended.values().join(' ')));
    }

    void commentingOutAndInRestoresTheBytes()
    {
        for (unsigned seed = 0; seed < 1000; ++seed) {
            Dice dice(seed);
            const QByteArray bytes = untidyFile(dice);
            const SnapshotPointer snapshot = analysed(bytes);
            const Entry &entry = anyEntry(*snapshot, dice);
            const SnapshotPointer off = analysed(after(*snapshot, commentOut(*snapshot, entry)));
            QVERIFY(named(*off, entry.name).commentedOut);
            QCOMPARE(after(*off, commentIn(*off, named(*off, entry.name))), bytes);
        }
    }

    void theTextEqualsTheDocumentAndUndoRestoresTheBytes()
    {
        const Folder folder;
        for (unsigned seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            const QByteArray bytes = dice.oneIn(2) ? untidyFile(dice) : hostileBytes(dice);
            Session session;
            Workspace &workspace = session.workspace();
            workspace.open(folder.write("file", bytes));
            session.setEncoding(dice.oneIn(4) ? Encoding::Latin1 : Encoding::Utf8);
            workspace.intents().setAsker([](const Question &) { return Question::Answer::Proceed; });
            TextBinding binding(session, workspace.root(), nullptr);
            binding.fill();
            const auto inStep = [&] {
                return binding.text()->toRawText().replace(QChar::ParagraphSeparator, '\n')
                       == session.codec().decode(viewOf(workspace.root()->bytes()));
            };
            for (int step = 0; step < 20; ++step) {
                workspace.drain();
                if (dice.oneIn(6))
                    workspace.undo();
                else if (dice.oneIn(2) || session.snapshot().entries.empty())
                    typeAtRandom(binding.text(), dice);
                else
                    workspace.submit(Intent::forEntry(
                        "set", anyEntry(session.snapshot(), dice).id, [&](const Snapshot &s, const Entry &e) {
                            return dice.oneIn(4) ? duplicateEntry(s, e) : setValues(s, e, {anyChange(e, dice)});
                        }));
                workspace.drain();
                QVERIFY2(inStep(), qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
            while (workspace.undoStack()->canUndo())
                workspace.undo();
            QCOMPARE(workspace.root()->bytes(), bytes);
            QVERIFY(inStep());
        }
    }
};

const bool lawsTest = registerTest<LawsTest>(__FILE__);

} // namespace lsb

#include "laws_test.moc"
