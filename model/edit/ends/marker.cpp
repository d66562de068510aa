#include "model/edit/ends/marker.h"

#include "model/base/diff.h"
#include "model/base/tr.h"
#include "model/edit/ends/expiry.h"
#include "model/edit/ends/marks.h"
#include "model/edit/text/layout.h"
#include "model/edit/text/linelayout.h"
#include "model/edit/values/valueedits.h"

namespace lsb {

namespace {

/// One key, with its twin, in one branch.
struct ValueChange {
    const KeySpec *key;
    /// Counted from the entry's own branch.
    int branch;
    const Value *old = nullptr;
    const Value *now = nullptr;
    /// The key stands there more than once, in one version at least.
    bool isRepeated = false;

    Setting then() const { return old ? Setting::of(*old) : Setting{now->spec, {}}; }
    Setting temporary() const { return now ? Setting::of(*now) : Setting{old->spec, {}}; }
};

/// Those whose line is gone come first, in their old order.
std::vector<ValueChange> changesBetween(const Entry &old, const Entry &entry)
{
    std::vector<ValueChange> changes;
    const auto collect = [&](const Entry &version, const Value *ValueChange::*side) {
        for (const Value &value : version.values | std::views::filter(&Value::spec)) {
            const ValueChange fresh{firstOfPair(value.spec), value.branch - version.branch};
            auto change = std::ranges::find_if(
                changes, [&](const ValueChange &each) { return each.key == fresh.key && each.branch == fresh.branch; });
            if (change == changes.end())
                change = changes.insert(change, fresh);
            const Value *&known = (*change).*side;
            const bool isTaken = known && known->isFilled();
            change->isRepeated |= isTaken && value.isFilled();
            if (!isTaken || value.isFilled())
                known = &value;
        }
    };
    collect(old, &ValueChange::old);
    collect(entry, &ValueChange::now);
    const auto settingsOf = [](const Entry &version, const KeySpec *key) {
        std::vector<Setting> settings;
        for (const Value &value : version.values) {
            if (firstOfPair(value.spec) == key)
                settings.push_back(Setting::of(value));
        }
        return settings;
    };
    std::erase_if(changes, [&](const ValueChange &change) {
        return change.isRepeated ? settingsOf(old, change.key) == settingsOf(entry, change.key)
                                 : change.then() == change.temporary();
    });
    std::ranges::stable_partition(changes, [](const ValueChange &change) { return !change.now; });
    return changes;
}

/// An entry's lines in one file, as pieces that an edit of values leaves alone: keys, comments and directives.
struct Outline {
    Outline(const Snapshot &snapshot, const Entry &entry, int file)
    {
        const int end = entry.last.file == file ? entry.last.line + 1 : int(snapshot.text(file).lines().size());
        for (LineRef ref{file, entry.first.file == file ? entry.first.line : 0}; ref.line < end; ++ref.line) {
            const Line &line = snapshot.line(ref);
            const auto value = std::ranges::find(entry.values, ref, &Value::line);
            if (value != entry.values.end() && value->spec)
                add(firstOfPair(value->spec)->spelling, line);
            else if (line.kind != LineKind::Comment)
                add(line.code, line);
            if (!line.comment.empty())
                add(annotationIn(line.comment, "until") ? "# until" : line.comment, line);
        }
        offsets.push_back(end == 0 ? 0 : snapshot.line({file, end - 1}).whole.end);
    }

    void add(std::string_view piece, const Line &line)
    {
        pieces.push_back(piece);
        offsets.push_back(line.whole.begin);
    }

    std::vector<std::string_view> pieces;
    /// Of each piece's line, and of the end.
    std::vector<int> offsets;
};

std::optional<TemporaryValue> temporaryValueAt(const Snapshot &snapshot, const Entry &entry, const ValueChange &change)
{
    for (TemporaryValue &value : temporaryValuesOf(snapshot, entry)) {
        if (value.key == change.key && value.branch == entry.branch + change.branch)
            return std::move(value);
    }
    return std::nullopt;
}

class Marker
{
public:
    Marker(const Snapshot &before, const Entry &old, const Snapshot &after, const Entry &entry)
        : m_before(before), m_old(old), m_after(after), m_entry(entry), m_changes(changesBetween(old, entry))
    {
    }

