#include "parser/activityindex.h"
#include "parser/weekparts.h"
#include "tests/support/randomfiles.h"
#include "tests/support/testing.h"

namespace lsb {

namespace {

/// Whole days, so that spans often touch and often fill the week.
WeekSet randomDays(Dice &dice)
{
    std::vector<Span> spans(dice.below(4));
    for (Span &span : spans) {
        span.begin = dice.below(7) * minutesPerDay;
        span.end = span.begin + (1 + dice.below(4)) * minutesPerDay;
    }
    return WeekSet(spans);
}

Activity randomActivity(Dice &dice)
{
    if (dice.oneIn(4))
        return dice.oneIn(2) ? Activity() : Activity::never();
    const WeekSet days = randomDays(dice);
    const bool zoned = dice.oneIn(3);
    return {[&](int offset) { return days.shifted(zoned ? offset : 0); }, zoned};
}

} // namespace

class ActivityTest : public QObject
{
    Q_OBJECT

private slots:
    void operationsAgreeWithEveryHour()
    {
        for (unsigned seed = 0; seed < 500; ++seed) {
            Dice dice(seed);
            const Activity a = randomActivity(dice);
            const Activity b = dice.oneIn(8) ? a : randomActivity(dice);
            const Activity both = a & b;
            const Activity either = a | b;
            const Activity outside = ~a;
            std::set<bool> meetings;
            for (const int offset : {-720, 0, 60, 840}) {
                bool meet = false;
                for (int minute = 0; minute < minutesPerWeek; minute += 60) {
                    const auto holds = [&](const Activity &each) { return each.minutes(offset).contains(minute); };
                    QVERIFY2(holds(both) == (holds(a) && holds(b)) && holds(either) == (holds(a) || holds(b))
                                 && holds(outside) != holds(a),
                             QByteArray::number(seed));
                    meet = meet || holds(both);
                }
                meetings.insert(meet);
            }
            const Overlap inTheseZones = *meetings.begin() ? Overlap::Certain : Overlap::Never;
            QVERIFY2(a.overlaps(b) == (meetings.size() == 2 ? Overlap::DependsOnZone : inTheseZones),
                     QByteArray::number(seed));
        }
    }

    void theIndexFindsWhatHoldsAtAMinute()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            std::vector<Activity> activities(dice.below(12));
            std::ranges::generate(activities, [&] { return randomActivity(dice); });
            const int minute = dice.below(minutesPerWeek);
            const int offset = dice.oneIn(2) ? -720 : 60;
            std::vector<int> holding;
            for (int index = 0; index < std::ssize(activities); ++index) {
                if (activities[index].minutes(offset).contains(minute))
                    holding.push_back(index);
            }
            QVERIFY2(ActivityIndex(activities).at(minute, offset) == holding, QByteArray::number(seed));
        }
    }

    void daysShareAPartIfTheSameSetsHoldThem()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            std::vector<WeekSet> sets(dice.below(6));
            std::vector<const WeekSet *> pointers;
            for (WeekSet &set : sets) {
                set = randomDays(dice);
                pointers.push_back(&set);
            }
            std::map<std::string, WeekSet> daysByHolders;
            for (int begin = 0; begin < minutesPerWeek; begin += minutesPerDay) {
                std::string holders;
                for (const WeekSet &set : sets)
                    holders += set.contains(begin) ? 'y' : 'n';
                daysByHolders[holders] = daysByHolders[holders] | WeekSet({{begin, begin + minutesPerDay}});
            }
            QVERIFY2(std::ranges::is_permutation(partsOfWeek(pointers), daysByHolders | std::views::values),
                     QByteArray::number(seed));
        }
    }

    void anUnknownConditionStaysUnknownAndMeetsNothing()
    {
        const Activity monday([](int) { return WeekSet({{minutesPerDay, 2 * minutesPerDay}}); }, false);
        for (const Activity &other : {Activity(), Activity::never(), Activity::unknown(), monday}) {
            QVERIFY((other | Activity::unknown()).isUnknown() && (Activity::unknown() | other).isUnknown());
            QVERIFY((other & Activity::unknown()).isUnknown() && (Activity::unknown() & other).isUnknown());
            QCOMPARE(other.overlaps(Activity::unknown()), Overlap::Never);
        }
    }
};

const bool activityTest = registerTest<ActivityTest>(__FILE__);

} // namespace lsb

#include "activity_test.moc"
