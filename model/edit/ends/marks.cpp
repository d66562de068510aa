#include "model/edit/ends/marks.h"

#include "model/edit/text/layout.h"

namespace lsb {

Plan withoutMark(const Snapshot &snapshot, const EndDate &mark)
{
    const Line &line = snapshot.line(mark.line);
    if (mark.isWholeComment && line.kind == LineKind::Comment)
        return replaceLines(snapshot, {mark.line.file, line.whole}, {});
    return Plan::replacing(snapshot.placeOf(mark.line, mark.isWholeComment ? line.comment : mark.text), {});
}

Plan commentAbove(const Snapshot &snapshot, LineRef line, const std::string &text)
{
    const std::string indentation(indentationOf(snapshot.text(line.file), snapshot.line(line)));
    return insertLines(snapshot, line.file, snapshot.line(line).whole.begin, indentation + "# " + text + '\n');
}

Plan rewriteMarks(const Snapshot &snapshot, const TemporaryValue &value, std::span<const EndTerm> terms)
{
    Q_ASSERT(terms.size() <= value.marks.size());
    const std::size_t surplus = value.marks.size() - terms.size();
    Plan plan;
    for (std::size_t index = 0; index < value.marks.size(); ++index) {
        const EndDate &mark = *value.marks[index];
        if (index < surplus)
            plan.add(withoutMark(snapshot, mark));
        else if (const EndTerm &term = terms[index - surplus]; term != EndTerm::of(mark))
            plan.replace(snapshot.placeOf(mark.line, mark.text), term.spell());
    }
    return plan;
}

Plan withoutRepeats(Plan plan)
{
    std::set<std::tuple<int, int, std::string>> seen;
    std::erase_if(plan.replacements, [&](const Replacement &each) {
        return !seen.emplace(each.place.file, each.place.range.begin, each.text).second;
    });
    return plan;
}

} // namespace lsb