    Plan mark(QDate lastDay) const
    {
        if (m_old.activity != m_entry.activity || !keepsTimesOf(m_old) || !keepsTimesOf(m_entry))
            return Plan::refused(
                Tr::tr("The schedule of %1 has changed, which an end date cannot take back. Save that first.")
                    .arg(m_after.title(m_entry)));
        Plan plan;
        for (const ValueChange &change : m_changes) {
            if (change.isRepeated)
                return Plan::refused(Tr::tr("%1 stands twice in %2, so an end date could not tell which is meant.")
                                         .arg(change.key->name(), m_after.title(m_entry)));
            if (!isReadAlike(change))
                return Plan::refused(Tr::tr("LSF reads %1 under headers that differ, so an end date could not tell "
                                            "which key is meant.")
                                         .arg(m_after.title(m_entry)));
            markValue(change, lastDay, plan);
        }
        return plan;
    }

private:
    bool isReadAlike(const ValueChange &change) const
    {
        const auto columnIn = [&](const Entry *row) {
            return m_after.headers[row->header].columnOf(change.then().key);
        };
        return m_entry.shape != Shape::Row || std::ranges::all_of(m_after.readingsOf(m_entry), [&](const Entry *row) {
                   return columnIn(row) == columnIn(&m_entry);
               });
    }

    bool keepsTimesOf(const Entry &version) const
    {
        return std::ranges::all_of(version.values,
                                   [&](const Value &value) { return hasSameTimes(value.branch - version.branch); });
    }

    bool hasSameTimes(int within) const
    {
        const auto activityIn = [within](const Snapshot &snapshot, const Entry &entry) {
            const int branch = entry.branch + within;
            const bool isOwn = within == 0
                               || (branch >= 0 && branch < std::ssize(snapshot.tree.branches)
                                   && snapshot.tree.branches[branch].directive < entry.last);
            return isOwn ? snapshot.tree.branches[branch].activity : Activity::never();
        };
        return activityIn(m_before, m_old) == activityIn(m_after, m_entry);
    }

    void markValue(const ValueChange &change, QDate lastDay, Plan &plan) const
    {
        const std::optional<TemporaryValue> earlier = temporaryValueAt(m_before, m_old, change);
        const std::vector<EndTerm> lower = earlier ? earlier->terms() : std::vector<EndTerm>();
        EndTerm top{lastDay, change.then(), change.temporary()};
        std::vector<EndTerm> terms = takeOver(top, lower);
        if (m_entry.shape == Shape::Row || change.old)
            top.layout = lostLayout(change, top);
        else if (top.layout.empty() && !top.then.text.empty())
            top.layout = top.then.spell();
        if (top.now != top.then)
            terms.insert(terms.begin(), top);
        else if (change.now || m_entry.shape == Shape::Row)
            layOut(m_after, change.now ? change.now->line : m_entry.first, m_entry.shape, top.layout, plan);
        const std::optional<TemporaryValue> marked = temporaryValueAt(m_after, m_entry, change);
        const std::size_t kept = marked ? std::min(marked->marks.size(), terms.size()) : 0;
        if (marked)
            plan.add(rewriteMarks(m_after, *marked, std::span(terms).last(kept)));
        for (const EndTerm &term : std::span(terms).first(terms.size() - kept) | std::views::reverse)
            plan.add(addMark(change, term));
    }

