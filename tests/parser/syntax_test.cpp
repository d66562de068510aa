#include "model/base/codec.h"
#include "parser/cells.h"
#include "parser/values.h"
#include "tests/support/randomfiles.h"
#include "tests/support/testing.h"

namespace lsb {

class SyntaxTest : public QObject
{
    Q_OBJECT

private slots:
    void classifiesLines_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("code");
        const auto add = [](const char *text, LineKind kind, const char *code) {
            QTest::newRow(text) << QByteArray(text) << int(kind) << code;
        };
        add("  #IF time(1-2) # why", LineKind::If, "#IF time(1-2)");
        add("#else# why", LineKind::Else, "#else");
        add("# if time(1-2)", LineKind::Comment, "");
        add("#ifdef X", LineKind::Comment, "");
        add("#if(time(1-2))", LineKind::Comment, "");
        add("A = \"x#y\"", LineKind::Content, "A = \"x");
        add("A = n0\\ \r\n1 # c", LineKind::Content, "A = n01");
        add("A = 1 \\ # c\nB = 2", LineKind::Content, "A = 1 \\");
        add("A = 1 \\\n#endif", LineKind::Content, "A = 1");
        add("A = CORP\\ada", LineKind::Content, "A = CORP\\ada");
        add("END\tlimit\r\n", LineKind::End, "END\tlimit");
        add("End = 5", LineKind::Content, "End = 5");
    }

    void classifiesLines()
    {
        QFETCH(QByteArray, text);
        const SourceText source(text);
        QTEST(int(source.lines().front().kind), "kind");
        QTEST(toText(source.lines().front().code), "code");
    }

    void linesCoverEveryByte()
    {
        for (unsigned seed = 0; seed < 2000; ++seed) {
            Dice dice(seed);
            const SourceText source("x" + hostileBytes(dice).replace('\0', ' '));
            int at = 0;
            for (const Line &line : source.lines()) {
                QCOMPARE(line.whole.begin, std::exchange(at, line.whole.end));
                for (const std::string_view word : words(line.code))
                    QCOMPARE(source.text()[source.rangeOf(word).begin], word.front());
            }
            QCOMPARE(at, source.bytes().size());
        }
    }

    void aLineContinuesAcrossTheMiddleOfALargeFile()
    {
        constexpr int half = 6000;
        const QByteArray filler = QByteArray("# c\r\n").repeated(half);
        const SourceText text(filler + "USERS = a \\\r\nb # both\r\n" + filler);
        QCOMPARE(text.lines().size(), 2U * half + 1);
        const Line &joined = text.lines()[half];
        QCOMPARE(simplified(joined.code), "USERS = a b");
        QCOMPARE(joined.comment, "# both");
        QCOMPARE(text.lines()[half + 1].whole.begin, joined.whole.end);
        QCOMPARE(std::ranges::count(text.lines(), LineKind::Comment, &Line::kind), 2 * half);
    }

    void splitsCells()
    {
        QCOMPARE(splitCells("a (b c)(d) {{ x }} PER(e f)\t-").cells,
                 (std::vector<std::string_view>{"a", "(b c)", "(d)", "{{ x }}", "PER(e f)", "-"}));
        QVERIFY(splitCells("a (b c").unclosed);
    }

    void bindsNotBeforeAndBeforeOr()
    {
        const Condition condition("time(1-2) || !time (8-12) && time(10-14)");
        QCOMPARE(condition.activity().minutes(0), Condition("time(1-2 12-14)").activity().minutes(0));
        for (const std::string_view broken :
             {"", "time()", "time(1-2) &&", "(time(1-2)", "time(1-2) time(3-4)", "time(25-3)"})
            QVERIFY(!Condition(broken).isValid());
    }

    void tellsClashesThatHangOnTheZone()
    {
        const auto overlap = [](std::string_view a, std::string_view b) {
            return Condition(a).activity().overlaps(Condition(b).activity());
        };
        QCOMPARE(overlap("time(8-12)", "time(12-14)"), Overlap::Never);
        QCOMPARE(overlap("time(8-12 CET)", "time(6-8 EST)"), Overlap::Never);
        QCOMPARE(overlap("time(8-12 CET)", "time(5-8 EST)"), Overlap::Certain);
        QCOMPARE(overlap("time(8-12 CET)", "time(12-14)"), Overlap::DependsOnZone);
    }

    void readsStructuredValues()
    {
        QCOMPARE(parsePoolType("PACKAGE[ mem=8 : slots=2 ]").value().packageSlots, "2");
        QVERIFY(!parsePoolType("package[slots=1:slots=2]"));
        QCOMPARE(parsePairs("([a,1][b, 2%])").pairs.back().amount, "2%");
        QCOMPARE(parsePairs("[a,1] b").malformed, "b");
        QCOMPARE(parseLoanPolicy("queues[!a b]DURATION[ 5 ]").find(LoanWord::Duration)->argument, "5");
        QCOMPARE(parseLoanPolicy("QUEUES[a] IDLE_BUFFER[101%]").malformed, "IDLE_BUFFER[101%]");
        QCOMPARE(parseAmount("29%").value().percentOf(100), 29);
    }
};

const bool syntaxTest = registerTest<SyntaxTest>(__FILE__);

} // namespace lsb

#include "syntax_test.moc"
