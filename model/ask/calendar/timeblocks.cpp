#include "model/ask/calendar/timeblocks.h"

#include "model/rules/rule.h"
#include "model/structure/periods.h"

#include <set>

namespace lsb {

namespace {

bool isClash(Rule rule)
{
    return rule == Rule::WindowsOverlap || rule == Rule::DuplicateKey || rule == Rule::DuplicateLimitName
           || rule == Rule::DuplicatePolicyName || rule == Rule::ConsumerConflict || rule == Rule::HostInTwoPolicies;
}

class BlockCutter
{
public:
    BlockCutter(const Snapshot &snapshot, const ClusterWeek &week)
        : m_snapshot(snapshot), m_tree(snapshot.tree), m_week(week)
    {
        for (const Mark &mark : snapshot.marks) {
            if (!isClash(mark.finding->rule))
                continue;
            m_clashes.emplace(mark.subject.value, mark.finding);
            m_clashes.emplace(mark.finding->other.value, mark.finding);
        }
    }

    void add(const Entry &entry)
    {
        const KeySpec *windows = findKey(entry.kind, Key::TimeWindow);
        if (!windows && entry.activity.isAlways()
            && std::ranges::count(entry.values, rootBranch, &Value::branch) == std::ssize(entry.values))
            return;
        m_branches = branchesOf(m_snapshot, entry);
        m_clashing.clear();
        for (const Value &value : entry.values) {
            if (const auto clash = m_clashes.find(&value); clash != m_clashes.end())
                m_clashing.emplace_back(*clash);
        }
        const std::size_t before = m_blocks.size();
        if (windows)
            addPolicy(entry, *windows);
        addBranches(entry, windows != nullptr);
        if (!entry.ignored.isNever()) {
            const WeekSet heeded = ~minutesOf(entry.ignored);
            for (TimeBlock &block : std::span(m_blocks).subspan(before))
                block.isIgnored = !WeekSet({block.span}).intersects(heeded);
        }
        std::stable_sort(m_blocks.begin() + before, m_blocks.end(), [&](const TimeBlock &a, const TimeBlock &b) {
            return wrapToWeek(a.span.begin - m_week.origin()) < wrapToWeek(b.span.begin - m_week.origin());
        });
    }

    std::vector<TimeBlock> take() { return std::move(m_blocks); }

private:
    WeekSet minutesOf(const Activity &activity) const
    {
        return m_week.resolve([&](int offset) { return activity.minutes(offset); });
    }

    quint64 clashIn(const std::function<bool(const Value &, const Finding &)> &concerns) const
    {
        for (const auto &[value, finding] : m_clashing) {
            if (concerns(*value, *finding))
                return finding->key;
        }
        return 0;
    }

    void addStretches(TimeBlock block, const WeekSet &minutes)
    {
        for (const Span &span : minutes.stretches()) {
            block.span =
                span.length() == minutesPerWeek ? Span{m_week.origin(), m_week.origin() + minutesPerWeek} : span;
            m_blocks.push_back(block);
        }
    }

    /// Occurrences that lie wholly in `allowed` can be moved. What is left of the others is derived.
    void addWindows(const TimeBlock &model, const WindowList &list, const WeekSet &allowed, quint64 overlapFinding)
    {
        const std::size_t before = m_blocks.size();
        std::vector<Span> drawn;
        for (int index = 0; index < std::ssize(list.windows); ++index) {
            const TimeWindow &window = list.windows[index];
            const std::vector<int> series = seriesOf(list, index);
            for (int day = 0; day < std::ssize(window.spans(0)); ++day) {
                const WeekSet own = m_week.resolve([&](int offset) { return WeekSet({window.spans(offset)[day]}); });
                if (!(own & ~allowed).isEmpty())
                    continue;
                TimeBlock block = model;
                block.source = TimeBlock::Source::Window;
                block.window = index;
                block.series = series.front();
                block.isWholeList = series.size() == list.windows.size();
                block.day = window.isDaily() ? day : -1;
                if (series.size() > 1)
                    block.day = window.begin / minutesPerDay;
                addStretches(block, own);
                std::ranges::copy(own.spans(), std::back_inserter(drawn));
            }
        }
        if (overlapFinding != 0)
            markOverlaps(std::span(m_blocks).subspan(before), overlapFinding);
        addStretches(model,
                     m_week.resolve([&](int offset) { return list.minutes(offset); }) & allowed & ~WeekSet(drawn));
    }

