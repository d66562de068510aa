#include "model/edit/ends/expiry.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/ends/marks.h"
#include "model/edit/text/layout.h"
#include "model/edit/text/linelayout.h"
#include "model/edit/values/valueedits.h"

namespace lsb {

namespace {

class Restorer
{
public:
    Restorer(const Snapshot &snapshot, const Entry &entry) : m_snapshot(snapshot), m_entry(entry) {}

    void end(const TemporaryValue &value, QDate lastDay)
    {
        const std::vector<EndTerm> terms = value.terms();
        const auto lasting = std::ranges::find_if(terms, [&](const EndTerm &term) { return term.lastDay > lastDay; });
        if (lasting == terms.begin())
            return;
        EndTerm ended = *std::prev(lasting);
        ended.now = terms.front().now;
        if (m_entry.shape != Shape::Row && value.values.empty())
            bringBackLine(*value.marks.front(), ended);
        else
            setBack(value, ended);
        m_marks.add(rewriteMarks(m_snapshot, value, std::span(lasting, terms.end())));
    }

    Plan plan() &&
    {
        Plan plan = setValues(m_snapshot, m_entry, m_changes);
        std::ranges::stable_sort(m_layouts, {}, [](const auto &each) { return each.second.lastDay; });
        for (const auto &[line, term] : m_layouts) {
            if (m_entry.shape != Shape::Row && m_snapshot.line(line).comment.empty() && !term.then.text.empty())
                plan.insert(line.file, m_snapshot.placeOf(line).range.end, takeCommentBelow(line, term));
            layOut(m_snapshot, line, m_entry.shape, term.layout, plan);
        }
        return m_lines.add(m_marks).add(plan);
    }

private:
    void setBack(const TemporaryValue &value, const EndTerm &term)
    {
        const std::vector<const Value *> unset{nullptr};
        for (const Value *each : value.values.empty() ? unset : value.values) {
            if (each && term.now && Setting::of(*each) != *term.now)
                continue;
            m_changes.push_back(
                {term.then.key, term.then.text, slotOf(m_snapshot, m_entry, each), term.now.has_value()});
            if (!term.layout.empty())
                m_layouts.emplace_back(each ? each->line : m_entry.first, term);
        }
    }

    void bringBackLine(const EndDate &mark, const EndTerm &term)
    {
        if (term.then.text.empty())
            return;
        const SourceText &source = m_snapshot.text(mark.line.file);
        const Line &line = m_snapshot.line(mark.line);
        const AssignmentStyle style = term.now ? AssignmentStyle() : AssignmentStyle::of(m_snapshot, m_entry);
        std::string text(indentationOf(source, line));
        text += style.code(term.then.key->spelling, term.then.text) + takeCommentBelow(mark.line, term) + '\n';
        text = inLayout(text, Shape::Horizontal, term.layout, "\n");
        m_lines.add(insertLines(m_snapshot, mark.line.file, line.whole.begin, text));
        m_lines.aim.mean(m_snapshot, m_entry, {Fate::Kind::Rewritten});
    }

    /// When a line was cleared, the comment behind it stayed on a line of its own. Returns it with a blank before it.
    std::string takeCommentBelow(LineRef line, const EndTerm &term)
    {
        const std::vector<Line> &lines = m_snapshot.text(line.file).lines();
        if (!term.layout.ends_with('#') || line.line + 1 == std::ssize(lines))
            return {};
        const Line &below = lines[line.line + 1];
        if (below.kind != LineKind::Comment || annotationIn(below.comment, "until"))
            return {};
        m_lines.add(replaceLines(m_snapshot, {line.file, below.whole}, {}));
        return ' ' + std::string(below.comment);
    }

    const Snapshot &m_snapshot;
    const Entry &m_entry;
    std::vector<Change> m_changes;
    std::vector<std::pair<LineRef, EndTerm>> m_layouts;
    Plan m_lines;
    Plan m_marks;
};

} // namespace

Plan restoreValues(const Snapshot &snapshot, const Entry &entry, QDate lastDay)
{
    for (const EndDate &mark : snapshot.endDatesOf(entry)) {
        if (mark.then && !mark.key() && mark.lastDay == lastDay)
            return Plan::refused(
                Tr::tr("%1 has no key %2.").arg(sectionSpec(entry.kind).name(), toText(mark.then->key)));
    }
    Restorer restorer(snapshot, entry);
    for (const TemporaryValue &value : temporaryValuesOf(snapshot, entry))
        restorer.end(value, lastDay);
    Plan plan = std::move(restorer).plan();
    // The entry goes back to what it was, be that wider or narrower.
    for (const SideEffect effect : {SideEffect::HoldsForAll, SideEffect::WidensScope, SideEffect::WidensTimes,
                                    SideEffect::SharesCounter, SideEffect::SwitchesOff})
        plan.aim.intend(effect);
    return plan;
}

Plan removeOutdatedMarks(const Snapshot &snapshot, const Entry &entry)
{
    Plan plan;
    for (const EndDate &mark : snapshot.endDatesOf(entry) | std::views::filter(&EndDate::isOutdated))
        plan.add(withoutMark(snapshot, mark));
    return plan;
}

} // namespace lsb
