#include "model/edit/commentedits.h"
#include "model/edit/structureedits.h"
#include "model/edit/valueedits.h"
#include "model/workspace/workspace.h"
#include "tests/support/randomfiles.h"
#include "tests/support/testing.h"
#include "views/text/textbinding.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace lsb {

namespace {

QMap<QString, QString> allValues(const Snapshot &snapshot)
{
    QMap<QString, QString> values;
    for (const Entry &entry : snapshot.entries) {
        for (const Value &value : entry.values)
            values[toText(entry.name) + '.' + toText(value.keyName())] = toText(simplified(value.text));
    }
    return values;
}

QStringList comments(const QByteArray &bytes)
{
    QStringList found;
    for (const auto &match : QRegularExpression("# ?(note|Gr..e)<\\d+>").globalMatch(QString::fromLatin1(bytes)))
        found << match.captured();
    found.sort();
    return found;
}

const Entry &anyEntry(const Snapshot &snapshot, Dice &dice)
{
    const Entry *entry = &snapshot.entries[dice.below(std::ssize(snapshot.entries))];
    return entry->shape == Shape::Table && !snapshot.rowsOf(*entry).empty() ? *(entry + 1) : *entry;
}

Change anyChange(Dice &dice)
{
    const bool list = dice.oneIn(2);
    const KeySpec *key =
        findKey(SectionKind::Limit, viewOf(list ? dice.pick({"USERS", "QUEUES"}) : dice.pick({"SLOTS", "JOBS"})));
    return {key, (list ? dice.pick({"", "ben", "cy ada", "ada ben cy eve", "ada dora", "End"})
                       : dice.pick({"", "0", "8", "123456789"}))
                     .toStdString()};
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
            const TextBinding shown(session, session.workspace().root(), nullptr);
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
        for (unsigned seed = 0; seed < 500; ++seed) {
            Dice dice(seed);
            const SnapshotPointer snapshot = analysed(untidyFile(dice));
            for (const Entry &entry : snapshot->entries) {
                for (const Value &value : entry.values) {
                    const Plan plan = setValues(*snapshot, entry, {{value.spec, simplified(value.text)}});
                    QVERIFY(!plan.isRefused() && plan.replacements.empty());
                }
            }
        }
    }

    void aValueReadsBackAndNoOtherChanges()
    {
        for (unsigned seed = 0; seed < 3000; ++seed) {
            Dice dice(seed);
            const SnapshotPointer snapshot = analysed(untidyFile(dice));
            const Entry &entry = anyEntry(*snapshot, dice);
            std::vector<Change> changes{anyChange(dice), anyChange(dice)};
            changes.resize(changes[0].key == changes[1].key ? 1 : 2);
            QMap<QString, QString> expected = allValues(*snapshot);
            for (const Change &change : changes)
                expected[toText(entry.name) + '.' + change.key->name()] = toText(change.text);
            expected.removeIf([](auto item) { return item.value().isEmpty(); });
            const QByteArray edited = after(*snapshot, setValues(*snapshot, entry, changes));
            QVERIFY2(allValues(*analysed(edited)) == expected,
                     (snapshot->text(0).bytes() + "\n=>\n" + edited).constData());
        }
    }

    void bytesOutsideTheEditAndAllCommentsStay()
    {
        for (unsigned seed = 0; seed < 2000; ++seed) {
            Dice dice(seed);
            const QByteArray bytes = untidyFile(dice);
            const SnapshotPointer snapshot = analysed(bytes);
            const Entry &entry = anyEntry(*snapshot, dice);
            const Section &section = snapshot->tree.sections[entry.section];
            const QByteArray edited = after(*snapshot, setValues(*snapshot, entry, {anyChange(dice)}));
            QVERIFY(edited.startsWith(bytes.left(snapshot->line(section.begin).whole.end)));
            QVERIFY(edited.endsWith(bytes.mid(snapshot->line(section.last).whole.begin)));
            QCOMPARE(comments(edited), comments(bytes));
            const QByteArray moved =
                after(*snapshot, moveEntry(*snapshot, entry, dice.oneIn(2) ? Direction::Up : Direction::Down));
            if (moved == "refused")
                continue;
            QCOMPARE(comments(moved), comments(bytes));
            QCOMPARE(allValues(*analysed(moved)), allValues(*snapshot));
        }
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
            TextBinding binding(session, workspace.root(), nullptr);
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
                            return dice.oneIn(4) ? duplicateEntry(s, e) : setValues(s, e, {anyChange(dice)});
                        }));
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
