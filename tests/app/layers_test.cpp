#include "tests/support/testing.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace lsb {

/// What docs/architecture.md says a folder never knows, as far as the build does not already see to it.
class LayersTest : public QObject
{
    Q_OBJECT

private slots:
    void assertionsAreOn()
    {
        bool evaluated = false;
        const auto mark = [&] { return evaluated = true; };
        Q_ASSERT(mark());
        QVERIFY2(evaluated, "Build the tests with LSBEDIT_ASSERTIONS.");
        Q_UNUSED(mark);
    }

    void aFolderNeverKnows_data()
    {
        QTest::addColumn<QStringList>("folders");
        QTest::addColumn<QString>("pattern");
        const QStringList front{"views", "app"};
        QTest::newRow("rules") << front << "\\bRule::|ruleSpec|rules/rule\\.h";
        QTest::newRow("syntax") << front
                                << "(?<!tr\\()\"(Begin |End |#if|#else|#INCLUDE|!?time\\(|all\"|package\\[|PER_)|'~'";
        QTest::newRow("severities") << QStringList{"model/meaning"} << "Severity|Tr::";
        QTest::newRow("wording") << QStringList{"model/cluster", "model/limits", "model/config", "model/compare"}
                                 << "Tr::|QT_TRANSLATE|timewords\\.h";
        QTest::newRow("changes") << QStringList{"model/rules"} << "(\\.|->)(ignored|inForce|state) = ";
        QTest::newRow("clocks") << QStringList{"parser",        "model/structure",    "model/meaning",    "model/rules",
                                               "model/compare", "model/ask/calendar", "model/ask/assist", "model/edit"}
                                << "currentDate|currentTime|QTimer";
    }

    void aFolderNeverKnows()
    {
        QFETCH(const QStringList, folders);
        QFETCH(const QString, pattern);
        for (const QString &folder : folders) {
            QDirIterator sources(SOURCE_DIR "/" + folder, {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
            QVERIFY(sources.hasNext());
            while (sources.hasNext()) {
                const QString path = sources.next();
                const QRegularExpressionMatch match = QRegularExpression(pattern).match(QString(contentOf(path)));
                QVERIFY2(!match.hasMatch(), qPrintable(path + ": " + match.captured()));
            }
        }
    }
};

const bool layersTest = registerTest<LayersTest>(__FILE__);

} // namespace lsb

#include "layers_test.moc"