    Plan addMark(const ValueChange &change, const EndTerm &term) const
    {
        if (m_entry.shape == Shape::Row || change.now)
            return commentAbove(m_after, change.now ? change.now->line : m_entry.first, term.spell());
        // It stands where the line stood, so that the line comes back there.
        const LineRef old = change.old->line;
        const int file = m_after.sources.indexOf(m_before.sources.files[old.file].identity);
        const std::string indentation(indentationOf(m_before.text(old.file), m_before.line(old)));
        const std::string lineEnd(m_before.text(old.file).lineEndAt(m_before.line(old).whole.begin));
        return insertLines(m_after, file, offsetOfLostLine(old, file), indentation + "# " + term.spell() + lineEnd);
    }

    int offsetOfLostLine(LineRef lost, int file) const
    {
        const Outline was(m_before, m_old, lost.file);
        const Outline is(m_after, m_entry, file);
        const int index = int(std::ranges::find(was.offsets, m_before.line(lost).whole.begin) - was.offsets.begin());
        int shift = 0;
        for (const Hunk &hunk : diff(was.pieces, is.pieces)) {
            if (index < hunk.oldBegin)
                break;
            if (index < hunk.oldEnd)
                return is.offsets[hunk.newBegin];
            shift = hunk.newEnd - hunk.oldEnd;
        }
        return is.offsets[index + shift];
    }

    /// The layout that the line would have after the term's day without this change, unless the old value brings it
    /// back.
    std::string lostLayout(const ValueChange &change, const EndTerm &term) const
    {
        const bool isRow = m_entry.shape == Shape::Row;
        const LineRef line = isRow ? m_old.first : change.old->line;
        const std::size_t cells = isRow ? m_before.headers[m_old.header].columns.size() : 0;
        const Plan expiry = restoreValues(m_before, m_old, term.lastDay);
        std::string wanted = expiry.appliedTo(m_before, Place{line.file, m_before.line(line).whole});
        wanted = layoutOf(wanted, m_old.shape, cells);
        // The cells of a row that end on other days move their neighbours on the way.
        const bool endsInSteps = isRow && !m_before.endDatesOf(m_old).empty();
        const bool isLost = endsInSteps || wanted != layoutOf(restoredLine(change, term), m_old.shape, cells);
        return isLost && !contains(wanted, "\"") ? wanted : std::string();
    }

    std::string restoredLine(const ValueChange &change, const EndTerm &term) const
    {
        const bool isRow = m_entry.shape == Shape::Row;
        if (!isRow && !change.now)
            return AssignmentStyle().line(term.then.key->spelling, term.then.text);
        std::vector<Change> changes;
        for (const ValueChange &each : m_changes) {
            const Setting then = &each == &change ? term.then : each.then();
            if (isRow || &each == &change)
                changes.push_back({then.key, then.text, slotOf(m_after, m_entry, each.now), true});
        }
        const LineRef line = isRow ? m_entry.first : change.now->line;
        return setValues(m_after, m_entry, changes).appliedTo(m_after, Place{line.file, m_after.line(line).whole});
    }

    const Snapshot &m_before;
    const Entry &m_old;
    const Snapshot &m_after;
    const Entry &m_entry;
    std::vector<ValueChange> m_changes;
};

} // namespace

std::vector<EndTerm> takeOver(EndTerm &top, std::vector<EndTerm> earlier)
{
    while (!earlier.empty() && earlier.front().lastDay <= top.lastDay) {
        top.then = earlier.front().then;
        top.layout = earlier.front().layout;
        earlier.erase(earlier.begin());
    }
    // A mark that 2.0 wrote learns here which value it is about.
    if (!earlier.empty())
        earlier.front().now = top.then;
    return earlier;
}

bool hasChangedValues(const Entry &old, const Entry &entry)
{
    return old.activity != entry.activity || !changesBetween(old, entry).empty()
           || !std::ranges::equal(old.values, entry.values, {}, &Value::activity, &Value::activity);
}

Plan markChanges(const Snapshot &before, const Entry &old, const Snapshot &after, const Entry &entry, QDate lastDay)
{
    return Marker(before, old, after, entry).mark(lastDay);
}

} // namespace lsb
