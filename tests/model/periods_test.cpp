#include "model/structure/periods.h"
#include "tests/support/randomfiles.h"
#include "tests/support/testing.h"

#include <QTest>

namespace lsb {

class PeriodsTest : public QObject
{
    Q_OBJECT

private slots:
    void anyPeriodsAreWrittenAsALegalListAndReadBack()
    {
        Dice dice(1);
        std::string previous = "8-18";
        for (int round = 0; round < 2000; ++round) {
            std::vector<Period> periods;
            for (int count = 1 + dice.below(3); count > 0; --count)
                periods.push_back(
                    {unsigned(1 + dice.below(Period::everyDay)), dice.below(8) * 180, dice.below(8) * 180});
            const WeekSet minutes = minutesOf(periods);
            const std::string text = spellMinutes(minutes, parseWindowValue(previous), round % 2 == 0 ? "" : "CET");
            const WindowList list = parseWindowValue(text);
            QVERIFY2(list.isValid() && ownMinutesOf(list) == minutes, text.c_str());
            QVERIFY2(minutesOf(periodsOf(minutes)) == minutes, text.c_str());
            previous = text;
        }
    }

    void theUsualSchedulesReadBackAsTheyAreOffered()
    {
        for (const UsualSchedule &schedule : usualSchedules())
            QVERIFY2(periodsOf(minutesOf(schedule.periods)) == schedule.periods, schedule.untranslatedLabel);
    }

    void windowsThatStayKeepTheirPlaceAndSpelling()
    {
        const WindowList old = parseWindowValue("6:09:0-6:10:0 22-06");
        const WeekSet wanted = *ownMinutesOf(parseWindowValue("23-6 6:9:00-6:10:00"));
        QCOMPARE(spellMinutes(wanted, old, {}), "6:09:0-6:10:0 23-06");
    }
};

const bool periodsTest = registerTest<PeriodsTest>(__FILE__);

} // namespace lsb

#include "periods_test.moc"
