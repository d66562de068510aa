#include "model/edit/ends/enddates.h"
#include "model/edit/ends/expiry.h"
#include "model/edit/ends/lateredits.h"
#include "model/structure/temporaryvalues.h"
#include "tests/support/allbytes.h"
#include "tests/support/randomfiles.h"

namespace lsb {

namespace {

const QDate firstDay(2030, 1, 1);
constexpr int days = 3;

/// The value of each key of each entry, by its branch within the entry.
using Values = std::map<std::tuple<EntryId, const KeySpec *, int>, std::string>;

Values valuesOf(const Snapshot &snapshot)
{
    Values values;
    for (const Entry &entry : snapshot.entries) {
        for (const Value &value : entry.values | std::views::filter(&Value::isFilled))
            values[{entry.id, firstOfPair(value.spec), value.branch - entry.branch}] = Setting::of(value).spell();
    }
    return values;
}

/// A line that comes back gets the line end of its neighbours.
Files withOneLineEnd(Files files, bool isWindows)
{
    for (QByteArray &bytes : files)
        bytes.replace("\r\n", "\n").replace("\n", isWindows ? "\r\n" : "\n");
    return files;
}

/// The files after the plan and all that follows from it. Null if it is refused or changes another entry.
SnapshotPointer applied(const SnapshotPointer &before, const Plan &plan, Ending ending = Ending::Unsaid)
{
    const Ruling ruling = judged(*before, plan);
    if (!ruling.refusal.isEmpty()
        || std::ranges::count(ruling.consequences, SideEffect::ChangesOthers, &Consequence::effect) > 0)
        return nullptr;
    return ruling.after ? applied(ruling.after, settleEndDates(*before, *ruling.after, ending)) : before;
}

/// Makes random edits, and keeps for each day what must hold after it: the last edit of each value that has not ended.
class Story
{
public:
    explicit Story(unsigned seed)
        : m_dice(seed), m_start(analysed(withOneLineEnd(untidyFiles(m_dice), seed % 2 == 0))), m_now(m_start)
    {
        m_after.fill(valuesOf(*m_start));
        m_log = "seed " + QByteArray::number(seed) + allBytes(*m_start);
    }

    Dice &dice() { return m_dice; }
    int edits() const { return m_edits; }
    const QByteArray &log() const { return m_log; }
    bool hasOldBytes() const { return allBytes(*m_now) == allBytes(*m_start); }

    /// With `days` for a permanent edit.
    void edit(int day)
    {
        SnapshotPointer next = applied(m_now, anyChange(), day == days ? Ending::Never : Ending::OwnDay);
        if (next && day < days)
            next = applied(next, endChanges(*m_now, *next, firstDay.addDays(day)));
        if (!next || valuesOf(*next) == valuesOf(*m_now))
            return;
        Values was = valuesOf(*m_now);
        Values is = valuesOf(*next);
        Values places = was;
        places.insert(is.begin(), is.end());
        for (const auto &place : places | std::views::keys) {
            for (int earlier = 0; earlier < day && was[place] != is[place]; ++earlier)
                m_after[earlier][place] = is[place];
        }
        moveOn(next, "edit until day " + QByteArray::number(day));
        ++m_edits;
    }

    /// False if a fix is refused, or the values are not those that must hold.
    bool endDay(int day)
    {
        const QDate lastDay = firstDay.addDays(day);
        while (true) {
            const auto mark =
                std::ranges::find_if(m_now->endDates, [&](const EndDate &each) { return each.lastDay <= lastDay; });
            if (mark == m_now->endDates.end())
                break;
            const SnapshotPointer next = applied(m_now, restoreValues(*m_now, *mark->entry, lastDay));
            if (!next || next == m_now)
                return false;
            moveOn(next, "end of day " + QByteArray::number(day));
        }
        std::erase_if(m_after[day], [](const auto &value) { return value.second.empty(); });
        return valuesOf(*m_now) == m_after[day];
    }

private:
    Plan anyChange()
    {
        std::vector<const Entry *> live;
        for (const Entry &entry : m_now->entries | std::views::filter(&Entry::isLive))
            live.push_back(&entry);
        // Few entries and their own keys, so that edits meet.
        const Entry &entry = *live[(m_dice.below(2) + m_start->entries.size() * 7) % live.size()];
        const auto keys = keysOf(entry.kind);
        const KeySpec *key = m_dice.oneIn(3) || entry.values.empty()
                                 ? &keys[m_dice.below(std::ssize(keys))]
                                 : entry.values[m_dice.below(std::ssize(entry.values))].spec;
        if (key == nameKeyOf(entry.kind))
            return {};
        if (key->twin() && m_dice.oneIn(4))
            key = key->twin();
        const std::string text = m_dice.oneIn(4) ? "" : validValue(*key, m_dice).toStdString();
        return setValues(*m_now, entry, {{key, text, m_dice.below(std::ssize(valuePlacesOf(*m_now, entry, *key)))}});
    }

    void moveOn(const SnapshotPointer &next, const QByteArray &step)
    {
        m_now = next;
        m_log += "\n=== " + step + allBytes(*next);
    }

    Dice m_dice;
    SnapshotPointer m_start;
    SnapshotPointer m_now;
    std::array<Values, days> m_after;
    QByteArray m_log;
    int m_edits = 0;
};

} // namespace

class ExpiryTest : public QObject
{
    Q_OBJECT

private slots:
    void anEndDateTakesBackOnlyItsOwnChange()
    {
        int edits = 0;
        for (unsigned seed = 0; seed < 250; ++seed) {
            Story story(seed);
            for (int step = 0; step < 6; ++step)
                story.edit(story.dice().below(days + 1));
            for (int day = 0; day < days; ++day)
                QVERIFY2(story.endDay(day), story.log());
            edits += story.edits();
        }
        QVERIFY(edits > 500);
    }

    void expiryRestoresTheOldBytes()
    {
        int edits = 0;
        for (unsigned seed = 0; seed < 250; ++seed) {
            Story story(seed);
            for (int step = 0; step < 5; ++step)
                story.edit(story.dice().below(days));
            for (int day = 0; day < days; ++day)
                QVERIFY2(story.endDay(day), story.log());
            QVERIFY2(story.hasOldBytes(), story.log());
            edits += story.edits();
        }
        QVERIFY(edits > 500);
    }
};

const bool expiryTest = registerTest<ExpiryTest>(__FILE__);

} // namespace lsb

#include "expiry_test.moc"
