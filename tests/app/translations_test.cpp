#include "model/base/language.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace lsb {

namespace {

struct Message {
    QString source;
    QStringList translations;
    bool finished = true;
};

QList<Message> messagesOf(const QString &path)
{
    QList<Message> messages;
    QXmlStreamReader xml(contentOf(path));
    bool hasPlurals = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message") {
            hasPlurals = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            messages.append({xml.readElementText(), {}});
        } else if (xml.name() == u"translation") {
            messages.back().finished = !xml.attributes().hasAttribute("type");
            if (!hasPlurals)
                messages.back().translations << xml.readElementText();
        } else if (xml.name() == u"numerusform") {
            messages.back().translations << xml.readElementText();
        }
    }
    return messages;
}

QSet<QString> matches(const QString &pattern, const QString &text)
{
    QSet<QString> found;
    for (const auto &match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured();
    return found;
}

QFileInfoList catalogues()
{
    return QDir(SOURCE_DIR "/translations").entryInfoList({"*.ts"});
}

} // namespace

class TranslationsTest : public QObject
{
    Q_OBJECT

private slots:
    void noneIsMissingOrOutdated()
    {
        const Folder folder;
        for (const QFileInfo &catalogue : catalogues())
            folder.write(catalogue.fileName(), contentOf(catalogue.filePath()));
        QCOMPARE(runProgram("env", {"LUPDATE=" LUPDATE, SOURCE_DIR "/translations/update", folder.path()}).exit, 0);
        QCOMPARE(catalogues().size(), availableLanguages().size());
        for (const QFileInfo &catalogue : catalogues()) {
            const auto sources = [](const QString &path) {
                QStringList all;
                for (const Message &message : messagesOf(path))
                    all << message.source;
                all.sort();
                return all;
            };
            QCOMPARE(sources(catalogue.filePath()), sources(folder.filePath(catalogue.fileName())));
        }
    }

    /// lupdate can misread a call, and the program then never finds that translation.
    void allStandInTheOneContext()
    {
        for (const QFileInfo &catalogue : catalogues())
            QCOMPARE(matches("<name>.*</name>", contentOf(catalogue.filePath())), QSet<QString>{"<name>Tr</name>"});
    }

    void eachIsFinishedAndKeepsPlaceholdersAndKeywords()
    {
        const QString kept = R"(%L?[1-9n]|\b[A-Z]+(_[A-Z]+)+\b|#(if|elif|else|endif|INCLUDE)\b|--[a-z-]+)";
        for (const QFileInfo &catalogue : catalogues()) {
            for (const Message &message : messagesOf(catalogue.filePath())) {
                QVERIFY2(message.finished && !message.translations.isEmpty(), qPrintable(message.source));
                for (const QString &text : message.translations)
                    QVERIFY2(!text.isEmpty() && matches(kept, text) == matches(kept, message.source)
                                 && text.count('&') == message.source.count('&'),
                             qPrintable(text));
            }
        }
    }

    void theGermanIsSpelledRight()
    {
        QString text =
            QString(contentOf(SOURCE_DIR "/docs/guide.de.md")).remove(QRegularExpression(R"(`[^`]*`|\]\([^)]*\))"));
        for (const Message &message : messagesOf(SOURCE_DIR "/translations/lsbedit_de.ts"))
            text += '\n' + message.translations.join('\n');
        // Keywords, options and placeholders are no German.
        text.remove('&')
            .remove(QRegularExpression(R"(%L?[1-9n]|\b[A-Z][A-Z_0-9]+\b|(#|--)[a-z-]+|\w+[._/]\w[\w./]*)",
                                       QRegularExpression::UseUnicodePropertiesOption))
            .replace(QRegularExpression("[-.]"), " ");
        const Outcome outcome = runProgram("hunspell", {"-l", "-i", "utf-8", "-d", "de_DE"}, text.toUtf8());
        QCOMPARE(outcome.exit, 0);
        QStringList unknown = outcome.out.split('\n', Qt::SkipEmptyParts);
        unknown.removeDuplicates();
        for (const QString &word : QString(contentOf(SOURCE_DIR "/translations/words_de.txt")).split('\n'))
            unknown.removeOne(word);
        QVERIFY2(unknown.isEmpty(), qPrintable(unknown.join(' ')));
    }

    void theCommandLineFollowsTheLocaleButTheFileDoesNot()
    {
        const Folder folder;
        const QString path =
            folder.write("lsb.resources", "Begin Limit\nNAME = a\nUSERS = b\nMEM = 1.5GB\nEnd Limit\n");
        const Outcome outcome =
            runProgram("env", {"LANGUAGE=de", QCoreApplication::applicationDirPath() + "/lsbedit-cli", "check", path});
        QVERIFY(outcome.out.contains("warning: LSF misst MEM in MB"));
        QVERIFY(runCli({"--lang", "de", "--help"}).out.contains("Optionen"));
    }

    void dayNamesFollowTheMessagesInAMixedLocale()
    {
        const Folder folder;
        const QString answer =
            runProgram("env", {"-i", "LANG=de_DE.UTF-8", "LC_TIME=en_US.UTF-8",
                               QCoreApplication::applicationDirPath() + "/lsbedit-cli", "explain",
                               folder.write("lsb.resources", ""), "--user", "ada", "--at", "2026-07-14T14:00"})
                .out;
        QVERIFY2(answer.contains("Benutzer: ada, Di"), qPrintable(answer));
    }
};

const bool translationsTest = registerTest<TranslationsTest>(__FILE__);

} // namespace lsb

#include "translations_test.moc"