    static void markOverlaps(std::span<TimeBlock> blocks, quint64 finding)
    {
        WeekSet once;
        WeekSet twice;
        for (const TimeBlock &block : blocks) {
            twice = twice | (once & WeekSet({block.span}));
            once = once | WeekSet({block.span});
        }
        for (TimeBlock &block : blocks)
            block.clash = (twice & WeekSet({block.span})).isEmpty() ? block.clash : finding;
    }

    void addPolicy(const Entry &entry, const KeySpec &key)
    {
        TimeBlock model{&entry};
        model.isPolicy = true;
        model.clash = clashIn([](const Value &v, const Finding &f) {
            return f.rule != Rule::WindowsOverlap && (f.rule != Rule::DuplicateKey || v.key() == Key::TimeWindow);
        });
        const std::vector<ValuePlace> all = valuePlacesOf(m_snapshot, entry, key);
        for (int index = 0; index < std::ssize(all); ++index) {
            const Value *value = all[index].value;
            model.branch = all[index].branch;
            model.list = {false, index};
            if (value)
                addWindows(model, parseWindowValue(value->text), minutesOf(value->activity),
                           clashIn([&](const Value &v, const Finding &f) {
                               return &v == value && f.rule == Rule::WindowsOverlap;
                           }));
        }
        const WeekSet unwindowed = minutesOf(entry.activity) & ~minutesOf(entry.activityOf(Key::TimeWindow));
        if (model.branch != rootBranch && model.branch == entry.branch && !entry.find(Key::TimeWindow))
            return addBranch(model, unwindowed);
        if (model.branch == rootBranch)
            model.source = TimeBlock::Source::WholeWeek;
        addStretches(model, unwindowed);
    }

    void addBranch(TimeBlock model, const WeekSet &minutes)
    {
        const Condition *condition = m_tree.branches[model.branch].condition;
        if (!condition || !condition->isSimple())
            return addStretches(model, minutes);
        const auto own = std::ranges::lower_bound(m_branches, model.branch);
        const bool isOwn = own != m_branches.end() && *own == model.branch;
        model.list = {true, int((isOwn ? own : m_branches.end()) - m_branches.begin())};
        addWindows(model, condition->terms().front(), minutes, 0);
    }

    void addBranches(const Entry &entry, bool isPolicy)
    {
        std::set<int> filled;
        std::set<int> blocks;
        std::set<int> parents;
        for (const Value &value : entry.values) {
            if (value.key() == Key::TimeWindow)
                continue;
            if (value.branch > entry.branch || (value.spec && value.spec->isResource()))
                filled.insert(value.branch);
            for (int branch = value.branch; branch > entry.branch; branch = m_tree.branches[branch].parent) {
                blocks.insert(m_tree.branches[branch].block);
                parents.insert(m_tree.branches[branch].parent);
            }
        }
        const auto modelFor = [&](int branch) {
            TimeBlock model{&entry};
            model.branch = branch;
            model.clash = clashIn([&](const Value &v, const Finding &f) {
                return v.branch == branch || (f.rule == Rule::DuplicateLimitName && branch >= entry.branch);
            });
            return model;
        };
        if (!isPolicy && !entry.activity.isAlways() && !entry.activity.isUnknown()
            && (blocks.empty() || filled.contains(entry.branch)))
            addBranch(modelFor(entry.branch == rootBranch ? m_snapshot.headers[entry.header].branch : entry.branch),
                      minutesOf(entry.activity));
        for (const int block : blocks) {
            const std::vector<int> &branches = m_tree.blocks[block].branches;
            WeekSet rest = minutesOf(m_tree.branches[m_tree.branches[branches.front()].parent].activity);
            for (const int branch : branches) {
                const Activity &activity = m_tree.branches[branch].activity;
                rest = rest & ~minutesOf(activity);
                if (!activity.isUnknown() && (filled.contains(branch) || !parents.contains(branch)))
                    addBranch(modelFor(branch), minutesOf(activity));
            }
            TimeBlock remainder{&entry};
            remainder.branch = branches.back();
            remainder.isRemainder = true;
            addStretches(remainder, rest);
        }
    }

    const Snapshot &m_snapshot;
    const Tree &m_tree;
    const ClusterWeek &m_week;
    std::unordered_map<const Value *, const Finding *> m_clashes;
    // Of the entry that is being cut.
    std::vector<int> m_branches;
    std::vector<std::pair<const Value *, const Finding *>> m_clashing;
    std::vector<TimeBlock> m_blocks;
};

} // namespace

std::vector<TimeBlock> timeBlocksOf(const Snapshot &snapshot, const ClusterWeek &week)
{
    BlockCutter cutter(snapshot, week);
    for (const Entry &entry : snapshot.entries) {
        if (entry.isLive())
            cutter.add(entry);
    }
    return cutter.take();
}

} // namespace lsb
